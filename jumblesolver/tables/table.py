"""One way to read a grid: which rows are its entries, and which column has which role."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from jumblesolver.core.text import excerpt
from jumblesolver.tables.grids import SAMPLE_ROWS, Grid, Row
from jumblesolver.tables.layout import NAMED_SEPARATORS

_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*(?:[eE][-+]\d\d?)?")  # A spreadsheet may write 1.2E+01.
_TOTAL = re.compile(
    r"(?i)(grand )?(total\w*|totaal|sum\w{,2}|somme|gesamt\w*|razem|összesen|итого)\b"
)
_FOOTNOTE = re.compile(r"(?i)[*†]+ ?\w+ \w|(notes?|sources?|n\.?b\.?) ?: ?\w|(\w+,? ){2,}\w+\.$")
_ROWS_NAMED, _ROWS_PREVIEWED = 10, 3


@dataclass(frozen=True)
class Kind:
    """A kind of column that a tool wants."""

    name: str
    names: str  # A regular expression for its usual headers.
    holds: Callable[[str], object] = lambda cell: True  # Whether a cell can be in it.

    def is_named(self, header: str) -> bool:
        return bool(re.fullmatch(self.names, header.strip(" :"), re.IGNORECASE))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


class TableView(NamedTuple):
    """A table as it was read, for a page to show and edit."""

    rows: list[list[str]]  # Any header comes first.
    has_header: bool
    columns: list[int]  # Those that are used, in the order of their roles.

    def as_fields(self) -> dict[str, str]:
        """A text and a layout that are read back as this table."""

        def quoted(cell: str) -> str:
            needs_quotes = re.search(r'["\t]|^\s|\s$', cell)
            return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell

        return {
            "table": "\n".join("\t".join(map(quoted, row)) for row in self.rows),
            "delimiter": "tab",
            "header": "1" if self.has_header else "no",
            "columns": ", ".join(str(column + 1) for column in self.columns),
            "across": "no",
        }


@dataclass(frozen=True, eq=False)
class Table:
    grid: Grid
    roles: Mapping[int, Kind]  # By column. In a mere list there are none: every cell is an entry.
    start: int  # How many rows are titles or headers.
    is_likely_start: bool  # By the looks of the first rows.

    @property
    def columns(self) -> list[int]:
        return list(self.roles)

    @property
    def header(self) -> Row | None:
        """The last of the rows above the entries, unless that is a title over wider rows."""
        if not self.start:
            return None
        above = self.grid.rows[self.start - 1]
        is_title = self.grid.is_wide and above.filled == [above.cell(self.grid.columns[0])]
        return None if is_title else above

    def head(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    @cached_property
    def sample(self) -> list[Row]:
        return self.grid.rows[self.start : min(self.start + SAMPLE_ROWS, self._stop)]

    @property
    def rows(self) -> list[Row]:
        return self.grid.rows[self.start : self._stop]

    def cells(self, column: int) -> list[str]:
        """The first of a column's."""
        return [cell for row in self.sample if (cell := row.cell(column))]

    def fits(self, row: Row) -> bool:
        return all(kind.holds(row.cell(column)) for column, kind in self.roles.items())

    @cached_property
    def _stop(self) -> int:
        """Where the total and the footnotes begin."""
        rows, stop = self.grid.rows, len(self.grid.rows)
        while stop > self.start + 1 and self._is_footnote(rows[stop - 1]):
            stop -= 1
        has_total = stop > self.start + 2 and _TOTAL.search(rows[stop - 1].text)
        return stop - 1 if has_total and _adds_up(rows[self.start : stop]) else stop

    def _is_footnote(self, row: Row) -> bool:
        """Whether it is written as a remark, and the first entry is not."""
        is_one = _FOOTNOTE.match(row.text) and not (self.grid.is_wide and row.filled[1:])
        return bool(is_one and not _FOOTNOTE.match(self.grid.rows[self.start].text))

    @property
    def left_out(self) -> dict[str, list[Row]]:
        """The rows above and below the entries, by what each is."""
        found = defaultdict[str, list[Row]](list)
        for row in self.grid.rows[: self.start]:
            found["the header" if row is self.header else "a title"].append(row)
        for row in self.grid.rows[self._stop :]:
            found["a footnote" if self._is_footnote(row) else "a total"].append(row)
        return found

    def notes(self, read: str, left_out: Mapping[str, list[Row]] | None = None) -> list[str]:
        """What was read and what was not. There are none if the whole text was taken as it is."""
        unused = [n for n in self.grid.columns if n not in self.roles] if self.roles else []
        left_out = {**self.left_out, **(left_out or {})}
        if not (any(left_out.values()) or unused or self.grid.is_across):
            return []
        uses = [f"{self.label(n)} is the {kind.name}" for n, kind in self.roles.items()]
        uses += [f"{self.label(n)} is not used" for n in unused[:_ROWS_PREVIEWED]]
        across = ", running across" if self.grid.is_across else ""
        columns = f": {'; '.join(uses)}" if uses[1:] and self.grid.delimiter else ""
        return [f"Read {read}{across}{columns}.", *notes_on(left_out)]

    def label(self, column: int) -> str:
        noun = "row" if self.grid.is_across else "column"
        return f"{noun} {column + 1}{f' ({excerpt(name)})' if (name := self.head(column)) else ''}"

    def view(self, columns: Sequence[int]) -> TableView:
        rows = [self.header, *self.rows] if self.header else self.rows
        width = max(*self.grid.columns, *columns) + 1
        cells = [row.cells + [""] * (width - len(row.cells)) for row in rows]
        return TableView(cells, bool(self.header), list(columns))

    @property
    def preview(self) -> str:
        """Its first entries."""
        rows = list(filter(self.fits, self.sample)) or self.sample
        if self.roles:
            entries = [" = ".join(map(row.cell, self.roles)) for row in rows]
        else:
            entries = [cell for row in rows for cell in row.filled]
        shown = [entry[:20] for entry in entries[:_ROWS_PREVIEWED]]
        return ", ".join([*shown, "…"] if entries[_ROWS_PREVIEWED:] else shown)

    @property
    def layout(self) -> dict[str, str]:
        """The fields that ask for this way."""
        names = {delimiter: name for name, delimiter in NAMED_SEPARATORS.items()}
        delimiter = self.grid.delimiter
        return {
            "delimiter": "" if delimiter is None else names.get(delimiter, delimiter),
            "across": "yes" if self.grid.is_across else "no",
            "header": str(self.grid.rows[self.start - 1].line) if self.start else "no",
            "columns": ",".join(str(column + 1) for column in self.roles) or "all",
        }


def _adds_up(rows: list[Row]) -> bool:
    """Whether one of the last row's numbers is the sum of its like in the rows above."""
    *above, last = ([part for part in row.text.split() if is_number(part)][::-1] for row in rows)
    sums = (sum(value_of(own[n]) for own in above if own[n:]) for n in range(len(last)))
    return any(
        total and abs(total - value_of(own)) < 0.01 for total, own in zip(sums, last, strict=True)
    )


def value_of(number: str) -> float:
    """
    >>> [value_of(number) for number in ("1,200", "1,5", "1.2E+01", "1.2.3")]
    [1200.0, 1.5, 12.0, nan]
    """
    try:
        return float(re.sub(r"[,'](?=\d{3}\b)", "", number).replace(",", "."))
    except ValueError:
        return math.nan


def notes_on(left_out: Mapping[str, list[Row]]) -> Iterable[str]:
    for reason, rows in left_out.items():
        if rows:
            lines = ", ".join(str(row.line) for row in rows[:_ROWS_NAMED])
            more = f" and {len(rows) - _ROWS_NAMED:,} more" if rows[_ROWS_NAMED:] else ""
            noun = "lines" if rows[1:] else "line"
            yield f"Left out {noun} {lines}{more} ({reason}): {excerpt(rows[0].text, 60)}"
