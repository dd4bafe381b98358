"""Known phrases, word for word, in tables that can be searched by their letters."""

from itertools import count

import numpy as np

from jumblesolver.core import paths
from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.strings import StringIndex, Strings

LONGEST_SAYING = 8  # Words.
LETTERS = 26

_FILE = "sayings.txt.gz"


class Sayings:
    def __init__(self, library: Library) -> None:
        entry = CacheEntry("sayings", paths.DATA / _FILE, format_number=1)
        self._arrays = arrays = entry.get(_build)
        self.texts = StringIndex(part("texts", arrays))
        self.words = Strings(part("words", arrays))
        self.counts = arrays["counts"]  # Of each letter, with a row for each of `words`.
        self.lengths = arrays["lengths"]

    def of_size(self, size: int) -> Indices:
        """Those of so many words. Each is a column, of its words' numbers."""
        return self._arrays.get(str(size), np.zeros((size, 0), np.intp))


def _build() -> Arrays:
    text = paths.read_data(_FILE)
    texts, every_word = text.splitlines(), text.split()
    numbers = dict(zip(dict.fromkeys(every_word), count()))
    listed = np.fromiter(map(numbers.__getitem__, every_word), np.uint16, len(every_word))
    sizes = np.array([saying.count(" ") + 1 for saying in texts])
    starts = sizes.cumsum() - sizes
    codes = np.array(list(numbers), "S").view(np.uint8).reshape(len(numbers), -1)
    counts = np.array([(codes == ord("a") + n).sum(axis=1) for n in range(LETTERS)], np.int8).T
    return {
        **prefixed("texts", StringIndex.arrays(texts)),
        **prefixed("words", Strings.arrays(numbers)),
        "counts": counts,
        "lengths": counts.sum(axis=1, dtype=np.int8),
        **{
            str(size): listed[starts[sizes == size] + np.arange(size)[:, None]]
            for size in range(2, LONGEST_SAYING + 1)
        },
    }
