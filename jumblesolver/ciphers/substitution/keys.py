"""Keys, and the texts that they decode. Symbols and letters are both numbers from 0."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from jumblesolver.words.lexicon.anagrams import Indices

LETTERS = 26
UNKNOWN, APOSTROPHE = -2, -1  # Each is a symbol and a letter, and always stands for itself.
LONGEST_WORD = 20

Key = Indices  # The letter for each symbol.
Keys = Indices  # A row for each key.
Fixed = Mapping[int, int]  # The letters that the user has given, by symbol.
Word = tuple[int, ...]


class Ciphertext(NamedTuple):
    symbols: Indices
    starts: Indices | None  # The place where each word starts, if that is known.

    def decoded(self, keys: Keys) -> Indices:
        """A row of letters for each key.

        >>> Ciphertext(np.array([1, APOSTROPHE, 0]), None).decoded(np.array([[3, 8]])).tolist()
        [[8, -1, 3]]
        """
        signs = np.broadcast_to([UNKNOWN, APOSTROPHE], (len(keys), 2))
        return np.hstack([keys, signs])[:, self.symbols]

    def used(self) -> list[int]:
        return [symbol for symbol in np.unique(self.symbols).tolist() if symbol >= 0]


def free_symbols(fixed: Fixed) -> list[int]:
    return [symbol for symbol in range(LETTERS) if symbol not in fixed]


def completed(fixed: Fixed) -> Key:
    """A key of 26 letters, in which the free symbols have the other letters in order."""
    key = np.zeros(LETTERS, np.intp)
    key[list(fixed)] = list(fixed.values())
    key[free_symbols(fixed)] = sorted(set(range(LETTERS)) - set(fixed.values()))
    return key


def swaps(free: Sequence[int], used: Sequence[int]) -> Indices:
    """For each swap that would change the text, the new order of a key's letters.

    >>> swaps([0, 1, 2], used=[2])[:, :3].tolist()
    [[2, 1, 0], [0, 2, 1]]
    """
    pairs = [pair for pair in combinations(free, 2) if pair[0] in used or pair[1] in used]
    orders = np.tile(np.arange(LETTERS), (len(pairs), 1))
    for order, (a, b) in zip(orders, pairs, strict=True):
        order[[a, b]] = b, a
    return orders
