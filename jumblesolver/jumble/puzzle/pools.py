"""Pools: the sets of circled letters that the final answer may be made of.

A scramble with several readings can give several sets of letters, so a puzzle can have many pools.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from jumblesolver.jumble.puzzle.readings import trusted
from jumblesolver.jumble.puzzle.request import BLANK, Circles, Scramble
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import key_of

_MOST_POOLS = 1_000
_MOST_PAIRINGS = 20_000  # Combinations that are tried as each scramble is added.


class Source(NamedTuple):
    """The readings that give a pool, and their log score, which is 0 for the likeliest ones."""

    score: float
    readings: tuple[str, ...]  # Empty text stands for a scramble with no reading.


@dataclass(frozen=True)
class Pools:
    sources: dict[str, Source]  # By sorted letters, likeliest first.
    complete: bool = True  # False if there were too many pools to keep them all.

    @cached_property
    def letters(self) -> str:
        """As many of each letter as any one pool has.

        >>> Pools(dict.fromkeys(["aab", "abc"])).letters
        'aabc'
        """
        alphabet = sorted(set().union(*self.sources) - {BLANK})
        return "".join(c * max([pool.count(c) for pool in self.sources]) for c in alphabet)

    @cached_property
    def blanks(self) -> int:
        return max(pool.count(BLANK) for pool in self.sources)

    def pool_of(self, letters: str) -> str:
        """The likeliest pool that has these letters, or blanks for those that it lacks."""
        if not self.blanks and (key := key_of(letters)) in self.sources:
            return key
        return next(self._having(letters))

    def has(self, letters: str) -> bool:
        return any(self._having(letters))

    def _having(self, letters: str) -> Iterator[str]:
        used = Counter(letters)
        return (p for p in self.sources if (used - Counter(p)).total() <= p.count(BLANK))

    def likeliest(self, count: int) -> "Pools":
        return Pools(dict(islice(self.sources.items(), count)))


def circled(word: str, circles: Circles) -> str:
    """The letters that a solved word hands on to the final answer.

    >>> circled("plank", (1, 4))
    'pn'
    """
    return "".join(word.replace(" ", "")[place - 1] for place in circles)


def pools_of(scramble: Scramble, readings: Sequence[str], vocabulary: Vocabulary) -> Pools:
    """The circled letters that one scramble can give."""
    if scramble.is_blank:
        return Pools({BLANK * len(scramble.circles): Source(0.0, ("",))})
    if not (readings := trusted(scramble, readings, vocabulary)):
        choices = combinations(key_of(scramble.letters), len(scramble.circles))
        keys = list(islice(map("".join, choices), _MOST_POOLS + 1))
        return Pools(dict.fromkeys(keys, Source(0.0, ("",))), len(keys) <= _MOST_POOLS)
    if scramble.pin or len(readings) == 1:
        return Pools({key_of(circled(readings[0], scramble.circles)): Source(0.0, (readings[0],))})
    first = vocabulary.as_reading(readings[0])
    sources: dict[str, Source] = {}
    for word in readings:
        source = Source(min(vocabulary.as_reading(word) - first, 0.0), (word,))
        sources.setdefault(key_of(circled(word, scramble.circles)), source)
    return Pools(sources)


def combine(letters: str, parts: Iterable[Pools]) -> Pools:
    """Every distinct pool that has the letters, and those of one pool from each part."""
    pools = {key_of(letters): Source(0.0, ())}
    complete = True
    for part in parts:
        room = max(_MOST_PAIRINGS // len(pools), 1)
        larger: dict[str, Source] = {}
        for extra, draw in islice(part.sources.items(), room):
            for pool, source in pools.items():
                key, score = key_of(pool + extra), source.score + draw.score
                if key not in larger or score > larger[key].score:
                    larger[key] = Source(score, source.readings + draw.readings)
        complete &= part.complete and len(part.sources) <= room and len(larger) <= _MOST_POOLS
        pools = dict(heapq.nsmallest(_MOST_POOLS, larger.items(), lambda p: (-p[1].score, p[0])))
    return Pools(pools, complete)
