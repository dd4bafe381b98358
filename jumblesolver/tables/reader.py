"""Take, or ask: listing the ways in which a table could be meant, and settling on one.

Evidence is a function of a table, which is greatest for the ways that it leaves standing.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import permutations
from typing import Any, TypeVar

from jumblesolver.core.errors import AmbiguousError, Choice, InputError
from jumblesolver.core.text import excerpt, whole_number
from jumblesolver.tables.grids import SPACE, WHOLE_LINE, Grid, Row, grids_in
from jumblesolver.tables.layout import ALL_COLUMNS, Layout
from jumblesolver.tables.table import Kind, Table, is_number

Evidence = Callable[[Table], Any]
Roles = dict[int, Kind]
T = TypeVar("T")

_MOST_HEADING_ROWS = 6
_MOST_ROWS_ACROSS = 4
_MOST_CHOICES = 6
_USUAL_SHARE = 0.75
_LONGEST_CODE = 3


def ways_to_read(text: str, layout: Layout, kinds: Sequence[Kind], **options: bool) -> list[Table]:
    return ways_in(grids_in(text, layout.delimiter), layout, kinds, **options)


def ways_in(
    grids: list[Grid],
    layout: Layout,
    kinds: Sequence[Kind],
    may_run_across: bool = False,
    may_be_a_list: bool = False,
) -> list[Table]:
    """Every way that the user's `layout` allows."""
    grids = [grid for grid in grids if grid.rows]
    short = [grid for grid in grids if may_run_across and _could_run_across(grid)]
    turned = [grid.turned() for grid in (grids if layout.across else short)]
    ways = [
        Table(grid, roles, start, is_likely)
        for grid in {None: grids + turned, True: turned, False: grids}[layout.across]
        for start, is_likely in _starts(grid, kinds, layout.header)
        for roles in _roles(grid, layout, kinds, may_be_a_list)
        if start < len(grid.rows)
    ]
    if grids and not ways and (layout.columns or layout.header):
        _refuse(layout, grids[0])
    return ways


def _refuse(layout: Layout, grid: Grid) -> None:
    if layout.columns:
        absent = [name for name in layout.columns if column_called(name, grid) is None]
        names = excerpt(", ".join(absent or layout.columns))
        first = excerpt(", ".join(grid.rows[0].cells), 60)
        raise InputError("columns", f"The table has no column {names}. Its first row is {first}.")
    raise InputError("header", "There is no such header, with entries below it.")


def _could_run_across(grid: Grid) -> bool:
    wide = sum(len(row.filled) > 1 for row in grid.sample)
    return grid.delimiter not in (None, "=") and 1 < wide <= _MOST_ROWS_ACROSS


def _roles(grid: Grid, layout: Layout, kinds: Sequence[Kind], may_be_a_list: bool) -> list[Roles]:
    """If the user names more columns than there are kinds, the others are of the first kind."""
    if layout.columns == ALL_COLUMNS:
        return [{}] if may_be_a_list else []
    if layout.columns:
        columns = [n for name in layout.columns if (n := column_called(name, grid)) is not None]
        own = [*[kinds[0]] * (len(columns) - len(kinds)), *kinds]
        is_complete = len(columns) == len(layout.columns)
        return [dict(zip(columns, own, strict=False))] if is_complete else []
    orders = permutations(grid.columns, len(kinds))
    chosen = [dict(zip(columns, kinds, strict=True)) for columns in orders]
    return [*chosen, {}] if may_be_a_list else chosen


def column_called(name: str, grid: Grid) -> int | None:
    if (number := whole_number(name)) is not None:
        return number - 1 if any(0 < number <= len(row.cells) for row in grid.sample) else None
    heads = ([cell.lower() for cell in row.cells] for row in grid.rows[:_MOST_HEADING_ROWS])
    return next((cells.index(name) for cells in heads if name in cells), None)


def _starts(grid: Grid, kinds: Sequence[Kind], header: bool | int | None) -> list[tuple[int, bool]]:
    """Each row at which the entries could begin, and whether it is likely that they do."""
    if header is None:
        likely = _likely_starts(grid, kinds)
        return [(start, start in likely) for start in range(max(likely) + 2)]
    if isinstance(header, bool):
        titles = next(n for n, row in enumerate(grid.rows) if row.filled[1:] or not grid.is_wide)
        return [(titles + 1 if header else 0, True)]
    return [(start, True) for start, row in enumerate(grid.sample, 1) if row.line == header]


def _likely_starts(grid: Grid, kinds: Sequence[Kind]) -> list[int]:
    """There are two if the first row that could be an entry could as well be a title."""
    rows = grid.sample
    last = min(_MOST_HEADING_ROWS, len(rows) - 1)
    for start, row in enumerate(rows[:last]):
        below = rows[start + 1 :]
        if not _is_above_entries(row, below, kinds):
            return [start, start + 1] if _is_unlike(row, below) else [start]
        if row.filled[1:] and _has_a_name(row, kinds) and not _has_a_name(below[0], kinds):
            return [start + 1]
    return [last]


def _is_above_entries(row: Row, below: list[Row], kinds: Sequence[Kind]) -> bool:
    following, *rest = below
    if row.filled[1:]:
        is_over_a_header = _has_a_name(following, kinds) and _differs(following, rest)
        return _is_header(row, below, kinds) or is_over_a_header
    if not any(kind.holds(row.text) for kind in kinds):
        return True
    if 2 * sum(len(other.filled) > 1 for other in below) >= len(below):
        is_headed = bool(rest) and _is_header(following, rest, kinds)
        return " " in row.text or is_headed or _has_a_name(row, kinds)
    if " " in row.text:
        return _is_title(row, below, kinds)
    return _heads_one_column(row.text, [other.text for other in below], kinds)


def _is_title(row: Row, below: list[Row], kinds: Sequence[Kind]) -> bool:
    """Of several words over one column, in which an entry may be a phrase too."""
    following, *rest = below
    if rest and following.line > row.line + 1 and rest[0].line == following.line + 1:
        return True
    if " " in following.text:
        return False
    has_a_name = any(kind.is_named(word) for word in row.text.split() for kind in kinds)
    is_headed = rest and _is_above_entries(following, rest, kinds)
    is_wordy = _is_unlike(row, below) and re.search(r"\d| .* ", row.text)
    return bool(has_a_name or is_headed or is_wordy or re.search(r"(?i)\blist\b|:$", row.text))


def _is_unlike(row: Row, below: list[Row]) -> bool:
    """Whether it is a phrase in one cell, in another case than most of what follows."""
    alike = sum(case_of(other.text) == case_of(row.text) for other in below)
    return " " in row.text and not row.filled[1:] and 2 * alike < len(below)


def _heads_one_column(head: str, cells: list[str], kinds: Sequence[Kind]) -> bool:
    """A usual header may be an entry too, as `terms` is, unless it is written unlike the rest."""
    stands_out = sum(case_of(cell) == case_of(head) for cell in cells) < len(cells) / 2
    if any(head.lower() == kind.name or (kind.is_named(head) and stands_out) for kind in kinds):
        return True
    return _shape(head) == "word" and not any(map(str.isalpha, "".join(cells)))


def _is_header(row: Row, below: list[Row], kinds: Sequence[Kind]) -> bool:
    """A row of names, none of which is a number over numbers or a letter over letters."""
    columns = _columns_under(row, below)
    if any(
        _shape(head) != "word" and _usual_shape(cells) == _shape(head) for head, cells in columns
    ):
        return False
    has_capitals = all(
        head.istitle() and cells[1:] and not any(map(str.istitle, cells)) for head, cells in columns
    )
    return _differs(row, below) or _has_a_name(row, kinds) or (has_capitals and len(columns) > 1)


def _differs(row: Row, below: list[Row]) -> bool:
    """Whether it has a word over numbers, single letters, signs or short codes."""

    def is_over_codes(head: str, cells: list[str]) -> bool:
        lengths = set(map(len, cells))
        return (
            bool(cells[2:])
            and len(lengths) == 1
            and max(lengths) <= min(_LONGEST_CODE, len(head) - 2)
        )

    return any(
        _shape(head) == "word" and (_usual_shape(cells) != "word" or is_over_codes(head, cells))
        for head, cells in _columns_under(row, below)
        if len(head) >= _LONGEST_CODE
    )


def _columns_under(row: Row, below: list[Row]) -> list[tuple[str, list[str]]]:
    wide = [other for other in below if other.filled[1:]]
    columns = (
        (head, [o.cell(n) for o in wide if o.cell(n)]) for n, head in enumerate(row.cells[:20])
    )
    return [(head, cells) for head, cells in columns if head and cells]


def _has_a_name(row: Row, kinds: Sequence[Kind]) -> bool:
    return any(kind.is_named(cell) for cell in row.cells[:20] for kind in kinds)


def _shape(cell: str) -> str:
    if is_number(cell):
        return "number"
    if not any(map(str.isalpha, cell)):
        return "signs"
    return "word" if cell[1:] else "letter"


def _usual_shape(cells: list[str]) -> str:
    shapes = list(map(_shape, cells))
    return next(
        (own for own in set(shapes) if shapes.count(own) >= _USUAL_SHARE * len(shapes)), "word"
    )


def case_of(text: str) -> str:
    """
    >>> list(map(case_of, ["MEW", "mew", "Mew", "Lord of the Rings", "My favourite animals"]))
    ['upper', 'lower', 'title', 'title', 'sentence']
    """
    if text.isupper() or text.islower():
        return "upper" if text.isupper() else "lower"
    return "sentence" if text.rpartition(" ")[2].islower() else "title"


def look_of(table: Table, column: int) -> tuple[str, str]:
    """What a column's cells have in common, by which it differs from another."""
    cells = table.cells(column)
    return _usual_shape(cells), case_of("".join(cells).replace(" ", ""))


def by_header(table: Table) -> int:
    """Columns whose header is a usual name of their role."""
    return sum(kind.is_named(table.head(column)) for column, kind in table.roles.items())


def by_start(table: Table) -> bool:
    """Its entries begin just after the rows that look like titles or a header."""
    return table.is_likely_start


def by_direction(table: Table) -> bool:
    return not table.grid.is_across


def by_numbering(table: Table) -> bool:
    """A first column that only counts the rows has no role."""
    return not (is_numbered(table) and table.grid.columns[0] in table.roles)


def is_numbered(table: Table) -> bool:
    numbers = [whole_number(cell.rstrip(".)")) for cell in table.cells(table.grid.columns[0])]
    return bool(numbers[1:]) and numbers in ([*range(n, n + len(numbers))] for n in (0, 1))


def by_delimiter(table: Table) -> tuple[bool, bool, int]:
    """The one that parts the most rows, and spaces only if nothing else will do."""
    grid = table.grid
    parted = sum(len(row.filled) > 1 for row in grid.sample)
    return grid.delimiter != SPACE, grid.is_wide or grid.delimiter == WHOLE_LINE, parted


def left_standing(ways: list[Table], *evidence: Evidence) -> list[Table]:
    """The strongest evidence comes first."""
    for weigh in evidence:
        if ways[1:]:
            weights = list(map(weigh, ways))
            ways = [
                way for way, weight in zip(ways, weights, strict=True) if weight == max(weights)
            ]
    return ways


def take_or_ask(
    ways: list[Table], result: Callable[[Table], Hashable], field: str, noun: str
) -> Table:
    """The first way, if all give one result. `noun` is what the question calls the table."""
    distinct = different(ways, result) if ways[1:] else ways
    if not distinct[1:]:
        return distinct[0]
    layouts = [way.layout for way in distinct]
    differing = [name for name in layouts[0] if len({layout[name] for layout in layouts}) > 1]
    choices = [
        Choice(way.preview, {name: way.layout[name] for name in differing}) for way in distinct
    ]
    question = f"{noun} can be read in more than one way. Which of these is right?"
    raise AmbiguousError(field, question, choices[:_MOST_CHOICES])


def different(items: Iterable[T], result: Callable[[T], Hashable]) -> list[T]:
    """The first item for each result."""
    firsts: dict[Hashable, T] = {}
    for item in items:
        firsts.setdefault(result(item), item)
    return list(firsts.values())
