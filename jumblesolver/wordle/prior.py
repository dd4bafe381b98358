"""How likely a setter is to choose a word, from its frequency, its grade and its inflection."""

import math
from collections.abc import Iterator

from jumblesolver.core.library import Library
from jumblesolver.wordle.table import Standing
from jumblesolver.words.lexicon.crude import is_crude
from jumblesolver.words.lexicon.grades import UNLISTED, Grade, is_inflected, lexicon

# A setter asks only whether players know a word, so the chance levels off as frequency rises.
_HALF_KNOWN_ZIPF = 2.4  # Zipf is log10 of the uses in a billion words.
_ZIPF_SPREAD = 0.35
_EVERYDAY_SIZE = 35
_NATS_PER_SIZE = -0.09
_FAMILIAR_ZIPF = 2.6  # For a word that is not in the smaller dictionaries.
_INFLECTED = 0.01
_CRUDE = 1e-9
_KINDS = {"word": 1.0, "variant": 0.3, "name": 0.004, "abbreviation": 0.004, UNLISTED: 0.001}
_UNLISTED = Grade(50, UNLISTED)
_RAREST_USUAL = 70  # A SCOWL size. A game may well refuse a rarer word.


class Prior:
    def __init__(self, library: Library) -> None:
        from wordfreq import get_frequency_dict  # Slow to import, and the Jumble does without.

        self.frequencies = get_frequency_dict("en")
        self._grades, self._is_own_list = library.get(lexicon), bool(library.word_files)

    def words(self, length: int) -> Iterator[str]:
        """The user's own list; or else the shipped one, and whatever else people write."""
        yield from (word for word in self._grades if len(word) == length and self.allows(word))
        if not self._is_own_list:
            written = (word for word in self.frequencies if len(word) == length and word.isascii())
            yield from (word for word in written if word not in self._grades)

    def _grade(self, word: str) -> Grade:
        return self._grades.get(word) or _UNLISTED

    def allows(self, word: str) -> bool:
        if self._is_own_list:
            return word in self._grades
        is_written = all(part in self.frequencies for part in word.split("-"))
        return is_written or self._grade(word).kind in ("word", "variant")

    def is_unusual(self, word: str) -> bool:
        return self.standing(word).is_unusual

    def standing(self, word: str) -> Standing:
        """Every word of a user's own list is taken to be usual."""
        (size, kind), crude = self._grade(word), is_crude(word)
        is_name = kind not in ("word", "variant")
        if self._is_own_list:
            return Standing(is_name=is_name, is_crude=crude)
        is_unusual = size > _RAREST_USUAL or is_name or crude
        is_rare = self._zipf(word) < _HALF_KNOWN_ZIPF - 1 or (
            size > _EVERYDAY_SIZE and self._zipf(word) < _FAMILIAR_ZIPF
        )
        return Standing(is_unusual, is_unusual or is_rare, is_name, crude)

    def _zipf(self, word: str) -> float:
        return math.log10(self.frequencies.get(word, 1e-9)) + 9

    def weight(self, word: str) -> float:
        known = 1 / (1 + math.exp((_HALF_KNOWN_ZIPF - self._zipf(word)) / _ZIPF_SPREAD))
        size, kind = self._grade(word)
        standing = math.exp(_NATS_PER_SIZE * max(size - _EVERYDAY_SIZE, 0)) * _KINDS[kind]
        standing *= _CRUDE if is_crude(word) else 1.0
        return known * standing * (_INFLECTED if is_inflected(word, self._grades) else 1.0)


def likeliest_first(weights: dict[str, float]) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0])))
