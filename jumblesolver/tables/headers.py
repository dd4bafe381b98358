"""Deciding whether a table's first row is a header, in any language.

A header is a row of names over a column of something else, such as numbers, single letters or
codes.
"""

import re
from collections.abc import Sequence

from jumblesolver.tables.cells import Row

_SAMPLE_ROWS = 50
_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*(?:[eE][-+]\d\d?)?")  # A spreadsheet may write 1.2E+01.
_SHORTEST_NAME = 3
_LONGEST_CODE = 3  # Cells that all have one length, up to this, are codes.
_ROWS_TO_TRUST_A_LENGTH = 8


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_header(row: Row, body: Sequence[Row], names: re.Pattern[str]) -> bool:
    """`names` are the usual column names, which mark a header even over similar cells."""
    heads, body = row.filled, body[:_SAMPLE_ROWS]
    if not body or not all(re.search(r"[^\W\d]|#", head) for head in heads):
        return False
    named = {head.lower() for head in heads if names.fullmatch(head)}
    if len(heads) == 1:
        cells = [other.filled[0] for other in body]
        if any(other.filled[1:] for other in body):
            return bool(named)
        is_in_order = (
            heads[0].lower() < cells[0].lower() and heads[0].istitle() == cells[0].istitle()
        )
        return bool(named and not is_in_order) or _has_no_letters(heads[0], cells)
    columns = [[o.cell(n) for o in body if o.cell(n)] for n in range(len(row.cells))]
    if any(map(_is_a_letter_like_the_rest, row.cells, columns)):
        return False
    has_capitals = all(head[0].isupper() and head[1:].islower() for head in heads)
    is_lower = (bool(cells[1:]) and not any(map(str.istitle, cells)) for cells in columns)
    return (
        len(named) > 1 or (has_capitals and all(is_lower)) or any(map(_differs, row.cells, columns))
    )


def _is_a_letter_like_the_rest(head: str, cells: list[str]) -> bool:
    return all(len(cell) == 1 and cell.isalpha() for cell in [head, *cells])


def _has_no_letters(head: str, cells: list[str]) -> bool:
    return len(head) >= _SHORTEST_NAME and not any(map(str.isalpha, "".join(cells)))


def _differs(head: str, cells: list[str]) -> bool:
    if not head or not cells:
        return False
    if 4 * sum(map(is_number, cells)) >= 3 * len(cells) or _has_no_letters(head, cells):
        return True
    lengths = {len(cell) for cell in cells}
    is_code = max(lengths) <= _LONGEST_CODE and (max(lengths) == 1 or len(cells) > 2)
    is_even = len(lengths) == 1 and (is_code or len(cells) >= _ROWS_TO_TRUST_A_LENGTH)
    return is_even and len(head) > max(lengths) + 1
