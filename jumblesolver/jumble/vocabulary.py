"""The words that a Jumble may use, and how welcome each one is."""

from collections import defaultdict
from functools import lru_cache

from jumblesolver.core.library import Library
from jumblesolver.jumble.evidence import WEIGHTS
from jumblesolver.words.anagrams import AnagramIndex
from jumblesolver.words.lexicon import UNGRADED, Grade, is_inflected, lexicon
from jumblesolver.words.phrases import Phrases
from jumblesolver.words.wordfile import read_words

_EVERYDAY = Grade(35, "word")
# What a setter thinks of a scramble's solution, in nats; chosen on the tuning puzzles.
_READING_FREQUENCY = 0.5
_READING_SIZE = -0.15
_READING_INFLECTED = -6.0
_READING_KIND = {"word": 0.0, "variant": -3.0, "name": -8.0, "abbreviation": -8.0}


class Vocabulary:
    """The lexicon less the stop words, indexed by sorted letters."""

    def __init__(self, library: Library) -> None:
        self.grades = library.get(lexicon)
        self.phrases = library.get(Phrases)
        self.stop_words = frozenset(map(library.fold, read_words(library.stop_file, "stop_words")))
        legal = [word for word in self.grades if word not in self.stop_words]
        self.index = AnagramIndex(filter(str.isalpha, legal))
        self.punctuated: dict[int, list[str]] = defaultdict(list)
        for word in legal:
            if not word.isalpha():
                self.punctuated[len(word)].append(word)
        self.welcome = lru_cache(1 << 16)(self._welcome)
        self.promise = lru_cache(1 << 16)(self._promise)

    def grade(self, word: str) -> Grade:
        """A word's grade. A possessive or a dropped G stands as well as the word it comes from."""
        if grade := self.grades.get(word):
            return grade
        if len(word) == 1:
            return _EVERYDAY
        stem = word.strip("'").partition("'")[0]
        return self.grades.get(stem + "g" if word.endswith("in'") else stem, UNGRADED)

    def oddities(self, word: str) -> tuple[float, bool, bool]:
        """How rare a word is (0 is everyday), whether it is a name, and whether it is doubtful."""
        size, kind = self.grade(word)
        return max(size - _EVERYDAY.size, 0) / 10, kind == "name", kind == "abbreviation"

    def _welcome(self, word: str) -> float:
        """The part of a word's score that does not depend on its neighbours."""
        rarity, name, abbreviation = self.oddities(word)
        return rarity * WEIGHTS.rarity + name * WEIGHTS.names + abbreviation * WEIGHTS.abbreviations

    def _promise(self, words: tuple[str, ...]) -> float:
        """The best score that any of these words has with no neighbours."""
        return max(self.phrases.word(word) + self.welcome(word) for word in words)

    def as_reading(self, word: str) -> float:
        """A log score for a word as the solution of a scramble."""
        size, kind = self.grade(word)
        return (
            _READING_FREQUENCY * self.phrases.word(word)
            + _READING_SIZE * max(size - _EVERYDAY.size, 0)
            + _READING_INFLECTED * is_inflected(word, self.grades)
            + _READING_KIND[kind]
        )
