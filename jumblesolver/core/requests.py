"""Declaring a tool's request, and checking untrusted values against that declaration.

A request is a dataclass. Each field's annotation has its type, its bounds and a line of help. The
JSON route, the command's flags, the Python function and the page's form all come from it, and hand
their values to `checked`. Past that point, code trusts them.
"""

import inspect
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_type_hints

import msgspec
from msgspec import Meta
from msgspec import inspect as types

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError, within
from jumblesolver.core.text import excerpt, tidy, whole_number

R = TypeVar("R")
T = TypeVar("T", bound=types.Type)

Text = Annotated[str, Meta(max_length=limits.NAME_CHARACTERS)]
LongText = Annotated[str, Meta(max_length=limits.TEXT_CHARACTERS)]
Parts = Collection[str | int]  # A text as a list of its words or lines. `checked` joins them.


def about(help_line: str, as_typed: bool = False, **bounds: Any) -> Meta:
    """`as_typed` keeps a text's curly quotes and long dashes. `bounds` are those of `Meta`."""
    return Meta(description=help_line, extra={"as_typed": as_typed}, **bounds)


@dataclass(frozen=True, kw_only=True)
class Paged:
    """A request for a part of a ranked list."""

    limit: Annotated[int, about("How many results to list", ge=0, le=limits.PAGE_SIZE)] = 20
    offset: Annotated[int, about("How many to skip first", ge=0, le=limits.OFFSET)] = 0

    @property
    def page(self) -> slice:
        return slice(self.offset, self.offset + self.limit)


def checked(declaration: type[R], values: Mapping[str, object]) -> R:
    """The request that some values stand for. A null takes its field's default.

    >>> checked(Paged, {"limit": " 5", "offset": None})
    Paged(limit=5, offset=0)
    >>> checked(Paged, {"limt": 5})
    Traceback (most recent call last):
    jumblesolver.core.errors.InputError: There is no field “limt”. The nearest is “limit”.
    """
    refuse_unknown(values, fields := fields_of(cast(type, declaration)))
    accepted = {name: fields[name].checked(value) for name, value in values.items()}
    return declaration(**{name: value for name, value in accepted.items() if value is not None})


def refuse_unknown(names: Iterable[object], known: Collection[str]) -> None:
    if unknown := [str(name)[: limits.NAME_CHARACTERS] for name in names if name not in known]:
        (nearest,) = get_close_matches(unknown[0].lower(), known, 1, cutoff=0)
        message = f"There is no field {excerpt(unknown[0])}. The nearest is “{nearest}”."
        raise InputError(unknown[0], message)


@dataclass(frozen=True)
class Field:
    name: str
    help: str
    default: object
    annotation: Any
    kinds: tuple[types.Type, ...]  # The types that it takes, other than None.
    as_typed: bool

    @property
    def is_flag(self) -> bool:
        return isinstance(self.kinds[0], types.BoolType) and not self.takes(types.StrType)

    @property
    def is_number(self) -> bool:
        return isinstance(self.kinds[0], types.IntType)

    @property
    def is_list(self) -> bool:
        return isinstance(self.kinds[0], types.ListType)

    @property
    def takes_list(self) -> bool:
        return self.takes(types.ListType) is not None

    @property
    def choices(self) -> tuple[str, ...]:
        literal = self.takes(types.LiteralType)
        return tuple(map(str, literal.values)) if literal else ()

    def takes(self, kind: type[T]) -> T | None:
        return next((own for own in self.kinds if isinstance(own, kind)), None)

    def checked(self, value: object) -> object:
        """None if no value was given."""
        if (value := self._loosened(value)) is None:
            return None
        try:
            value = msgspec.convert(value, self.annotation, strict=False)
        except (msgspec.ValidationError, UnicodeError):
            raise self._refusal(value) from None
        return value if self.as_typed else _tidied(value)

    def _loosened(self, value: object) -> object:
        """A value as the annotation has it, if it only differs in a way that people type."""
        if isinstance(value, str) and not self.takes(types.StrType):
            if self.is_number and (number := whole_number(value)) is not None:
                return number
            return value.strip().lower() or None
        if not (isinstance(value, list | tuple | set) and (listed := self.takes(types.ListType))):
            return value
        if listed.item_type == _PART:
            if any(type(part) not in (str, int) for part in value):
                raise self._refusal(value)
            return as_text(value)
        record = next((k for k in _kinds(listed.item_type) if hasattr(k, "cls")), None)
        if record and len(value) <= (listed.max_length or 0):
            return list(self._records(record.cls, value))
        return value

    def _records(self, declaration: type, items: Collection[object]) -> Iterator[object]:
        for n, item in enumerate(items):
            with within(f"{self.name}[{n}]"):
                item = checked(declaration, item) if isinstance(item, Mapping) else item
            yield item

    def _refusal(self, value: object) -> InputError:
        label = self.name.replace("_", " ").capitalize()
        if isinstance(value, str) and self.choices:
            choices = ", ".join(self.choices)
            return InputError(self.name, f"{label} {excerpt(value)} is not one of: {choices}.")
        for own, unit, kind in _MEASURED:
            most = getattr(self.takes(kind), "max_length", None)
            if isinstance(value, own) and most and len(value) > most:
                is_about_size = most >= limits.TEXT_CHARACTERS  # Smaller limits are the puzzle's.
                error = TooLargeError if is_about_size else InputError
                return error(
                    self.name, f"{label} has {len(value):,} {unit}; the limit is {most:,}."
                )
        return InputError(self.name, f"{label} must be {_described(self.kinds)}.")


_PART = types.type_info(str | int)
_MEASURED = (
    (str, "characters", types.StrType),
    (list | tuple, "entries", types.ListType),
    (dict, "entries", types.DictType),
)


@cache
def fields_of(declaration: type) -> dict[str, Field]:
    """The fields of a request or of one of its records, with those that it inherits last."""
    annotations, fields = get_type_hints(declaration, include_extras=True), {}
    for owner in declaration.__mro__:
        for name in [name for name in inspect.get_annotations(owner) if name != "_"]:
            declared = types.type_info(annotations[name])
            assert isinstance(declared, types.Metadata), f"{name} needs a line of help."
            fields[name] = Field(
                name,
                help=(declared.extra_json_schema or {})["description"],
                default=getattr(declaration, name, None),
                annotation=annotations[name],
                kinds=_kinds(declared.type),
                as_typed=(declared.extra or {})["as_typed"],
            )
    return fields


def _kinds(declared: types.Type) -> tuple[types.Type, ...]:
    members = declared.types if isinstance(declared, types.UnionType) else (declared,)
    return tuple(kind for kind in members if not isinstance(kind, types.NoneType))


def _described(kinds: tuple[types.Type, ...], is_item: bool = False) -> str:
    def described(kind: types.Type) -> str:
        match kind:
            case types.BoolType():
                return "true or false"
            case types.IntType(ge=int(least), le=int(most)):
                return f"a whole number from {least} to {most:,}"
            case types.IntType():
                return "a whole number"
            case types.StrType(max_length=int(most)) if is_item:
                return f"text of at most {most:,} characters"
            case types.StrType():
                return "text"
            case types.LiteralType(values=values):
                return f"one of: {', '.join(map(str, values))}"
            case types.ListType(item_type=item) if item != _PART:
                return f"a list in which each entry is {_described(_kinds(item), True)}"
            case types.ListType():
                return "a list of words and whole numbers"
            case types.DictType(key_type=key, value_type=item):
                keys, items = _described(_kinds(key), True), _described(_kinds(item), True)
                return f"an object in which each key is {keys} and each value is {items}"
        return "an object"

    return ", or ".join(map(described, kinds))


def _tidied(value: object) -> object:
    if isinstance(value, list):
        return list(map(_tidied, value))
    if isinstance(value, dict):
        return {_tidied(key): _tidied(item) for key, item in value.items()}
    return tidy(value) if isinstance(value, str) else value


def as_text(value: str | int | Collection[object]) -> str:
    """
    >>> as_text([11, "THE", 4]), as_text(4)
    ('11\\nTHE\\n4', '4')
    """
    return str(value) if isinstance(value, str | int) else "\n".join(map(str, value))


def reachable(page: slice, total: int) -> slice:
    """The part of a page that exists. Lists are ranked on demand, and only to a limited depth."""
    if page.start >= total:
        return slice(0, 0)
    if page.start >= limits.RANKED:
        raise InputError("offset", f"Only the first {limits.RANKED:,} of {total:,} can be listed.")
    return slice(page.start, min(page.stop, total))
