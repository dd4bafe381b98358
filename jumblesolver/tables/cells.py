"""Splitting pasted or saved spreadsheet text into rows of cells, and finding its delimiter."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

NAMED_SEPARATORS = {"none": "", "space": " ", "tab": "\t", "comma": ",", "newline": "\n"}

MARKS = " - ", ":"  # These may also be a part of an entry.

_DELIMITERS = "\t", ";", ",", "|", "="
_SAMPLE_LINES = 200
# Lines that hold no data: Excel's `sep=;`, and Markdown's code fence and header rule.
_WRAPPING = re.compile(r"(?m)\Asep=.$|^```\w*$|^\|(?: *:?-{3,}:? *\|){2,}$")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold anything.

    >>> split_rows('a;1;\\n;;\\n"b;c";2', ";")
    [Row(line=1, cells=['a', '1', '']), Row(line=3, cells=['b;c', '2'])]
    """
    lines = _WRAPPING.sub("", text).split("\n")
    if delimiter == " ":
        lines = [" ".join(line.split()) for line in lines]
    try:
        rows = _read_csv(lines, delimiter)
    except (csv.Error, ValueError, TypeError):  # Some quotation mark is part of a cell.
        rows = [Row(number, cells_of(line, delimiter)) for number, line in enumerate(lines, 1)]
    return [row for row in rows if "".join(row.cells).strip()]


def _read_csv(lines: Iterable[str], delimiter: str) -> list[Row]:
    ended = (f"{line.strip(' ')}\n" for line in lines)
    # With no delimiter, a line is one cell.
    reader = csv.reader(ended, delimiter=delimiter or "\x1f", skipinitialspace=True, strict=True)
    return [Row(reader.line_num, [c if c == " " else c.strip() for c in cells]) for cells in reader]


def cells_of(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error, ValueError, TypeError):
        return _read_csv([line], delimiter)[0].cells
    return [cell.strip() for cell in (line.split(delimiter) if delimiter else [line])]


def find_delimiter(text: str) -> str:
    """The delimiter that most lines have, or nothing if the text is a single column."""
    lines = [line for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES] if line.strip()]
    counts = Counter({d: sum(len(cells_of(line, d)) > 1 for line in lines) for d in _DELIMITERS})
    delimiter, count = counts.most_common(1)[0]
    if 2 * count >= len(lines) > 0:
        return delimiter
    parting = (mark for mark in MARKS if 4 * sum(mark in line for line in lines) >= 3 * len(lines))
    return next(parting, "") if lines[1:] else ""
