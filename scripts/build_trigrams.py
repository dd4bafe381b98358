"""Rebuild the shipped trigram tables from CMU's English model, and copy its licence.

    pip install pocketsphinx  # It has wheels for Python 3.11 and 3.13.
    python scripts/build_trigrams.py

It also records some of the original's own answers, for the tests to compare the tables with.
"""

import math
import random
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pocketsphinx import NGramModel, get_model_path

from jumblesolver.core.paths import DATA
from jumblesolver.words.phrases.trigrams import NATS_PER_STEP, TABLES, WORD_BITS, as_differences

MODEL = Path(get_model_path("en-us/en-us.lm.bin"))
RECORDED = Path(__file__).parent.parent / "tests/words/phrases/trigrams.tsv"
NATS_PER_UNIT = math.log(1.0001)
MAGIC = b"Trie Language Model\x03"
UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("first", "<u4")])

Array = NDArray[Any]


class Trie:
    """Sphinx's binary format. Each level runs from the word predicted back into its history."""

    def __init__(self, path: Path) -> None:
        self._content, self._place = path.read_bytes(), len(MAGIC)
        assert self._content.startswith(MAGIC)
        words, pairs, triples, _ = self._take("<u4", 4).tolist()
        pair_values, pair_backoffs, triple_values = self._take("<f4", 3 << 16).reshape(3, -1)
        unigrams = self._take(UNIGRAM, words + 1)
        previous, backoff, value, first = self._unpack(pairs, 17, 16, 16, 21)
        before_that, triple_value = self._unpack(triples, 17, 16)
        self.words = self._content[self._place + 4 :].decode().split("\0")[:words]
        self.word_values = unigrams["probability"][:-1]
        self.word_backoffs = unigrams["backoff"][:-1]

        pairs = int(unigrams["first"][-1])  # The header's count is a little too high.
        self.pairs = _parents(unigrams["first"]) << WORD_BITS | previous[:pairs]
        self.pair_values = pair_values[value[:pairs]]
        self.pair_backoffs = pair_backoffs[backoff[:pairs]]
        keys = _parents(first[: pairs + 1]) << WORD_BITS | before_that[: first[pairs]]
        order = keys.argsort()  # A few are out of order.
        self.triples, self.triple_values = keys[order], triple_values[triple_value[order]]

    def _take(self, kind: Any, count: int) -> Array:
        values: Array = np.frombuffer(self._content, kind, count, self._place)
        self._place += values.nbytes
        return values

    def _unpack(self, count: int, *widths: int) -> list[Array]:
        """The columns of `count` bit-packed records, and of the one that closes them."""
        packed = self._take("u1", ((count + 1) * sum(widths) + 7) // 8 + 8)
        windows = np.lib.stride_tricks.sliding_window_view(packed, 8)
        starts, columns = np.arange(count + 1) * sum(widths), []
        for width in widths:
            bits = windows[starts // 8].view("<i8").ravel() >> starts % 8
            columns.append(bits & (1 << width) - 1)
            starts += width
        return columns


def _parents(firsts: Array) -> Array:
    """For each record, the one on the level above that it hangs from."""
    return np.arange(len(firsts) - 1).repeat(np.diff(firsts))


def as_bytes(units: Array, kind: type) -> Array:
    steps: Array = np.round(units * NATS_PER_UNIT / NATS_PER_STEP).astype(np.int16)
    assert (steps.astype(kind) == steps).all()
    return steps.astype(kind)


def write_tables(trie: Trie) -> None:
    np.savez_compressed(
        TABLES,
        words=np.frombuffer("\n".join(trie.words).encode(), np.uint8),
        word_values=(trie.word_values * NATS_PER_UNIT).astype(np.float32),
        word_backoffs=(trie.word_backoffs * NATS_PER_UNIT).astype(np.float32),
        pairs=as_differences(trie.pairs),
        pair_values=as_bytes(trie.pair_values, np.uint8),
        pair_backoffs=as_bytes(trie.pair_backoffs, np.int8),
        triples=as_differences(trie.triples),
        triple_values=as_bytes(trie.triple_values, np.uint8),
    )


def record(trie: Trie) -> None:
    """Listed triples, listed pairs and unrelated words, so that every way to back off is tried."""
    chance, probability = random.Random(0), NGramModel.readfile(str(MODEL)).prob
    lines = []
    for key in chance.sample(trie.triples.tolist(), 60):
        pair, first = divmod(key, 1 << WORD_BITS)
        last, middle = divmod(int(trie.pairs[pair]), 1 << WORD_BITS)
        stray = chance.randrange(len(trie.words))
        for ids in (first, middle, last), (stray, middle, last), (first, middle, stray):
            words = [trie.words[i] for i in ids]
            lines.append(f"{' '.join(words)}\t{probability(words[::-1]) * NATS_PER_UNIT:.3f}\n")
    RECORDED.write_text("".join(lines), "utf-8")


def main() -> None:
    trie = Trie(MODEL)
    write_tables(trie)
    record(trie)
    licence = distribution("pocketsphinx").read_text("licenses/LICENSE")
    assert licence
    (DATA / "licences/pocketsphinx.txt").write_text(licence, "utf-8")


if __name__ == "__main__":
    main()
