"""Finding a column's rows in what was pasted from a sheet."""

import re
from functools import partial
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import whole_number
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.tables import reader
from jumblesolver.tables.grids import SPACE, WHOLE_LINE, Grid, Row, grids_in
from jumblesolver.tables.layout import Layout
from jumblesolver.tables.table import Kind, Table

# A cell may have its number in a list before it, and after it its circles or its words' sizes.
_SCRAMBLE = re.compile(
    r"(?:\d{1,5}[.):,;\s]*+)?(?P<letters>\D*?)[:,;\s]*+"
    r"(?:(?P<circles>\d[\d, ]*+)|[(\[](?P<sizes>\d{1,2}(?:[-, ]++\d{1,2})*+)[)\]])?"
)
_INDICES = r"-?\d++(?:[,; ]++-?\d++)*+"
_INDEX_LAST = re.compile(rf"(?:\d{{1,3}}[.)] +)?([^\t]*?)[\s:,;]*[(\[#]?({_INDICES})[)\]]?")
_INDEX_FIRST = re.compile(r"(-?\d++)[ :,;]++([^\t]++)")
_HEADING_LINES = 10
_MOSTLY = 0.7


class Scramble(NamedTuple):
    letters: str
    has_circles: bool = False
    sizes: tuple[int, ...] = ()


def scramble_in(cell: str) -> Scramble:
    """
    >>> scramble_in("1. DFLIED 5,6"), scramble_in("RWSATARS (4, 4)").sizes
    (Scramble(letters='DFLIED', has_circles=True, sizes=()), (4, 4))
    """
    if not (parts := _SCRAMBLE.fullmatch(cell.strip('",;'))):
        return Scramble(cell)
    return Scramble(parts["letters"], bool(parts["circles"]), numbers_in(parts["sizes"] or ""))


def numbers_in(text: str) -> tuple[int, ...]:
    """
    >>> numbers_in("4-4, -1")
    (4, 4, -1)
    """
    return tuple(whole_number(each) or 0 for each in re.findall(r"(?<!\d)-?\d+", text))


def _is_scramble(cell: str) -> bool:
    return re.sub(r"[ \n?'.-]", "", scramble_in(cell).letters).isalpha()


SCRAMBLES = Kind("scramble", r"(scramble|anagram|jumble|letter|word|clue)s?", _is_scramble)
ANSWERS = Kind(
    "answer",
    r"(answer|solution|word|entry|name)s?",
    re.compile(r"[^\t]*([^\W\d]|\?)[^\t]*|").fullmatch,
)
INDICES = Kind(
    "index",
    r"index(es)?|indices|idx|extract\w*|position|letter",
    re.compile(rf"[(\[]?{_INDICES}[)\]]?").fullmatch,
)


def scrambles_in(text: str, layout: Layout, vocabulary: Vocabulary) -> Table:
    grids = [each for grid in _grids(text, layout) for each in _with_a_row_for_each(grid, layout)]
    if not (ways := reader.ways_in(grids, layout, [SCRAMBLES])):
        raise InputError("text", "Type or paste some scrambles, one on each line.")
    ways = reader.left_standing(
        ways,
        partial(_by_first_row, vocabulary),
        reader.by_start,
        reader.by_header,
        lambda table: (
            table.grid.delimiter == WHOLE_LINE and all(map(table.fits, table.grid.sample))
        ),
        _by_cells,
        lambda table: table.grid.is_across,
        reader.by_delimiter,
    )
    return _within_limit(reader.take_or_ask(ways, _use_of, "text", "The column"))


def indexed_answers_in(text: str, layout: Layout) -> Table:
    text = re.sub(r"(?<=\d)\.0+\b", "", text)  # A sheet may export 3 as 3.0.
    grids = [_with_index_apart(g) if g.delimiter == WHOLE_LINE else g for g in _grids(text, layout)]
    ways = [
        way
        for way in reader.ways_in(grids, layout, [ANSWERS, INDICES])
        if any(map(way.fits, way.sample))
    ]
    if not ways:
        raise InputError("text", "Give an answer and a number on each line, as in JAWBONE 3.")
    ways = reader.left_standing(
        ways,
        reader.by_start,
        reader.by_header,
        _by_cells,
        reader.by_delimiter,
        reader.by_numbering,
    )
    return _within_limit(reader.take_or_ask(ways, _use_of, "text", "The column"))


def _grids(text: str, layout: Layout) -> list[Grid]:
    """Spaces are within a cell, unless the user says otherwise."""
    if (count := len(re.findall(r"(?m)^\s*+\S", text))) > limits.COLUMN_SCRAMBLES + _HEADING_LINES:
        _refuse_count(count)
    grids = grids_in(text, layout.delimiter)
    return [grid for grid in grids if grid.delimiter != SPACE or layout.delimiter]


def _with_a_row_for_each(grid: Grid, layout: Layout) -> list[Grid]:
    """A sheet may have one letter in each cell, or all its scrambles in one row."""
    if not grid.is_wide or layout.columns or layout.across is not None:
        return [grid]
    if all(len(cell) <= 1 and not cell.isdigit() for row in grid.sample for cell in row.cells):
        rows = [Row(row.line, ["".join(row.cells)]) for row in grid.rows]
        return [Grid(rows, grid.delimiter, grid.lines)]
    is_one_row = len(grid.rows) == 1 and all(map(_is_scramble, grid.rows[0].filled))
    return [grid.turned() if is_one_row else grid]


def _with_index_apart(grid: Grid) -> Grid:
    rows = [Row(row.line, _answer_and_indices(row.text) or row.cells) for row in grid.rows]
    return Grid(rows, grid.delimiter, grid.lines)


def _answer_and_indices(text: str) -> list[str]:
    """A number that is too large to be an index is a part of the answer.

    >>> [_answer_and_indices(text) for text in ("PEAR 2 4", "APOLLO 13 4", "CATCH-22 6", "3 FIG")]
    [['PEAR', '2 4'], ['APOLLO 13', '4'], ['CATCH-22', '6'], ['FIG', '3']]
    """
    if not (parts := _INDEX_LAST.fullmatch(text)):
        return [first[2], first[1]] if (first := _INDEX_FIRST.fullmatch(text)) else []
    answer, (number, *others) = parts[1], re.split("[,; ]+", parts[2])
    is_joined = parts.end(1) == parts.start(2)
    if others and (is_joined or abs(numbers_in(number)[0]) > len(answer)):
        return [text[parts.start(1) : parts.start(2)] + number, " ".join(others)]
    return [answer, parts[2]]


def _by_cells(table: Table) -> bool:
    """Whether the cells of each column are mostly of its kind."""
    columns = ((kind, table.cells(column)) for column, kind in table.roles.items())
    return all(
        sum(bool(k.holds(c)) for c in cells) >= _MOSTLY * len(cells) > 0 for k, cells in columns
    )


def _by_first_row(vocabulary: Vocabulary, table: Table) -> bool:
    """Several plain words over lines that are not words are a title."""
    cells = table.cells(table.columns[0]) or [""]
    first, *others = (all(map(vocabulary.is_familiar, cell.lower().split())) for cell in cells)
    return not (first and " " in cells[0] and 2 * sum(others) < len(others))


def _use_of(table: Table) -> tuple[int, ...]:
    return table.start, *table.columns


def _within_limit(table: Table) -> Table:
    if len(table.rows) > limits.COLUMN_SCRAMBLES:
        _refuse_count(len(table.rows))
    return table


def _refuse_count(count: int) -> None:
    limit = f"the limit is {limits.COLUMN_SCRAMBLES:,}"
    raise InputError("text", f"There are {count:,} scrambles; {limit}.")
