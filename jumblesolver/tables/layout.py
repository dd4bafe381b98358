"""What the user has said about how a table is laid out."""

import re
from dataclasses import dataclass
from typing import Annotated, NamedTuple, Self

from jumblesolver.core.errors import InputError
from jumblesolver.core.requests import Parts, Text, about, as_text
from jumblesolver.core.text import whole_number

NAMED_SEPARATORS = {"none": "", "space": " ", "tab": "\t", "comma": ",", "newline": "\n"}
ALL_COLUMNS = ("all",)

_YES_OR_NO = {"": None, "yes": True, "no": False}


@dataclass(frozen=True, kw_only=True)
class WithTable:
    """A request that has a table."""

    delimiter: Annotated[Text, about("What is between cells: any text, space, tab or none")] = ""
    header: Annotated[Text | bool | int, about("Whether there is one: yes, no, or its line")] = ""
    columns: Annotated[Text | Parts, about("The columns to use, by number or name")] = ""
    across: Annotated[Text | bool, about("Whether the table runs across: yes or no")] = ""


@dataclass(frozen=True, kw_only=True)
class WithColumn(WithTable):
    """A request whose result has a row for each line of its table."""

    every_line: Annotated[bool, about("Use every line, even a title or a header")] = False


class Layout(NamedTuple):
    """Whatever is None or empty is worked out."""

    delimiter: str | None = None
    header: bool | int | None = None  # Whether there is one, or its line.
    columns: tuple[str, ...] = ()  # Numbers from 1 or names in the header, in order of their roles.
    across: bool | None = None  # Whether its entries are columns, and not rows.

    @classmethod
    def of(cls, request: WithTable) -> Self:
        header, across = _answer(request.header), _answer(request.across)
        if isinstance(header, str):
            raise InputError("header", "Header must be yes, no, or the number of its line.")
        if not isinstance(across, bool | None):
            raise InputError("across", "Across must be yes or no.")
        columns = re.split(r"[,\n]|(?<=\d) (?=\d)", as_text(request.columns).lower())
        return cls(
            NAMED_SEPARATORS.get(request.delimiter, request.delimiter or None),
            header,
            tuple(filter(None, map(str.strip, columns))),
            across,
        )


def _answer(value: str | int) -> str | int | None:
    if isinstance(value, str):
        return _YES_OR_NO.get(value.strip().lower(), whole_number(value) or value)
    return value


AUTOMATIC = Layout()
