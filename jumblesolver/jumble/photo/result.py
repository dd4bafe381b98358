"""What was read from a picture."""

from dataclasses import dataclass
from typing import TypedDict


class Word(TypedDict):
    scramble: str
    circles: list[int]


class Puzzle(TypedDict):
    """The fields of a request to the solver. A part that could not be read is empty."""

    words: list[Word]
    shape: str
    caption: str


@dataclass
class Doubt:
    field: str
    message: str
    crop: str | None = None  # The part of the picture to compare, as a data URL.


@dataclass
class PictureResult:
    puzzle: Puzzle
    doubts: list[Doubt]
