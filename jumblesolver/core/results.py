"""Results as lines to print, and as JSON."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

_LINES_PRINTED = 14


class Result:
    """What a tool gives. A Python user can print it, or look at it in the interpreter."""

    def to_dict(self) -> dict[str, Any]:
        """The reply of the tool's JSON route."""
        reply: dict[str, Any] = json.loads(to_json(self))
        return reply

    def as_lines(self) -> Iterator[str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        lines = list(islice(self.as_lines(), _LINES_PRINTED + 1))
        more = ["…"] if lines[_LINES_PRINTED:] else []
        return "\n".join([*lines[:_LINES_PRINTED], *more, *getattr(self, "messages", [])])


def to_json(result: object, indent: int | None = None) -> str:
    return json.dumps(result, default=_json_fields, ensure_ascii=False, indent=indent)


def _json_fields(result: object) -> object:
    """A dataclass's attributes, unless it chooses among them with a method of this name."""
    return result.json_fields() if hasattr(result, "json_fields") else vars(result)
