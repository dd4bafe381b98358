"""The errors by which every tool refuses input. Each names the request field at fault."""


class InputError(ValueError):
    """Input that is ambiguous or impossible. `field` names the request field at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
        self.message = message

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


class AmbiguousError(InputError):
    """Input that can mean several things. Any of `choices`, typed instead, would settle it."""

    def __init__(self, field: str, message: str, choices: list[str]) -> None:
        super().__init__(field, message)
        self.choices = choices
