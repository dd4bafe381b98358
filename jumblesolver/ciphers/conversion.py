"""Converting a file or a stream. A line that is stuck comes out empty, so rows stay aligned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from jumblesolver.ciphers.cutting import Cutter, character
from jumblesolver.ciphers.decoding import Decoder
from jumblesolver.ciphers.line import stuck_message
from jumblesolver.ciphers.result import TokenizeResult
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library


@dataclass
class Conversion:
    """The counts grow as the output is taken."""

    name: str  # Of the code or the key.
    notes: list[str]
    lines: int = 0
    stuck_lines: int = 0
    first_stuck: str = ""

    def of_whole(self, result: TokenizeResult) -> Iterator[str]:
        self.lines, self.first_stuck = len(result.lines), result.problem
        self.stuck_lines = sum(not line.reading for line in result.lines)
        yield result.as_text()

    def of_blocks(self, blocks: Iterable[str], decoder: Decoder, library: Library) -> Iterator[str]:
        cipher, notation = decoder.cipher, decoder.notation
        cutter = Cutter(cipher, library)
        for block in notation.with_whole_lines(blocks):
            checkpoint()
            text = notation.respelled(block)
            output, stuck = cutter.outputs(prepared := cipher.prepare(text))
            if stuck and not self.first_stuck:
                n, place = stuck[0]
                at, rest = character(cipher, text.split("\n")[n], place), prepared.lines()[n]
                self.first_stuck = stuck_message(self.lines + n + 1, at, rest.part(place))
            self.stuck_lines += len(stuck)
            self.lines += text.count("\n") + (not text.endswith("\n"))
            yield output
        self.notes += [note for note in cutter.notes() if note not in self.notes]

    @property
    def problem(self) -> str:
        """What went wrong, if anything, in one line."""
        if self.stuck_lines < 2:
            return self.first_stuck
        return f"{self.first_stuck} In all, {self.stuck_lines:,} lines cannot be cut."
