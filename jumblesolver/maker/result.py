"""A made Jumble."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from jumblesolver.core.results import Result
from jumblesolver.jumble.photo.result import Puzzle
from jumblesolver.maker.drawing import as_svg
from jumblesolver.maker.riddles import Riddle
from jumblesolver.maker.sheet import Sheet, lay_out


@dataclass(repr=False)
class MadeJumble(Result):
    puzzle: Puzzle  # The solver's fields.
    solutions: list[str]  # Letters alone: DONT.
    spellings: list[str]  # The same words as the key shows them: DON'T.
    rows: list[str]  # Given these, the maker makes the same puzzle again.
    answer: str
    title: str
    seed: int
    made: str  # The solution in disguise. Given this too, the solver follows it.
    sheet: Sheet
    taken: list[str] = field(default_factory=list)  # The entries of the user's list.
    left_out: list[str] = field(default_factory=list)  # The rest of it.
    rivals: list[str] = field(default_factory=list)
    riddles: list[Riddle] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)

    def svg(self) -> str:
        """The whole sheet, with any further page below the first."""
        return as_svg(lay_out(self.sheet))

    def svg_pages(self) -> list[str]:
        return [as_svg([page]) for page in lay_out(self.sheet)]

    def typed_scrambles(self) -> list[str]:
        """Each as the command line and the page take it: DFLIED:5,6."""
        circles = (",".join(map(str, word["circles"])) for word in self.puzzle["words"])
        pairs = zip(self.puzzle["words"], circles, strict=True)
        return [f"{word['scramble']}:{places}".removesuffix(":") for word, places in pairs]

    def as_lines(self) -> Iterator[str]:
        for scramble, word in zip(self.typed_scrambles(), self.spellings, strict=True):
            yield f"{scramble:20} {word}"
        if self.answer:
            yield f"{self.puzzle['shape']:20} {self.answer}"
        yield f"Seed: {self.seed}"
        yield from (f"These words could spell: {r.caption} {r.answer}" for r in self.riddles)

    def json_fields(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "sheet"}
