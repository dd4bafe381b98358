"""Tile values as Wikipedia has them, in a list or a grid, rewritten as rows of tiles and points."""

import re
from collections.abc import Iterator

from jumblesolver.core.text import whole_number
from jumblesolver.scrabble.tiles import BLANK
from jumblesolver.tables.grids import SPACE, Grid, Row
from jumblesolver.tables.layout import Layout
from jumblesolver.tables.table import is_number

POINTS_WORD = r"(?i:points?|punkt\w{,2}|punt(?:os?|[ie]n?)?|pont(?:os?)?|puan|пункт\w{0,2}|pts?)"
BLANK_WORD = r"(?i:blanks?|jokers?|blanko\w*|blanc\w*|comod\w+|jolly)"
_NUMBER = r"-?\d{1,7}(?:[.,]\d+)?"
_TILE = rf"(?:{BLANK_WORD}|(?:[^\W\d_]|['·]){{1,3}}|\?)(?![^\W\d_])(?: ?× ?\d+)?+"
# Bullets, emphasis and footnote marks.
_ORNAMENT = re.compile(r"\*\*+|__+|(?<![\s,])[*_](?! *\d)|(?<![^\s,])[*_](?=\w)|\[\w{1,4}\]")
_BULLET = re.compile(r'^[\s"]*(?:(?:-(?!\d)|[•*·▪◦]) *)?|[";,\s]+$')
# A line starts with a number and some words in any language. Further in, only a known word counts.
_POINTS_FIRST = re.compile(
    rf"^\(?({_NUMBER}) *(?!(?:\w+ )?{BLANK_WORD})(?:(?:[^\W\d]{{2,}}|[^\W\dA-Za-zÀ-ž])\.?"
    r"(?: [^\W\d]+){,3} *(?:\) *[:=-]?|[:=]| -)|(?:[a-zà-ÿ]{3,} +){1,3}(?=[A-Z]))(?= *\S)"
    rf"|(?<![\d×])({_NUMBER}) *{POINTS_WORD} *:"
)
_POINTS_LAST = re.compile(
    rf"({_TILE}(?:(?:,? (?:and|&) |[, ]++){_TILE})*+)(?:-|\s*+(?:- |[:=(,;])?)\s*+"
    rf"(-?\d{{1,7}}(?:\.\d+)?)(?!\d)(?: *{POINTS_WORD}\b(?: each)?)?\)?"
    r"(?:[\s=,:-]*(?:× ?(\d{1,4})|(\d{1,4}) tiles?))?[\s,;.|]*+"
)
_COUNTED = re.compile(r"([^\s,;]{1,12}?) *(?:[×xX*] *(\d{1,4})|\( *(\d{1,4}) *\))(?![\w×])")
_AND = re.compile(
    r",? (?:and|und|et|&) |(?<=[A-Z\d)]) [a-z]{1,4} (?=[A-Z]\S*(?: ?[×x(] ?\d+\)?)?\.?$)"
)
_BLANKS = re.compile(rf"(?<!\d)(\d{{1,3}}) +(?:\w+ )?{BLANK_WORD}\b")


def tiles_in(cell: str) -> list[tuple[str, int | None]]:
    """Each with any count. There are none if the cell holds anything else.

    >>> tiles_in("E ×12, A (9)"), tiles_in("A, E and [blank]"), tiles_in("It has 100 tiles")
    ([('E', 12), ('A', 9)], [('A', None), ('E', None), ('blank', None)], [])
    """
    cell = _AND.sub(", ", cell) if "," in cell or " and " in cell else cell
    if found := _COUNTED.findall(cell):
        return [(name, int(times or bracketed)) for name, times, bracketed in found]
    names = re.findall(r"[^\s,;\[\]]+", cell.rstrip(" .")) if cell[1:] else list(cell)
    is_run = len(names) == 1 and cell.isalpha() and cell.isupper()  # As AEIOU.
    are_tiles = all(not name[1:] or re.fullmatch(_TILE, name) for name in names)
    return [(name, None) for name in names] if is_run or are_tiles else []


def from_list(text: str) -> Grid:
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
    has_words = _POINTS_FIRST.search(line) or re.search(rf"\d *{POINTS_WORD}\b", line)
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
            has_count = (times or count) and " " not in tiles
            yield [f"{tiles} ×{times or count}" if has_count else tiles, points]


def from_grids(grids: list[Grid], layout: Layout) -> Iterator[Grid]:
    """Wikipedia's layout has the points down the side and the counts along the top, or turned."""
    for grid in [*([] if layout.across else grids), *(each.turned() for each in grids)]:
        top, *rows = [row for row in grid.rows if row.filled[1:]] or [Row(0, [])]
        cells = {n: [row.cell(n) for row in rows if row.cell(n)] for n in grid.columns}
        numeric = [n for n, own in cells.items() if 2 * sum(map(is_number, own)) > len(own)]
        if len(numeric) != 1 or not rows[1:]:
            continue
        (points,) = numeric
        has_lost_corner = re.search("[×xX]", top.cell(points))
        heads = ["", *top.cells] if has_lost_corner else top.cells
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
            for name, _ in tiles_in(_ORNAMENT.sub("", cell))
        ]
        yield Grid(found, None)
