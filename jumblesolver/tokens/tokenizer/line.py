"""One line of text against a cipher: where it is stuck, or else its parses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, product

from jumblesolver.core.text import excerpt
from jumblesolver.tokens.parses import Parses, count_parses
from jumblesolver.tokens.tokenizer.cipher import PASS, STOP, Cipher, Substitution
from jumblesolver.tokens.tokenizer.groups import STRAY
from jumblesolver.tokens.tokenizer.ranking import Move, Span

_NO_ENTRY: Sequence[Substitution | None] = [None]


@dataclass
class Parse:
    tokens: list[str]
    outputs: list[str]
    output: str
    unknown: list[int]  # Which of the tokens, counting from 0, are text that was passed through.
    words: str | None = None  # The output with its words apart, where it was ranked as English.


class CutLine:
    """Unknown text stands as one token, which is the piece of the key that it covers."""

    def __init__(self, cipher: Cipher, text: str, key: str) -> None:
        self._cipher, self._text, self.key = cipher, text, key
        self._first: list[str] = []
        self._gaps: dict[int, range] = {}
        for tokens, gap in cipher.runs(key):
            self._first += tokens
            if gap:
                self._gaps[gap.start] = gap
                self._first.append(key[gap.start : gap.stop])
        self.stuck = min(self._gaps) if self._gaps and cipher.unknown == STOP else None

    def count(self) -> int:
        segmenter, choices = self._cipher.segmenter, self._cipher.choices
        return count_parses(segmenter, self.key, self._first, self._gaps, choices)

    def first(self) -> Parse:
        return self._parse(options[0] for options in self._options(self._first))

    def longest_first(self) -> Iterator[Parse]:
        for tokens in self._parses:
            yield from map(self._parse, product(*self._options(tokens)))

    def moves(self) -> list[list[Move]]:
        """For each place in the line, the tokens that can start there, with their outputs."""
        whole = self._cipher.groups.whole(self.key)
        return [
            [
                Move(entry, place + len(token), cuts_group=whole.get(place, token) != token)
                for token in tokens
                for entry in self._entries(place, token) or _NO_ENTRY
            ]
            for place, tokens in enumerate(self._parses.steps)
        ]

    def as_english(self, path: tuple[Span, ...]) -> Parse:
        """The user's own gaps between words stand. With none, English decides."""
        moves = [move for span in path for move in span.moves]
        entries = [move.entry for move in moves if move.entry]
        if any(entry.output == " " for entry in entries):
            return self._parse(entries, "".join(entry.output for entry in entries))
        groups = [
            list(own) for is_token, own in groupby(moves, lambda m: bool(m.entry)) if is_token
        ]
        if groups[1:] and 2 * sum(len(group) > 1 for group in groups) >= len(groups):
            return self._parse(entries, " ".join("".join(m.output for m in g) for g in groups))
        words = []
        for is_word, spans in groupby(path, lambda span: span.is_word):
            spelled = ["".join(move.output for move in span.moves) for span in spans]
            words += spelled if is_word else "".join(spelled).split()
        return self._parse(entries, " ".join(words))

    @cached_property
    def _parses(self) -> Parses:
        return Parses(self._cipher.segmenter, self.key, self._gaps.values())

    def _entries(self, place: int, token: str) -> list[Substitution]:
        """There are none for a separator, or for unknown text that is skipped."""
        if place not in self._gaps:
            return self._cipher.entries.get(token, [])
        passed = self._text[place : place + len(token)]
        return [Substitution(passed, passed, known=False)] if self._cipher.unknown == PASS else []

    def _options(self, tokens: list[str]) -> Iterator[list[Substitution]]:
        return filter(None, map(self._entries, accumulate(map(len, tokens), initial=0), tokens))

    def _parse(self, chosen: Iterable[Substitution], words: str | None = None) -> Parse:
        entries = list(chosen)
        outputs = [entry.output for entry in entries]
        unknown = [n for n, entry in enumerate(entries) if not entry.known]
        joined = self._cipher.separator.join(filter(None, outputs))
        return Parse([entry.token for entry in entries], outputs, joined, unknown, words)


def stuck_message(line: int, character: int, rest: str, key: str) -> str:
    """`rest` and `key` start where the line is stuck."""
    if stray := len(key) - len(key.lstrip(STRAY)):
        return (
            f"Line {line:,}: {excerpt(rest[:stray])}, at character {character:,}, is no token, "
            "though the groups around it are. Check it, or choose to cut groups."
        )
    where = f"character {character:,}, {excerpt(rest, 12)}"
    return f"Line {line:,} cannot be cut: no token fits at {where}."
