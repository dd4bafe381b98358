"""Words that the answer has to contain, in any place: each way to place them is its own search."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import pairwise

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import BOX, MOST_FREE_WORDS, Piece, Shape

# Each kept word, by the first piece that holds it; in a pattern, by its first box.
Placement = dict[int, str]

_MOST_PLACEMENTS = 60
_STEPS_PER_SLOT = 40_000  # What it costs to make one of a pattern's slots, and to search it.
_STEPS_PER_TRY = 30_000  # At placing a word.


def placements(puzzle: FinalPuzzle, steps: int) -> tuple[list[Placement], bool]:
    """As many as the budget can search, and whether those are all. With no kept word, one."""
    shape, most_tries = puzzle.shape, steps // _STEPS_PER_TRY + len(puzzle.keep) + 1
    slots = math.comb(shape.boxes + 1, 2) if shape.pattern and not shape.breaks else 0
    most = min(max(steps // max(_STEPS_PER_SLOT * slots, 1), 1), _MOST_PLACEMENTS)
    found: list[Placement] = []
    for tries, placement in enumerate(_placed(shape, puzzle.keep, {})):
        is_whole = len(placement) == len(puzzle.keep)
        if tries > most_tries or (is_whole and len(found) == most):
            return found, False
        if is_whole:
            found.append(placement)
    return found, True


def _placed(shape: Shape, words: tuple[str, ...], taken: Placement) -> Iterator[Placement]:
    """Every placement of the first so many words."""
    yield taken
    for place in _places(shape, words[0], taken) if words else ():
        yield from _placed(shape, words[1:], taken | {place: words[0]})


def _places(shape: Shape, word: str, taken: Placement) -> list[int]:
    if shape.pattern:
        return [
            n
            for n in range(shape.boxes)
            if fnmatchcase(word, "".join(shape.pattern[n : n + len(word)]))
            if not shape.breaks or (n, n + len(word)) in pairwise([0, *shape.breaks, shape.boxes])
            if all(n + len(word) <= at or at + len(other) <= n for at, other in taken.items())
        ]
    fitting = (n for n, piece in enumerate(shape.pieces) if _holds(piece, word))
    return [n for n in (range(MOST_FREE_WORDS) if shape.is_free else fitting) if n not in taken]


def barred_before(place: int, placement: Placement) -> frozenset[str]:
    """A kept word may not come before its own place, or an answer would be counted twice."""
    return frozenset(word for later, word in placement.items() if later > place)


def _holds(piece: Piece, word: str) -> bool:
    known = piece.known.replace("'", "")
    return len(known) == len(word) and all(a in (BOX, b) for a, b in zip(known, word, strict=True))


def with_known_letters(puzzle: FinalPuzzle, placement: Placement) -> FinalPuzzle:
    """The puzzle with the kept words typed into their boxes."""
    if puzzle.shape.is_free or not placement:
        return puzzle
    pieces = enumerate(puzzle.shape.pieces)
    letters = "".join(placement.get(n) or piece.known.replace("'", "") for n, piece in pieces)
    return puzzle._replace(shape=replace(puzzle.shape, known=puzzle.shape.in_boxes(letters)))
