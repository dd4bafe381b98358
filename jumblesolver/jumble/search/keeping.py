"""Words that the answer has to contain, in any place: each way to place them is its own search."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import islice

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import BOX, MOST_FREE_WORDS, Piece, Shape

# Each kept word, by the first piece that holds it; in a pattern, by its first box.
Placement = dict[int, str]

MOST_PLACEMENTS = 60


def placements(puzzle: FinalPuzzle) -> list[Placement]:
    """With no words to keep there is one, which is empty. There may be one more than the most."""
    return list(islice(_placed(puzzle, puzzle.keep, {}), MOST_PLACEMENTS + 1))


def _placed(puzzle: FinalPuzzle, words: tuple[str, ...], taken: Placement) -> Iterator[Placement]:
    if not words:
        yield taken
        return
    for place in _places(puzzle.shape, words[0], taken):
        yield from _placed(puzzle, words[1:], taken | {place: words[0]})


def _places(shape: Shape, word: str, taken: Placement) -> list[int]:
    if shape.pattern:
        return [
            n
            for n in range(shape.boxes)
            if fnmatchcase(word, "".join(shape.pattern[n : n + len(word)]))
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
