"""What the solver says about a game of Wordle."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from jumblesolver.core.results import Result
from jumblesolver.core.text import counted

LIKELY_MATCH = 0.01  # A smaller chance is not worth showing.


@dataclass
class Entry:
    """A word of the game: its letters, or else its sounds and the ways to spell them."""

    word: str = ""
    ipa: str = ""
    spellings: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.word or f"/{self.ipa}/ {', '.join(self.spellings)}"

    def json_fields(self) -> dict[str, object]:
        unused = ("ipa", "spellings") if self.word else ("word",)
        return {name: value for name, value in vars(self).items() if name not in unused}


@dataclass(kw_only=True)
class Match(Entry):
    chance: float
    unusual: bool


@dataclass(kw_only=True)
class Suggestion(Entry):
    guesses: float  # How many the whole game is then expected to take.
    win: float  # The chance of winning in the turns that are left.
    expected: float  # How many words are expected to remain after it.
    possible: bool  # Whether it could be the answer.


@dataclass
class ColourRepair:
    """One tile's change of colour that lets a word fit."""

    row: int  # These count from 1.
    place: int
    mark: str
    word: str | None  # None with Hints only.
    message: str


@dataclass
class ReviewedGuess:
    guess: str
    marks: str
    before: int  # Words left.
    after: int
    skill: float  # From 0 to 1.
    luck: float  # Likewise; a half is average.
    best: str  # The guess that we would have made.


@dataclass(repr=False)
class WordleResult(Result):
    length: int
    colours: dict[str, str]
    solved: bool = False
    total: int | None = None  # None until the first hint is taken.
    unusual: int | None = None  # How many of the total are unusual words.
    matches: list[Match] = field(default_factory=list)
    nearest: list[Entry] = field(default_factory=list)  # Words that fit with another vowel.
    suggestions: list[Suggestion] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    repairs: list[ColourRepair] = field(default_factory=list)
    review: list[ReviewedGuess] | None = None
    progress: float | None = None  # From 0 to 1, while the first guess is still being worked out.

    def json_fields(self) -> dict[str, object]:
        """A route waits for the first guess, so it has no progress to tell."""
        return {name: value for name, value in vars(self).items() if name != "progress"}

    def as_lines(self) -> Iterator[str]:
        yield from self.hints
        yield from (f"  {entry.name}" for entry in self.nearest)
        yield from (repair.message for repair in self.repairs)
        for row in self.review or []:
            scores = f"skill {row.skill:.0%}, luck {row.luck:.0%}"
            yield f"{row.guess}  {row.before:,} → {row.after:,} words, {scores}; ours: {row.best}"
        if self.suggestions:
            yield "Best guesses, with the turns that the game should then take:"
        for guess in self.suggestions:
            risk = f"  wins {guess.win:.0%}" if guess.win < 1 else ""
            probe = "" if guess.possible else "  (narrows it down)"
            yield f"  {guess.name}  {guess.guesses:.2f}{risk}{probe}"
        if self.matches:
            yield f"{counted(self.total or 0, 'match', 'matches')}, likeliest first:"
        for match in self.matches:
            chance = f"  {match.chance:.0%}" if LIKELY_MATCH <= match.chance < 1 else ""
            yield f"  {match.name}{chance}{'  (unusual)' if match.unusual else ''}"
