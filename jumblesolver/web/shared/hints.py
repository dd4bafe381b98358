"""Hints that have been taken belong to the puzzle for which they were taken."""

import zlib
from typing import NamedTuple, Self

from jumblesolver.web.shared.pages import Form, number


class Steps(NamedTuple):
    """How far one ladder of hints has been climbed. The page sends back its `seal` with it."""

    name: str
    taken: int
    seal: str

    @classmethod
    def read(cls, form: Form, name: str, most: int, puzzle: object) -> Self:
        """A link with no seal is taken at its word."""
        seal = f"{zlib.crc32(ascii(puzzle).encode()):08x}"
        is_same_puzzle = form.get(f"{name}_for", "") in ("", seal)
        return cls(name, number(form, name, 0, 0, most) if is_same_puzzle else 0, seal)
