"""What the user has said about how a table is laid out."""

import re
from typing import NamedTuple, Self

from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.tables.cells import NAMED_SEPARATORS

ALL_COLUMNS = ("all",)


class Layout(NamedTuple):
    """Whatever is None or empty is worked out."""

    delimiter: str | None = None
    header: bool | int | None = None  # Whether there is one, or its line.
    columns: tuple[str, ...] = ()  # Numbers from 1 or names in the header, in order of their roles.
    across: bool | None = None  # Whether its entries are columns, and not rows.

    @classmethod
    def parse(cls, fields: Fields) -> Self:
        delimiter, columns = fields.text("delimiter"), fields.values.get("columns")
        header, across = (_yes_or_no(fields.values.get(name)) for name in ("header", "across"))
        if not isinstance(header, bool | None) and (header := whole_number(header)) is None:
            raise fields.error("header", "Header must be yes, no, or the number of its line.")
        if not isinstance(across, bool | None):
            raise fields.error("across", "Across must be yes or no.")
        listed = (
            ",".join(map(str, columns)) if isinstance(columns, list) else fields.text("columns")
        )
        return cls(
            NAMED_SEPARATORS.get(delimiter, delimiter) if delimiter else None,
            header,
            tuple(filter(None, map(str.strip, re.split(r",|(?<=\d) (?=\d)", listed.lower())))),
            across,
        )


def _yes_or_no(value: object) -> object:
    words = {"": None, "yes": True, "no": False}
    return words.get(value.strip().lower(), value) if isinstance(value, str) else value


AUTOMATIC = Layout()
