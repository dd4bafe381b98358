"""What was read from a picture."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypedDict

from jumblesolver.core.results import Result
from jumblesolver.jumble.puzzle.request import Word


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


@dataclass(repr=False)
class PictureResult(Result):
    puzzle: Puzzle
    doubts: list[Doubt]
    # JPEGs of the `whole` puzzle, `words[0]` and so on, the `shape` and the `caption`.
    crops: dict[str, bytes] = field(default_factory=dict)
    others: list["PictureResult"] = field(default_factory=list)  # More Jumbles in the same file.

    @property
    def arguments(self) -> list[str]:
        """The puzzle as the command takes it."""
        words = (
            f"{w['scramble']}:{','.join(map(str, w['circles']))}" for w in self.puzzle["words"]
        )
        return [*words, "--shape", self.puzzle["shape"], "--caption", self.puzzle["caption"]]

    def as_lines(self) -> Iterator[str]:
        yield f"Read: {shlex.join(self.arguments)}"
        yield from (f"{doubt.field}: {doubt.message}" for doubt in self.doubts)
        yield from (f"Another Jumble: {shlex.join(other.arguments)}" for other in self.others)

    def json_fields(self) -> dict[str, object]:
        others = {"others": self.others} if self.others else {}
        return {"puzzle": self.puzzle, "doubts": self.doubts, **others}
