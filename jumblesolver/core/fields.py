"""Reading and checking a request's fields.

Pages, JSON routes, commands and Python functions all hand their values over as `Fields`. Each
method returns a value of one type, or raises an `InputError` that names the field.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import wraps
from itertools import islice
from typing import Protocol, Self, TypeVar

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy

_MOST_UNKNOWN = 5  # Fields that are noted.


@dataclass(frozen=True)
class Fields:
    """Untrusted values by name. A field that is absent or null takes its default."""

    values: Mapping[str, object]
    prefix: str = ""

    @classmethod
    def of(cls, value: object, path: str = "") -> Self:
        if not isinstance(value, Mapping):
            raise InputError(path or "body", f"{path or 'The body'} must be a JSON object.")
        return cls(value, f"{path}." if path else "")

    def __contains__(self, name: str) -> bool:
        return self.values.get(name) is not None

    def error(self, name: str, message: str) -> InputError:
        return InputError(self.prefix + name, message)

    def text(self, name: str, most: int = limits.NAME_CHARACTERS) -> str:
        return tidy(self.untidied(name, most))

    def untidied(self, name: str, most: int) -> str:
        """A text with its curly quotes and long dashes still in it."""
        if (value := self.values.get(name)) is None:
            return ""
        if not isinstance(value, str):
            raise self.error(name, f"{_label(name)} must be text.")
        if len(value) > most:
            kind = TooLargeError if most >= limits.TEXT_CHARACTERS else InputError
            message = f"{_label(name)} has {len(value):,} characters; the limit is {most:,}."
            raise kind(self.prefix + name, message)
        return value

    def lines(self, name: str) -> str:
        """A long text as it was typed. It may also be given as a list of its lines."""
        value = self.values.get(name)
        if isinstance(value, list | tuple) and all(isinstance(line, str) for line in value):
            value = "\n".join(value)
        return Fields({name: value}, self.prefix).untidied(name, limits.TEXT_CHARACTERS)

    def number(self, name: str, default: int, least: int, most: int) -> int:
        number = whole_number(self.values[name]) if name in self else default
        if number is None or not least <= number <= most:
            raise self.error(
                name, f"{_label(name)} must be a whole number from {least} to {most:,}."
            )
        return number

    def flag(self, name: str) -> bool:
        value = self.values[name] if name in self else False
        if not isinstance(value, bool):
            raise self.error(name, f"{_label(name)} must be true or false.")
        return value

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        value = self.text(name).strip().lower() or default
        if value not in choices:
            message = f"{_label(name)} {excerpt(value)} is not one of: {', '.join(choices)}."
            raise self.error(name, message)
        return value

    def items(self, name: str, most: int) -> list[object]:
        value = self.values[name] if name in self else []
        if not isinstance(value, list | tuple):
            raise self.error(name, f"{_label(name)} must be a list.")
        if len(value) > most:
            message = f"{_label(name)} has {len(value):,} entries; the limit is {most:,}."
            raise self.error(name, message)
        return list(value)

    def texts(self, name: str, most: int, longest: int = limits.NAME_CHARACTERS) -> list[str]:
        return [
            Fields({name: item}, self.prefix).text(name, longest) for item in self.items(name, most)
        ]

    def joined(self, name: str, most: int = limits.NAME_CHARACTERS, separator: str = " ") -> str:
        """A text, which may also be given as a number or as a list of its parts.

        >>> Fields({"shape": [11, "THE", 4]}).joined("shape"), Fields({"shape": 4}).joined("shape")
        ('11 THE 4', '4')
        """
        value = self.values.get(name)
        parts = value if isinstance(value, list | tuple | set | frozenset) else [value]
        if all(type(part) in (str, int) for part in parts):
            value = separator.join(map(str, parts))
        return Fields({name: value}, self.prefix).text(name, most)

    def records(
        self,
        name: str,
        most: int,
        expand: Callable[[str], Mapping[str, object]],
        split: Callable[[str], list[str]],
    ) -> list["Fields"]:
        """A list of objects, which may also be written as on the command line.

        `expand` makes an object of an item that is text, and `split` makes items of one long text.
        """
        value = self.values.get(name)
        listed = Fields({name: split(value) if isinstance(value, str) else value}, self.prefix)
        return [
            Fields.of(expand(item) if isinstance(item, str) else item, f"{self.prefix}{name}[{n}]")
            for n, item in enumerate(listed.items(name, most))
        ]

    def page(self) -> slice:
        """The part of a ranked list that `limit` and `offset` ask for."""
        offset = self.number("offset", 0, 0, limits.OFFSET)
        return slice(offset, offset + self.number("limit", 20, 0, limits.PAGE_SIZE))


class _HasMessages(Protocol):
    messages: list[str]


Result = TypeVar("Result", bound=_HasMessages)
Solver = Callable[[Fields, Library], Result]


def takes(names: str, **records: str) -> Callable[[Solver[Result]], Solver[Result]]:
    """Declare a tool's fields, and those of the objects in its lists. Any other gets a note."""

    def decorate(solve: Solver[Result]) -> Solver[Result]:
        @wraps(solve)
        def solve_and_note(fields: Fields, library: Library) -> Result:
            result = solve(fields, library)
            notes = list(_unknown(fields.values, [*names.split(), *records]))
            for name, known in records.items():
                items = fields.values.get(name)
                for item in items if isinstance(items, list | tuple) else ():
                    notes += _unknown(item, known.split()) if isinstance(item, Mapping) else ()
            result.messages += list(dict.fromkeys(notes))[:_MOST_UNKNOWN]
            return result

        return solve_and_note

    return decorate


def _unknown(values: Mapping[str, object], known: list[str]) -> Iterator[str]:
    """
    >>> list(_unknown({"captoin": "", "shape": ""}, ["caption", "shape"]))
    ['There is no field “captoin”, so it was ignored. The nearest is “caption”.']
    """
    for name in islice((str(name) for name in values if name not in known), _MOST_UNKNOWN):
        (nearest,) = get_close_matches(name[: limits.NAME_CHARACTERS].lower(), known, 1, cutoff=0)
        yield f"There is no field {excerpt(name)}, so it was ignored. The nearest is “{nearest}”."


def reachable(page: slice, total: int) -> slice:
    """The part of a page that exists. Lists are ranked on demand, and only to a limited depth."""
    if page.start >= total:
        return slice(0, 0)
    if page.start >= limits.RANKED:
        raise InputError("offset", f"Only the first {limits.RANKED:,} of {total:,} can be listed.")
    return slice(page.start, min(page.stop, total))


def whole_number(value: object) -> int | None:
    """The integer that a JSON number or a form's text stands for, if it stands for one.

    >>> [whole_number(value) for value in (7, " 7 ", 7.5, True, "seven")]
    [7, 7, None, None, None]
    """
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}", value.strip()):
        return int(value.strip())
    return value if type(value) is int else None


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()
