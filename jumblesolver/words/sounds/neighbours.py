"""Finding the strings that are an edit or two from others, without comparing every pair.

Each string is stored under its own hash, and under the hash of each way to delete one character.
Two strings are neighbours if they have a hash in common.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays
from jumblesolver.words.lexicon.anagrams import Indices, spread

Hashes = NDArray[np.uint64]

_WIDTH = 16  # Only so much of each string is compared.
_MIXERS = np.uint64(0x9E3779B97F4A7C15) ** np.arange(1, _WIDTH + 1, dtype=np.uint64)


class Neighbours:
    """For ASCII strings. One shorter than `least` may lose nothing, and an empty one has no hash.

    >>> index = Neighbours(Neighbours.arrays(["cat", "cart", "dog", "cot"]))
    >>> queries, rows = index.near(["cut", "dogs"])
    >>> sorted(zip(queries.tolist(), rows.tolist()))
    [(0, 0), (0, 3), (1, 2)]
    """

    def __init__(self, arrays: Arrays) -> None:
        self._least, self._rows = int(arrays["least"][0]), arrays["rows"]
        self._hashes, self._starts = arrays["hashes"], arrays["starts"]

    @staticmethod
    def arrays(strings: Sequence[str], least: int = 1) -> dict[str, NDArray[Any]]:
        rows, hashes = _hashes(strings, least)
        order = hashes.argsort(kind="stable")
        distinct, starts = np.unique(hashes[order], return_index=True)
        return {
            "least": np.array([least]),
            "rows": rows[order].astype(np.int32),
            "hashes": np.append(distinct, np.iinfo(np.uint64).max),
            "starts": np.append(starts, [len(order)] * 2).astype(np.int32),
        }

    def near(self, queries: Sequence[str], most: int = 100) -> tuple[Indices, Indices]:
        """Pairs of a query's number and a neighbour's. A pair may come more than once.

        Of the strings that share one hash, only the first `most` are given.
        """
        owners, hashes = _hashes(queries, self._least)
        places = self._hashes.searchsorted(hashes)
        is_found = self._hashes[places] == hashes
        owners, places = owners[is_found], places[is_found]
        starts = self._starts[places]
        matched, members = spread(starts, np.minimum(self._starts[places + 1] - starts, most))
        return owners[matched], self._rows[members].astype(np.intp)


def _hashes(strings: Sequence[str], least: int) -> tuple[Indices, Hashes]:
    """The hash of each string and of each way to shorten it, beside the string's number."""
    codes = np.array(strings, f"S{_WIDTH}").view(np.uint8).reshape(-1, _WIDTH)
    lengths = np.count_nonzero(codes, axis=1)[:, None]
    # Column n is the string without its nth character. Past its end, that is the whole string.
    hashes = np.zeros((len(codes), _WIDTH + 1), np.uint64)
    hashes[:, 1:] = (codes * _MIXERS).cumsum(axis=1)
    hashes[:, :-2] += (codes[:, 1:] * _MIXERS[:-1])[:, ::-1].cumsum(axis=1)[:, ::-1]
    places = np.arange(_WIDTH + 1)
    wanted = ((places == lengths) | (places < lengths) & (lengths >= least)) & (lengths > 0)
    return wanted.nonzero()[0], hashes[wanted]
