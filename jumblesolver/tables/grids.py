"""Splitting text into rows of cells, in each way that it could be split."""

import csv
import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

SAMPLE_ROWS = 200  # The first rows, which are all that is looked at to choose how to read a table.
WHOLE_LINE, SPACE = "", " "
DELIMITERS = "\t", ";", ",", "|", "="
WEAK_DELIMITERS = "→", " -> ", " => ", " - ", ":"  # These part cells too, but may also be in one.

_MOST_COLUMNS = 12  # That are tried for each role.
# Lines that hold no data: Excel's `sep=;`, and Markdown's code fence and header rule.
_WRAPPING = re.compile(r"(?m)\Asep=.$|^```\w*$|^\|(?: *:?-{3,}:? *\|){2,}$")
_ARROW = re.compile(r"→| [-=]> ")
_PAIR = re.compile(r"([^=,;\s][^=,;\n]*+)= *+([^=,;\n]*+)(?:[,;\n][,;\s]*+|$)")
_SPACED_PAIR = re.compile(r"([^\s=,;]++) *+= *+([^\s=,;]++(?! *=)|)[\s,;]*+")
_COLON_PAIRS = re.compile(r"[^:,\n]+: [^:,\n]+(?:, *[^:,\n]+: [^:,\n]+)+")


class Row(NamedTuple):
    line: int  # From 1, as a spreadsheet counts: a quoted cell may hold line breaks.
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


@dataclass(frozen=True, eq=False)
class Grid:
    rows: list[Row]  # Those that hold anything.
    delimiter: str | None  # None if the text has a syntax of its own, as JSON does.
    lines: int = 0  # With the blank ones.
    is_across: bool = False

    @cached_property
    def sample(self) -> list[Row]:
        return self.rows[:SAMPLE_ROWS]

    @cached_property
    def columns(self) -> list[int]:
        """The first few that are not empty."""
        filled = {n for row in self.sample for n, cell in enumerate(row.cells) if cell}
        return sorted(filled)[:_MOST_COLUMNS]

    @cached_property
    def is_wide(self) -> bool:
        return 2 * sum(len(row.filled) > 1 for row in self.sample) >= len(self.sample) > 0

    def turned(self) -> "Grid":
        """With its columns as rows. A title or a footnote is in none of them."""
        wide = [row.cells for row in self.rows if row.filled[1:]]
        columns = enumerate(zip_longest(*wide, fillvalue=""), 1)
        rows = [Row(line, list(cells)) for line, cells in columns if any(cells)]
        return Grid(rows, self.delimiter, len(rows), is_across=True)


def grids_in(text: str, delimiter: str | None) -> list[Grid]:
    """The likeliest first. Unless a delimiter is given, one of them has each line as one cell.

    >>> [grid.rows[0].cells for grid in grids_in("a b,1\\nc d,2", None)]
    [['a b', '1'], ['a b,1'], ['a', 'b,1']]
    """
    if delimiter is not None:
        return [split(text, WHOLE_LINE if delimiter == "\n" else delimiter)]
    if rows := _json_rows(text):
        return [Grid(rows, None, rows[-1].line)]
    if rows := _pair_rows(text):
        return [Grid(rows, None, len(rows))]
    lines = [line for line in text.lstrip().split("\n", SAMPLE_ROWS)[:SAMPLE_ROWS] if line.strip()]
    counts = Counter(
        {mark: _lines_parted(lines, mark) for mark in (*DELIMITERS, *WEAK_DELIMITERS, SPACE)}
    )
    # Titles and footnotes have no delimiter, and may outnumber the rows of a short table.
    usual = [mark for mark, count in counts.most_common() if 3 * count >= len(lines) > 0]
    likeliest = sorted(usual, key=lambda mark: (mark in WEAK_DELIMITERS, mark == SPACE))
    marks = [*[mark for mark in likeliest if mark != SPACE][:2], WHOLE_LINE]
    if SPACE in usual and marks[0] not in ("\t", "|"):  # Those are never mere punctuation.
        marks.append(SPACE)
    return [split(text, mark) for mark in marks]


def _lines_parted(lines: list[str], delimiter: str) -> int:
    return sum(len(_cells_of(line, delimiter)) > 1 for line in lines if delimiter in line)


def split(text: str, delimiter: str) -> Grid:
    """
    >>> split('a;1;\\n;;\\n"b;c";2', ";").rows
    [Row(line=1, cells=['a', '1', '']), Row(line=3, cells=['b;c', '2'])]
    """
    lines = _WRAPPING.sub("", text).removesuffix("\n").split("\n")
    if delimiter == SPACE:
        lines = [" ".join(line.split()) for line in lines]
    try:
        records = _read_csv(lines, delimiter)
    except (csv.Error, ValueError, TypeError):  # Some quotation mark is part of a cell.
        records = [_cells_of(line, delimiter) for line in lines]
    rows = [Row(line, cells) for line, cells in enumerate(records, 1) if "".join(cells).strip()]
    return Grid(rows, delimiter, len(records))


def _read_csv(lines: list[str], delimiter: str) -> list[list[str]]:
    ended = (f"{line.strip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter or "\x1f", skipinitialspace=True, strict=True)
    return [[cell if cell == " " else cell.strip() for cell in cells] for cells in reader]


def _cells_of(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error, ValueError, TypeError):
        return _read_csv([line], delimiter)[0]
    return [cell.strip() for cell in (line.split(delimiter) if delimiter else [line])]


def _json_rows(text: str) -> list[Row]:
    """There are none if the text is not JSON.

    >>> [row.cells for row in _json_rows('{"a": 1, "b": ["X", "Y"]}')]
    [['a', '1'], ['b', 'X'], ['b', 'Y']]
    """
    value = None
    with suppress(ValueError, RecursionError):
        value = json.loads(text, parse_int=str, parse_float=str)
    items = value if isinstance(value, list) else []
    if isinstance(value, dict) and len(value) == 1 and _is_long_list(*value.values()):
        (items,) = value.values()  # As in {"words": [...]}.
    elif isinstance(value, dict):
        items = [[key, each] for key, own in value.items() for each in _as_list(own)]
    elif items and all(isinstance(item, dict) for item in items):
        names = list(dict.fromkeys(name for item in items for name in item))[:_MOST_COLUMNS]
        items = [names, *(list(map(item.get, names)) for item in items)]
    cells = ([_as_cell(cell) for cell in _as_list(item)] for item in items)
    return [Row(line, own) for line, own in enumerate(cells, 1) if any(own)]


def _is_long_list(value: object) -> bool:
    return isinstance(value, list) and len(value) > 2


def _as_cell(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _pair_rows(text: str) -> list[Row]:
    """Those of a text like `a=1, b=2`. With one pair on each line, `=` is a mere delimiter.

    >>> [row.cells for row in _pair_rows("Bulbasaur=A, Mr. Mime=M")], len(_pair_rows("a=1 b=2"))
    ([['Bulbasaur', 'A'], ['Mr. Mime', 'M']], 2)
    """
    text = text.strip()
    if "=" not in _ARROW.sub("", text):
        text = _ARROW.sub("=", text.replace(": ", "=") if _COLON_PAIRS.fullmatch(text) else text)
    if "\t" in text or (not re.search("=.*=", text) and "\n" in text):
        return []
    for pattern in (_PAIR, _SPACED_PAIR):
        rows, place = list[Row](), 0
        while pair := pattern.match(text, place):
            rows.append(Row(len(rows) + 1, [cell.strip() for cell in pair.groups()]))
            place = pair.end()
        if place == len(text):
            return rows
    return []
