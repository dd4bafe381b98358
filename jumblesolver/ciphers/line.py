"""One line of text against a cipher: where it is stuck, or else its parses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, product

from jumblesolver.ciphers.cipher import STOP, Cipher, Prepared
from jumblesolver.ciphers.groups import STRAY
from jumblesolver.ciphers.ranking import Move, Span
from jumblesolver.ciphers.substitutions import Substitution
from jumblesolver.core.text import excerpt
from jumblesolver.segmenter.parses import Parses, count_parses

_SEPARATOR: Sequence[Substitution | None] = [None]


@dataclass
class Parse:
    tokens: list[str]
    outputs: list[str]
    output: str
    unknown: list[int]  # Which of the tokens, counting from 0, are text that was passed through.
    words: str | None = None  # The output with its words apart, where it reads as English.

    @property
    def shown(self) -> str:
        return self.words or self.output

    def has_cuts_of(self, other: "Parse") -> bool:
        return (self.tokens, self.outputs) == (other.tokens, other.outputs)


class CutLine:
    """A stretch of unknown text stands as one piece."""

    def __init__(self, cipher: Cipher, line: Prepared) -> None:
        self._cipher, self._line = cipher, line
        self._runs = list(cipher.apply(line))
        self._unknown = {run.unknown.start: run.unknown for run in self._runs if run.unknown}

    @property
    def stuck(self) -> int | None:
        """The first place that no parse gets past."""
        return min(self._unknown, default=None) if self._cipher.options.unknown == STOP else None

    def count(self) -> int:
        marked, cipher, first = self._line.marked, self._cipher, list[str]()
        for pieces, _, unknown in self._runs:
            first += filter(None, [*pieces, marked[unknown.start : unknown.stop]])
        return count_parses(cipher.segmenter, marked, first, self._unknown, cipher.choices)

    def has_several_parses(self) -> bool:
        return any(map(self._cipher.has_other_parse, self._runs))

    def first(self) -> Parse:
        return self._parse(each for run in self._runs for each in run.substitutions)

    def longest_first(self) -> Iterator[Parse]:
        for pieces in self._parses:
            places = accumulate(map(len, pieces), initial=0)
            yield from map(self._parse, product(*filter(None, map(self._choices, places, pieces))))

    def moves(self) -> list[list[Move]]:
        """For each place in the line, the tokens that can start there, with their outputs."""
        whole = self._cipher.groups.whole(self._line.marked)
        return [
            [
                Move(choice, place + len(piece), cuts_group=whole.get(place, piece) != piece)
                for piece in pieces
                for choice in self._choices(place, piece) or _SEPARATOR
            ]
            for place, pieces in enumerate(self._parses.steps)
        ]

    def as_english(self, path: tuple[Span, ...]) -> Parse:
        """The user's own gaps between words stand. With none, English decides."""
        chosen = [move.substitution for span in path for move in span.moves if move.substitution]
        if any(each.output == " " for each in chosen):
            return self._parse(chosen, "".join(each.output for each in chosen))
        words = []
        for is_word, spans in groupby(path, lambda span: span.is_word):
            spelled = ["".join(move.output for move in span.moves) for span in spans]
            words += spelled if is_word else "".join(spelled).split()
        has_only_letters = all(each.output.isalpha() for each in chosen)
        return self._parse(chosen, " ".join(words) if has_only_letters else None)

    @cached_property
    def _parses(self) -> Parses:
        return Parses(self._cipher.segmenter, self._line.marked, self._unknown.values())

    def _choices(self, place: int, piece: str) -> list[Substitution]:
        """There are none for a separator, or for unknown text that is skipped."""
        if place in self._unknown:
            return self._cipher.for_unknown(self._line.typed[place : place + len(piece)])
        return self._cipher.substitutions.get(piece, [])

    def _parse(self, substitutions: Iterable[Substitution], words: str | None = None) -> Parse:
        chosen = list(substitutions)
        outputs = [each.output for each in chosen]
        unknown = [n for n, each in enumerate(chosen) if not each.known]
        joined = self._cipher.separator.join(filter(None, outputs))
        return Parse([each.token for each in chosen], outputs, joined, unknown, words)


def stuck_message(line: int, character: int, rest: Prepared) -> str:
    """`rest` starts where the line is stuck."""
    if stray := len(rest.marked) - len(rest.marked.lstrip(STRAY)):
        return (
            f"Line {line:,}: {excerpt(rest.typed[:stray])}, at character {character:,}, is not in "
            "the code. If it is several letters run together, choose Cut groups."
        )
    where = f"character {character:,}, {excerpt(rest.typed, 12)}"
    return f"Line {line:,} cannot be cut: no token fits at {where}."
