"""Which words exist, and how everyday each one is."""

from collections.abc import Container
from itertools import repeat
from typing import NamedTuple

from jumblesolver.core import paths
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.wordfile import read_words


class Grade(NamedTuple):
    """A word's standing in SCOWL.

    `size` is that of the smallest dictionary to hold it, from 10 (everyday) to 95 (unheard of).
    `kind` is "word", "variant" (British or a lesser spelling), "name" or "abbreviation".
    """

    size: int
    kind: str


Lexicon = dict[str, Grade]

LARGEST_SIZE = 95
UNGRADED = Grade(70, "word")
_SYSTEM_WORD = Grade(LARGEST_SIZE, "word")
_SYSTEM_NAME = Grade(LARGEST_SIZE, "name")


def lexicon(library: Library) -> Lexicon:
    """The user's word files, or else the shipped list and the system's."""
    shipped = shipped_words()
    if not library.word_files:
        return _add_system_words(shipped, library)
    words = (w for path in library.word_files for w in read_words(library, path, "dictionary"))
    return {word: shipped.get(word, UNGRADED) for word in words}


def shipped_words() -> Lexicon:
    words: Lexicon = {}
    for section in paths.read_data("words.txt.gz").split("#")[1:]:
        size, kind, *members = section.split()
        words.update(zip(members, repeat(Grade(int(size), kind))))
    return words


def _add_system_words(words: Lexicon, library: Library) -> Lexicon:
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
