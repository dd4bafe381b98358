"""The first parse of every line of a text of any size."""

import re
from collections.abc import Iterable, Iterator
from operator import attrgetter

from jumblesolver.ciphers.cipher import STOP, Cipher, Prepared
from jumblesolver.ciphers.line import stuck_message
from jumblesolver.ciphers.notation import Notation
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library

_TOKENS_AT_ONCE = 1 << 16


class Stream:
    """A line that cannot be cut comes out empty, so that rows stay aligned."""

    def __init__(self, cipher: Cipher, library: Library, symbols: str = "") -> None:
        self._cipher, self._library, self._symbols = cipher, library, symbols
        self.notes = list(cipher.notes())
        self.lines = self.stuck_lines = 0
        self.first_stuck = ""

    def convert(self, blocks: Iterable[str]) -> Iterator[str]:
        """The output for each block of whole lines."""
        notation = None
        for block in blocks:
            checkpoint()
            if not notation:
                notation = Notation(self._cipher, block, self._symbols, self._library)
                self.notes += notation.notes
            yield self._convert(self._cipher.prepare(notation.respelled(block)))
            self.lines += block.count("\n") + (not block.endswith("\n"))

    def _convert(self, text: Prepared) -> str:
        separator, parts = self._cipher.separator, list[str]()
        for _, substitutions, unknown in self._cipher.apply(text):
            if unknown and self._cipher.options.unknown == STOP:
                while substitutions and substitutions[-1].token != "\n":
                    substitutions.pop()
                self._note_stuck(text, unknown)
            for start in range(0, len(substitutions), _TOKENS_AT_ONCE):
                outputs = map(attrgetter("output"), substitutions[start : start + _TOKENS_AT_ONCE])
                parts.append(separator.join(filter(None, outputs)))
        output = separator.join(filter(None, parts))
        if not separator:
            return output
        # A line end was joined like any output, so it has a separator on each side that has one.
        around = re.escape(separator)
        return re.sub(f"(?:{around})?\n(?:{around})?", "\n", output)

    def _note_stuck(self, text: Prepared, unknown: range) -> None:
        self.stuck_lines += 1
        if not self.first_stuck:
            line = self.lines + text.typed.count("\n", 0, unknown.start) + 1
            character = unknown.start - text.typed.rfind("\n", 0, unknown.start)
            rest = Prepared(*(each[unknown.start : unknown.stop] for each in text))
            self.first_stuck = stuck_message(line, character, rest)

    def problem(self) -> str:
        """What went wrong, if anything, in one line."""
        if self.stuck_lines < 2:
            return self.first_stuck
        return f"{self.first_stuck} In all, {self.stuck_lines:,} lines cannot be cut."
