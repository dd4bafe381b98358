"""From scrambles to their readings, and from readings to pools of circled letters."""

import heapq
from collections.abc import Collection, Iterable
from itertools import combinations, islice
from typing import NamedTuple

from jumblesolver.jumble.request import Circles, Scramble
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of

_MOST_POOLS = 1_000
_MOST_DRAWS = 1_000


class Source(NamedTuple):
    """Where some circled letters come from, and a log score that is 0 for the first readings."""

    score: float
    readings: tuple[str, ...]  # Empty text stands for a scramble with no reading.


Pools = dict[str, Source]  # By sorted letters, likeliest first.


def circled(word: str, circles: Circles) -> str:
    """The letters that a solved word hands on to the final answer.

    >>> circled("plank", (1, 4))
    'pn'
    """
    return "".join(word[place - 1] for place in circles)


def readings(scramble: Scramble, vocabulary: Vocabulary, leave_out: Collection[str]) -> list[str]:
    """The words that a scramble can be, likeliest first. A setter never leaves one unscrambled."""
    letters, pin = scramble.letters, scramble.pin
    if scramble.as_is:
        return [letters]
    words = [w for w in vocabulary.index.anagrams(letters) if w != pin and w not in leave_out]
    if len(words) > 1:
        words.sort(key=lambda word: (word == letters, -vocabulary.as_reading(word), word))
    return [pin, *words] if pin else words


def draws(scramble: Scramble, words: list[str], vocabulary: Vocabulary) -> tuple[Pools, bool]:
    """The circled letters that one scramble can give, and whether that is all of them."""
    if scramble.pin or len(words) == 1:
        return {key_of(circled(words[0], scramble.circles)): Source(0.0, (words[0],))}, True
    if not words:
        choices = combinations(key_of(scramble.letters), len(scramble.circles))
        keys = list(islice(map("".join, choices), _MOST_DRAWS + 1))
        return dict.fromkeys(keys, Source(0.0, ("",))), len(keys) <= _MOST_DRAWS
    first = vocabulary.as_reading(words[0])
    options: Pools = {}
    for word in words:
        source = Source(min(vocabulary.as_reading(word) - first, 0.0), (word,))
        options.setdefault(key_of(circled(word, scramble.circles)), source)
    return options, True


def combine(letters: str, parts: Iterable[tuple[Pools, bool]]) -> tuple[Pools, bool]:
    """Every distinct pool that takes one draw from each scramble, and whether none was cut."""
    pools = {key_of(letters): Source(0.0, ())}
    complete = True
    for options, all_options in parts:
        room = max(20 * _MOST_POOLS // len(pools), 1)
        larger: Pools = {}
        for extra, option in islice(options.items(), room):
            for pool, source in pools.items():
                key, score = key_of(pool + extra), source.score + option.score
                if key not in larger or score > larger[key].score:
                    larger[key] = Source(score, source.readings + option.readings)
        complete &= all_options and len(options) <= room and len(larger) <= _MOST_POOLS
        pools = dict(heapq.nsmallest(_MOST_POOLS, larger.items(), lambda p: (-p[1].score, p[0])))
    return pools, complete
