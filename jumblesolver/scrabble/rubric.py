"""A user's own tile values. Of the ways to read them, that which gives the most tiles wins."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from statistics import fmean
from typing import NamedTuple, NoReturn

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt, whole_number
from jumblesolver.scrabble.listings import BLANK_WORD, POINTS_WORD, from_grids, from_list, tiles_in
from jumblesolver.scrabble.tiles import BLANK, Tile
from jumblesolver.tables import reader
from jumblesolver.tables.grids import grids_in
from jumblesolver.tables.layout import AUTOMATIC, Layout
from jumblesolver.tables.table import Kind, Table, TableView, is_number, value_of

_LONGEST_TILE = 3  # Characters in one that is listed with others, and has no count.

TILE = Kind("tile", "tiles?|letters?", tiles_in)
POINTS = Kind(
    "points",
    rf"(.* )?({POINTS_WORD}|values?|scores?|worth|wert|val(eu|o)re?|waarde)\b.*",
    is_number,
)
COUNT = Kind(
    "count",
    r"(.* )?(counts?|number|qty|quantit\w+|amount|freq\w*|anzahl|nombre|cantidad|aantal)\b.*|#",
)


@dataclass
class Rubric:
    tiles: dict[str, Tile] = field(default_factory=dict)
    table_notes: list[str] = field(default_factory=list)
    view: TableView | None = None


class _Rewritten(Table):
    """A list or a grid, as rows of tiles and points."""


class _Entry(NamedTuple):
    tile: str
    points: str  # As they were typed.
    count_in_bag: int | None
    line: int


def parse_rubric(text: str, layout: Layout = AUTOMATIC) -> Rubric:
    """
    >>> parse_rubric("2 blank tiles\\n• 4 points: F ×2, GY (3)").tiles
    {'?': Tile(points=0, count_in_bag=2), 'F': Tile(points=4, count_in_bag=2), \
'GY': Tile(points=4, count_in_bag=3)}
    """
    if layout.columns and len(set(layout.columns)) < 2:
        raise InputError("columns", "Give two columns: that of the tiles, then that of the points.")
    table = _settled(text, layout._replace(columns=layout.columns[:2]))
    if _is_named_count(table, points := table.columns[1]) and not layout.columns:
        raise InputError("rubric", f"There are counts in {table.label(points)}, but no points.")
    if isinstance(table, _Rewritten):
        return _rubric(table)
    named = [reader.column_called(name, table.grid) for name in layout.columns[2:3]]
    if len(counts := named or _count_columns(table)) == 1 and counts[0] is not None:
        table = replace(table, roles={**table.roles, counts[0]: COUNT})
    return replace(_rubric(table), view=table.view(table.columns))


def _settled(text: str, layout: Layout) -> Table:
    entries = cache(_entries)

    def tiles(table: Table) -> set[str]:
        return {entry.tile for entry in entries(table) if any(map(str.isalpha, entry.tile))}

    def values(table: Table) -> tuple[tuple[str, str], ...]:
        return tuple((entry.tile, entry.points) for entry in entries(table))

    if not (ways := list(filter(tiles, _ways(text, layout)))):
        cure = "Paste lines like “1 point: E ×12, A ×9”, or two columns: tile, then points."
        raise InputError("rubric", f"No tiles were found. {cure}")
    most_named = max(map(reader.by_header, ways))
    ways = reader.left_standing(
        ways,
        reader.by_start,
        lambda table: not _is_named_count(table, table.columns[1]),
        lambda table: isinstance(table, _Rewritten) or reader.by_header(table) == most_named,
        lambda table: len(tiles(table)),
        lambda table: isinstance(table, _Rewritten),
        reader.by_delimiter,
        reader.by_direction,
        reader.by_numbering,
        lambda table: -max(len(entry.tile) for entry in entries(table)),
        lambda table: _has_cheap_vowels(entries(table)),
    )
    return reader.take_or_ask(ways, values, "rubric", "Your tile values")


def _ways(text: str, layout: Layout) -> Iterator[Table]:
    grids = grids_in(text, layout.delimiter)
    for way in reader.ways_in(grids, layout, [TILE, POINTS], may_run_across=True):
        if way.grid.rows[1:] or not way.grid.columns[3:]:  # One long line is a list.
            yield way
    for grid in () if layout.columns else (from_list(text), *from_grids(grids, layout)):
        yield _Rewritten(grid, {0: TILE, 1: POINTS}, start=0, is_likely_start=True)


def _rubric(table: Table) -> Rubric:
    tiles: dict[str, Tile] = {}
    for name, typed, count, line in _entries(table):
        if not (value := value_of(typed)).is_integer():
            _refuse_points(typed, line)
        if abs(points := int(value)) > limits.TILE_POINTS:
            raise InputError("rubric", f"A tile is worth at most {limits.TILE_POINTS:,} points.")
        if (first := tiles.setdefault(name, Tile(points, count))).points != points:
            worth = f"both {first.points} and {points} points"
            raise InputError(
                "rubric", f"{excerpt(name)} is worth {worth}. Paste one set at a time."
            )
    unread = [row for row in table.rows if not table.fits(row)]
    for row in unread:
        name, typed, *_ = map(row.cell, table.columns)
        if len(name) == 1 and name.isalpha() and typed:
            _refuse_points(typed, row.line)
    kinds = f"{counted(len(tiles), 'kind')} of tile"
    return Rubric(tiles, table.notes(kinds, {"no tile and points": unread}))


def _refuse_points(typed: str, line: int) -> NoReturn:
    raise InputError("rubric", f"Line {line} gives {excerpt(typed)} points. Use whole numbers.")


def _entries(table: Table) -> list[_Entry]:
    entries = []
    for row in filter(table.fits, table.rows):
        tiles, points, count, *_ = *map(row.cell, table.columns), ""
        for name, own_count in tiles_in(tiles):
            name = BLANK if re.fullmatch(BLANK_WORD, name) else unicodedata.normalize("NFKC", name)
            entries.append(_Entry(name, points, own_count or whole_number(count), row.line))
    if _has_runs(entries):
        return [entry._replace(tile=letter) for entry in entries for letter in entry.tile]
    return entries


def _has_runs(entries: list[_Entry]) -> bool:
    """Whether each value has one row, whose letters stand together: 1: AEIOU."""
    letters = "".join(entry.tile for entry in entries)
    is_grouped = len({entry.points for entry in entries}) == len(entries) and letters.isupper()
    is_too_long = any(len(entry.tile) > _LONGEST_TILE for entry in entries)
    has_counts = any(entry.count_in_bag for entry in entries)
    return is_grouped and is_too_long and len(set(letters)) == len(letters) and not has_counts


def _is_named_count(table: Table, column: int) -> bool:
    return COUNT.is_named(table.head(column)) and not POINTS.is_named(table.head(column))


def _count_columns(table: Table) -> list[int | None]:
    others = [n for n in table.grid.columns[reader.is_numbered(table) :] if n not in table.roles]
    if table.header:
        return [n for n in others if _is_named_count(table, n)]
    return [n for n in others if all(map(is_number, table.cells(n)))]


def _has_cheap_vowels(entries: list[_Entry]) -> bool:
    """A blank is worth nothing and vowels are worth little, but the bag holds plenty of them."""
    cheap = [value_of(each.points) for each in entries if each.tile.upper() in (*"AEIO", BLANK)]
    return bool(cheap) and fmean(cheap) < fmean(value_of(each.points) for each in entries)
