"""What the solver says about a Jumble. Whatever the hints still hide is not in here at all."""

from dataclasses import dataclass, field


@dataclass
class WordResult:
    scramble: str
    readings: list[str]
    word: str  # The reading that the best answer uses, with _ for each letter not shown.
    familiar: int = 0  # How many of the first readings are worth a player's time.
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


@dataclass
class Repair:
    """One small change to the puzzle that gives a much better answer."""

    word: int | None  # Which scramble, counting from 0; None for the letters given directly.
    letters: str
    circles: list[int]
    message: str
    answer: str | None  # With no final answer to go by, the word that the scramble then makes.
    release: bool = False  # Whether the change is to drop the scramble's pin and "as is".


@dataclass
class JumbleResult:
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
