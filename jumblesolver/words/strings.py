"""Lists of strings as flat arrays, so that they can be cached and mapped from disk.

A few hundred thousand Python strings take tens of megabytes and of milliseconds to make. Here a
string is made only when it is asked for. No string may contain a line end.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays

MISSING = -1
# A lookup here is slower than in a dict, so callers remember the results for this many words.
WORDS_REMEMBERED = 1 << 13


class Strings:
    """
    >>> strings = Strings(Strings.arrays(["cat", "año"]))
    >>> strings[1], list(strings)
    ('año', ['cat', 'año'])
    """

    def __init__(self, arrays: Arrays) -> None:
        self._text, self._starts = arrays["text"].data, arrays["starts"].data

    @staticmethod
    def arrays(strings: Collection[str]) -> dict[str, NDArray[Any]]:
        text = np.frombuffer("\n".join([*strings, ""]).encode(), np.uint8)
        starts = np.append(0, np.flatnonzero(text == ord("\n")) + 1)
        return {"text": text, "starts": starts.astype(np.int32)}

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        return str(self._text[self._starts[number] : self._starts[number + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(str(self._text, "utf-8").split("\n")[:-1])

    def take(self, numbers: Iterable[int]) -> list[str]:
        text, starts = self._text, self._starts
        return [str(text[starts[n] : starts[n + 1] - 1], "utf-8") for n in numbers]


class StringIndex(Strings):
    """Strings with a hash table, to find the number of each.

    >>> index = StringIndex(StringIndex.arrays(["cat", "año"]))
    >>> index.number("año"), index.number("dog"), "cat" in index
    (1, -1, True)
    """

    def __init__(self, arrays: Arrays) -> None:
        super().__init__(arrays)
        self._buckets, self._members = arrays["buckets"].data, arrays["members"].data
        self._bucket_count = len(self._buckets) - 1

    @staticmethod
    def arrays(strings: Collection[str]) -> dict[str, NDArray[Any]]:
        count = 2 * len(strings) + 1
        buckets = np.fromiter(map(crc32, map(str.encode, strings)), np.int64, len(strings)) % count
        # This is a stable argsort, but several times as quick.
        members = np.sort(buckets << 32 | np.arange(len(strings))) & 0xFFFFFFFF
        return Strings.arrays(strings) | {
            "buckets": np.append(0, np.bincount(buckets, minlength=count).cumsum()).astype("i4"),
            "members": members.astype(np.int32),
        }

    def number(self, string: str) -> int:
        wanted, starts = string.encode(), self._starts
        bucket = crc32(wanted) % self._bucket_count
        for n in self._members[self._buckets[bucket] : self._buckets[bucket + 1]]:
            if self._text[starts[n] : starts[n + 1] - 1] == wanted:
                return n
        return MISSING

    def __contains__(self, string: object) -> bool:
        return isinstance(string, str) and self.number(string) != MISSING
