"""Pasted or saved spreadsheet cells, whatever separates them."""

import csv
import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

_DELIMITERS = "\t", ";", ",", "|", "="
_WRAPPING = re.compile(r"(?m)\Asep=.$|^```\w*$")  # Excel's hint, and Markdown's fence.


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold anything, without the columns that hold nothing.

    >>> split_rows(';a;1;\\n;;;\\n;"b;c";2;', ";")
    [Row(line=1, cells=['a', '1']), Row(line=3, cells=['b;c', '2'])]
    """
    lines = enumerate(_WRAPPING.sub("", text).split("\n"), 1)
    rows = [Row(number, cells_of(line, delimiter)) for number, line in lines]
    rows = [row for row in rows if "".join(row.cells).strip()]
    used = {i for row in rows if len(row.cells) > 1 for i, cell in enumerate(row.cells) if cell}
    return [
        Row(line, [c for i, c in enumerate(cells) if i in used]) if cells[1:] else Row(line, cells)
        for line, cells in rows
    ]


def find_delimiter(text: str) -> str:
    """The delimiter that most lines have, or nothing if the text is a single column."""
    lines = [line for line in text.split("\n", 200)[:200] if line.strip()]
    counts = Counter({d: sum(len(cells_of(line, d)) > 1 for line in lines) for d in _DELIMITERS})
    delimiter, count = counts.most_common(1)[0]
    return delimiter if 2 * count >= len(lines) > 0 else ""


def cells_of(line: str, delimiter: str) -> list[str]:
    if '"' in line and len(delimiter) <= 1:
        with suppress(csv.Error, ValueError):  # Then the quotation mark is a cell's own.
            reader = csv.reader(
                [line.strip(" ")], delimiter=delimiter or "\t", skipinitialspace=True, strict=True
            )
            return [cell if cell == " " else cell.strip() for cell in next(reader)]
    return [cell.strip() for cell in (line.split(delimiter) if delimiter else [line])]
