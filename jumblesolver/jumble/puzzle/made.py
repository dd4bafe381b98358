"""A made puzzle's solution, as it travels in a link.

It is disguised so that a player does not see it by accident. That is not encryption.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import shake_128
from typing import NamedTuple, Self

from jumblesolver.core.errors import InputError
from jumblesolver.jumble.puzzle.shape import Shape, letters_of


class Solution(NamedTuple):
    """
    >>> Solution.read(Solution("ole", ("cloud", "theft"), "OLÉ!").disguised())
    Solution(letters='ole', words=('cloud', 'theft'), printed='OLÉ!')
    """

    letters: str  # Those in the answer's boxes. A plain sheet has none.
    words: tuple[str, ...]
    printed: str  # The whole answer. Links from earlier releases lack it.

    def disguised(self) -> str:
        text = f"{self.letters} {' '.join(self.words)}|{self.printed} ."
        return urlsafe_b64encode(_masked(text.encode())).decode().rstrip("=")

    @classmethod
    def read(cls, disguised: str) -> Self:
        try:
            text = _masked(urlsafe_b64decode(f"{disguised}==")).decode()
        except ValueError:
            text = ""
        solved, _, printed = text.removesuffix(" .").partition("|")
        if not (text.endswith(" .") and solved.strip()):
            message = "The puzzle's link was cut short or changed. Ask for it again."
            raise InputError("made", message)
        letters, *words = solved.split(" ")
        return cls(letters, tuple(words), printed)

    def printed_in(self, shape: Shape) -> str:
        """The answer as it was typed, if its words are still of the shape's lengths."""
        shown = shape.showing(self.letters)
        return self.printed if _lengths(self.printed) == _lengths(shown) else shown


def _lengths(text: str) -> list[int]:
    return [len(letters_of(word)) for word in text.split()]


def _masked(content: bytes) -> bytes:
    mask = shake_128(b"jumblesolver").digest(len(content))
    return bytes(a ^ b for a, b in zip(content, mask, strict=True))
