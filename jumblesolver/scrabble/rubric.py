"""Tile values from a list or a grid as Wikipedia has them, or from a table of tiles and points."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt, whole_number
from jumblesolver.scrabble.tiles import BLANK, Tile
from jumblesolver.tables.cells import Row
from jumblesolver.tables.headers import is_number
from jumblesolver.tables.layout import AUTOMATIC, Layout
from jumblesolver.tables.reader import Table, read_table, skips
from jumblesolver.tables.view import TableView

_POINTS = r"(?:points?|punkt\w{,2}|punt(?:os?|[ie]n?)?|pont(?:os?)?|puan|пункт\w{0,2}|pts?)"
_BLANK_WORD = r"(?:blanks?|jokers?|blanko\w*|blanc\w*|comod\w+|jolly)"
_NUMBER = r"-?\d{1,7}(?:[.,]\d+)?"
# A line starts with a number and some words in any language. Further in, only a known word counts.
_LINE_LABEL = re.compile(
    rf"(?m)^([\s\"•*·▪◦]*?|- )\(?({_NUMBER}) *(?!(?i:(?:\w+ )?{_BLANK_WORD}))"
    r"(?:(?:[^\W\d]{2,}|[^\W\dA-Za-zÀ-ž])\.?(?: [^\W\d]+){,3} *(?:\) *[:=-]?|[:=]| -)"
    r"|(?:[a-zà-ÿ]{3,} +){1,3}(?=[A-Z]))(?= *\S)"
)
_LABEL = re.compile(rf"(?i)(?<![\d×])({_NUMBER}) *{_POINTS} *:")
_AND = re.compile(
    r",? (?:and|und|et|&) |(?<=[A-Z\d)]) [a-z]{1,4} (?=[A-Z]\S*(?: ?[×x(] ?\d+\)?)?\.?$)"
)
_BLANKS = re.compile(rf"(?i)(?<!\d)(\d{{1,3}}) +(?:\w+ )?{_BLANK_WORD}\b")
_ITEM = re.compile(r"([^\s,;]{1,12}?) *(?:[×xX*] *(\d{1,4})|\( *(\d{1,4}) *\))(?![\w×])")
_EMPHASIS = re.compile(r"\*\*+|__+|(?<![\s,])[*_](?! *\d)|(?<![^\s,])[*_](?=\w)")
_FOOTNOTE = re.compile(r"\[\w{1,4}\]")
_BULLET = re.compile(r"^[\s\"]*(?:(?:-(?!\d)|[•*·▪◦]) *)?")
_DECIMAL = re.compile(r"-?\d{1,7}(?:[.,]\d{1,2}|(?:[.,]\d+)?[eE][-+]\d\d?)?")
_VALUE = re.compile(rf"(?i)(.* )?({_POINTS}|values?|scores?|worth|wert|val(eu|o)re?|waarde)\b.*")
_COUNT = re.compile(
    r"(?i)(.* )?(counts?|number|qty|quantit\w+|amount|freq\w*|anzahl|nombre|cantidad|aantal)\b.*|#"
)
_NAMES = re.compile(f"{_VALUE.pattern}|tiles?|letters?")
_TILE = rf"(?:(?i:{_BLANK_WORD})|(?:[^\W\d_]|['·]){{1,3}}|\?)(?![^\W\d_])(?: ?× ?\d+)?+"
_TILES_THEN_POINTS = re.compile(
    rf"(?P<tiles>{_TILE}(?:(?:,? (?:and|&) |[, ]++){_TILE})*+)"
    r"(?P<mark>-|[ \t]*+(?:- |[:=(,;])?)[ \t]*+"
    rf"(?P<points>-?\d{{1,7}}(?:\.\d+)?)(?!\d)(?P<unit> *(?i:{_POINTS})\b(?: each)?)?[)\s,;.|]*+"
)
_TIMES = re.compile(r"[×xX] ?\d{1,4}|\d{1,4} ?[×xX]")
_MOST_ROWS_ACROSS = 3
_LONGEST_GROUPED = 3  # Characters in a tile that is listed with others, and has no count.


@dataclass
class Rubric:
    tiles: dict[str, Tile] = field(default_factory=dict)
    table_notes: list[str] = field(default_factory=list)
    view: TableView | None = None

    def add(self, name: str, points: int, count: int | None) -> None:
        name = unicodedata.normalize("NFKC", name)
        name = BLANK if re.fullmatch(f"(?i){_BLANK_WORD}", name) else name
        if abs(points) > limits.TILE_POINTS:
            raise InputError("rubric", f"A tile is worth at most {limits.TILE_POINTS:,} points.")
        if (first := self.tiles.setdefault(name, Tile(points, count))).points != points:
            worth = f"both {first.points} and {points} points"
            raise InputError(
                "rubric", f"{excerpt(name)} is worth {worth}. Paste one set at a time."
            )

    @property
    def size(self) -> str:
        return f"{counted(len(self.tiles), 'kind')} of tile"


def parse_rubric(text: str, layout: Layout = AUTOMATIC) -> Rubric:
    """
    >>> parse_rubric("2 blank tiles\\n• 4 points: F ×2, GY (3)").tiles
    {'?': Tile(points=0, count_in_bag=2), 'F': Tile(points=4, count_in_bag=2), \
'GY': Tile(points=4, count_in_bag=3)}
    """
    plain = _EMPHASIS.sub(" ", _FOOTNOTE.sub("", text))
    plain = _LINE_LABEL.sub(r"\1\2 points:", plain)
    if layout == AUTOMATIC and not _LABEL.search(plain):
        plain = _with_points_first(plain)
    rubric = _from_list(plain) if _LABEL.search(plain) else _from_table(text, layout)
    if not rubric.tiles.keys() - {BLANK}:
        raise InputError(
            "rubric",
            "No tiles were found. Paste lines like “1 point: E ×12, A ×9”, "
            "or two columns: tile, then points.",
        )
    return rubric


def _points(text: str, line: int) -> int:
    number = text.replace(",", ".")
    if not (_DECIMAL.fullmatch(text) and float(number).is_integer()):
        raise InputError("rubric", f"Line {line} gives {excerpt(text)} points. Use whole numbers.")
    return int(float(number))


def _with_points_first(text: str) -> str:
    """A list that gives the points after the tiles, turned round. A plain table is left as it is.

    >>> _with_points_first("A, E - 1 point\\nQ 10 Z 10")
    '1 points: A, E\\n10 points: Q 10 points: Z'
    """
    lines = text.split("\n")
    entries = [_entries(_BULLET.sub("", line).rstrip('"')) for line in lines]
    is_list = any(
        own[1:] or entry["unit"] or ("," in entry["tiles"] and entry["mark"].strip(" \t,;"))
        for own in entries
        for entry in own
    )
    if not is_list:
        return text
    return "\n".join(
        " ".join(f"{entry['points']} points: {entry['tiles']}" for entry in own) or line
        for own, line in zip(entries, lines, strict=True)
    )


def _entries(line: str) -> list[re.Match[str]]:
    """Each run of tiles with its points. There are none if the line holds anything else."""
    entries, place = [], 0
    while entry := _TILES_THEN_POINTS.match(line, place):
        entries.append(entry)
        place = entry.end()
    return entries if place == len(line) else []


def _from_list(text: str) -> Rubric:
    rubric, skipped, finished = Rubric(), defaultdict[str, list[Row]](list), False
    labels = _LABEL.findall(text)
    if has_bullets := bool(labels[1:]) and all(label.startswith("-") for label in labels):
        text = _LABEL.sub(lambda label: label[0].removeprefix("-"), text)
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(_BULLET.sub("", raw).split()).rstrip('";,')
        opening, *rows = _LABEL.split(line)
        blanks = _BLANKS.search(opening)
        # The opening sentence may mention blanks too, but the line for them starts with the count.
        blanks = blanks if blanks and (rows or blanks.start() == 0) else None
        starts_set = blanks or rows[:1] == ["0"]
        finished |= bool(starts_set and BLANK in rubric.tiles and len(rubric.tiles) > 1)
        if finished and line:
            skipped["a second set"].append(Row(number, [line]))
            continue
        if blanks:
            rubric.add(BLANK, 0, int(blanks[1]))
        elif line and not rows:
            skipped["no tiles"].append(Row(number, [line]))
        for points, items in zip(rows[::2], rows[1::2], strict=True):
            if left := _add_items(rubric, _points(points, number), items):
                skipped["only in part"].append(Row(number, [left]))
    notes = skips(skipped)
    if has_bullets:
        notes.insert(0, "The - before each number was not taken as a minus sign.")
    if notes:
        rubric.table_notes = [f"Read {rubric.size}.", *notes]
    return rubric


def _add_items(rubric: Rubric, points: int, items: str) -> str:
    """Add the tiles of one point value, and hand back any text that is not a tile."""
    items = _AND.sub(", ", items) if "," in items or " and " in items else items
    found = _ITEM.findall(items)
    for name, times, bracketed in found:
        rubric.add(name, points, int(times or bracketed))
    left = re.findall(r"[^\s,;]+", _ITEM.sub(" ", items).rstrip(" .•*-" if found else " ."))
    if found or not all(map(_is_tile, left)):
        return " ".join(left)
    for name in left:
        rubric.add(name, points, None)
    return ""


def _is_tile(name: str) -> bool:
    return len(name) <= _LONGEST_GROUPED or bool(re.fullmatch(f"(?i){_BLANK_WORD}", name))


def _from_grid(table: Table) -> Rubric | None:
    """Wikipedia's layout: points down the side, counts along the top, and tiles in the cells."""
    top, *rows = table.rows or [Row(0, [])]
    cells = {n: [row.cell(n) for row in rows if row.cell(n)] for n in table.columns}
    numeric = [n for n, own in cells.items() if 2 * sum(map(is_number, own)) > len(own)]
    if len(numeric) != 1 or not rows[1:]:
        return None
    (points,) = numeric
    heads = ["", *top.cells] if _TIMES.fullmatch(top.cell(points)) else top.cells  # A lost tab.
    counts = {n: whole_number(head.strip("×xX ")) for n, head in enumerate(heads) if n != points}
    counts = {n: count for n, count in counts.items() if count is not None}
    if len(counts) < 2:
        return None
    if table.delimiter == " ":  # Its empty cells are lost, so no count can be told.
        counts = {n: None for n in cells if n != points}
    rubric = Rubric()
    for row in rows:
        if not is_number(row.cell(points)):
            table.skip(row, "no points")
            continue
        for n, cell in enumerate(row.cells):
            names = re.findall(r"[^\s,\[\]()]+", _FOOTNOTE.sub("", cell))
            if n in counts and all(map(_is_tile, names)):
                for name in names:
                    rubric.add(name, _points(row.cell(points), row.line), counts[n])
            elif names and n != points:
                table.skip(Row(row.line, [cell]), "only in part")
    side = "along the top" if table.is_across else "down the side"
    rubric.table_notes = [f"Read {rubric.size} from a grid, with the points {side}."]
    rubric.table_notes += skips(table.skipped)
    return rubric


def _as_grids(text: str, layout: Layout) -> Iterator[Table]:
    """A table's rows from the first that has several cells, and then the same turned."""
    table = read_table(text, layout._replace(header=False, across=False), _NAMES, " ")
    while table.rows and not table.rows[0].filled[1:]:
        table.skip(table.rows.pop(0), "a title")
    if not layout.across:
        yield table
    yield table.turned(_NAMES)


def _from_table(text: str, layout: Layout) -> Rubric:
    if not layout.columns and (
        grid := next(filter(None, map(_from_grid, _as_grids(text, layout))), None)
    ):
        return grid
    rubric, table = Rubric(), read_table(text, layout, _NAMES, " ")
    if layout.across is None and _runs_across(table):
        table = table.turned(_NAMES)
    table.skip_total()
    if len(columns := table.chosen()[:3] or _columns(table)) < 2:
        return rubric
    for row in table.rows:
        tiles, points, count, *_ = *map(row.cell, columns), ""
        if not tiles or not is_number(points):
            table.skip(row, "no points" if tiles else "no tile")
        elif not re.search(r"\S[ ,]+\S", tiles):
            rubric.add(tiles, _points(points, row.line), whole_number(count))
        elif _add_items(rubric, _points(points, row.line), tiles):
            table.skip(row, "no tile")
    roles = dict(zip(columns, ("the tile", "its points", "its count"), strict=False))
    is_guess = columns[2:] and not (table.header or layout.columns)
    remarks = (
        ["If the points and counts are the other way round, give the columns."] if is_guess else []
    )
    rubric.table_notes = table.summary(rubric.size, roles, remarks)
    rubric.view = table.view(columns)
    return rubric


def _runs_across(table: Table) -> bool:
    """Whether it has a row of tiles and a row of numbers. Each may have a label first."""
    rows = [row.filled[1:] for row in table.all_rows]
    has_tiles = any(all(map(_is_tile, row)) and not any(map(is_number, row)) for row in rows)
    has_numbers = any(all(map(is_number, row)) for row in rows)
    return (
        len(rows) <= _MOST_ROWS_ACROSS
        and all(row[1:] for row in rows)
        and has_tiles
        and has_numbers
    )


def _columns(table: Table) -> list[int]:
    """Those of the tiles, their points and any counts."""
    cells = {n: [row.cell(n) for row in table.rows if row.cell(n)] for n in table.columns}
    numeric = [n for n in cells if 2 * sum(map(is_number, cells[n])) >= len(cells[n])]
    if not numeric or not (tiles := [n for n in cells if n not in numeric] or numeric[:-1]):
        return []
    tile = min(tiles, key=lambda n: max(map(len, cells[n])) > _LONGEST_GROUPED)
    counts = [n for n in table.named(_COUNT) if n in numeric and n not in table.named(_VALUE)]
    others = [n for n in numeric if n != tile and n not in counts]
    points = [n for n in table.named(_VALUE) if n in others] or others
    if not points:
        raise InputError("rubric", f"There are counts in {table.label(counts[0])}, but no points.")
    if points[2:] and not table.rows[1:]:  # One long line is no table.
        return []
    if points[1:] and (table.header or points[2:]):
        either = " or ".join(map(table.label, points))
        raise InputError("columns", f"Are the points in {either}? Give the columns: tile, points.")
    if points[1:]:
        return [tile, *sorted(points, key=lambda n: _is_like_counts(table, tile, n))]
    return [tile, points[0], *counts[:1]]


def _is_like_counts(table: Table, tile: int, column: int) -> bool:
    """A blank is worth nothing and vowels are worth little, but the bag holds plenty of them."""
    numbers = {row.cell(tile).upper(): whole_number(row.cell(column)) or 0 for row in table.rows}
    cheap = [number for name, number in numbers.items() if name in (*"AEIO", BLANK, "BLANK")]
    return sum(cheap) * len(numbers) > sum(numbers.values()) * len(cheap)
