"""Tile values from a pasted Wikipedia rubric, or from a table of tiles and points."""

import re
import unicodedata
from dataclasses import dataclass, field

from jumblesolver.core import limits
from jumblesolver.core.columns import find_delimiter, split_rows
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.scrabble.tiles import BLANK, Tile

_POINTS = r"(?:points?|punkte?|punt(?:os?|[ie]n?)?|pont(?:os?)?|puan|пункт\w{0,2}|pts?)"
_LABEL = re.compile(rf"(?i)(?<!\d)(\d{{1,7}}) *{_POINTS} *:")
_BLANK_WORD = r"(?:blanks?|jokers?|blanko\w*|blanc\w*|comod\w+|jolly)"
_BLANKS = re.compile(rf"(?i)(?<!\d)(\d{{1,3}}) +(?:\w+ )?{_BLANK_WORD}\b")
_ITEM = re.compile(r"([^\s,;]{1,12}?) *(?:[×xX*] *(\d{1,4})|\( *(\d{1,4}) *\))(?![\w×])")
_EMPHASIS = re.compile(r"\*\*+|__+|(?<![\s,])[*_](?! *\d)|(?<![^\s,])[*_](?=\w)")
_FOOTNOTE = re.compile(r"\[\w{1,4}\]")
_BULLET = re.compile(r"^[\s\"]*(?:[-•*·▪◦] *)?")
_NUMBER = re.compile(r"-?\d{1,7}(?:[.,]0+)?")
_COLUMNS = {
    "points": r"(?i)points?|values?|scores?|pts",
    "count": r"(?i)counts?|number|qty|quantity",
}


@dataclass
class Rubric:
    tiles: dict[str, Tile] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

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

    def skip(self, number: int, line: str, reason: str = "") -> None:
        self.unread.append(f"Line {number} was not read{reason}: {excerpt(line.strip(), 60)}")


def parse_rubric(text: str) -> Rubric:
    """
    >>> parse_rubric("2 blank tiles\\n• 4 points: F ×2, GY (3)").tiles
    {'?': Tile(points=0, count_in_bag=2), 'F': Tile(points=4, count_in_bag=2), \
'GY': Tile(points=4, count_in_bag=3)}
    """
    plain = _EMPHASIS.sub(" ", _FOOTNOTE.sub("", text))
    rubric = _from_list(plain) if _LABEL.search(plain) else _from_table(text)
    if not rubric.tiles.keys() - {BLANK}:
        raise InputError(
            "rubric",
            "No tiles were found. Paste lines like “1 point: E ×12, A ×9”, "
            "or two columns: tile, then points.",
        )
    return rubric


def _from_list(text: str) -> Rubric:
    rubric = Rubric()
    finished = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(_BULLET.sub("", raw).split()).rstrip('";,')
        opening, *rows = _LABEL.split(line)
        blanks = _BLANKS.search(opening)
        # The opening sentence may mention blanks too, but the line for them starts with the count.
        blanks = blanks if blanks and (rows or blanks.start() == 0) else None
        starts_set = blanks or (rows and int(rows[0]) == 0)
        finished |= bool(starts_set and BLANK in rubric.tiles and len(rubric.tiles) > 1)
        if finished and line:
            rubric.skip(number, line, ", since it belongs to a second set")
            continue
        if blanks:
            rubric.add(BLANK, 0, int(blanks[1]))
        elif line and not rows:
            rubric.skip(number, line)
        for points, items in zip(rows[::2], rows[1::2], strict=True):
            if left := _add_items(rubric, int(points), items):
                rubric.skip(number, left, " in full")
    return rubric


def _add_items(rubric: Rubric, points: int, items: str) -> str:
    """Add the tiles of one point value, and hand back any text that is not a tile."""
    found = _ITEM.findall(items)
    for name, times, bracketed in found:
        rubric.add(name, points, int(times or bracketed))
    left = re.findall(r"[^\s,;]+", _ITEM.sub(" ", items).rstrip(" .•*-" if found else " ."))
    if found or any(len(name) > 3 for name in left):
        return " ".join(left)
    for name in left:
        rubric.add(name, points, None)
    return ""


def _from_table(text: str) -> Rubric:
    rubric = Rubric()
    delimiter = find_delimiter(text)
    rows = split_rows(text if delimiter else re.sub(":? +", " ", text), delimiter or " ")
    tile_at, points_at, count_at = 0, 1, 2
    for number, cells in rows:
        named = {
            column: i
            for i, cell in enumerate(cells)
            for column, pattern in _COLUMNS.items()
            if re.fullmatch(pattern, cell)
        }
        if "points" in named and len(cells) > len(named) and not rubric.tiles:
            points_at, count_at = named["points"], named.get("count", -1)
            tile_at = min(set(range(len(cells))) - set(named.values()))
            continue
        row = dict(enumerate(cells))
        tile, points, count = (
            row.get(tile_at),
            _number(row.get(points_at)),
            _number(row.get(count_at)),
        )
        if tile and points is not None and " " not in tile:
            rubric.add(tile, points, count)
        else:
            rubric.skip(number, " ".join(cells))
    return rubric


def _number(cell: str | None) -> int | None:
    return int(re.split("[.,]", cell)[0]) if cell and _NUMBER.fullmatch(cell) else None
