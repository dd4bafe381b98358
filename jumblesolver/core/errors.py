"""The errors by which every tool refuses input. Each names the request field at fault."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass


class InputError(ValueError):
    """Input that is ambiguous or impossible. `field` names the request field at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[object, ...]:
        """By default, unpickling would call the class with the message alone."""
        return _unfilled, (type(self), self.message), vars(self)

    def reply(self) -> dict[str, object]:
        """The refusal as a JSON route gives it."""
        return {"error": vars(self)}


def _unfilled(kind: type[InputError], message: str) -> InputError:
    return kind.__new__(kind, message)


class TooLargeError(InputError):
    """A body of text that is past its size limit."""


@dataclass
class Choice:
    label: str
    fields: Mapping[str, object]  # Those to add to the request, to have it read this way.


class AmbiguousError(InputError):
    """Input that can be meant in several ways."""

    def __init__(self, field: str, message: str, choices: list[Choice]) -> None:
        super().__init__(field, message)
        self.choices = choices


@contextmanager
def within(record: str) -> Iterator[None]:
    """Have a refusal name its field's record too, as in `words[0].circles`."""
    try:
        yield
    except InputError as error:
        error.field = f"{record}.{error.field}"
        raise
