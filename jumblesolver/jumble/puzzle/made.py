"""A made puzzle's solution, as it travels in a link.

It is disguised so that a player does not see it by accident. That is not encryption.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import shake_128
from typing import NamedTuple, Self

from jumblesolver.core.errors import InputError


class Solution(NamedTuple):
    """
    >>> Solution.read(Solution("coldfeet", ("cloud", "theft")).disguised())
    Solution(letters='coldfeet', words=('cloud', 'theft'))
    """

    letters: str  # Those in the answer's boxes.
    words: tuple[str, ...]

    def disguised(self) -> str:
        text = " ".join([self.letters, *self.words, "."])
        return urlsafe_b64encode(_masked(text.encode())).decode().rstrip("=")

    @classmethod
    def read(cls, disguised: str) -> Self:
        try:
            letters, *words, end = _masked(urlsafe_b64decode(f"{disguised}==")).decode().split()
        except ValueError:
            end = ""
        if end != ".":
            raise InputError(
                "made", "The puzzle's link was cut short or changed. Ask for it again."
            )
        return cls(letters, tuple(words))


def _masked(content: bytes) -> bytes:
    mask = shake_128(b"jumblesolver").digest(len(content))
    return bytes(a ^ b for a, b in zip(content, mask, strict=True))
