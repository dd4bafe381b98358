"""How many hints the player has taken. They count only for the puzzle they were taken for.

A page sends back, beside each count, a hash of the puzzle for which the hints were taken.
"""

import zlib
from typing import NamedTuple, Self

from jumblesolver.web.shared.pages import Form, number


def hash_of(puzzle: object) -> str:
    return f"{zlib.crc32(ascii(puzzle).encode()):08x}"


class HintCount(NamedTuple):
    name: str  # The count's field. `NAME_for` has the hash, and `NAME_next` asks for another hint.
    taken: int
    # What the page is to send back. If the puzzle has changed, that is still the old count and
    # hash, so that undoing a stray tap brings the hints back.
    kept: int
    kept_hash: str

    @classmethod
    def read(cls, form: Form, name: str, most: int, puzzle: object) -> Self:
        """A link that was written by hand has no hash, and then its count is trusted."""
        puzzle_hash, sent_hash = hash_of(puzzle), form.get(f"{name}_for", "")
        sent, asked = (number(form, field, 0, 0, most) for field in (name, f"{name}_next"))
        if not asked and sent and sent_hash not in ("", puzzle_hash):
            return cls(name, 0, sent, sent_hash)
        return cls(name, asked or sent, asked or sent, puzzle_hash)
