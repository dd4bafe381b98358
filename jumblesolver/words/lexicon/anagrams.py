"""The index from sorted letters to words."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Indices = NDArray[np.intp]


def key_of(letters: str) -> str:
    """What all anagrams of these letters share.

    >>> key_of("team") == key_of("meat") == "aemt"
    True
    """
    return "".join(sorted(letters))


def code_points(words: Iterable[str], length: int) -> Codes:
    """Words of one length as a matrix, a row for each."""
    return np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(-1, length)


def spread(starts: Indices, sizes: Indices) -> tuple[Indices, Indices]:
    """Every place in some ranges, beside the number of the range that it is in.

    >>> spread(np.array([5, 0]), np.array([2, 1]))
    (array([0, 0, 1]), array([5, 6, 0]))
    """
    owners = np.arange(len(sizes)).repeat(sizes)
    return owners, np.arange(len(owners)) + (starts + sizes - sizes.cumsum())[owners]


class LengthIndex:
    """Words of one length, with a row for each key, so that NumPy can test them all at once.

    Apostrophes and hyphens count for nothing.
    """

    def __init__(self, words: list[str], length: int) -> None:
        letters = "".join(words).replace("'", "").replace("-", "")
        keys = np.sort(code_points([letters], length)).view(f"U{length}").ravel()
        order = keys.argsort(kind="stable")
        self.words = np.fromiter(words, object, len(words))[order]
        keys = keys[order]
        self.starts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
        self.sizes = np.diff(self.starts, append=len(words))
        self.keys = keys[self.starts]
        self.codes = self.keys.view(np.uint32).reshape(-1, length)
        # A bit for each letter present. Letters may share a bit, so it is only a first sieve.
        self._bits = np.zeros(len(self.codes), np.uint32)
        self._repeats = np.zeros(self.codes.shape, np.uint8)  # Earlier copies of each letter.
        for place, column in enumerate(self.codes.T):
            self._bits |= np.uint32(1) << (column & 31)
            if place:
                same = column == self.codes[:, place - 1]
                self._repeats[:, place] = same * (self._repeats[:, place - 1] + 1)

    def lookup(self, key: str) -> list[str]:
        row = self.keys[:-1].searchsorted(key)
        return self.words_at(row) if self.keys[row] == key else []

    def words_at(self, row: int | np.intp) -> list[str]:
        """Those that have only letters."""
        start = self.starts[row]
        return list(filter(str.isalpha, self.words[start : start + self.sizes[row]]))

    def within(self, letters: str, blanks: int = 0) -> Indices:
        """The rows whose words can be made from the letters, and so many others."""
        pool = np.array([*sorted(map(ord, letters)), 0xFFFFFFFF], np.uint32)
        foreign = self._bits & 0xFFFFFFFF - sum({1 << (ord(letter) & 31) for letter in letters})
        (rows,) = (np.bitwise_count(foreign) <= blanks if blanks else foreign == 0).nonzero()
        codes = self.codes.take(rows, 0)
        # In a sorted pool, the third E is two places after the first, or is not there at all.
        places = pool.searchsorted(codes) + self._repeats.take(rows, 0)
        fitting: Indices = rows[(pool.take(places, mode="clip") != codes).sum(axis=1) <= blanks]
        return fitting


class AnagramIndex:
    """Words by their sorted letters, on a shelf for each length.

    >>> index = AnagramIndex(["meat", "team", "tame", "teem", "at"])
    >>> index.anagrams("atem"), index.within("steam", 2)
    (['meat', 'team', 'tame'], ['at'])
    """

    def __init__(self, words: Iterable[str], punctuated: Iterable[str] = ()) -> None:
        self._words = {n: list(group) for n, group in groupby(sorted(words, key=len), len)}
        for word in punctuated:
            self._words.setdefault(sum(map(str.isalpha, word)), []).append(word)
        self.shelf = cache(self._shelve)

    def _shelve(self, length: int) -> LengthIndex | None:
        """A puzzle needs only a few lengths, so each shelf is built when it is first wanted."""
        return LengthIndex(self._words[length], length) if length in self._words else None

    def as_dict(self) -> dict[str, list[str]]:
        return {
            key: words
            for shelf in filter(None, map(self.shelf, self._words))
            for row, key in enumerate(shelf.keys.tolist())
            if (words := shelf.words_at(row))
        }

    def anagrams(self, letters: str) -> list[str]:
        shelf = self.shelf(len(letters))
        return shelf.lookup(key_of(letters)) if shelf else []

    def within(self, letters: str, length: int, blanks: int = 0) -> list[str]:
        """The words of a length that can be made from the letters, and so many others."""
        if not (shelf := self.shelf(length)):
            return []
        rows = shelf.within(letters, blanks)
        return list(shelf.words[spread(shelf.starts[rows], shelf.sizes[rows])[1]])
