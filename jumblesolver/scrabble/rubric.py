"""Tile values from a table, or from a list or a grid as Wikipedia has them.

A list and a grid are first written out as rows of tiles and points. So they are two more ways to
read the text, and the way that gives the most tiles wins.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from statistics import fmean
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt, whole_number
from jumblesolver.scrabble.tiles import BLANK, Tile
from jumblesolver.tables import reader
from jumblesolver.tables.grids import SPACE, Grid, Row, grids_in
from jumblesolver.tables.layout import AUTOMATIC, Layout
from jumblesolver.tables.table import Kind, Table, TableView, is_number, value_of

_UNIT = r"(?i:points?|punkt\w{,2}|punt(?:os?|[ie]n?)?|pont(?:os?)?|puan|пункт\w{0,2}|pts?)"
_BLANK = r"(?i:blanks?|jokers?|blanko\w*|blanc\w*|comod\w+|jolly)"
_NUMBER = r"-?\d{1,7}(?:[.,]\d+)?"
_TILE = rf"(?:{_BLANK}|(?:[^\W\d_]|['·]){{1,3}}|\?)(?![^\W\d_])(?: ?× ?\d+)?+"
# Bullets, emphasis and footnote marks.
_ORNAMENT = re.compile(r"\*\*+|__+|(?<![\s,])[*_](?! *\d)|(?<![^\s,])[*_](?=\w)|\[\w{1,4}\]")
_BULLET = re.compile(r'^[\s"]*(?:(?:-(?!\d)|[•*·▪◦]) *)?|[";,\s]+$')
# A line starts with a number and some words in any language. Further in, only a known word counts.
_POINTS_FIRST = re.compile(
    rf"^\(?({_NUMBER}) *(?!(?:\w+ )?{_BLANK})(?:(?:[^\W\d]{{2,}}|[^\W\dA-Za-zÀ-ž])\.?"
    r"(?: [^\W\d]+){,3} *(?:\) *[:=-]?|[:=]| -)|(?:[a-zà-ÿ]{3,} +){1,3}(?=[A-Z]))(?= *\S)"
    rf"|(?<![\d×])({_NUMBER}) *{_UNIT} *:"
)
_POINTS_LAST = re.compile(
    rf"({_TILE}(?:(?:,? (?:and|&) |[, ]++){_TILE})*+)(?:-|\s*+(?:- |[:=(,;])?)\s*+"
    rf"(-?\d{{1,7}}(?:\.\d+)?)(?!\d)(?: *{_UNIT}\b(?: each)?)?\)?"
    r"(?:[\s=,:-]*(?:× ?(\d{1,4})|(\d{1,4}) tiles?))?[\s,;.|]*+"
)
_COUNTED = re.compile(r"([^\s,;]{1,12}?) *(?:[×xX*] *(\d{1,4})|\( *(\d{1,4}) *\))(?![\w×])")
_AND = re.compile(
    r",? (?:and|und|et|&) |(?<=[A-Z\d)]) [a-z]{1,4} (?=[A-Z]\S*(?: ?[×x(] ?\d+\)?)?\.?$)"
)
_BLANKS = re.compile(rf"(?<!\d)(\d{{1,3}}) +(?:\w+ )?{_BLANK}\b")
_LONGEST_TILE = 3  # Characters in one that is listed with others, and has no count.


def _tiles_in(cell: str) -> list[tuple[str, int | None]]:
    """Each with any count. There are none if the cell holds anything else.

    >>> _tiles_in("E ×12, A (9)"), _tiles_in("A, E and [blank]"), _tiles_in("It has 100 tiles")
    ([('E', 12), ('A', 9)], [('A', None), ('E', None), ('blank', None)], [])
    """
    cell = _AND.sub(", ", cell) if "," in cell or " and " in cell else cell
    if found := _COUNTED.findall(cell):
        return [(name, int(times or bracketed)) for name, times, bracketed in found]
    names = re.findall(r"[^\s,;\[\]]+", cell.rstrip(" .")) if cell[1:] else list(cell)
    is_run = len(names) == 1 and cell.isalpha() and cell.isupper()  # As AEIOU.
    are_tiles = all(not name[1:] or re.fullmatch(_TILE, name) for name in names)
    return [(name, None) for name in names] if is_run or are_tiles else []


TILE = Kind("tile", "tiles?|letters?", _tiles_in)
POINTS = Kind(
    "points", rf"(.* )?({_UNIT}|values?|scores?|worth|wert|val(eu|o)re?|waarde)\b.*", is_number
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
    count_column, layout = layout.columns[2:3], layout._replace(columns=layout.columns[:2])
    grids = grids_in(text, layout.delimiter)
    ways = reader.ways_in(grids, layout, [TILE, POINTS], may_run_across=True)
    ways = [way for way in ways if way.grid.rows[1:] or not way.grid.columns[3:]]
    rewritten = [] if layout.columns else [_from_list(text), *_from_grids(grids, layout)]
    ways += [Table(grid, {0: TILE, 1: POINTS}, 0, True) for grid in rewritten]
    entries = cache(_entries)
    if not (ways := [way for way in ways if any(_is_letters(name) for name, *_ in entries(way))]):
        cure = "Paste lines like “1 point: E ×12, A ×9”, or two columns: tile, then points."
        raise InputError("rubric", f"No tiles were found. {cure}")
    most_named = max(map(reader.by_header, ways))
    ways = reader.left_standing(
        ways,
        reader.by_heading,
        lambda table: table.grid in rewritten or not _is_named_count(table, table.columns[1]),
        lambda table: table.grid in rewritten or reader.by_header(table) == most_named,
        lambda table: len({name for name, *_ in entries(table) if _is_letters(name)}),
        lambda table: table.grid in rewritten,
        reader.by_delimiter,
        reader.by_direction,
        reader.by_numbering,
        lambda table: -max(len(name) for name, *_ in entries(table)),
        lambda table: _has_cheap_vowels(entries(table)),
    )
    table = reader.take_or_ask(
        ways,
        lambda way: tuple((e.tile, e.points) for e in entries(way)),
        "rubric",
        "Your tile values",
    )
    if _is_named_count(table, table.columns[1]) and not layout.columns:
        raise InputError(
            "rubric", f"There are counts in {table.label(table.columns[1])}, but no points."
        )
    if table.grid in rewritten:
        return _rubric(table)
    counts = [reader.column_called(name, table.grid) for name in count_column] or _count_columns(
        table
    )
    if len(counts) == 1 and counts[0] is not None:
        table = replace(table, roles={**table.roles, counts[0]: COUNT})
    return replace(_rubric(table), view=table.view(table.columns))


def _rubric(table: Table) -> Rubric:
    tiles: dict[str, Tile] = {}
    for name, typed, count, line in _entries(table):
        if not (value := value_of(typed)).is_integer():
            raise InputError(
                "rubric", f"Line {line} gives {excerpt(typed)} points. Use whole numbers."
            )
        if abs(points := int(value)) > limits.TILE_POINTS:
            raise InputError("rubric", f"A tile is worth at most {limits.TILE_POINTS:,} points.")
        if (first := tiles.setdefault(name, Tile(points, count))).points != points:
            worth = f"both {first.points} and {points} points"
            raise InputError(
                "rubric", f"{excerpt(name)} is worth {worth}. Paste one set at a time."
            )
    unread = {"no tile and points": [row for row in table.rows if not table.fits(row)]}
    return Rubric(tiles, table.notes(f"{counted(len(tiles), 'kind')} of tile", unread))


def _entries(table: Table) -> list[_Entry]:
    entries = []
    for row in filter(table.fits, table.rows):
        tiles, points, count, *_ = *map(row.cell, table.columns), ""
        for name, own_count in _tiles_in(tiles):
            name = BLANK if re.fullmatch(_BLANK, name) else unicodedata.normalize("NFKC", name)
            entries.append(_Entry(name, points, own_count or whole_number(count), row.line))
    if _has_runs(entries):
        return [entry._replace(tile=letter) for entry in entries for letter in entry.tile]
    return entries


def _has_runs(entries: list[_Entry]) -> bool:
    """Whether each value has one row, whose letters stand together: 1: AEIOU."""
    letters = "".join(entry.tile for entry in entries)
    runs = [entry.tile for entry in entries if entry.tile[1:]]
    is_grouped = len({entry.points for entry in entries}) == len(entries) and letters.isupper()
    is_mostly_runs = 2 * len(runs) > len(entries) or any(run[_LONGEST_TILE:] for run in runs)
    has_counts = any(entry.count_in_bag for entry in entries)
    return is_grouped and is_mostly_runs and len(set(letters)) == len(letters) and not has_counts


def _is_letters(tile: str) -> bool:
    return any(map(str.isalpha, tile))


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


def _from_list(text: str) -> Grid:
    """Lines such as `1 point: E ×12, A ×9` or `A, E - 1 point`. A second set is left out."""
    lines = [_BULLET.sub("", line) for line in _ORNAMENT.sub(" ", text).split("\n")]
    if not any(_is_list_line(line) for line in lines):
        return Grid([], None)
    rows, has_blank, is_finished = list[Row](), False, False
    for number, line in enumerate(lines, 1):
        found = list(_tiles_and_points(" ".join(line.split())))
        starts_set = any(points == "0" for _, points in found[:1])
        is_finished |= starts_set and has_blank and len([r for r in rows if r.cells[1:]]) > 1
        has_blank |= starts_set
        rows += [Row(number, cells) for cells in found if not is_finished]
        if line and (is_finished or not found):
            rows.append(Row(number, [line]))
    values = [row.cells[1] for row in rows if row.cells[1:] and row.cells[1] != "0"]
    if values[1:] and all(value.startswith("-") for value in values):  # Then these are dashes.
        rows = [Row(n, [tiles, *(p.lstrip("-") for p in points)]) for n, (tiles, *points) in rows]
    return Grid(rows, None)


def _is_list_line(line: str) -> bool:
    """One tile and a bare number is a row of a table."""
    has_words = _POINTS_FIRST.search(line) or re.search(rf"\d *{_UNIT}\b", line)
    return bool(has_words) or len(list(_tiles_and_points(line))) > 1


def _tiles_and_points(line: str) -> Iterator[list[str]]:
    labels = list(_POINTS_FIRST.finditer(line))
    # An opening sentence may mention blanks too, but the line for them starts with the count.
    blanks = _BLANKS.search(line, 0, labels[0].start()) if labels else _BLANKS.match(line)
    if blanks:
        yield [f"{BLANK} ×{blanks[1]}", "0"]
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        yield [line[label.end() : following and following.start()].strip(), label[1] or label[2]]
    if not (labels or blanks or _POINTS_LAST.sub("", line)):
        for tiles, points, times, count in _POINTS_LAST.findall(line):
            yield [
                f"{tiles} ×{times or count}" if (times or count) and " " not in tiles else tiles,
                points,
            ]


def _from_grids(grids: list[Grid], layout: Layout) -> Iterator[Grid]:
    """Wikipedia's layout has the points down the side and the counts along the top, or turned."""
    for grid in [*([] if layout.across else grids), *(each.turned() for each in grids)]:
        top, *rows = [row for row in grid.rows if row.filled[1:]] or [Row(0, [])]
        cells = {n: [row.cell(n) for row in rows if row.cell(n)] for n in grid.columns}
        numeric = [n for n, own in cells.items() if 2 * sum(map(is_number, own)) > len(own)]
        if len(numeric) != 1 or not rows[1:]:
            continue
        (points,) = numeric
        heads = (
            ["", *top.cells] if re.search("[×xX]", top.cell(points)) else top.cells
        )  # A lost tab.
        numbers = ((n, whole_number(head.strip("×xX "))) for n, head in enumerate(heads))
        if len(counts := {n: f" ×{count}" for n, count in numbers if count and n != points}) < 2:
            continue
        if grid.delimiter == SPACE:  # Its empty cells are lost, so no count can be told.
            counts = {n: "" for n in range(max(len(row.cells) for row in rows)) if n != points}
        found = [
            Row(row.line, [f"{name}{counts[n]}", row.cell(points)])
            for row in rows
            for n, cell in enumerate(row.cells)
            if n in counts
            for name, _ in _tiles_in(_ORNAMENT.sub("", cell))
        ]
        yield Grid(found, None)
