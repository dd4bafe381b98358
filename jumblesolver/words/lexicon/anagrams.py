"""The index from sorted letters to words.

Words that share their sorted letters (their key) are a group. The groups of each length are rows of
one matrix, so that NumPy can test them all against a pool of letters at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, part, prefixed
from jumblesolver.words.strings import Strings

Codes = NDArray[np.uint32]
Indices = NDArray[np.intp]

_FIRST_NOT_ASCII = 128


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
    """Expand ranges into all their members: for each, the number of its range and its value.

    >>> spread(np.array([5, 0]), np.array([2, 1]))
    (array([0, 0, 1]), array([5, 6, 0]))
    """
    owners = np.arange(len(sizes)).repeat(sizes)
    return owners, np.arange(len(owners)) + (starts + sizes - sizes.cumsum())[owners]


class LengthIndex(NamedTuple):
    """The groups of anagrams of one length, with a row for each, in the order of their keys."""

    codes: NDArray[Any]  # The key's code points, as bytes if they are small enough.
    repeats: NDArray[np.uint8]  # For each letter of the key, how many copies come before it.
    bits: NDArray[np.uint32]  # A bit for each letter. Letters may share one, so this only sieves.
    starts: NDArray[Any]  # The number of the group's first word.
    sizes: NDArray[Any]

    def row_of(self, key: str) -> int | None:
        is_bytes = self.codes.itemsize == 1
        keys = self.codes.view(f"{'S' if is_bytes else 'U'}{len(key)}").ravel()
        if is_bytes and not key.isascii():
            return None
        wanted = key.encode() if is_bytes else key
        row = int(keys[:-1].searchsorted(wanted))
        return row if keys[row] == wanted else None

    def within(self, letters: str, blanks: int = 0) -> Indices:
        """The rows whose words can be made from the letters and so many blanks."""
        pool = np.array([*sorted(map(ord, letters)), 0xFFFFFFFF], np.uint32)
        foreign = self.bits & 0xFFFFFFFF - sum({1 << (ord(letter) & 31) for letter in letters})
        (rows,) = (np.bitwise_count(foreign) <= blanks if blanks else foreign == 0).nonzero()
        codes = self.codes.take(rows, 0)
        # In a sorted pool, the third E is two places after the first, or is not there at all.
        places = pool.searchsorted(codes) + self.repeats.take(rows, 0)
        fitting: Indices = rows[(pool.take(places, mode="clip") != codes).sum(axis=1) <= blanks]
        return fitting


class AnagramIndex:
    """Apostrophes and hyphens are no part of a key.

    >>> index = AnagramIndex(AnagramIndex.arrays(["meat", "team", "tame", "teem", "at"])[0])
    >>> index.anagrams("atem"), index.within("steam", 2)
    (['meat', 'team', 'tame'], ['at'])
    """

    def __init__(self, arrays: Arrays) -> None:
        self.words = Strings(part("words", arrays))
        self.by_length = {
            length: LengthIndex(*(arrays[f"{length}/{name}"] for name in LengthIndex._fields))
            for length in arrays["lengths"].tolist()
        }

    @staticmethod
    def arrays(words: Sequence[str]) -> tuple[dict[str, NDArray[Any]], Indices]:
        """The index's arrays, and for each word in the index its place in `words`."""
        bare = "\n".join(words).replace("'", "").replace("-", "").split("\n")[: len(words)]
        letters, lengths = np.array(bare, object), np.fromiter(map(len, bare), np.intp)
        arrays, order = {"lengths": np.unique(lengths)}, np.zeros(0, np.intp)
        for length in arrays["lengths"].tolist():
            (places,) = (lengths == length).nonzero()
            index, by_key = _length_index(code_points(letters[places], length), len(order))
            arrays |= prefixed(str(length), index._asdict())
            order = np.append(order, places[by_key])
        in_order = np.array(words, object)[order].tolist()
        return arrays | prefixed("words", Strings.arrays(in_order)), order

    def as_dict(self) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in filter(str.isalpha, self.words):
            groups[key_of(word)].append(word)
        return groups

    def anagrams(self, letters: str) -> list[str]:
        """Only the words that have no apostrophe or hyphen."""
        index = self.by_length.get(len(letters))
        if not index or (row := index.row_of(key_of(letters))) is None:
            return []
        start = int(index.starts[row])
        return list(filter(str.isalpha, self.words.take(range(start, start + index.sizes[row]))))

    def within(self, letters: str, length: int, blanks: int = 0) -> list[str]:
        """The words of a length that can be made from the letters and so many blanks."""
        return self.words.take(self.numbers_within(letters, length, blanks).tolist())

    def numbers_within(self, letters: str, length: int, blanks: int = 0) -> Indices:
        if not (index := self.by_length.get(length)):
            return np.zeros(0, np.intp)
        rows = index.within(letters, blanks)
        return spread(index.starts[rows], index.sizes[rows])[1]


def _length_index(words: Codes, first_number: int) -> tuple[LengthIndex, Indices]:
    """The index of some words of one length, and the order in which it holds them."""
    codes = np.sort(words)
    order = codes.view(f"U{words.shape[1]}").ravel().argsort(kind="stable")
    codes = codes[order]
    starts = np.flatnonzero(np.append(True, (codes[1:] != codes[:-1]).any(axis=1)))
    codes = codes[starts]
    repeats = np.zeros(codes.shape, np.uint8)
    for place in range(1, codes.shape[1]):
        repeats[:, place] = (codes[:, place] == codes[:, place - 1]) * (repeats[:, place - 1] + 1)
    bits = np.bitwise_or.reduce(np.uint32(1) << (codes & 31), axis=1)
    sizes = np.diff(starts, append=len(words)).astype("i4")
    codes = codes.astype(np.uint8) if codes.max() < _FIRST_NOT_ASCII else codes
    return LengthIndex(codes, repeats, bits, (starts + first_number).astype("i4"), sizes), order
