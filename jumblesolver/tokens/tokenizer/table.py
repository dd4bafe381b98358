"""Tokens and their outputs, from a typed list or two spreadsheet columns."""

import re
from collections.abc import Iterable, Iterator
from itertools import count, cycle
from string import ascii_uppercase

from jumblesolver.core.columns import Row, find_delimiter, split_rows
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt

Pairs = list[tuple[str, str]]

FILLS = "letters", "from0", "from1"
NAMED_SEPARATORS = {"none": "", "space": " ", "tab": "\t", "comma": ",", "newline": "\n"}

_HEADING_ROWS = 4
_ARROW = re.compile(r"→| [-=]> ")
_EQUATION = re.compile(r"([^\s=,;]++) *+= *+([^\s=,;]++)")
_EQUATIONS = re.compile(rf"(?:\s*+{_EQUATION.pattern}[,;]?)++\s*+")  # a=1, b=2
_TOKEN_HEADER = re.compile("(?i)tokens?")
_HEADER = re.compile(
    r"(?i)(token|symbol|code|cipher(text)?|input|from|key|name|word|output|to|value|letter"
    r"|plain(text)?|substitution|replacement|meaning)s?"
)


def parse_table(text: str, delimiter: str = "") -> Pairs:
    """A token with no output of its own stands for itself.

    >>> parse_table("a, ab, bc")
    [('a', 'a'), ('ab', 'ab'), ('bc', 'bc')]
    >>> parse_table("Token;Output\\nMr. Mime;M\\n\\nAbra;A")
    [('Mr. Mime', 'M'), ('Abra', 'A')]
    """
    text = text.strip("\n")
    if not delimiter and "\t" not in text:
        text = _ARROW.sub("=", text)
        if _EQUATIONS.fullmatch(text):
            return _EQUATION.findall(text)
    delimiter = delimiter or find_delimiter(text) or _space_or_nothing(text)
    rows = split_rows(re.sub(" +", " ", text) if delimiter == " " else text, delimiter)
    if named := _named_columns(rows):
        return _two_columns(named)
    if len(rows) > 1 and 2 * sum(len(row.cells) == 2 for row in rows) >= len(rows):
        return _two_columns(_without_title(rows))
    if len(rows) > 1 and delimiter == "\t" and len(rows[-1].cells) > 2:
        message = f"The table has {len(rows[-1].cells)} columns. Keep two: token, then output."
        raise InputError("table", message)
    tokens = [cell for row in _without_title(rows) for cell in row.cells if cell]
    return [(token, token) for token in tokens]


def fewest_tokens(text: str) -> int:
    """A quick count that errs low, so that a vast table is refused without being parsed."""
    rows = len(re.findall(r"(?m)^[ \t,;|]*+.", text)) - _HEADING_ROWS
    return max(rows, *(text.count(mark) // 8 for mark in "\n\t,;|= "))


def _space_or_nothing(text: str) -> str:
    """Spaces separate tokens, unless there are several lines and some have none: "Mr. Mime"."""
    return " " if all(" " in line.strip() for line in text.split("\n") if line.strip()) else ""


def _heading(rows: list[Row]) -> Iterator[tuple[list[str], list[Row]]]:
    """The cells of each row that could be a header, with the rows under it."""
    for index, row in enumerate(rows[: min(_HEADING_ROWS, len(rows) - 1)]):
        yield row.cells, rows[index + 1 :]


def _named_columns(rows: list[Row]) -> list[Row]:
    """The tokens and outputs under a header of several columns, then any cells that it lacks."""
    for header, body in _heading(rows):
        named = [i for i, cell in enumerate(header) if _HEADER.fullmatch(cell)]
        named.sort(key=lambda i: not _TOKEN_HEADER.fullmatch(header[i]))
        if named[1:] or (header[1:] and named and _TOKEN_HEADER.fullmatch(header[named[0]])):
            columns = [*named, *(i for i in range(len(header)) if i not in named)][:2]
            return [
                Row(line, ["".join(cells[i : i + 1]) for i in columns] + cells[len(header) :])
                for line, cells in body
            ]
    return []


def _without_title(rows: list[Row]) -> list[Row]:
    """A title is "Tokens", or has a space and stands above a blank line or above wider rows."""
    for header, body in _heading(rows):
        if _TOKEN_HEADER.fullmatch("".join(header)):
            return body
    if len(rows) < 3 or " " not in rows[0].cells[0] or any(rows[0].cells[1:]):
        return rows
    is_apart = rows[1].line > rows[0].line + 1 and rows[2].line == rows[1].line + 1
    return rows[1:] if is_apart or len(rows[0].cells) < len(rows[1].cells) else rows


def _two_columns(rows: list[Row]) -> Pairs:
    pairs = []
    for line, (token, *outputs) in rows:
        if any(outputs[1:]):
            raise InputError(
                "table", f"Line {line} has {len(outputs) + 1} cells; the others have 2."
            )
        if not token:
            raise InputError(
                "table", f"Line {line} has the output {excerpt(outputs[0])} but no token."
            )
        pairs.append((token, "".join(outputs) or token))
    return pairs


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
