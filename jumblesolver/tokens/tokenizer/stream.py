"""The first reading of every line of a text of any size."""

import re
from collections.abc import Iterable, Iterator

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.tokens.tokenizer.cipher import PASS, STOP, Cipher
from jumblesolver.tokens.tokenizer.line import stuck_message
from jumblesolver.tokens.tokenizer.notation import Notation

_TOKENS_AT_ONCE = 1 << 16


class Stream:
    """A line that cannot be cut comes out empty, so that rows stay aligned."""

    def __init__(self, cipher: Cipher, library: Library, symbols: str = "") -> None:
        self._cipher, self._library, self._symbols = cipher, library, symbols
        self._outputs = {key: own[0].output for key, own in cipher.entries.items()} | {"\n": "\n"}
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
            yield self._convert(self._cipher.clean(notation.respelled(block)))
            self.lines += block.count("\n") + (not block.endswith("\n"))

    def _convert(self, text: str) -> str:
        cipher, separator = self._cipher, self._cipher.separator
        parts: list[str] = []
        for tokens, gap in cipher.runs(key := cipher.key(text)):
            if gap and cipher.unknown == STOP:
                while tokens and tokens[-1] != "\n":
                    tokens.pop()
                self._note_stuck(text, key, gap)
            for start in range(0, len(tokens), _TOKENS_AT_ONCE):
                outputs = map(self._outputs.get, tokens[start : start + _TOKENS_AT_ONCE])
                parts.append(separator.join(filter(None, outputs)))
            if cipher.unknown == PASS:
                parts.append(text[gap.start : gap.stop])
        output = separator.join(filter(None, parts))
        if not separator:
            return output
        # A line end was joined like any output, so it has a separator on each side that has one.
        around = re.escape(separator)
        return re.sub(f"(?:{around})?\n(?:{around})?", "\n", output)

    def _note_stuck(self, text: str, key: str, gap: range) -> None:
        self.stuck_lines += 1
        if not self.first_stuck:
            line = self.lines + text.count("\n", 0, gap.start) + 1
            character = gap.start - text.rfind("\n", 0, gap.start)
            rest = slice(gap.start, gap.stop)
            self.first_stuck = stuck_message(line, character, text[rest], key[rest])

    def problem(self) -> str:
        """What went wrong, if anything, in one line."""
        others = f" Nor can {self.stuck_lines - 1:,} more." if self.stuck_lines > 1 else ""
        return self.first_stuck + others
