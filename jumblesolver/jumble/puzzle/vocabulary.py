"""The words that a Jumble may use, and what is known of each."""

import re
from functools import cache, cached_property, lru_cache

import numpy as np

from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import AnagramIndex
from jumblesolver.words.lexicon.crude import is_crude
from jumblesolver.words.lexicon.grades import (
    GRADES,
    UNGRADED,
    UNLISTED,
    Grade,
    is_inflected,
    lexicon,
    own_phrases,
)
from jumblesolver.words.lexicon.standing import Familiarity, Standings
from jumblesolver.words.lexicon.usage import unlisted
from jumblesolver.words.lexicon.wordfile import read_words
from jumblesolver.words.phrases.idioms import Idioms
from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.phrases.sayings import Sayings
from jumblesolver.words.strings import WORDS_REMEMBERED

WORD_LISTS = "dictionary", "stop_words"  # Those that it is made from.

_EVERYDAY = Grade(35, "word")
_KIND_RARITY = {"variant": 1.0, "name": 2.5, "abbreviation": 3.0, UNLISTED: 1.5}
# How likely a setter is to choose a word for a scramble, in nats.
_READING_FREQUENCY = 0.5
_READING_SIZE = -0.15
_READING_INFLECTED = -6.0
_READING_KIND = {"word": 0.0, "variant": -3.0, "name": -8.0, "abbreviation": -8.0, UNLISTED: -8.0}


@cache
def rarity_of(grade: Grade) -> float:
    """0 for an everyday word, and 1 more for each ten sizes.

    >>> rarity_of(Grade(55, "word")), rarity_of(Grade(35, "name"))
    (2.0, 2.5)
    """
    return max(grade.size - _EVERYDAY.size, 0) / 10 + _KIND_RARITY.get(grade.kind, 0.0)


def _sides_of(word: str) -> tuple[int, int]:
    before, *after = map(len, re.split("['-]", word))
    return (before, after[0]) if len(after) == 1 else (0, 0)


def stop_words(library: Library) -> frozenset[str]:
    return frozenset(read_words(library, library.stop_file, "stop_words"))


class Vocabulary:
    """The lexicon without the stop words, indexed by sorted letters.

    A word's number is its place in `index.words`, and in the arrays `terms` and `rarities`.
    """

    def __init__(self, library: Library) -> None:
        self.phrases = library.get(Phrases)
        self.idioms = library.get(Idioms)
        self.stop_words = library.get(stop_words)
        self.grades, self._unlisted = library.get(lexicon), library.get(unlisted)
        self.own_phrases = library.get(own_phrases)
        self.grade = lru_cache(WORDS_REMEMBERED)(self._grade)
        self.is_familiar = lru_cache(WORDS_REMEMBERED)(self._is_familiar)
        self._library = library
        entry = CacheEntry("vocabulary", self.phrases.key, sorted(self.stop_words), format_number=2)
        arrays = entry.get(self._build)
        self.key, self.index = entry.key, AnagramIndex(arrays)
        self.terms, self.rarities = arrays["terms"], arrays["rarities"]
        self.marked = arrays["marked"]  # The numbers of the words with an apostrophe or a hyphen.
        self._sides = arrays["sides"]

    def _build(self) -> Arrays:
        listed, extra = list(self.grades), list(self._unlisted)
        is_stopped = np.fromiter(map(self.stop_words.__contains__, listed), bool, len(listed))
        (wanted,) = np.append(~is_stopped, list(map(self._is_wanted, extra))).nonzero()
        spellings = np.array(listed + extra, object)
        index, order = AnagramIndex.arrays(spellings[wanted].tolist())
        places = wanted[order]
        words = spellings[places].tolist()
        grades = np.append(self.grades.grade_numbers, self._unlisted.grade_numbers)[places]
        rarities = np.array(list(map(rarity_of, GRADES)), np.float32)[grades]
        terms = self.phrases.terms_in_bulk(words, np.array([g.size for g in GRADES])[grades])
        (marked,) = (~np.fromiter(map(str.isalpha, words), bool, len(words))).nonzero()
        punctuated = [words[place] for place in marked.tolist()]
        terms[marked] = self.phrases.terms(punctuated)
        rarities[marked] = list(map(self.rarity, punctuated))
        return {
            **index,
            "terms": terms.astype(np.int32),
            "rarities": rarities,
            "marked": marked,
            "sides": np.array(list(map(_sides_of, punctuated)), np.int16).reshape(-1, 2),
        }

    def _is_wanted(self, unlisted_word: str) -> bool:
        """Not a form of a stop word, nor a possessive that the trigram model has never seen."""
        stem, apostrophe, _ = unlisted_word.partition("'")
        if apostrophe:
            is_stopped = len(stem) > 1 and stem in self.stop_words
            return self.phrases.knows(unlisted_word) and not is_stopped
        return stem not in self.stop_words and stem.rstrip("sz") not in self.stop_words

    @cached_property
    def punctuated(self) -> list[str]:
        return self.index.words.take(self.marked.tolist())

    def marked_between(self, before: int, after: int) -> list[str]:
        """The words that have one hyphen or apostrophe, with so many letters on each side."""
        (rows,) = (self._sides == (before, after)).all(axis=1).nonzero()
        return self.index.words.take(self.marked[rows].tolist())

    @cached_property
    def sayings(self) -> Sayings:
        return self._library.get(Sayings)

    def _grade(self, word: str) -> Grade:
        """DOG'S and FISHIN' have the grades of DOG and FISHING."""
        if grade := self.grades.get(word):
            return grade
        if len(word) == 1:
            return _EVERYDAY
        stem = word.strip("'").partition("'")[0]
        if stem == word:
            return self._unlisted.get(word) or UNGRADED
        return self.grade(stem + "g" if word.endswith("in'") else stem)

    def rarity(self, word: str) -> float:
        return rarity_of(self.grade(word))

    def _is_familiar(self, word: str) -> bool:
        """Whether most people would know it as a word, and a family paper would print it."""
        if is_crude(word):
            return False
        if word[1:] and word.isalpha():
            return self._library.get(Standings).familiarity(word) <= Familiarity.FAMILIAR
        return self.grade(word).size <= Familiarity.FAMILIAR  # No word game has A or DON'T.

    def as_reading(self, word: str) -> float:
        """A log score for a word as the solution of a scramble."""
        size, kind = self.grade(word)
        return (
            _READING_FREQUENCY * self.phrases.word(word)
            + _READING_SIZE * max(size - _EVERYDAY.size, 0)
            + (_READING_INFLECTED if is_inflected(word, self.grades) else 0)
            + _READING_KIND[kind]
        )
