"""What was read from a screenshot."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict

from jumblesolver.core.results import Result


class ReadGuess(TypedDict):
    word: str
    marks: str


@dataclass
class TileDoubt:
    field: str
    row: int  # These count from 1.
    place: int
    message: str


@dataclass(repr=False)
class ScreenshotResult(Result):
    guesses: list[ReadGuess]
    doubts: list[TileDoubt]
    length: int

    def as_lines(self) -> Iterator[str]:
        typed = " ".join(f"{guess['word'].upper()}:{guess['marks']}" for guess in self.guesses)
        yield f"Read: {typed or 'an empty board'}"
        yield from dict.fromkeys(doubt.message for doubt in self.doubts)
