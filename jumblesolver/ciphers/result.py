"""What the tokenizer says about a text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from jumblesolver.ciphers.line import Parse
from jumblesolver.core.results import Result


@dataclass
class Code:
    """A built-in alphabet that the text may be in."""

    alphabet: str
    title: str
    output: str  # Of the start of the text.
    english: bool = True
    tie: bool = False  # Whether it is as likely as the first.


@dataclass
class LineResult:
    text: str
    reading: Parse | None
    total: int
    complete: bool
    stuck_at: int | None = None  # The first character, counting from 1, that no parse reaches.
    as_cut: str = ""  # The text in the code's own symbols, which `stuck_at` counts in.


@dataclass(repr=False)
class TokenizeResult(Result):
    readings: list[Parse] = field(default_factory=list)
    total: int = 1
    complete: bool = True
    lines: list[LineResult] = field(default_factory=list)
    ranked_by: str = "length"
    first_only: bool = False
    separated: bool = False  # Whether the user's own separators settle the first parse.
    english: bool | None = None  # Whether the output reads as English, if it is in letters.
    detected: str | None = None
    codes: list[Code] = field(default_factory=list)
    key: dict[str, str] | None = None
    unsure: list[str] = field(default_factory=list)  # Tokens of the key, the least sure first.
    other_letters: dict[str, str] = field(default_factory=dict)  # The next best, for each of those.
    messages: list[str] = field(default_factory=list)

    @property
    def problem(self) -> str:
        """Why the text is stuck, if it is. That is the last of the messages."""
        return "" if self.total else self.messages[-1]

    @property
    def notes(self) -> list[str]:
        """The other messages, and what is unsure in the key."""
        key, others = self.key or {}, self.other_letters
        doubts = ", ".join(f"{token}={key[token]} may be {others[token]}" for token in others)
        notes = self.messages if self.total else self.messages[:-1]
        return [f"Unsure: {doubts}.", *notes] if doubts else notes

    def as_text(self) -> str:
        """The best output of each line. One that is stuck is empty."""
        return "".join(f"{line.reading.output if line.reading else ''}\n" for line in self.lines)

    def as_lines(self) -> Iterator[str]:
        for parse in self._parses():
            yield f"{parse.shown}  ({' '.join(parse.tokens)})" if parse else ""

    def _parses(self) -> Sequence[Parse | None]:
        return [line.reading for line in self.lines] if self.first_only else self.readings

    def outputs(self) -> Iterator[list[str]]:
        """A row for each line, with its best output alone."""
        return ([line.reading.shown if line.reading else ""] for line in self.lines)

    def cells(self) -> Iterator[list[object]]:
        """A row for each line: its text, output, tokens and number of parses."""
        for line in self.lines:
            if not line.reading:
                yield [line.text, "", f"stuck at character {line.stuck_at}", 0]
            elif line.as_cut.strip():
                total = line.total if line.complete else "more than 10^30"
                yield [line.text, line.reading.shown, " ".join(line.reading.tokens), total]
            else:
                yield []
