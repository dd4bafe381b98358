"""The small mistakes that people make in copying a scramble, each as the change that undoes it."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from jumblesolver.core.text import capitals
from jumblesolver.jumble.puzzle.request import Scramble

# How much likelier each kind of slip is than one wrong letter, in log odds.
_NEXT_KEY = 1.5
_DOUBLED = 2.0
_FAR_CIRCLE = -2.0  # Most misplaced circles are only one square out.
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


class Slip(NamedTuple):
    scramble: Scramble  # As it should have been.
    message: str
    score: float = 0.0


def wrong_choices(scramble: Scramble) -> Iterator[Slip]:
    released, letters = replace(scramble, pin="", as_is=False), capitals(scramble.letters)
    if scramble.as_is:
        yield Slip(released, f"Unscramble {letters}, and do not use it as it is")
    elif scramble.pin:
        yield Slip(released, f"Unpin {capitals(scramble.pin)}")


def wrong_letters(scramble: Scramble) -> Iterator[Slip]:
    for letters, score in _respellings(scramble.letters):
        if max(scramble.circles, default=0) <= len(letters):
            message = f"Change {capitals(scramble.letters)} to {capitals(letters)}"
            yield Slip(replace(scramble, letters=letters, pin=""), message, score)


def wrong_circles(scramble: Scramble) -> Iterator[Slip]:
    free = sorted(set(range(1, len(scramble.letters) + 1)) - set(scramble.circles))
    for old in scramble.circles:
        for new in free:
            moved = replace(scramble, circles=tuple(sorted({*scramble.circles, new} - {old})))
            message = f"In {capitals(scramble.letters)}, move the circle from square {old} to {new}"
            yield Slip(moved, message, 0.0 if abs(new - old) == 1 else _FAR_CIRCLE)


def _respellings(letters: str) -> Iterator[tuple[str, float]]:
    """One letter changed, typed twice or left out."""
    for old in dict.fromkeys(letters):
        for new in ascii_lowercase.replace(old, ""):
            is_next = old + new in _KEYBOARD or new + old in _KEYBOARD
            yield letters.replace(old, new, 1), _NEXT_KEY if is_next else 0.0
        if old * 2 in letters:
            yield letters.replace(old * 2, old, 1), _DOUBLED
        elif letters.count(old) > 1:
            yield "".join(letters.rsplit(old, 1)), 0.0
    yield from ((letters + new, 0.0) for new in ascii_lowercase)
