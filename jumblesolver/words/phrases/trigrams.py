"""A back-off trigram model as sorted tables, in which whole batches are looked up at once."""

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core import paths
from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.words.strings import StringIndex

TABLES = paths.DATA / "trigrams.npz"
# A pair's key is its last word's number, then that of the word before. A triple's key is the row
# of its last two words among the pairs, then the number of the word before those.
WORD_BITS = 17
NATS_PER_STEP = -0.1  # The tables of pairs and triples hold one byte a value.
_HASH_BITS = 24
_FEW_KEYS = 300  # Fewer keys than this are simply searched for.

Numbers = NDArray[np.int64]
Nats = NDArray[np.float64]


def as_differences(keys: Numbers) -> NDArray[np.uint8]:
    """Sorted keys in the form that deflates best: a row for each byte of their differences.

    >>> from_differences(as_differences(np.array([3, 70_000, 2_000_000_000, 6_000_000_000])))
    array([         3,      70000, 2000000000, 6000000000])
    """
    differences = np.diff(keys, prepend=0)
    assert ((differences >= 0) & (differences < 1 << 32)).all()
    return differences.astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()


def from_differences(rows: NDArray[np.uint8]) -> Numbers:
    keys = np.zeros(rows.shape[1], "<i8")
    for place, row in enumerate(rows):
        keys.view(np.uint8)[place::8] = row
    return keys.cumsum(out=keys)


class _Keys:
    """Sorted keys. Most keys that are asked for are absent, and a table of bits says so quickly."""

    def __init__(self, arrays: Arrays) -> None:
        self.keys, self._bits = arrays["keys"], arrays["bits"]

    @staticmethod
    def arrays(keys: Numbers) -> Arrays:
        is_used = np.zeros(1 << _HASH_BITS, bool)
        is_used[_hashes(keys)] = True
        return {"keys": keys, "bits": np.packbits(is_used, bitorder="little")}

    def find(self, wanted: Numbers) -> tuple[Numbers, NDArray[np.bool_]]:
        """A row for each wanted key, and whether the key is really there."""
        if wanted.size < _FEW_KEYS:
            rows = self.keys[:-1].searchsorted(wanted)
            return rows, self.keys[rows] == wanted
        flat, hashes = wanted.ravel(), _hashes(wanted.ravel())
        (likely,) = (self._bits[hashes >> 3] >> (hashes & 7) & 1).nonzero()
        likely = likely[flat[likely].argsort()]  # In order, searches share the CPU's cache.
        rows = np.zeros(wanted.size, np.int64)
        rows[likely] = self.keys[:-1].searchsorted(flat[likely])
        return rows.reshape(wanted.shape), (self.keys[rows] == flat).reshape(wanted.shape)


def _hashes(keys: Numbers) -> Numbers:
    return keys * 0x1E3779B97F4A7C15 >> 63 - _HASH_BITS & (1 << _HASH_BITS) - 1


def _unpacked() -> Arrays:
    with np.load(TABLES) as tables:
        return {
            **StringIndex.arrays(tables["words"].tobytes().decode().split("\n")),
            **{name: tables[name] for name in ("pair_values", "pair_backoffs", "triple_values")},
            **prefixed("pairs", _Keys.arrays(from_differences(tables["pairs"]))),
            **prefixed("triples", _Keys.arrays(from_differences(tables["triples"]))),
            "word_values": tables["word_values"].astype(float),
            # The last entry serves every number past the words: with no history, nothing is lost.
            "word_backoffs": np.pad(tables["word_backoffs"].astype(float), (0, 1)),
        }


class Trigrams:
    def __init__(self) -> None:
        entry = CacheEntry("trigrams", TABLES, format_number=1)
        tables = entry.get(_unpacked)
        self.key, self.words = entry.key, StringIndex(tables)
        self.word_nats: Nats = tables["word_values"]
        self._word_backoffs = tables["word_backoffs"]
        self._pairs, self._triples = (_Keys(part(name, tables)) for name in ("pairs", "triples"))
        self._pair_values, self._pair_backoffs = tables["pair_values"], tables["pair_backoffs"]
        self._triple_values = tables["triple_values"]

    def commonest_pairs(self, count: int) -> Numbers:
        """The numbers of the likeliest pairs of words, with a row for each."""
        nats = self.word_nats.astype(np.float32)[self._pairs.keys & (1 << WORD_BITS) - 1]
        nats += self._pair_values * np.float32(NATS_PER_STEP)
        pairs = self._pairs.keys[nats > np.partition(nats, -count)[-count]]
        return np.column_stack(np.divmod(pairs, 1 << WORD_BITS)[::-1])

    def predict(self, runs: Numbers, alone: Nats) -> Nats:
        """The log probability of each word after the two before it.

        A run is a row whose first two numbers are only history. `alone` has the log probability of
        each of the others with no history.
        """
        pairs, is_pair = self._pairs.find(runs[:, 1:] << WORD_BITS | runs[:, :-1])
        backed_off = alone + self._word_backoffs.take(runs[:, 1:-1], mode="clip")
        nats: Nats = np.where(
            is_pair[:, 1:], self._pair_values[pairs[:, 1:]] * NATS_PER_STEP, backed_off
        )
        nats += self._pair_backoffs[pairs[:, :-1]] * is_pair[:, :-1] * NATS_PER_STEP
        rows, places = (is_pair[:, 1:] & is_pair[:, :-1]).nonzero()
        if len(rows):
            keys = pairs[rows, places + 1] << WORD_BITS | runs[rows, places]
            triples, found = self._triples.find(keys)
            nats[rows[found], places[found]] = self._triple_values[triples[found]] * NATS_PER_STEP
        return nats
