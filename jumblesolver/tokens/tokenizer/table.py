"""Tokens and their outputs, from a typed list or a spreadsheet's columns."""

import re
from collections.abc import Iterable
from itertools import count, cycle
from string import ascii_uppercase
from typing import NamedTuple

from jumblesolver.core.errors import InputError
from jumblesolver.core.tables.reader import ALL_COLUMNS, AUTOMATIC, Layout, Table, read_table
from jumblesolver.core.text import counted, excerpt

Pairs = list[tuple[str, str]]

FILLS = "letters", "from0", "from1"

_HEADING_ROWS = 6
_TOKEN, _OUTPUT = re.compile("(?i)tokens?"), re.compile("(?i)outputs?")
_NAMES = re.compile(
    r"(?i)(token|symbol|code|cipher(text)?|input|from|key|name|word|output|to|value|letter"
    r"|plain(text)?|substitution|replacement|meaning)s?"
)


class TokenTable(NamedTuple):
    pairs: Pairs
    table_notes: list[str]


def parse_table(text: str, layout: Layout = AUTOMATIC) -> TokenTable:
    """A token with no output of its own stands for itself.

    >>> parse_table("a, ab, bc").pairs
    [('a', 'a'), ('ab', 'ab'), ('bc', 'bc')]
    >>> parse_table("Pokémon;Letter\\nMr. Mime;M\\n\\nAbra;A").pairs
    [('Mr. Mime', 'M'), ('Abra', 'A')]
    """
    table = read_table(text, layout, _NAMES, " " if _has_spaced_cells(text) else "")
    if columns := _columns(table):
        pairs = _pairs(table, columns[0], columns[-1])
    else:
        pairs = [(token, token) for row in table.rows for token in row.filled]
    roles = dict(zip(columns, ("the token", "its output"), strict=False))
    read = counted(len(pairs), "token")
    return TokenTable(pairs, table.summary(read, roles, _remarks(table, columns)))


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


def as_text(pairs: Pairs) -> str:
    """Two columns that `parse_table` reads back."""

    def cell(text: str) -> str:
        needs_quotes = '"' in text or text != text.strip()
        return '"' + text.replace('"', '""') + '"' if needs_quotes else text

    return "\n".join(
        f"{cell(token)}\t{cell(output)}" for token, output in [("Token", "Output"), *pairs]
    )
