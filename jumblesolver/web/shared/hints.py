"""How many hints the player has taken. The count starts again when the puzzle changes.

A page sends back, beside each count, a hash of the puzzle for which the hints were taken.
"""

import zlib
from typing import NamedTuple, Self

from jumblesolver.web.shared.pages import Form, number


def hash_of(puzzle: object) -> str:
    return f"{zlib.crc32(ascii(puzzle).encode()):08x}"


class HintCount(NamedTuple):
    name: str  # The count's field. The hash is in `NAME_for`.
    taken: int
    puzzle_hash: str

    @classmethod
    def read(cls, form: Form, name: str, most: int, puzzle: object) -> Self:
        """A link that was written by hand has no hash, and then its count is trusted."""
        puzzle_hash = hash_of(puzzle)
        is_same_puzzle = form.get(f"{name}_for", "") in ("", puzzle_hash)
        return cls(name, number(form, name, 0, 0, most) if is_same_puzzle else 0, puzzle_hash)
