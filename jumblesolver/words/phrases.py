"""How likely a run of English words is."""

import math
from collections.abc import Sequence

from pocketsphinx import NGramModel, get_model_path

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon import UNGRADED, lexicon

END = "</s>"

_NATS_PER_UNIT = math.log(1.0001)
_UNKNOWN = -500_000_000
# A word that the trigram model lacks is rarer than any that it has (about -17 nats).
_UNKNOWN_NATS = -15.5
_NATS_PER_SIZE = -0.05
_POSSESSIVE_NATS = -4.0


class Phrases:
    """Natural-log probabilities from the trigram model that ships with pocketsphinx."""

    def __init__(self, library: Library) -> None:
        self._prob = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin")).prob
        self._grades = library.get(lexicon)

    def knows(self, word: str) -> bool:
        return bool(self._prob([word]) > _UNKNOWN)

    def word(self, word: str, previous: str = "", before_that: str = "") -> float:
        """The log probability of a word after two others, or after none."""
        units: int = self._prob([word, previous, before_that])
        if units > _UNKNOWN:
            return units * _NATS_PER_UNIT
        if word.endswith("in'"):
            return _POSSESSIVE_NATS + self.word(word[:-1] + "g", previous, before_that)
        if word.endswith(("'s", "s'")):
            return _POSSESSIVE_NATS + self.word(word.rpartition("'")[0], previous, before_that)
        return _UNKNOWN_NATS + _NATS_PER_SIZE * self._grades.get(word, UNGRADED).size

    def run(self, words: Sequence[str], previous: str = "", before_that: str = "") -> float:
        """The log probability of several words in a row."""
        total = 0.0
        for word in words:
            total += self.word(word, previous, before_that)
            previous, before_that = word, previous
        return total

    def ending(self, words: Sequence[str]) -> float:
        """The log probability that a sentence stops after these words."""
        return self.word(END, *words[:-3:-1])
