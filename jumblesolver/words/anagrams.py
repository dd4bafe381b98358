"""The index from sorted letters to words."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


def key_of(letters: str) -> str:
    """What all anagrams of these letters share.

    >>> key_of("team") == key_of("meat") == "aemt"
    True
    """
    return "".join(sorted(letters))


def code_points(words: Iterable[str], length: int) -> NDArray[np.uint32]:
    """Words of one length as a matrix, a row for each."""
    return np.frombuffer("".join(words).encode("utf-32-le"), np.uint32).reshape(-1, length)


def _letter_bits(codes: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """A bit for each letter present. Letters may share a bit, so it is only a first sieve."""
    bits: NDArray[np.uint32] = np.bitwise_or.reduce(np.uint32(1) << (codes & 31), axis=-1)
    return bits


class _Shelf(NamedTuple):
    """The keys of one length, laid out so that NumPy can test them all at once."""

    keys: list[str]
    codes: NDArray[np.uint32]
    repeats: NDArray[np.uint8]  # How often each letter has already come in its key.
    bits: NDArray[np.uint32]

    @classmethod
    def of(cls, keys: list[str], length: int) -> "_Shelf":
        codes = code_points(keys, length)
        repeats = np.zeros(codes.shape, np.uint8)
        for place in range(1, length):
            same = codes[:, place] == codes[:, place - 1]
            repeats[:, place] = same * (repeats[:, place - 1] + 1)
        return cls(keys, codes, repeats, _letter_bits(codes))


class AnagramIndex:
    """Words by their sorted letters.

    >>> index = AnagramIndex(["meat", "team", "tame", "teem", "at"])
    >>> index.anagrams("atem")
    ('meat', 'team', 'tame')
    >>> index.within("steam", 2)
    {'at': ('at',)}
    """

    def __init__(self, words: Iterable[str]) -> None:
        by_length = defaultdict(list)
        for word in words:
            by_length[len(word)].append(word)
        self.words: dict[str, tuple[str, ...]] = {}
        self._keys: dict[int, list[str]] = {}
        self._shelves: dict[int, _Shelf] = {}
        for length, group in by_length.items():
            # Sorting every word's letters in one call takes a fifth of the time of `key_of`.
            keys = np.sort(code_points(group, length)).view(f"U{length}").ravel().tolist()
            anagrams: dict[str, tuple[str, ...]] = {}
            for key, word in zip(keys, group, strict=True):
                anagrams[key] = (*anagrams[key], word) if key in anagrams else (word,)
            self.words.update(anagrams)
            self._keys[length] = list(anagrams)

    def anagrams(self, letters: str) -> tuple[str, ...]:
        return self.words.get(key_of(letters), ())

    def within(self, letters: str, length: int) -> dict[str, tuple[str, ...]]:
        """The part of the index whose words have this length and can be made from the letters."""
        if length not in self._keys or length > len(letters):
            return {}
        if length not in self._shelves:
            self._shelves[length] = _Shelf.of(self._keys[length], length)
        keys, codes, repeats, bits = self._shelves[length]
        pool = code_points([key_of(letters)], len(letters))[0]
        rows = np.flatnonzero(bits & ~_letter_bits(pool) == 0)
        # In a sorted pool, the third E is two places after the first, or is not there at all.
        places = pool.searchsorted(codes[rows]) + repeats[rows]
        fits = (np.append(pool, 0).take(places, mode="clip") == codes[rows]).all(axis=1)
        return {keys[row]: self.words[keys[row]] for row in rows[fits].tolist()}
