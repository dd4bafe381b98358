"""Scrambling a word so that it gives nothing away."""

import math
from itertools import combinations, filterfalse, islice, pairwise
from random import Random

from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.maker.levels import Level, LevelWords, letter_runs
from jumblesolver.words.lexicon.crude import is_crude

_SHUFFLES = 120
_GIVEAWAY_NATS = 1.5  # For each letter left in its place, and each pair left together.
_USUAL_USES = 5  # A run of letters that is in this many words is easy to say.
_CHOICES = 8
_SHORTEST_RUDE = 3
_RUDE_RUNS = {"ass", "sex", "tit", "fag", "nig", "kkk", "cock", "dick"}  # Innocent only in words.


def scrambles_of(
    word: str, seed: int, level: Level, words: LevelWords, vocabulary: Vocabulary
) -> list[str]:
    """A few ways to scramble a word, best first. A word such as A or MMM has none.

    A fair scramble is no word, and does not start as its word does. If there is none, an
    unfair one is used: ON becomes NO.
    """
    chance, readings = Random(f"{seed} {word}"), vocabulary.index.anagrams(word)
    shuffles = {"".join(chance.sample(word, len(word))) for _ in range(_SHUFFLES)}

    def merit(scramble: str) -> float:
        in_place = sum(map(str.__eq__, scramble, word))
        together = sum(a + b in word for a, b in pairwise(scramble))
        cost = _GIVEAWAY_NATS * (in_place + together)
        if not level.is_pronounceable:
            return -cost
        uses = (min(words.run_uses[run], _USUAL_USES) for run in letter_runs(scramble))
        return sum(math.log(count + 0.1) for count in uses) - cost

    def is_fair(scramble: str) -> bool:
        return scramble[0] != word[0] and scramble not in readings

    ranked = sorted(shuffles - {word}, key=lambda s: (not is_fair(s), -merit(s), s))
    best = list(islice(filterfalse(_looks_rude, ranked), _CHOICES))
    return list(filter(is_fair, best)) or best


def _looks_rude(scramble: str) -> bool:
    parts = (scramble[start:stop] for start, stop in combinations(range(len(scramble) + 1), 2))
    return any(
        is_crude(part) or part in _RUDE_RUNS for part in parts if len(part) >= _SHORTEST_RUDE
    )
