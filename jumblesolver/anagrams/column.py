"""Unscrambling a pasted column of scrambles, with one result for each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint, queued
from jumblesolver.core.library import Library
from jumblesolver.core.requests import LongText, Parts, about, as_text
from jumblesolver.core.results import Result
from jumblesolver.core.text import counted, excerpt
from jumblesolver.jumble.puzzle.readings import words_or_pairs
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.vocabulary import WORD_LISTS, Vocabulary

_QUOTED_CELL = re.compile(r'(?m)^"[^"]{,200}"$')  # As a spreadsheet copies a cell of several lines.
# A line may have its number in a list before it, and its circles after it.
_SCRAMBLE = re.compile(r"(?:\d{1,5}[.):]? ?)?(?P<letters>\D*?):?(?P<circles>\d[\d, ]*)?")
_MOST_READINGS = 50
_MOST_SLOW_LINES = 2_000  # Lines with unknown letters, or that make no single word.


@dataclass(frozen=True)
class ColumnRequest:
    text: Annotated[LongText | Parts, about("One on each line; ? is a letter not known")] = ""


@dataclass
class ColumnLine:
    scramble: str
    readings: list[str]
    message: str | None = None


@dataclass(repr=False)
class ColumnResult(Result):
    lines: list[ColumnLine]
    messages: list[str]

    def as_lines(self) -> Iterator[str]:
        return ("  ".join(cells).rstrip() for cells in self.cells())

    def cells(self) -> Iterator[list[str]]:
        """A row for each line: the scramble, its likeliest reading, and the others."""
        for line in self.lines:
            best, *others = line.readings or [""]
            yield [line.scramble, best, ", ".join(others), line.message or ""]


def solve_column(request: ColumnRequest, library: Library) -> ColumnResult:
    column, solver = _lines(as_text(request.text)), _LineSolver(library)
    with queued(len(column) > limits.SCRAMBLES):
        lines = [solver.solve(typed) if typed else ColumnLine("", []) for typed in column]
    unread = sum(bool(line.scramble and not line.readings) for line in lines)
    messages = [f"{counted(unread, 'line')} gave no reading."] if unread else []
    return ColumnResult(lines, messages + library.notes_on(*WORD_LISTS))


def _lines(text: str) -> list[str]:
    lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text.rstrip()).split("\n")
    if (count := sum(bool(line.strip()) for line in lines)) > limits.COLUMN_SCRAMBLES:
        limit = f"the limit is {limits.COLUMN_SCRAMBLES:,}"
        raise InputError("text", f"There are {count:,} scrambles; {limit}.")
    if not count:
        raise InputError("text", "Type or paste some scrambles, one on each line.")
    return [line.strip() for line in lines]


class _LineSolver:
    def __init__(self, library: Library) -> None:
        self._vocabulary, self._fold = library.get(Vocabulary), library.fold
        self._slow_lines = 0

    def solve(self, typed: str) -> ColumnLine:
        checkpoint()
        scramble = _SCRAMBLE.fullmatch(typed.strip('",;'))
        line = self._solve(
            typed, "".join(self._fold(scramble["letters"] if scramble else typed).split(" "))
        )
        if scramble and scramble["circles"] and not line.message:
            line.message = "The numbers after it were left out. For circles, use Solve."
        return line

    def _solve(self, typed: str, letters: str) -> ColumnLine:
        if not letters.replace(BLANK, "").isalpha() or len(letters) > limits.SCRAMBLE_LETTERS:
            return ColumnLine(typed, [], _why_no_scramble(letters))
        is_quick = any(map(self._vocabulary.grades.get, self._vocabulary.index.anagrams(letters)))
        self._slow_lines += not is_quick
        if not is_quick and self._slow_lines > _MOST_SLOW_LINES:
            return ColumnLine(typed, [], "Too many lines need a wider search. Send this one again.")
        found = words_or_pairs(letters, self._vocabulary, ())
        if len(found) > _MOST_READINGS:
            return ColumnLine(
                typed, found[:_MOST_READINGS], f"The best {_MOST_READINGS} of {len(found):,}."
            )
        return ColumnLine(typed, found, None if found else "No word has these letters.")


def _why_no_scramble(letters: str) -> str:
    if odd := [c for c in letters if not c.isalpha() and c != BLANK]:
        what = "A tab" if odd[0] == "\t" else excerpt(odd[0])
        return f"{what} is not a letter. A line takes one scramble."
    return f"A line takes one scramble, of 1 to {limits.SCRAMBLE_LETTERS} letters."
