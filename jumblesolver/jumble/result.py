"""What the solver says about a Jumble. Whatever the hints still hide is not in here at all."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from jumblesolver.core.results import Result
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.puzzle.request import BLANK

_POOLS_PRINTED = 8
_VERDICTS = {
    "best": "Yes! That is our answer too.",
    "other": "Those are the right letters, but we are almost certain of another answer.",
    "wrong_letters": "That does not use the right letters.",
}
_CLOSE = "That may be it. The letters are right, and we are not sure of our own answer."


@dataclass
class WordResult:
    scramble: str
    readings: list[str]
    word: str  # The reading that the best answer uses, with _ for each letter not shown.
    familiar: int = 0  # How many of the first readings are words that most people know.
    check: str | None = None
    close: bool = False  # Whether the word checked is not our best, but may well be right.
    message: str | None = None


@dataclass
class Answer:
    text: str
    readings: list[str]  # The one used for each scramble; empty where there is none to show.
    sounds_like: str | None
    invented: bool
    chance: float
    left_over: str  # The letters that it leaves, where there are some to spare.

    def __str__(self) -> str:
        pun = f"  sounds like: {self.sounds_like}" if self.sounds_like else ""
        invented = " (invented spelling)" if self.invented else ""
        spare = f"  left over: {self.left_over}" if self.left_over else ""
        chance = f"  {int(100 * self.chance)}%" if self.chance >= CONTENDER else ""
        return f"{self.text}{pun}{invented}{spare}{chance}"


@dataclass
class Repair:
    """One small change to the puzzle that gives a much better answer."""

    word: int | None  # Which scramble, counting from 0; None for the letters given directly.
    letters: str
    circles: list[int]
    message: str
    answer: str | None  # With no final answer to go by, the word that the scramble then makes.
    release: bool = False  # Whether the change is to drop the scramble's pin and "as is".


@dataclass(repr=False)
class JumbleResult(Result):
    words: list[WordResult]
    pools: list[str] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    best: Answer | None = None
    total: int = 0
    invented: int = 0
    complete: bool = True
    ranked_by: str = "phrases"
    confidence: str | None = None
    hint: str | None = None
    clues: list[str] = field(default_factory=list)
    more_clues: bool = False
    tiles: str = ""  # The circled letters that the player has earned or been shown.
    check: str | None = None
    close: bool = False
    repairs: list[Repair] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        """What to tell a player whose answer was checked."""
        return _CLOSE if self.close else _VERDICTS.get(self.check or "", "")

    def as_lines(self, first_rank: int = 1) -> Iterator[str]:
        for word in self.words:
            yield f"{word.scramble or '(blank)'}: {', '.join(word.readings) or word.word or '?'}"
        if any(pool.strip(BLANK) for pool in self.pools):
            more = ", …" if self.pools[_POOLS_PRINTED:] else ""
            yield f"Circled: {', '.join(self.pools[:_POOLS_PRINTED])}{more}"
        if self.answers:
            yield f"Answers, ranked by {self.ranked_by}:"
        elif self.hint:
            yield f"Answer: {self.hint}"
        yield from self.clues
        for rank, answer in enumerate(self.answers, first_rank):
            yield f"{rank:3}. {answer}"
        if self.check:
            yield self.verdict
        for repair in self.repairs:
            yield f"A slip? {repair.message}{f', for {repair.answer}' if repair.answer else ''}."
