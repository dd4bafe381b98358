"""A made Jumble."""

from collections.abc import Iterator
from dataclasses import dataclass

from jumblesolver.core.output import Printable
from jumblesolver.jumble.maker.sheet import draw_sheet
from jumblesolver.jumble.photo.result import Puzzle


@dataclass(repr=False)
class MadeJumble(Printable):
    puzzle: Puzzle  # The solver's fields.
    solutions: list[str]
    answer: str
    title: str
    seed: int
    made: str  # The solution in disguise. Given this too, the solver follows it.
    rivals: list[str]
    messages: list[str]

    def svg(self) -> str:
        return draw_sheet(self.puzzle, self.title)

    def typed_scrambles(self) -> list[str]:
        """Each as the command line and the page take it: DFLIED:5,6."""
        words = self.puzzle["words"]
        return [f"{word['scramble']}:{','.join(map(str, word['circles']))}" for word in words]

    def as_lines(self) -> Iterator[str]:
        for scramble, word in zip(self.typed_scrambles(), self.solutions, strict=True):
            yield f"{scramble:20} {word}"
        yield f"{self.puzzle['shape']:20} {self.answer}"
        yield f"Seed: {self.seed}"
