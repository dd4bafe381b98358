"""Tokens and their outputs, from a typed list or a spreadsheet's columns.

The table's looks say which column is which. But the text decides: if another column cuts more of
it, down or across, then that column holds the tokens.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count, cycle, permutations
from string import ascii_uppercase
from typing import NamedTuple

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt, whole_number
from jumblesolver.segmenter.first import Segmenter
from jumblesolver.tables.cells import MARKS
from jumblesolver.tables.layout import ALL_COLUMNS, AUTOMATIC, Layout
from jumblesolver.tables.reader import Table, read_table
from jumblesolver.tables.view import TableView

Pairs = list[tuple[str, str]]

_HEADING_ROWS = 6
_MOST_ROWS_ACROSS, _MOST_COLUMNS = 4, 8  # For the other ways that are tried.
_TOKEN, _OUTPUT = re.compile("(?i)tokens?"), re.compile("(?i)outputs?")
_NAMES = re.compile(
    r"(?i)(token|symbol|code|cipher(text)?|input|from|key|name|word|output|to|value|letter"
    r"|plain(text)?|substitution|replacement|meaning)s?"
)


class TokenTable(NamedTuple):
    pairs: Pairs
    table_notes: list[str]
    view: TableView | None = None
    is_list: bool = False  # Whether it has no column of outputs.


class Sample(NamedTuple):
    """The start of the text to be cut, which is the best evidence of how its table is laid out."""

    text: str = ""
    is_in_reverse: bool = False
    english_cost: Callable[[str], int] = len


class _Roles(NamedTuple):
    """One way to read a table."""

    table: Table
    columns: list[int]  # That of the tokens, and that of the outputs. A mere list has none.


def parse_table(text: str, layout: Layout = AUTOMATIC, sample: Sample | None = None) -> TokenTable:
    """A token with no output of its own stands for itself.

    >>> parse_table("a, ab, bc").pairs
    [('a', 'a'), ('ab', 'ab'), ('bc', 'bc')]
    >>> parse_table("Pokémon;Letter\\nMr. Mime;M\\n\\nAbra;A").pairs
    [('Mr. Mime', 'M'), ('Abra', 'A')]
    >>> parse_table("A,zo\\nB,ki", sample=Sample("kizo")).pairs
    [('zo', 'A'), ('ki', 'B')]
    """
    table = read_table(text, layout, _NAMES, " " if _has_spaced_cells(text) else "")
    roles = _Roles(table, _columns(table))
    if sample and sample.text.strip():
        ways = [roles, *_other_roles(text, roles)]
        is_list = not roles.columns
        best = max(ways, key=lambda each: _merit(each, sample, is_list))
        roles = _with_best_outputs(best, sample)
    table, columns = roles
    if columns:
        pairs = _pairs(table, columns[0], columns[-1])
    else:
        pairs = [(token, token) for row in table.rows for token in row.filled]
    names = dict(zip(columns, ("the token", "its output"), strict=False))
    notes = table.summary(counted(len(pairs), "token"), names, _remarks(table, columns))
    if columns[1:]:
        return TokenTable(pairs, notes, table.view(columns))
    header = [[" ".join(table.header.filled), ""]] if table.header else []
    view = TableView(header + [[token, ""] for token, _ in pairs], bool(header), [0, 1])
    return TokenTable(pairs, notes, view, is_list=True)


def _other_roles(text: str, usual: _Roles) -> Iterator[_Roles]:
    """Every other way to read a table that the user has not ruled out."""
    table, layout = usual.table, usual.table.layout
    tables = [table]
    if table.header and layout.header is None:
        tables.append(replace(table, header=None, rows=table.all_rows))
    may_run_across = layout.across is None and table.delimiter != "="
    if may_run_across and 1 < len(table.all_rows) <= _MOST_ROWS_ACROSS:
        tables.append(table.turned(_NAMES))
    for each in tables:
        used = each.columns[:_MOST_COLUMNS]
        if layout.columns:
            fits = layout.columns != ALL_COLUMNS and all(
                (whole_number(c) or 0) - 1 in used for c in layout.columns
            )
            yield from [_Roles(each, each.chosen()[:2])] if fits else []
        elif usual.columns or each.is_across:
            yield from (_Roles(each, list(pair)) for pair in permutations(used, 2))
    if table.delimiter in MARKS and layout.delimiter is None:
        yield _Roles(read_table(text, layout._replace(delimiter=""), _NAMES), [])


def _cells(roles: _Roles, sample: Sample) -> dict[str, str]:
    """What the text is cut into, in lower case, and what each becomes."""
    columns, rows = roles.columns, roles.table.rows[::-1]
    if not columns:
        return {cell.lower(): cell for row in rows for cell in row.filled}
    source, target = (
        (columns[-1], columns[0]) if sample.is_in_reverse else (columns[0], columns[-1])
    )
    return {row.cell(source).lower(): row.cell(target) for row in rows if row.cell(source)}


def _cut(cells: dict[str, str], sample: Sample) -> list[str]:
    text = sample.text.lower()
    present = [cell for cell in cells if cell in text]
    return [token for run, _ in Segmenter(present).runs(text) for token in run] if present else []


def _merit(roles: _Roles, sample: Sample, is_list: bool) -> tuple[int, int, bool]:
    """How much of the text its tokens cut, and then in how few pieces: single letters cut anything.

    After that, two rows across beat one long list.
    """
    cells = _cells(roles, sample)
    pieces = _cut(cells, sample)
    spells = all(len(output) == 1 for output in cells.values()) and any(cell[1:] for cell in cells)
    return len("".join(pieces)), -len(pieces), is_list and spells and roles.table.is_across


def _with_best_outputs(roles: _Roles, sample: Sample) -> _Roles:
    """Of several other columns, the one that gives English, unless the header names one."""
    table, columns = roles
    if not columns or table.layout.columns or sample.is_in_reverse or table.named(_OUTPUT):
        return roles

    def cost(column: int) -> float:
        cells = _cells(_Roles(table, [columns[0], column]), sample)
        outputs = [cells[token] for token in _cut(cells, sample)]
        is_letters = bool(outputs) and all(
            len(output) == 1 and output.isalpha() for output in outputs
        )
        return sample.english_cost("".join(outputs)) if is_letters else math.inf

    others = [n for n in table.columns[:_MOST_COLUMNS] if n not in columns]
    return _Roles(table, [columns[0], min([columns[-1], *others], key=cost)]) if others else roles


def fewest_tokens(text: str) -> int:
    """A quick count that errs low, so that a vast table is refused without being parsed."""
    rows = len(re.findall(r"(?m)^[ \t,;|]*+.", text)) - _HEADING_ROWS
    return max(rows, *(text.count(mark) // 8 for mark in "\n\t,;|= "))


def _has_spaced_cells(text: str) -> bool:
    """One entry a line is one token, spaces and all, unless each is a word and a code."""
    lines = [words for line in text.split("\n") if (words := line.split())]
    if len(lines) == 1:
        return True
    if any(len(words) != 2 for words in lines) or len({words[0] for words in lines}) == 1:
        return False
    under_any_header = zip(*lines[len(lines) > 2 :], strict=True)
    return any(
        all(not c[1:] or c.lower() == c.upper() for c in cells) for cells in under_any_header
    )


def _columns(table: Table) -> list[int]:
    """That of the tokens, and that of the outputs. There are none in a mere list."""
    if table.layout.columns:
        return [] if table.layout.columns == ALL_COLUMNS else table.chosen()[:2]
    if table.header and table.header.filled[1:]:
        headed = [n for n, name in enumerate(table.header.cells) if name]
        named = table.named(_NAMES)
        others = named if named[1:] else [*table.columns, *headed]
        outputs = table.named(_OUTPUT)
        token = [*table.named(_TOKEN), *(n for n in others if n not in outputs), *headed][0]
        return list(dict.fromkeys([token, *outputs, *others]))[:2]
    columns, rows = table.columns, table.rows
    if len(columns) < 2 or not (rows[1:] or (table.delimiter == "=" and len(columns) == 2)):
        return []
    if 2 * sum(len(row.filled) == 2 or len(row.cells) == 2 for row in rows) >= len(rows):
        return columns[:2]
    is_even = len({len(row.cells) for row in rows}) == 1
    kinds = {frozenset(_kind(row.cell(n)) for row in rows) for n in columns}
    return columns[:2] if is_even and (len(kinds) > 1 or table.delimiter == "\t") else []


def _kind(cell: str) -> tuple[bool, ...]:
    return cell.isdigit(), cell.islower(), cell.isupper(), " " in cell


def _pairs(table: Table, tokens: int, outputs: int) -> Pairs:
    """A row that is wider than all the others has a delimiter in one of its cells."""
    widths = sorted(len(row.cells) for row in table.rows)
    usual = len(table.header.cells) if table.header else widths[(len(widths) - 1) // 2]
    pairs = []
    for row in table.rows:
        if any(row.cells[max(usual, 2) :]) and not table.layout.columns:
            cells = f"{len(row.cells)} cells; the others have {usual}"
            raise InputError("table", f"Line {row.line} has {cells}. Give the columns, or all.")
        if token := row.cell(tokens):
            pairs.append((token, row.cell(outputs) or token))
        elif output := row.cell(outputs):
            message = f"Line {row.line} has the output {excerpt(output)} but no token."
            raise InputError("table", message)
        else:
            table.skip(row, "no token")
    return pairs


def _remarks(table: Table, columns: list[int]) -> list[str]:
    if table.layout.delimiter is not None or not table.rows[1:]:
        return []
    if table.delimiter == " ":
        return ["Spaces were taken to separate its cells."]
    if table.delimiter and not columns and table.columns[1:]:
        return ["Every cell was taken as a token."]
    if not table.delimiter and all(row.cells[0].count(" ") == 1 for row in table.rows):
        return ["Each line was taken as one token. For two columns, give the delimiter: space."]
    if not table.delimiter and any(re.search("[,;\t=]", row.cells[0]) for row in table.rows):
        return ["Each line was taken as one token, even those that look like several."]
    return []


def filled(tokens: Iterable[str], fill: str) -> Pairs:
    """
    >>> filled(["x", "yy"], "letters"), filled(["x", "yy"], "from0")
    ([('x', 'A'), ('yy', 'B')], [('x', '0'), ('yy', '1')])
    """
    outputs = cycle(ascii_uppercase) if fill == "letters" else map(str, count(int(fill[-1])))
    return list(zip(dict.fromkeys(tokens), outputs, strict=False))


def as_view(pairs: Pairs) -> TableView:
    rows = ([token, "" if output == token else output] for token, output in pairs)
    return TableView([["Token", "Output"], *rows], has_header=True, columns=[0, 1])


def with_outputs(view: TableView, outputs: Mapping[str, str]) -> TableView:
    """A table with new outputs for some of its tokens. New tokens are added at its end."""
    (token, output), rows = view.columns, [list(row) for row in view.rows]
    present, width = {row[token] for row in rows[view.has_header :]}, len(rows[0])
    rows += [
        [new if n == token else "" for n in range(width)] for new in outputs if new not in present
    ]
    for row in rows[view.has_header :]:
        row[output] = outputs.get(row[token], row[output])
    return view._replace(rows=rows)
