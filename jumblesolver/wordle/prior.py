"""How likely a setter is to choose a word, from its frequency, its grade and its inflection."""

import math
from itertools import chain

from jumblesolver.core.library import Library
from jumblesolver.wordle.table import WordFlags
from jumblesolver.words.lexicon.grades import is_inflected, lexicon
from jumblesolver.words.lexicon.standing import Familiarity, Standings, playable

# A setter asks only whether players know a word, so the chance levels off as frequency rises.
_HALF_KNOWN_ZIPF = 2.4  # Zipf is log10 of the uses in a billion words.
_ZIPF_SPREAD = 0.35
_NATS_PER_SIZE = -0.09
_INFLECTED = 0.01
_VARIANT = 0.3
_REFUSED = 1e-4  # Puts even a well-known name after every playable word.
_CRUDE = 1e-9
# Many players would not know a word that is written less often than this.
_RAREST_EVERYDAY_ZIPF = 1.4
_RAREST_OTHER_ZIPF = 2.6


class Prior:
    def __init__(self, library: Library) -> None:
        from wordfreq import get_frequency_dict  # Slow to import, and the Jumble does without.

        self.frequencies = get_frequency_dict("en")
        self._listed, self._playable = library.get(lexicon), library.get(playable)
        self._standings, self._is_own_list = library.get(Standings), bool(library.word_files)

    def words(self, length: int) -> set[str]:
        """The user's own list; or else the shipped ones, and whatever else people write."""
        words = chain(self._listed, self._playable, filter(str.isascii, self.frequencies))
        return set(filter(self.allows, {word for word in words if len(word) == length}))

    def allows(self, word: str) -> bool:
        if self._is_own_list:
            return word in self._listed
        return (
            all(part in self.frequencies for part in word.split("-"))
            or self._standings.is_playable(word)
            or (word in self._listed and not self._standings.is_name(word))
        )

    def flags(self, word: str) -> WordFlags:
        """Every word of a user's own list is taken to be usual."""
        standings = self._standings
        is_refused, is_crude = not standings.is_playable(word), not standings.is_fit_to_print(word)
        # What people write but no list has is nearly always a name.
        is_name = standings.is_name(word) or (is_refused and word not in self._listed)
        if self._is_own_list:
            return WordFlags(is_name=is_name, is_crude=is_crude)
        familiarity = standings.familiarity(word)
        is_unusual = familiarity == Familiarity.OBSCURE or is_crude
        is_everyday = familiarity <= Familiarity.EVERYDAY
        is_rare = self._zipf(word) < (_RAREST_EVERYDAY_ZIPF if is_everyday else _RAREST_OTHER_ZIPF)
        is_rare |= standings.grade(word).kind == "name"  # Then its uses are those of the name.
        return WordFlags(is_unusual, is_unusual or is_rare, is_name, is_crude, is_refused)

    def weight(self, word: str) -> float:
        size, kind = self._standings.grade(word)
        weight = 1 / (1 + math.exp((_HALF_KNOWN_ZIPF - self._zipf(word)) / _ZIPF_SPREAD))
        weight *= math.exp(_NATS_PER_SIZE * max(size - Familiarity.EVERYDAY, 0))
        if kind == "variant":
            weight *= _VARIANT
        if is_inflected(word, self._listed):
            weight *= _INFLECTED
        if not self._standings.is_playable(word):
            weight *= _REFUSED
        if not self._standings.is_fit_to_print(word):
            weight *= _CRUDE
        return weight

    def _zipf(self, word: str) -> float:
        return math.log10(self.frequencies.get(word, 1e-9)) + 9


def likeliest_first(weights: dict[str, float]) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0])))
