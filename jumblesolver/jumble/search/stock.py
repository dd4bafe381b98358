"""Words in the form in which the search spends letters on them."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import Evidence
from jumblesolver.jumble.vocabulary import Vocabulary, traits_of
from jumblesolver.words.anagrams import Codes, Indices, code_points, spread
from jumblesolver.words.lexicon import Grade
from jumblesolver.words.phrases import Terms
from jumblesolver.words.trigrams import Nats


class Entries(NamedTuple):
    """Words, with a row for each."""

    words: NDArray[np.object_]
    terms: Terms
    scores: Nats  # The part of its score that no neighbour changes.


class Stock(NamedTuple):
    """Sets of anagrams, with a row for each."""

    codes: Codes  # The letters that they take from the pool.
    starts: Indices  # Where they are among the entries.
    sizes: Indices
    counts: Indices  # How many of them make answers that no other stock makes.
    estimates: Nats  # The best score that any of them has with no neighbours.
    entries: Entries

    def take(self, rows: Indices) -> "Stock":
        return Stock._make([*(column.take(rows, 0) for column in self[:-1]), self.entries])

    def words(self) -> set[str]:
        return set(self.entries.words[spread(self.starts, self.sizes)[1]])


class Stockroom:
    def __init__(self, library: Library) -> None:
        self.vocabulary = library.get(Vocabulary)
        self._shelved = cache(self._shelve)

    def within(self, letters: str, length: int) -> Stock:
        """The words of a length that can be made from the letters."""
        if shelf := self.vocabulary.index.shelves.get(length):
            return self._shelved(length).take(shelf.within(letters))
        return self.of({}, length)

    def of(
        self, by_key: Mapping[str, Sequence[str]], length: int, uncounted: Container[str] = ()
    ) -> Stock:
        groups = by_key.values()
        codes = code_points(by_key, length) if length else np.zeros((len(groups), 0), np.uint32)
        sizes = np.array([len(words) for words in groups], np.intp)
        counts = [sum(word not in uncounted for word in words) for words in groups]
        stock = self._stock(codes, np.array([*chain(*groups)], object), sizes)
        return stock._replace(counts=np.array(counts, np.intp))

    def _shelve(self, length: int) -> Stock:
        shelf = self.vocabulary.index.shelves[length]
        return self._stock(shelf.codes, shelf.words, shelf.sizes)

    def _stock(self, codes: Codes, words: NDArray[np.object_], sizes: Indices) -> Stock:
        phrases, grade = self.vocabulary.phrases, self.vocabulary.grade
        scores = np.fromiter(map(_score_of, map(grade, words)), float)
        entries = Entries(words, phrases.terms(words), scores)
        starts = sizes.cumsum() - sizes
        estimates = np.maximum.reduceat(phrases.alone(entries.terms) + scores, starts)
        return Stock(codes, starts, sizes, sizes, estimates, entries)


@cache
def _score_of(grade: Grade) -> float:
    return Evidence(**traits_of(grade)._asdict()).score()
