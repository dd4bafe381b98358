"""The words that a Jumble may use, and how welcome each one is."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, filterfalse
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.library import Library
from jumblesolver.jumble.evidence import WEIGHTS
from jumblesolver.words.anagrams import AnagramIndex, Codes, Indices, code_points, spread
from jumblesolver.words.lexicon import UNGRADED, Grade, is_inflected, lexicon
from jumblesolver.words.phrases import Phrases, Terms
from jumblesolver.words.trigrams import Nats
from jumblesolver.words.wordfile import read_words

_EVERYDAY = Grade(35, "word")
# What a setter thinks of a scramble's solution, in nats; chosen on the tuning puzzles.
_READING_FREQUENCY = 0.5
_READING_SIZE = -0.15
_READING_INFLECTED = -6.0
_READING_KIND = {"word": 0.0, "variant": -3.0, "name": -8.0, "abbreviation": -8.0}


class Traits(NamedTuple):
    """What a word is like by itself."""

    frequency: float  # Its log probability.
    rarity: float  # 0 for an everyday word.
    name: bool
    abbreviation: bool
    welcome: float  # The part of its score that no neighbour changes.


@cache
def _standing(grade: Grade) -> tuple[float, bool, bool, float]:
    """The traits that follow from a grade."""
    rarity = max(grade.size - _EVERYDAY.size, 0) / 10
    name, abbreviation = grade.kind == "name", grade.kind == "abbreviation"
    welcome = rarity * WEIGHTS.rarity + name * WEIGHTS.names + abbreviation * WEIGHTS.abbreviations
    return rarity, name, abbreviation, welcome


class Entries(NamedTuple):
    """Words, with a row for each."""

    words: NDArray[np.object_]
    terms: Terms
    merits: Nats  # The part of its score that no neighbour changes.


class Stock(NamedTuple):
    """Sets of anagrams, with a row for each."""

    codes: Codes  # The letters that they take from the pool.
    starts: Indices  # Where they are among the entries.
    sizes: Indices
    counts: Indices  # How many of them make answers that no other stock makes.
    promises: Nats  # The best score that any of them has with no neighbours.
    entries: Entries

    def take(self, rows: Indices) -> "Stock":
        return Stock._make([*(column.take(rows, 0) for column in self[:-1]), self.entries])

    def words(self) -> set[str]:
        return set(self.entries.words[spread(self.starts, self.sizes)[1]])


class Vocabulary:
    """The lexicon less the stop words, indexed by sorted letters."""

    def __init__(self, library: Library) -> None:
        self.phrases = library.get(Phrases)
        self.grades = library.get(lexicon)
        self.stop_words = frozenset(map(library.fold, read_words(library.stop_file, "stop_words")))
        legal = list(filterfalse(self.stop_words.__contains__, self.grades))
        self.index = AnagramIndex(filter(str.isalpha, legal))
        self.punctuated: dict[int, list[str]] = defaultdict(list)
        for word in filterfalse(str.isalpha, legal):
            self.punctuated[len(word)].append(word)
        self.traits = lru_cache(1 << 16)(self._traits)
        self._shelved = cache(self._shelve)

    def stock(self, letters: str, length: int) -> Stock:
        """The words of a length that can be made from the letters."""
        if shelf := self.index.shelves.get(length):
            return self._shelved(length).take(shelf.within(letters))
        return self.stock_of({}, length)

    def stock_of(
        self, by_key: Mapping[str, Sequence[str]], length: int, uncounted: Container[str] = ()
    ) -> Stock:
        groups = by_key.values()
        codes = code_points(by_key, length) if length else np.zeros((len(groups), 0), np.uint32)
        sizes = np.array([len(words) for words in groups], np.intp)
        counts = [sum(word not in uncounted for word in words) for words in groups]
        stock = self._stock(codes, np.array([*chain(*groups)], object), sizes)
        return stock._replace(counts=np.array(counts, np.intp))

    def _shelve(self, length: int) -> Stock:
        shelf = self.index.shelves[length]
        return self._stock(shelf.codes, shelf.words, shelf.sizes)

    def _stock(self, codes: Codes, words: NDArray[np.object_], sizes: Indices) -> Stock:
        merits = np.array([_standing(self.grade(word))[-1] for word in words])
        entries = Entries(words, self.phrases.terms(words), merits)
        starts = sizes.cumsum() - sizes
        promises = np.maximum.reduceat(self.phrases.alone(entries.terms) + merits, starts)
        return Stock(codes, starts, sizes, sizes, promises, entries)

    def grade(self, word: str) -> Grade:
        """A word's grade. A possessive or a dropped G stands as well as the word it comes from."""
        if grade := self.grades.get(word):
            return grade
        if len(word) == 1:
            return _EVERYDAY
        stem = word.strip("'").partition("'")[0]
        return self.grades.get(stem + "g" if word.endswith("in'") else stem, UNGRADED)

    def _traits(self, word: str) -> Traits:
        return Traits(self.phrases.word(word), *_standing(self.grade(word)))

    def as_reading(self, word: str) -> float:
        """A log score for a word as the solution of a scramble."""
        size, kind = self.grade(word)
        return (
            _READING_FREQUENCY * self.phrases.word(word)
            + _READING_SIZE * max(size - _EVERYDAY.size, 0)
            + _READING_INFLECTED * is_inflected(word, self.grades)
            + _READING_KIND[kind]
        )
