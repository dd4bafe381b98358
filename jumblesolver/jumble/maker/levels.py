"""The levels of a made puzzle, and the words that suit each."""

from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from jumblesolver.core.library import Library
from jumblesolver.core.paths import read_data
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import key_of
from jumblesolver.words.lexicon.crude import is_crude
from jumblesolver.words.lexicon.grades import is_inflected


class Level(NamedTuple):
    lengths: tuple[int, ...]  # Of the words in a usual puzzle.
    longest: int  # For letters that are hard to place.
    rarest_size: int  # In SCOWL.
    rarest_nats: float  # A word's log probability.
    is_pronounceable: bool  # Whether scrambles should look like words, which makes them harder.


LEVELS = {
    "children": Level((4, 4, 5, 5), 6, 20, -12.0, is_pronounceable=False),
    "daily": Level((5, 5, 6, 6), 7, 35, -13.5, is_pronounceable=True),
    "sunday": Level((6, 6, 6, 6, 6, 6), 8, 35, -15.5, is_pronounceable=True),
}

_PLURALS = "women teeth geese mice lice oxen cacti fungi media alumni larvae people"
_NOT_FOR_CLASS = (
    "sexy sexual sexist sexism erotic condom brothel hooker pimp virgin naked nude sperm breast "
    "nipple murder suicide killer kill heroin cocaine drunk damn hell slave slavery negro queer "
    "abortion torture urine vomit corpse lynch racist racial harem dyke moron idiot stupid "
    "bloody liquor cant french"
)
_AVOIDED = {*_PLURALS.split(), *_NOT_FOR_CLASS.split()}


class LevelWords:
    """Words that are familiar at a level and have no other reading, with their letters counted."""

    def __init__(self, library: Library, level: Level) -> None:
        vocabulary = library.get(Vocabulary)
        is_common = vocabulary.phrases.alone(vocabulary.terms) > level.rarest_nats
        common = vocabulary.index.words.take(np.flatnonzero(is_common).tolist())
        words = common if not library.word_files else list(vocabulary.index.words)
        # The solver leaves these words out, but a player might think of one.
        unlisted = [*read_data("rare_anagrams.txt.gz").split(), *vocabulary.stop_words]
        ambiguous = set(map(key_of, unlisted))
        self.words = sorted(
            word
            for word in words
            if level.lengths[0] <= len(word) <= level.longest and word.isalpha() and word.isascii()
            if library.word_files or _suits(word, level, vocabulary)
            if word not in _AVOIDED and not is_crude(word)
            if key_of(word) not in ambiguous and len(vocabulary.index.anagrams(word)) == 1
        )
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


def _suits(word: str, level: Level, vocabulary: Vocabulary) -> bool:
    size, kind = vocabulary.grade(word)
    is_plain = not is_inflected(word, vocabulary.grades) and not word.endswith("ings")
    return kind == "word" and size <= level.rarest_size and is_plain


def other_readings(word: str, vocabulary: Vocabulary, rarest_size: int) -> list[str]:
    """The other words with the same letters, names apart."""
    others = {other: vocabulary.grade(other) for other in vocabulary.index.anagrams(word)}
    return [
        other
        for other, (size, kind) in others.items()
        if other != word and kind in ("word", "variant") and size <= rarest_size
    ]
