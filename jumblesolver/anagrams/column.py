"""Unscrambling a pasted column of scrambles, with one result for each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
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
from jumblesolver.tables import reader
from jumblesolver.tables.grids import SPACE, grids_in
from jumblesolver.tables.layout import Layout, WithColumn
from jumblesolver.tables.table import Kind, Table

# A cell may have its number in a list before it, and its circles after it.
_SCRAMBLE = re.compile(r"(?:\d{1,5}[.):,;\s]*+)?(?P<letters>\D*?)[:,;\s]*+(?P<circles>\d[\d, ]*+)?")
_MOST_READINGS = 50
_MOST_SLOW_LINES = 2_000  # Lines with unknown letters, or that make no single word.
_HEADING_LINES = 10


def _is_scramble(cell: str) -> bool:
    parts = _SCRAMBLE.fullmatch(cell.strip('",;'))
    return bool(parts and re.sub(r"[\s?]", "", parts["letters"].replace("\t", "+")).isalpha())


_SCRAMBLES = Kind("scramble", r"(scramble|anagram|jumble|letter|word|clue)s?", _is_scramble)


@dataclass(frozen=True)
class ColumnRequest(WithColumn):
    text: Annotated[LongText | Parts, about("One on each line; ? is a letter not known")] = ""


@dataclass
class ColumnLine:
    scramble: str
    readings: list[str]
    message: str | None = None


@dataclass(repr=False)
class ColumnResult(Result):
    lines: list[ColumnLine]
    has_lines_left_out: bool  # As a title, a header, a total or a footnote.
    messages: list[str]

    def as_lines(self) -> Iterator[str]:
        return ("  ".join(cells).rstrip() for cells in self.cells())

    def cells(self) -> Iterator[list[str]]:
        """A row for each line: the scramble, its likeliest reading, and the others."""
        for line in self.lines:
            best, *others = line.readings or [""]
            yield [line.scramble, best, ", ".join(others), line.message or ""]


def solve_column(request: ColumnRequest, library: Library) -> ColumnResult:
    table, solver = _table(request, library), _LineSolver(library)
    lines = [ColumnLine("", [])] * table.grid.lines
    with queued(len(table.rows) > limits.SCRAMBLES):
        for row in table.grid.rows if request.every_line else table.rows:
            typed = row.cell(table.columns[0]) or row.text
            lines[row.line - 1] = solver.solve(typed.replace("\n", " "))
    unread = sum(bool(line.scramble and not line.readings) for line in lines)
    left_out = {} if request.every_line else table.left_out
    for reason, rows in left_out.items():
        for row in rows:
            lines[row.line - 1] = ColumnLine(row.text, [], f"Left out, as {reason}.")
    messages = [f"{counted(unread, 'line')} gave no reading."] if unread else []
    return ColumnResult(lines, bool(left_out), messages + library.notes_on(*WORD_LISTS))


def _table(request: ColumnRequest, library: Library) -> Table:
    text = as_text(request.text)
    if (count := len(re.findall(r"(?m)^\s*+\S", text))) > limits.COLUMN_SCRAMBLES + _HEADING_LINES:
        _refuse_count(count)
    layout = Layout.of(request)
    grids = [
        grid
        for grid in grids_in(text, layout.delimiter)
        if grid.delimiter != SPACE or layout.delimiter
    ]
    if not (ways := reader.ways_in(grids, layout, [_SCRAMBLES])):
        raise InputError("text", "Type or paste some scrambles, one on each line.")
    ways = reader.left_standing(
        ways,
        partial(_by_first_row, library.get(Vocabulary)),
        reader.by_start,
        reader.by_header,
        lambda table: 2 * sum(map(table.fits, table.sample)) >= len(table.sample),
        reader.by_delimiter,
        lambda table: sum(map(table.fits, table.grid.sample)),
    )
    table = reader.take_or_ask(ways, lambda way: (way.start, *way.columns), "text", "The column")
    if len(table.rows) > limits.COLUMN_SCRAMBLES:
        _refuse_count(len(table.rows))
    return table


def _by_first_row(vocabulary: Vocabulary, table: Table) -> bool:
    """Several plain words over lines that are not words are a title."""
    cells = table.cells(table.columns[0]) or [""]
    first, *others = (all(map(vocabulary.is_familiar, cell.lower().split())) for cell in cells)
    return not (first and " " in cells[0] and 2 * sum(others) < len(others))


def _refuse_count(count: int) -> None:
    raise InputError(
        "text", f"There are {count:,} scrambles; the limit is {limits.COLUMN_SCRAMBLES:,}."
    )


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
