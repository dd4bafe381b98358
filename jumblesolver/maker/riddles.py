"""Riddles for children, to offer when a list has no punchline yet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from jumblesolver.core.paths import read_data
from jumblesolver.maker.answer import Answer

_MOST_OFFERED = 4


@dataclass
class Riddle:
    caption: str
    answer: str  # With its given words in brackets.

    @property
    def parsed(self) -> Answer:
        return Answer.parse(self.answer)


def riddles() -> list[Riddle]:
    lines = (line for line in read_data("riddles.txt").splitlines() if not line.startswith("#"))
    return [Riddle(*line.split(" | ")) for line in lines]


def riddle_of(caption: str) -> Riddle | None:
    return next((riddle for riddle in riddles() if riddle.caption == caption), None)


def riddles_for(words: Sequence[str], seed: int) -> list[Riddle]:
    """A few whose answers the words' letters can spell, and which no word gives away."""
    letters = Counter("".join(words))

    def fits(riddle: Riddle) -> bool:
        answer = riddle.parsed
        return Counter(answer.letters) <= letters and not any(map(answer.is_given_away_by, words))

    fitting = list(filter(fits, riddles()))
    return Random(seed).sample(fitting, min(len(fitting), _MOST_OFFERED))
