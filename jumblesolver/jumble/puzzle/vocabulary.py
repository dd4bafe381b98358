"""The words that a Jumble may use, and what is known of each."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import filterfalse

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import AnagramIndex
from jumblesolver.words.lexicon.grades import UNGRADED, Grade, is_inflected, lexicon
from jumblesolver.words.lexicon.usage import UNLISTED, unlisted
from jumblesolver.words.lexicon.wordfile import read_words
from jumblesolver.words.phrases.idioms import Idioms
from jumblesolver.words.phrases.model import Phrases

_EVERYDAY = Grade(35, "word")
_RAREST_FAMILIAR = 50  # A SCOWL size.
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


class Vocabulary:
    """The lexicon less the stop words, indexed by sorted letters."""

    def __init__(self, library: Library) -> None:
        self.phrases = library.get(Phrases)
        self.idioms = library.get(Idioms)
        self.stop_words = frozenset(read_words(library, library.stop_file, "stop_words"))
        self.grades, self._unlisted = library.get(lexicon), library.get(unlisted)
        extra = [word for word in self._unlisted if self._is_wanted(word)]
        legal = [*filterfalse(self.stop_words.__contains__, self.grades), *extra]
        marked = list(filterfalse(str.isalpha, legal))
        self.index = AnagramIndex(filter(str.isalpha, legal), marked)
        self.punctuated: dict[int, list[str]] = defaultdict(list)
        for word in marked:
            self.punctuated[len(word)].append(word)
        self.rarity = lru_cache(1 << 14)(lambda word: rarity_of(self.grade(word)))

    def _is_wanted(self, unlisted_word: str) -> bool:
        """Not a form of a stop word, nor a possessive that says no more than its plural."""
        stem, apostrophe, _ = unlisted_word.partition("'")
        if apostrophe:
            return self.phrases.knows(unlisted_word) and (
                len(stem) == 1 or stem not in self.stop_words
            )
        return stem not in self.stop_words and stem.rstrip("sz") not in self.stop_words

    def grade(self, word: str) -> Grade:
        """A word's grade. DOG'S and FISHIN' have the grades of DOG and FISHING."""
        if grade := self.grades.get(word):
            return grade
        if len(word) == 1:
            return _EVERYDAY
        stem = word.strip("'").partition("'")[0]
        if stem == word:
            return self._unlisted.get(word, UNGRADED)
        return self.grade(stem + "g" if word.endswith("in'") else stem)

    def is_familiar(self, word: str) -> bool:
        """Whether most people would know it as a word."""
        size, kind = self.grade(word)
        return size <= _RAREST_FAMILIAR and kind in ("word", "variant")

    def as_reading(self, word: str) -> float:
        """A log score for a word as the solution of a scramble."""
        size, kind = self.grade(word)
        return (
            _READING_FREQUENCY * self.phrases.word(word)
            + _READING_SIZE * max(size - _EVERYDAY.size, 0)
            + _READING_INFLECTED * is_inflected(word, self.grades)
            + _READING_KIND[kind]
        )
