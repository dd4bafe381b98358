"""Which words exist, and how everyday each one is."""

from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import repeat
from typing import NamedTuple

import numpy as np

from jumblesolver.core import paths
from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.wordfile import read_entries
from jumblesolver.words.strings import MISSING, StringIndex


class Grade(NamedTuple):
    """A word's standing in SCOWL.

    `size` is that of the smallest dictionary to hold it, from 10 (everyday) to 95 (unheard of).
    `kind` is "word", "variant" (British or a lesser spelling), "name" or "abbreviation".
    """

    size: int
    kind: str


UNLISTED = "unlisted"  # The kind of a new word, a loan word, a surname or a typo.
KINDS = "word", "variant", "name", "abbreviation", UNLISTED
LARGEST_SIZE = 95
UNGRADED = Grade(70, "word")
# Every grade that there can be. Tables on disk hold a grade as its place in this list.
GRADES = [Grade(size, kind) for size in range(0, LARGEST_SIZE + 1, 5) for kind in KINDS]

_GRADE_NUMBERS = {grade: number for number, grade in enumerate(GRADES)}
_SHIPPED = "words.txt.gz"
_SYSTEM_WORD = Grade(LARGEST_SIZE, "word")
_SYSTEM_NAME = Grade(LARGEST_SIZE, "name")


class Lexicon:
    """Words and their grades. `key` is a hash of what they were made from."""

    def __init__(self, entry: CacheEntry, build: Callable[[], dict[str, Grade]]) -> None:
        arrays = entry.get(lambda: _as_arrays(build()))
        self.key, self.words = entry.key, StringIndex(arrays)
        self.grade_numbers = arrays["grades"]
        self._grades = self.grade_numbers.data

    def __contains__(self, word: object) -> bool:
        return word in self.words

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def get(self, word: str) -> Grade | None:
        number = self.words.number(word)
        return None if number == MISSING else GRADES[self._grades[number]]

    def items(self) -> Iterator[tuple[str, Grade]]:
        return zip(self.words, map(GRADES.__getitem__, self._grades), strict=True)


def _as_arrays(grades: dict[str, Grade]) -> Arrays:
    numbers = np.fromiter(map(_GRADE_NUMBERS.__getitem__, grades.values()), np.uint8, len(grades))
    return StringIndex.arrays(grades) | {"grades": numbers}


def lexicon(library: Library) -> Lexicon:
    """The user's word lists, or else the shipped list and the system's."""
    entry_for = partial(CacheEntry, "lexicon", paths.DATA / _SHIPPED, format_number=1)
    if not library.word_files:
        entry = entry_for(paths.SYSTEM_WORDS, library.keep_accents)
        return Lexicon(entry, lambda: _add_system_words(shipped_words(), library))
    own = [entry.replace(" ", "") for entry in library.get(_own_entries)]

    def graded() -> dict[str, Grade]:
        known = shipped_words()
        return {word: known.get(word, UNGRADED) for word in own}

    return Lexicon(entry_for(own), graded)


def own_phrases(library: Library) -> dict[str, str]:
    """Those of the user's lists, by the one word that each is in the lexicon: mrmime."""
    return {entry.replace(" ", ""): entry for entry in library.get(_own_entries) if " " in entry}


def _own_entries(library: Library) -> list[str]:
    return [e for source in library.word_files for e in read_entries(library, source, "dictionary")]


def shipped_words() -> dict[str, Grade]:
    return read_grades(_SHIPPED)


def read_grades(name: str) -> dict[str, Grade]:
    """A data file whose words stand under headings such as `# 35 word`."""
    words: dict[str, Grade] = {}
    for section in paths.read_data(name).split("#")[1:]:
        size, kind, *members = section.split()
        words.update(zip(members, repeat(Grade(int(size), kind))))
    return words


def _add_system_words(words: dict[str, Grade], library: Library) -> dict[str, Grade]:
    try:
        entries = paths.SYSTEM_WORDS.read_text("utf-8", "ignore").split()
    except OSError:
        return words
    for entry in sorted(filter(str.isalpha, entries), key=str.islower, reverse=True):
        words.setdefault(library.fold(entry), _SYSTEM_WORD if entry.islower() else _SYSTEM_NAME)
    return words


def is_inflected(word: str, words: Container[str]) -> bool:
    """Whether a word looks like the -s or -ed form of another, which setters avoid.

    >>> [is_inflected(word, {"rose", "try", "dres"}) for word in ("roses", "tried", "dress")]
    [True, True, False]
    >>> is_inflected("lens", {"rose"})
    False
    """
    if word.endswith(("ies", "ied")):
        stems = [word[:-3] + "y", word[:-1]]
    elif word.endswith("ed") and not word.endswith("eed"):
        stems = [word[:-1], word[:-2], word[:-3] if word[-3:-2] == word[-4:-3] else ""]
    elif word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], word[:-2] if word.endswith("es") else ""]
    else:
        return False
    return any(len(stem) > 2 and stem in words for stem in stems)
