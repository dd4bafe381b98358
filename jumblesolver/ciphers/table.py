"""Tokens and their outputs, from a typed list or a spreadsheet's columns.

The text is the best evidence of how its table is meant: the tokens have to cut it, and the outputs
may well spell English.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, cycle
from string import ascii_uppercase
from typing import NamedTuple

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt
from jumblesolver.segmenter.first import Segmenter
from jumblesolver.tables import reader
from jumblesolver.tables.grids import DELIMITERS, SPACE, WHOLE_LINE
from jumblesolver.tables.layout import AUTOMATIC, Layout
from jumblesolver.tables.table import Kind, Table, TableView

Pairs = list[tuple[str, str]]

TOKEN = Kind("token", r"(token|symbol|sign|code|cipher ?(text)?|input|from|key|name|word)s?")
OUTPUT = Kind(
    "output",
    r"(output|to|value|letter|plain ?(text)?|substitution|replacement|meaning)s?",
)

_HEADING_ROWS = 6
_SIDES = re.compile(r"(?i)(plain|cipher) ?(text)?")


class TokenTable(NamedTuple):
    pairs: Pairs
    table_notes: list[str]
    view: TableView | None = None
    is_list: bool = False  # Whether it has no column of outputs.


@dataclass(frozen=True)
class Use:
    """What a table is wanted for."""

    text: str = ""  # Its start.
    reverse: bool = False
    fill: str | None = None
    reads_well: Callable[[str, bool], bool] = lambda text, strictly: False  # As English.


def parse_table(text: str, layout: Layout = AUTOMATIC, use: Use | None = None) -> TokenTable:
    """
    >>> parse_table("a, ab, bc").pairs
    [('a', 'a'), ('ab', 'ab'), ('bc', 'bc')]
    >>> parse_table("Pokémon;Letter\\nMr. Mime;M\\n\\nAbra;A").pairs
    [('Mr. Mime', 'M'), ('Abra', 'A')]
    >>> parse_table("A,zo\\nB,ki", use=Use("kizo")).pairs
    [('zo', 'A'), ('ki', 'B')]
    """
    ways = reader.ways_to_read(
        text, layout, [TOKEN, OUTPUT], may_run_across=True, may_be_a_list=True
    )
    if not ways:
        return TokenTable([], [], as_view([]), is_list=True)
    table = _settled(ways, layout, use or Use())
    _check_rows(table, layout)
    pairs = _pairs(table)
    notes = table.notes(counted(len(pairs), "token"))
    if table.columns[1:]:
        return TokenTable(pairs, notes, table.view(table.columns))
    header = [[table.header.text, ""]] if table.header else []
    view = TableView(header + [[token, ""] for token, _ in pairs], bool(header), [0, 1])
    return TokenTable(pairs, notes, view, is_list=True)


def _settled(ways: list[Table], layout: Layout, use: Use) -> Table:
    """With no text there is no result yet, and so nothing to ask."""
    cut = cache(lambda table: _cut(table, use))

    def by_text(table: Table) -> tuple[int, int]:
        """How much of it is cut, and then in how few pieces, since single letters cut anything."""
        return sum(len(token.replace(" ", "")) for token, _ in cut(table)), -len(cut(table))

    def by_english(strictly: bool) -> reader.Evidence:
        def weigh(table: Table) -> bool:
            outputs = [output for _, output in cut(table)]
            spells = any(token != output.lower() for token, output in cut(table))
            is_letters = spells and all(len(output) == 1 for output in outputs)
            return is_letters and use.reads_well("".join(outputs), strictly)

        return weigh

    def by_direction(table: Table) -> bool:
        """Only the text can show that a table runs across."""
        may_run_down = any(way.roles and not way.grid.is_across for way in cutting)
        return not (table.grid.is_across and may_run_down)

    def by_start(table: Table) -> tuple[bool, bool]:
        """A fill counts every row, so there a first one that stands out is in doubt."""
        is_whole_alphabet = use.fill == "letters" and not len(_pairs(table)) % len(ascii_uppercase)
        return is_whole_alphabet, table.is_likely_start or bool(use.fill and _stands_out(table))

    if not layout.columns:
        ways = list(filter(_has_a_usual_form, [*ways, *_with_several_columns(ways)])) or ways
    cutting = reader.left_standing(ways, _by_delimiter, by_text)
    ways = reader.left_standing(
        cutting,
        _by_token_and_output,
        by_english(strictly=True),
        by_direction,
        by_start,
        lambda table: _by_names(table, use),
        reader.by_delimiter,
        _by_form,
        reader.by_numbering,
        lambda table: (-len(table.roles), -sum(table.columns[:1])),  # Tokens come first.
        by_english(strictly=False),
    )
    return reader.take_or_ask(ways, lambda table: tuple(cut(table)), "table", "Your table")


def _with_several_columns(ways: list[Table]) -> Iterable[Table]:
    """A hunt's sheet has the letters in one column, and tokens for them in all the others."""
    for way in ways:
        if way.columns[1:] and way.grid.delimiter != SPACE:
            output, numbering = way.columns[1], way.grid.columns[: reader.is_numbered(way)]
            tokens = [n for n in way.grid.columns if n not in (output, *numbering)]
            looks = {reader.look_of(way, n) for n in tokens}
            is_apart = way.header or reader.look_of(way, output) not in looks
            if tokens[1:] and tokens[0] == way.columns[0] and is_apart:
                yield replace(way, roles=dict.fromkeys(tokens, TOKEN) | {output: OUTPUT})


def _has_a_usual_form(table: Table) -> bool:
    """Pairs have rows of one length. A list has one row or one column, or else cells alike."""
    grid, rows = table.grid, table.sample
    if grid.delimiter is None or (grid.delimiter == "=" and grid.columns == [0, 1]):
        return bool(table.roles) or not grid.columns[1:]
    is_headed = bool(table.header and table.header.filled[1:] and table.is_likely_start)
    has_pairs = 2 * sum(2 in (len(row.filled), len(row.cells)) for row in rows) >= len(rows)
    is_even = len(rows) > 1 and (has_pairs or len({len(row.cells) for row in rows}) == 1)
    if table.roles:
        return is_even or is_headed or reader.is_numbered(table)
    are_alike = len({reader.look_of(table, n) for n in grid.columns}) == 1
    is_one_token = grid.delimiter == WHOLE_LINE and len(grid.rows) == 1 and " " in rows[0].text
    is_list = not grid.columns[1:] or not is_even or (are_alike and not has_pairs)
    return is_list and not (is_headed or grid.is_across or is_one_token)


def _by_delimiter(table: Table) -> bool:
    """Spaces and colons may be a part of a token, but tabs and commas are not, without quotes."""
    if table.grid.delimiter in (None, *DELIMITERS):
        return True
    parted = sum(any(mark in row.text for mark in DELIMITERS) for row in table.sample)
    return 2 * parted < len(table.sample)


def _by_token_and_output(table: Table) -> int:
    """These two names leave no doubt."""
    return sum(table.head(n).lower().rstrip("s") == kind.name for n, kind in table.roles.items())


def _by_names(table: Table, use: Use) -> int:
    """Under Plain and Cipher, the text is on the side that it looks like."""
    heads = [table.head(n).lower() for n in table.columns]
    if not (heads and all(map(_SIDES.fullmatch, heads))):
        return reader.by_header(table)
    side = "plain" if use.reads_well(use.text, False) else "cipher"
    return 2 if heads[-1 if use.reverse else 0].startswith(side) else 0


def _by_form(table: Table) -> int:
    """Columns that differ are pairs. Those that are alike may as well be a long list."""
    if not table.roles:
        return 1
    differ = len({reader.look_of(table, n) for n in table.columns}) > 1
    return 2 if differ or table.grid.delimiter == "\t" or not table.grid.columns[2:] else 0


def _stands_out(table: Table) -> bool:
    """Whether the row above is the only plural, or is written unlike all the others."""
    if table.start != 1 or not table.header:
        return False
    head, cells = table.header.text, [row.text for row in table.sample]
    tests = str.istitle, str.isupper, lambda cell: cell.endswith("s")
    return any(test(head) and not any(map(test, cells)) for test in tests)


def _cut(table: Table, use: Use) -> Pairs:
    """The pieces of the text that are tokens, in lower case, each with its output."""
    if not (text := use.text.lower()).strip():
        return []
    pairs = _pairs(table)
    pairs = filled((token for token, _ in pairs), use.fill) if use.fill else pairs
    sides = ((output, token) for token, output in pairs[::-1]) if use.reverse else pairs[::-1]
    outputs = {piece: output for token, output in sides if (piece := token.lower()) in text}
    runs = Segmenter(outputs).runs(text) if outputs else ()
    return [(token, outputs[token]) for run, _ in runs for token in run]


def _pairs(table: Table) -> Pairs:
    if not table.roles:
        return [(token, token) for row in table.rows for token in row.filled]
    columns = [n for n, kind in table.roles.items() if kind is TOKEN]
    cells = ((row.cell(n), row.cell(table.columns[-1])) for n in columns for row in table.rows)
    return [(token, output or token) for token, output in cells if token]


def _check_rows(table: Table, layout: Layout) -> None:
    """A row that is wider than all the others has a delimiter in one of its cells."""
    if not table.columns[1:]:
        return
    widths = sorted(len(row.cells) for row in table.rows)
    usual = len(table.header.cells) if table.header else widths[(len(widths) - 1) // 2]
    for row in table.rows:
        *tokens, output = map(row.cell, table.columns)
        if any(row.cells[max(usual, 2) :]) and not layout.columns:
            cells = f"{len(row.cells)} cells; the others have {usual}"
            raise InputError("table", f"Line {row.line} has {cells}. Give the columns, or all.")
        if output and not any(tokens):
            message = f"Line {row.line} has the output {excerpt(output)} but no token."
            raise InputError("table", message)


def fewest_tokens(text: str) -> int:
    """A quick count that errs low, so that a vast table is refused without being parsed."""
    rows = len(re.findall(r"(?m)^[ \t,;|]*+.", text)) - _HEADING_ROWS
    return max(rows, *(text.count(mark) // 8 for mark in "\n\t,;|= "))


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
    (*tokens, output), rows = view.columns, [list(row) for row in view.rows]
    present = {row[n] for row in rows[view.has_header :] for n in tokens}
    missing = (token for token in outputs if token not in present)
    rows += [[new if n == tokens[0] else "" for n in range(len(rows[0]))] for new in missing]
    for row in rows[view.has_header :]:
        row[output] = outputs.get(row[tokens[0]], row[output])
    return view._replace(rows=rows)
