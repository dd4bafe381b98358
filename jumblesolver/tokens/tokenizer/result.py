"""What the tokenizer says about a text."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from jumblesolver.core.output import Printable
from jumblesolver.tokens.tokenizer.line import Parse


@dataclass
class Code:
    """A built-in alphabet in which the text reads as English."""

    alphabet: str
    title: str
    output: str  # Of the start of the text.


@dataclass
class LineResult:
    text: str
    reading: Parse | None
    total: int
    complete: bool
    stuck_at: int | None = None  # The first character, counting from 1, that no reading reaches.


@dataclass(repr=False)
class TokenizeResult(Printable):
    readings: list[Parse] = field(default_factory=list)
    total: int = 1
    complete: bool = True
    lines: list[LineResult] = field(default_factory=list)
    ranked_by: str = "length"
    first_only: bool = False
    english: bool | None = None  # Whether the output reads as English, if it is in letters.
    detected: str | None = None
    codes: list[Code] = field(default_factory=list)
    key: dict[str, str] | None = None
    messages: list[str] = field(default_factory=list)

    def as_lines(self) -> Iterator[str]:
        readings = [line.reading for line in self.lines] if self.first_only else self.readings
        for reading in readings:
            yield (
                f"{reading.words or reading.output}  ({' '.join(reading.tokens)})"
                if reading
                else ""
            )

    def cells(self) -> Iterator[list[object]]:
        """A row for each line: its text, output, tokens and number of readings."""
        for line in self.lines:
            if not line.reading:
                yield [line.text, "", f"stuck at character {line.stuck_at}", 0]
            elif line.text.strip():
                total = line.total if line.complete else "more than 10^30"
                yield [line.text, line.reading.output, " ".join(line.reading.tokens), total]
            else:
                yield []
