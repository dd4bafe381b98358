"""Tables that are not written as lines of cells: JSON, and pairs such as `a=1, b=2`."""

import json
import re
from contextlib import suppress

from jumblesolver.tables.cells import Row

_ARROW = re.compile(r"→| [-=]> ")
_PAIR = re.compile(r"([^=,;\s][^=,;\n]*+)= *+([^=,;\n]*+)(?:[,;\n][,;\s]*+|$)")
_SPACED_PAIR = re.compile(r"([^\s=,;]++) *+= *+([^\s=,;]++(?! *=)|)[\s,;]*+")
_COLON_PAIRS = re.compile(r"[^:,\n]+: [^:,\n]+(?:, *[^:,\n]+: [^:,\n]+)+")


def with_equals_signs(text: str) -> str:
    """
    >>> with_equals_signs("a: 1, b: 2"), with_equals_signs("a → 1")
    ('a=1, b=2', 'a = 1')
    """
    if "\t" in text:
        return text
    return _ARROW.sub(
        "=", text.replace(": ", "=") if _COLON_PAIRS.fullmatch(text.strip()) else text
    )


def json_rows(text: str) -> tuple[Row | None, list[Row]]:
    """Any header, and the rows. There are none if the text is not JSON.

    >>> [row.cells for row in json_rows('{"a": 1, "b": ["X", "Y"]}')[1]]
    [['a', '1'], ['b', 'X'], ['b', 'Y']]
    """
    value = None
    with suppress(ValueError, RecursionError):
        value = json.loads(text, parse_int=str, parse_float=str)
    header, items = None, value if isinstance(value, list) else []
    if isinstance(value, dict):
        items = [
            [k, v] for k, own in value.items() for v in (own if isinstance(own, list) else [own])
        ]
    elif items and all(isinstance(item, dict) for item in items):
        header = Row(1, list(dict.fromkeys(name for item in items for name in item)))
        items = [list(map(item.get, header.cells)) for item in items]
    cells = (item if isinstance(item, list) else [item] for item in items)
    rows = [
        Row(n, [str(cell or "") for cell in own]) for n, own in enumerate(cells, 1 + bool(header))
    ]
    return header, rows


def pair_rows(text: str) -> list[Row]:
    """The rows of a text like `a=1, b=2`. One pair on each line is left to the usual reader.

    >>> [row.cells for row in pair_rows("Bulbasaur=A, Mr. Mime=M")], len(pair_rows("a=1 b=2"))
    ([['Bulbasaur', 'A'], ['Mr. Mime', 'M']], 2)
    """
    text = text.strip()
    if "\t" in text or (not re.search("=.*=", text) and "\n" in text):
        return []
    for pattern in (_PAIR, _SPACED_PAIR):
        rows, place, line = [], 0, 1
        while pair := pattern.match(text, place):
            rows.append(Row(line, [cell.strip() for cell in pair.groups()]))
            place, line = pair.end(), line + pair[0].count("\n")
        if place == len(text):
            return rows
    return []
