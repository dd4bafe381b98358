"""The words that a Jumble may use, and what is known of each."""

from collections import defaultdict
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.words.anagrams import AnagramIndex
from jumblesolver.words.idioms import Idioms
from jumblesolver.words.lexicon import UNGRADED, Grade, is_inflected, lexicon
from jumblesolver.words.phrases import Phrases
from jumblesolver.words.wordfile import read_words

_EVERYDAY = Grade(35, "word")
# What a setter thinks of a scramble's solution, in nats; chosen on the tuning puzzles.
_READING_FREQUENCY = 0.5
_READING_SIZE = -0.15
_READING_INFLECTED = -6.0
_READING_KIND = {"word": 0.0, "variant": -3.0, "name": -8.0, "abbreviation": -8.0}


class Traits(NamedTuple):
    """What a word's grade says of it."""

    rarity: float  # 0 for an everyday word, and 1 more for each ten sizes.
    names: bool
    abbreviations: bool


@cache
def traits_of(grade: Grade) -> Traits:
    rarity = max(grade.size - _EVERYDAY.size, 0) / 10
    return Traits(rarity, grade.kind == "name", grade.kind == "abbreviation")


class Vocabulary:
    """The lexicon less the stop words, indexed by sorted letters."""

    def __init__(self, library: Library) -> None:
        self.phrases = library.get(Phrases)
        self.grades = library.get(lexicon)
        self.idioms = library.get(Idioms)
        self.stop_words = frozenset(map(library.fold, read_words(library.stop_file, "stop_words")))
        legal = list(filterfalse(self.stop_words.__contains__, self.grades))
        self.index = AnagramIndex(filter(str.isalpha, legal))
        self.punctuated: dict[int, list[str]] = defaultdict(list)
        for word in filterfalse(str.isalpha, legal):
            self.punctuated[len(word)].append(word)

    def grade(self, word: str) -> Grade:
        """A word's grade. A possessive or a dropped G stands as well as the word it comes from."""
        if grade := self.grades.get(word):
            return grade
        if len(word) == 1:
            return _EVERYDAY
        stem = word.strip("'").partition("'")[0]
        return self.grades.get(stem + "g" if word.endswith("in'") else stem, UNGRADED)

    def traits(self, word: str) -> Traits:
        return traits_of(self.grade(word))

    def as_reading(self, word: str) -> float:
        """A log score for a word as the solution of a scramble."""
        size, kind = self.grade(word)
        return (
            _READING_FREQUENCY * self.phrases.word(word)
            + _READING_SIZE * max(size - _EVERYDAY.size, 0)
            + _READING_INFLECTED * is_inflected(word, self.grades)
            + _READING_KIND[kind]
        )
