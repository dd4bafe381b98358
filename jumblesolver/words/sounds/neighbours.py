"""Finding the strings that are an edit or two from others, without comparing every pair."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from jumblesolver.words.lexicon.anagrams import Indices, spread

_WIDTH = 16  # Only so much of each string is compared.
_MIXERS = np.uint64(0x9E3779B97F4A7C15) ** np.arange(1, _WIDTH + 1, dtype=np.uint64)


class Neighbours:
    """Two ASCII strings are neighbours if they are equal once each has lost up to one character.

    One shorter than `least` may lose none, and an empty one has no neighbours.

    >>> queries, rows = Neighbours(["cat", "cart", "dog", "cot"]).near(["cut", "dogs"])
    >>> sorted(zip(queries.tolist(), rows.tolist()))
    [(0, 0), (0, 3), (1, 2)]
    """

    def __init__(self, strings: Sequence[str], least: int = 1) -> None:
        self._least = least
        rows, hashes = self._hashes(strings)
        order = hashes.argsort()
        self._rows, self._sorted = rows[order].astype(np.int32), hashes[order]

    def near(self, queries: Sequence[str]) -> tuple[Indices, Indices]:
        """Pairs of a query's number and a neighbour's. A pair may come more than once."""
        owners, hashes = self._hashes(queries)
        starts = self._sorted.searchsorted(hashes)
        matched, places = spread(starts, self._sorted.searchsorted(hashes, "right") - starts)
        return owners[matched], self._rows[places].astype(np.intp)

    def _hashes(self, strings: Sequence[str]) -> tuple[Indices, NDArray[np.uint64]]:
        """A hash for each way to shorten each string. To lose the padding is to stay whole."""
        codes = np.array(strings, f"S{_WIDTH}").astype(f"S{_WIDTH + 1}").view(np.uint8)
        codes = codes.reshape(-1, _WIDTH + 1)
        places, lengths = np.arange(_WIDTH + 1), np.count_nonzero(codes, axis=1)[:, None]
        wanted = (places == lengths) | (places < lengths) & (lengths >= self._least)
        wanted &= lengths > 0
        rows = [np.flatnonzero(column) for column in wanted.T]
        hashes = [np.delete(codes[some], place, 1) @ _MIXERS for place, some in enumerate(rows)]
        return np.concatenate(rows), np.concatenate(hashes)
