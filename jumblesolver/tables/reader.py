"""Reading a table of words, tokens or tiles from text.

It finds the delimiter, the title rows and the header, unless the user's `Layout` states them.
Whatever it guessed or skipped goes into a summary for the user.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from operator import eq

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt, whole_number
from jumblesolver.tables.cells import Row, find_delimiter, split_rows
from jumblesolver.tables.headers import is_header
from jumblesolver.tables.layout import AUTOMATIC, Layout
from jumblesolver.tables.pairs import json_rows, pair_rows, with_equals_signs
from jumblesolver.tables.view import TableView

_HEADING_ROWS = 5
_LINES_NAMED = 10
_TOTAL = re.compile(
    r"(?i)(grand )?(total\w*|totaal|sum\w{,2}|somme|gesamt\w*|razem|összesen|итого):?"
)


@dataclass
class Table:
    rows: list[Row]
    delimiter: str
    layout: Layout
    header: Row | None = None
    is_across: bool = False
    second_header: Row | None = None  # The first of `rows`, if it may be no entry.
    skipped: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))

    @property
    def columns(self) -> list[int]:
        """The numbers of the columns that are not empty."""
        return sorted({n for row in self.rows for n, cell in enumerate(row.cells) if cell})

    def skip(self, row: Row, reason: str) -> None:
        self.skipped[reason].append(row)

    def skip_total(self) -> None:
        """Leave out a last row that is labelled as a total, and adds up a column."""
        *above, last = self.rows or [Row(0, [])]
        sums = [
            sum(whole_number(row.cell(n)) or 0 for row in above) for n in range(len(last.cells))
        ]
        adds_up = any(map(eq, map(whole_number, last.cells), sums))
        if adds_up and any(map(_TOTAL.fullmatch, last.cells)):
            self.skip(self.rows.pop(), "a total")

    @property
    def all_rows(self) -> list[Row]:
        return [self.header, *self.rows] if self.header else self.rows

    def turned(self, names: re.Pattern[str]) -> "Table":
        """The table with its columns as rows."""
        columns = zip_longest(*(row.cells for row in self.all_rows), fillvalue="")
        rows = [Row(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
        header = self.layout.header
        has_header = bool(rows) and (
            is_header(rows[0], rows[1:], names) if header is None else bool(header)
        )
        return replace(
            self, rows=rows[has_header:], header=rows[0] if has_header else None, is_across=True
        )

    def view(self, columns: list[int]) -> TableView:
        width = max(len(row.cells) for row in [*self.all_rows, Row(0, [])])
        rows = [[row.cell(n) for n in range(width)] for row in self.all_rows]
        return TableView(rows, bool(self.header), columns)

    def named(self, names: re.Pattern[str]) -> list[int]:
        cells = self.header.cells if self.header else []
        return [n for n, cell in enumerate(cells) if names.fullmatch(cell)]

    def chosen(self) -> list[int]:
        """The columns that the user asked for."""
        names = [cell.lower() for cell in self.header.cells] if self.header else []
        width, chosen = max((len(row.cells) for row in self.rows), default=0), []
        for wanted in self.layout.columns:
            number = names.index(wanted) + 1 if wanted in names else whole_number(wanted) or 0
            if not 1 <= number <= width:
                has = counted(width, "column")
                raise InputError("columns", f"There is no column {excerpt(wanted)}: it has {has}.")
            chosen.append(number - 1)
        return chosen

    def label(self, column: int) -> str:
        name = self.header.cell(column) if self.header else ""
        return f"column {column + 1}{f' ({excerpt(name)})' if name else ''}"

    def summary(
        self, read: str, roles: Mapping[int, str], remarks: Iterable[str] = ()
    ) -> list[str]:
        """Notes on how the table was read. There are none if nothing had to be guessed."""
        unused = [n for n in self.columns if n not in roles] if roles else []
        is_plain = not (self.header or self.skipped or unused) and list(roles) == sorted(roles)
        remarks = list(remarks)
        if self.is_across:
            remarks.append("It runs across, so its columns were taken as lines.")
        if self.second_header and not self.is_across and self.header:
            line = self.second_header.line
            remarks.append(
                f"Line {line} looks like a header too. If it is, give {line} as the header."
            )
        if not remarks and is_plain and self.layout == AUTOMATIC:
            return []
        header = f"Line {self.header.line} is the header." if self.header else "There is no header."
        uses = [f"{self.label(n)} is {role}" for n, role in roles.items()]
        uses += [f"{self.label(n)} is not used" for n in unused[:_LINES_NAMED]]
        columns = f" Of its cells, {'; '.join(uses)}." if uses[1:] else ""
        return [f"Read {read}. {header}{columns}", *remarks, *skips(self.skipped)]


def skips(skipped: Mapping[str, list[Row]]) -> list[str]:
    notes = []
    for reason, rows in skipped.items():
        lines = ", ".join(str(row.line) for row in rows[:_LINES_NAMED])
        more = f" and {len(rows) - _LINES_NAMED:,} more" if rows[_LINES_NAMED:] else ""
        sample = excerpt(" ".join(rows[0].filled), 60)
        noun = "lines" if rows[1:] else "line"
        notes.append(f"Skipped {noun} {lines}{more} ({reason}): {sample}")
    return notes


def read_table(text: str, layout: Layout, names: re.Pattern[str], otherwise: str = "") -> Table:
    """`names` are the usual column names. `otherwise` is the delimiter if none is found."""
    table = _read_down(
        text, layout._replace(header=False) if layout.across else layout, names, otherwise
    )
    return replace(table, layout=layout).turned(names) if layout.across else table


def _read_down(text: str, layout: Layout, names: re.Pattern[str], otherwise: str) -> Table:
    delimiter = layout.delimiter
    if delimiter is None:
        header, rows = json_rows(text)
        text = with_equals_signs(text)
        rows = rows or pair_rows(text)
        if rows:
            return Table(rows, "=", layout, header)
        delimiter = find_delimiter(text) or otherwise
    rows = split_rows(text, "" if delimiter == "\n" else delimiter)
    titles, has_header = _heading(rows, layout.header, names)
    table = Table(
        rows[titles + has_header :], delimiter, layout, rows[titles] if has_header else None
    )
    for row in rows[:titles]:
        table.skip(row, "a title")
    first, *rest = table.rows or [Row(0, [])]
    if has_header and layout.header is None and first.filled[1:] and is_header(first, rest, names):
        table.second_header = first
    return table


def _heading(
    rows: list[Row], header: bool | int | None, names: re.Pattern[str]
) -> tuple[int, bool]:
    """How many rows are titles, and whether a header comes after them."""
    if not header and header is not None:
        return 0, False
    if header and header is not True:
        if header not in (lines := [row.line for row in rows]):
            raise InputError("header", f"There is nothing on line {header} to be a header.")
        return lines.index(header), True
    titles = 0
    while titles < min(_HEADING_ROWS, len(rows) - 1) and _is_title(rows[titles:][:9], names):
        titles += 1
    return titles, bool(rows) and (header or is_header(rows[titles], rows[titles + 1 :], names))


def _is_title(rows: list[Row], names: re.Pattern[str]) -> bool:
    """Whether the first row is one cell above wider rows, a header, or the only blank line."""
    first, *rest = rows
    if first.filled[1:]:  # Several cells are a title only as the top of a two-row header.
        if not is_header(rest[0], rest[1:], names):
            return False
        if any(map(names.fullmatch, rest[0].cells)) and not any(map(names.fullmatch, first.cells)):
            return True
        return len(first.filled) < len(rest[0].filled) and is_header(first, rest[1:], names)
    is_wider = 2 * sum(len(row.filled) > 1 for row in rest) >= len(rest)
    is_headed = is_header(rest[0], rest[1:], names)
    is_apart = (
        bool(rest[1:]) and rest[0].line > first.line + 1 and rest[-1].line == rest[-2].line + 1
    )
    if " " in first.filled[0].strip():
        return is_wider or is_headed or is_apart
    return is_wider and (is_headed or bool(names.fullmatch(first.filled[0])))
