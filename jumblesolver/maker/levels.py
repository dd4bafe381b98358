"""The levels of a made puzzle, and the words that suit each."""

from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import key_of
from jumblesolver.words.lexicon.grades import is_inflected, lexicon
from jumblesolver.words.lexicon.standing import Familiarity, Standings, playable

_COMMON = 20  # A SCOWL size, between a child's words and all the everyday ones.
_ODD_ENDINGS = "ing", "ier", "est"  # Past the common words, these give DUDING and WANNEST.


class Level(NamedTuple):
    lengths: tuple[int, ...]  # Of the words in a usual puzzle.
    longest: int  # For letters that are hard to place.
    rarest_size: int  # In SCOWL.
    is_pronounceable: bool  # Whether scrambles should look like words, which makes them harder.
    smallest_square: int = 7  # On the sheet, in millimetres.


LEVELS = {
    "children": Level(
        (4, 4, 5, 5), 6, Familiarity.CHILD, is_pronounceable=False, smallest_square=9
    ),
    "daily": Level((5, 5, 6, 6), 7, _COMMON, is_pronounceable=True),
    "sunday": Level((6, 6, 6, 6, 6, 6), 7, Familiarity.EVERYDAY, is_pronounceable=True),
}


class LevelWords:
    """Words that are familiar at a level and have no other reading, with their letters counted."""

    def __init__(self, library: Library, level: Level) -> None:
        self.words = _words_for(level, library)
        counts = [[word.count(letter) for letter in ascii_lowercase] for word in self.words]
        self.counts = np.array(counts, np.int8).reshape(-1, len(ascii_lowercase))
        self.lengths = self.counts.sum(axis=1)
        self.letter_uses = Counter("".join(self.words))
        self.run_uses = Counter(run for word in self.words for run in letter_runs(word))


def letter_runs(word: str) -> list[str]:
    """
    >>> letter_runs("at")
    [' a', 'at', 't ', ' at', 'at ']
    """
    padded = f" {word} "
    return [padded[n : n + size] for size in (2, 3) for n in range(len(padded) - size + 1)]


def _words_for(level: Level, library: Library) -> list[str]:
    """A user's own list is taken to suit every level."""
    standings, vocabulary = library.get(Standings), library.get(Vocabulary)
    listed = library.get(lexicon if library.word_files else playable)
    words = [word for word in listed if level.lengths[0] <= len(word) <= level.longest]
    # The solver leaves the stop words out, but a player might think of one.
    readings = Counter(map(key_of, {*words, *vocabulary.stop_words}))

    def suits(word: str) -> bool:
        size, kind = standings.grade(word)
        is_known = kind == "word" and size <= level.rarest_size
        is_odd = size > _COMMON and word.endswith(_ODD_ENDINGS)
        return is_known and not is_odd and not is_inflected(word, vocabulary.grades)

    return sorted(
        word
        for word in words
        if word.isalpha() and word.isascii() and readings[key_of(word)] == 1
        if library.word_files or suits(word)
        if standings.is_fit_for_class(word) and word not in vocabulary.stop_words
    )


def other_readings(word: str, library: Library) -> list[str]:
    """The familiar words with the same letters."""
    standings = library.get(Standings)
    return [
        other
        for other in library.get(Vocabulary).index.anagrams(word)
        if other != word and standings.familiarity(other) <= Familiarity.FAMILIAR
    ]
