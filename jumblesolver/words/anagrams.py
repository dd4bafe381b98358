"""The index from sorted letters to words."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Anagrams = tuple[str, ...]


def key_of(letters: str) -> str:
    """What all anagrams of these letters share.

    >>> key_of("team") == key_of("meat") == "aemt"
    True
    """
    return "".join(sorted(letters))


def code_points(words: Iterable[str], length: int) -> Codes:
    """Words of one length as a matrix, a row for each."""
    return np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(-1, length)


class Shelf:
    """The keys of one length, laid out so that NumPy can test them all at once."""

    def __init__(self, words: list[str], length: int) -> None:
        # Sorting every word's letters in one call takes a fifth of the time of `key_of`.
        keys = np.sort(code_points(words, length)).view(f"U{length}").ravel().tolist()
        self.by_key: dict[str, Anagrams] = {}
        for key, word in zip(keys, words, strict=True):
            self.by_key[key] = (*self.by_key[key], word) if key in self.by_key else (word,)
        self.words = np.fromiter(self.by_key.values(), object)
        self.codes = code_points(self.by_key, length)
        # A bit for each letter present. Letters may share a bit, so it is only a first sieve.
        self._bits = np.zeros(len(self.codes), np.uint32)
        self._repeats = np.zeros(self.codes.shape, np.uint8)  # Earlier copies of each letter.
        for place, column in enumerate(self.codes.T):
            self._bits |= np.uint32(1) << (column & 31)
            if place:
                same = column == self.codes[:, place - 1]
                self._repeats[:, place] = same * (self._repeats[:, place - 1] + 1)

    def within(self, letters: str) -> NDArray[np.intp]:
        """The rows whose words can be made from the letters."""
        pool = np.array([*sorted(map(ord, letters)), 0xFFFFFFFF], np.uint32)
        absent = 0xFFFFFFFF - sum({1 << (ord(letter) & 31) for letter in letters})
        (rows,) = (self._bits & absent == 0).nonzero()
        codes = self.codes.take(rows, 0)
        # In a sorted pool, the third E is two places after the first, or is not there at all.
        places = pool.searchsorted(codes) + self._repeats.take(rows, 0)
        fitting: NDArray[np.intp] = rows[(pool.take(places, mode="clip") == codes).all(axis=1)]
        return fitting


class AnagramIndex:
    """Words by their sorted letters, on a shelf for each length.

    >>> index = AnagramIndex(["meat", "team", "tame", "teem", "at"])
    >>> index.anagrams("atem"), index.within("steam", 2)
    (('meat', 'team', 'tame'), ['at'])
    """

    def __init__(self, words: Iterable[str]) -> None:
        by_length = defaultdict(list)
        for word in words:
            by_length[len(word)].append(word)
        self.shelves = {length: Shelf(group, length) for length, group in by_length.items()}

    def as_dict(self) -> dict[str, Anagrams]:
        return {
            key: words for shelf in self.shelves.values() for key, words in shelf.by_key.items()
        }

    def lookup(self, key: str) -> Anagrams:
        shelf = self.shelves.get(len(key))
        return shelf.by_key.get(key, ()) if shelf else ()

    def anagrams(self, letters: str) -> Anagrams:
        return self.lookup(key_of(letters))

    def within(self, letters: str, length: int) -> list[str]:
        """The words of a length that can be made from the letters."""
        shelf = self.shelves.get(length)
        return [w for words in shelf.words[shelf.within(letters)] for w in words] if shelf else []
