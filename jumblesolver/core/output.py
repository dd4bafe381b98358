"""Results as JSON, and as cells for a spreadsheet."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

Cells = Iterable[Sequence[object]]

_FORMULA_STARTS = "=", "+", "-", "@", "\t", "\r"


def to_json(result: object, indent: int | None = None) -> str:
    return json.dumps(result, default=vars, ensure_ascii=False, indent=indent)


def to_csv(rows: Cells, delimiter: str = ",") -> str:
    """Text that a spreadsheet would run as a formula gets the apostrophe that keeps it text.

    >>> to_csv([["=A1", -3, None], [""]])
    "'=A1,-3,\\n\\n"
    """
    output = io.StringIO()
    writer = csv.writer(output, delimiter=delimiter, lineterminator="\n")
    for row in rows:
        writer.writerow(map(_as_text, row) if any(cell not in ("", None) for cell in row) else ())
    return output.getvalue()


def _as_text(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
