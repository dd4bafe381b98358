"""Writing cells for a spreadsheet, or for another program."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from types import SimpleNamespace

Cells = Iterable[Sequence[object]]

_FORMULA_STARTS = "=", "+", "-", "@", "\t", "\r"
_MORSE = re.compile(r"[-./ ]*")  # It may start with a dash, but is never a formula.
_SMALL_NUMBER = re.compile("0|[1-9][0-9]{0,10}")  # Excel shows a longer one as 1.2E+11.
# Excel's limits are 255 for a literal and 8,192 for a formula, and an emoji counts as two.
_LITERAL = re.compile(".{1,127}")
_LONGEST_FORMULA = 4_096


def to_csv(rows: Cells, delimiter: str = ",") -> str:
    """For programs. Text that a spreadsheet would run as a formula gets an apostrophe.

    >>> to_csv([["=A1", -3, None], [""]])
    "'=A1,-3,\\n\\n"
    """
    return _written(rows, delimiter, _without_formula)


def to_sheet(rows: Cells, delimiter: str) -> str:
    """For a spreadsheet. Other text that it might change is written as a formula that gives it.

    >>> print(to_sheet([["=A1", "-.-. /", "007", "cold feet", "12"]], ";"), end="")
    '=A1;-.-. /;"=""007""\";cold feet;12
    """
    return _written(rows, delimiter, _as_text)


def to_csv_file(rows: Cells) -> str:
    """Without the byte order mark, Excel would not take the file for UTF-8."""
    return "\ufeff" + to_sheet(rows, ",")


def _written(rows: Cells, delimiter: str, guard: Callable[[str], str]) -> str:
    output, guard = io.StringIO(), cache(guard)
    # Older Pythons quote only the line breaks that are in the terminator, so it must have both.
    lines = SimpleNamespace(write=lambda line: output.write(line.removesuffix("\r\n") + "\n"))
    writer = csv.writer(lines, delimiter=delimiter, lineterminator="\r\n")
    for row in rows:
        is_blank = all(cell in ("", None) for cell in row)
        writer.writerow([] if is_blank else [guard(c) if isinstance(c, str) else c for c in row])
    return output.getvalue()


def _without_formula(text: str) -> str:
    is_formula = text.lstrip(" ").startswith(_FORMULA_STARTS) and not _MORSE.fullmatch(text)
    return f"'{text}" if is_formula else text


def _as_text(text: str) -> str:
    if _is_words(text) or _SMALL_NUMBER.fullmatch(text) or _MORSE.fullmatch(text):
        return text
    if text != (guarded := _without_formula(text)):
        return guarded
    literals = (part.replace('"', '""') for part in _LITERAL.findall(text))
    formula = "=" + "&".join(f'"{literal}"' for literal in literals)
    if len(formula) <= _LONGEST_FORMULA and "\n" not in text and "\r" not in text:
        return formula
    # No formula can hold it. No date is so long or has two lines, so a first letter makes it text.
    return text if text[0].isalpha() else f"'{text}"


def _is_words(text: str) -> bool:
    """Numbers, dates and times need a numeral. Formulas and errors start with a sign."""
    has_numeral = any(map(str.isnumeric, text))
    return text[:1].isalpha() and not has_numeral and text.strip().upper() not in ("TRUE", "FALSE")
