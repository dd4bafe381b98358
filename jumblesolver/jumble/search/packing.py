"""Packing a multiset of letters (a bag) into one integer, so that a subtraction tests a word."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.words.lexicon.anagrams import Codes

Bags = NDArray[Any]


class Packing:
    """Each letter's count gets its own bits, under a guard bit that a borrow would clear.

    >>> packing = Packing("eemt")
    >>> from jumblesolver.words.lexicon.anagrams import code_points
    >>> pool = packing.pack(code_points(["emt"], 3))
    >>> words = packing.pack(code_points(["me", "ee"], 2))
    >>> packing.fits(pool, words).tolist()
    [[True, False]]
    >>> packing.unpack(pool[0] - words[0])
    't'
    """

    def __init__(self, letters: str) -> None:
        self._fields: dict[str, tuple[int, int]] = {}
        self._guards = shift = 0
        for letter in sorted(set(letters)):
            width = letters.count(letter).bit_length()
            self._fields[letter] = shift, (1 << width) - 1
            self._guards |= 1 << (shift + width)
            shift += width + 1
        self.wide = shift > 63  # Past a machine word, NumPy works slowly on Python's integers.
        self.alphabet = np.array([ord(letter) for letter in self._fields], np.uint32)
        kind = object if self.wide else np.int64
        self._shifts, self._masks = np.array([*self._fields.values()], kind).T
        self._units: Bags = np.array([0, *(1 << shift for shift in self._shifts)], kind)

    def pack(self, codes: Codes) -> Bags:
        """A code of zero is no letter."""
        bags: Bags = self._units[self.alphabet.searchsorted(codes, "right")].sum(axis=1)
        return bags

    def counts(self, bags: Bags) -> NDArray[np.int8]:
        """A row for each bag, and a column for each letter."""
        counts: Bags = bags[:, None] >> self._shifts & self._masks
        return counts.astype(np.int8)

    def from_counts(self, counts: NDArray[np.int8]) -> Bags:
        bags: Bags = counts @ self._units[1:]
        return bags

    def unpack(self, bag: int) -> str:
        bag = int(bag)
        return "".join([c * (bag >> shift & mask) for c, (shift, mask) in self._fields.items()])

    def fits(self, pools: Bags, words: Bags) -> NDArray[np.bool_]:
        """Whether each word (a column) can be made from each pool (a row)."""
        left = (pools | self._guards)[:, None] - words
        left &= self._guards
        fits: NDArray[np.bool_] = left == self._guards
        return fits

    def total(self, bags: Bags, values: dict[str, float]) -> NDArray[np.float64]:
        """The summed value of the letters in each bag."""
        totals = np.zeros(len(bags))
        for letter, (shift, mask) in self._fields.items():
            totals += (bags >> shift & mask).astype(float) * values.get(letter, 0.0)
        return totals
