"""The Python API. Only the names in `__all__` are public."""

import io
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.jumble import photo
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.puzzle.request import JumbleRequest, typed_word
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve

__all__ = ["InputError", "read_picture", "solve_jumble"]

_LIBRARY = Library()


def solve_jumble(
    words: Sequence[str | Mapping[str, object]] = (), shape: str = "", **fields: object
) -> JumbleResult:
    """Solve a Jumble. `fields`, and the result's attributes, are those of `POST /api/jumble`.

    >>> solve_jumble(["DUCOL:1,2,3,5", "TFEHT:1,3,4", "LEPPA:5"], "4 4").best.text
    'COLD FEET'
    """
    if isinstance(words, str):
        words = words.split()
    records = [typed_word(word) if isinstance(word, str) else word for word in words]
    request = JumbleRequest.parse(Fields({"words": records, "shape": shape, **fields}), _LIBRARY)
    return solve(request, _LIBRARY)


def read_picture(file: str | PathLike[str] | bytes) -> PictureResult:
    """Read a Jumble from a picture's path or bytes. Its `puzzle` is ready for `solve_jumble`."""
    with io.BytesIO(file) if isinstance(file, bytes) else Path(file).open("rb") as stream:
        return photo.read_picture(stream, _LIBRARY)
