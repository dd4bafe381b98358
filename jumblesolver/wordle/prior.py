"""How likely a setter is to choose a word, from its frequency, its grade and its inflection."""

import math

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon import UNGRADED, is_inflected, lexicon

# A setter asks only whether players know a word, so the chance levels off as frequency rises.
_HALF_KNOWN_ZIPF = 2.4  # Zipf is log10 of the uses in a billion words.
_ZIPF_SPREAD = 0.35
_EVERYDAY_SIZE = 35
_NATS_PER_SIZE = -0.09
_INFLECTED = 0.02
_KINDS = {"word": 1.0, "variant": 0.3, "name": 0.01, "abbreviation": 0.01}


class Prior:
    def __init__(self, library: Library) -> None:
        from wordfreq import get_frequency_dict  # Slow to import, and the Jumble does without.

        self._frequencies = get_frequency_dict("en")
        self._grades = library.get(lexicon)

    def weight(self, word: str) -> float:
        zipf = math.log10(self._frequencies.get(word, 1e-9)) + 9
        known = 1 / (1 + math.exp((_HALF_KNOWN_ZIPF - zipf) / _ZIPF_SPREAD))
        size, kind = self._grades.get(word, UNGRADED)
        standing = math.exp(_NATS_PER_SIZE * max(size - _EVERYDAY_SIZE, 0)) * _KINDS[kind]
        return known * standing * (_INFLECTED if is_inflected(word, self._grades) else 1.0)


def likeliest_first(weights: dict[str, float]) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0])))
