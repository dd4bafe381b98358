"""One scramble of a made puzzle, and the text that holds it in an address."""

import re
from typing import NamedTuple, Self

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.jumble.puzzle.request import Circles


class Row(NamedTuple):
    """Addresses in people's bookmarks hold this form, so it must always be read.

    >>> Row.read("cloud:ducol:1,5").written()
    'CLOUD:DUCOL:1,5'
    """

    word: str
    scramble: str
    circles: Circles

    @classmethod
    def read(cls, text: str) -> Self:
        parts = re.fullmatch(r"([^\W\d_]+):([^\W\d_]+):((?:[0-9]{1,2},)*[0-9]{1,2}|)", text)
        if parts and sorted(parts[1]) == sorted(parts[2]):
            circles = sorted(set(map(int, filter(None, parts[3].split(",")))))
            if all(1 <= place <= len(parts[1]) for place in circles):
                return cls(parts[1], parts[2], tuple(circles))
        message = f"{excerpt(text)} is not a word, its scramble and its circles: CLOUD:DUCOL:1,5."
        raise InputError("rows", message)

    def written(self) -> str:
        return capitals(f"{self.word}:{self.scramble}:{','.join(map(str, self.circles))}")
