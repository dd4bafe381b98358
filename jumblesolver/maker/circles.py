"""Sharing the answer's letters out among some words, as evenly as they allow.

This is bipartite matching. Every word is first allowed one circle, then two, and so on. A letter
that finds no room may push another on to a different word.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Shares(NamedTuple):
    circled: list[list[str]]  # For each word.
    left: list[str]  # The letters that no word has room for.


def share_out(letters: Sequence[str], words: Sequence[str], rooms: Mapping[str, int]) -> Shares:
    """Earlier letters are placed first. `rooms` has the most circles that each word may have.

    >>> share_out("taz", ["cat", "tub"], {"cat": 2, "tub": 2})
    Shares(circled=[['a'], ['t']], left=['z'])
    """
    circled: list[list[str]] = [[] for _ in words]

    def place(letter: str, allowed: int, tried: set[tuple[int, str]]) -> bool:
        for n, (word, own) in enumerate(zip(words, circled, strict=True)):
            if (n, letter) in tried or own.count(letter) == word.count(letter):
                continue
            tried.add((n, letter))
            if len(own) < min(allowed, rooms.get(word, 0)):
                own.append(letter)
                return True
            for other in sorted(set(own) - {letter}):
                if (n, other) not in tried:
                    tried.add((n, other))
                    if place(other, allowed, tried):
                        own[own.index(other)] = letter
                        return True
        return False

    left = list(letters)
    for allowed in range(1, max(rooms.values(), default=0) + 1):
        left = [letter for letter in left if not place(letter, allowed, set())]
    return Shares(circled, left)
