"""A line of boxes to write in: a scramble's squares, or the final answer's boxes.

It is the one state of that line. The page draws it, and its letters are what is checked.
"""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple, Self

from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import BOX, Shape, letters_of

PRINTED, HINTED, OPEN = "printed", "hinted", "open"

_LONGEST_RUN = 15  # A longer word has to wrap on a phone.


class Run(NamedTuple):
    """Neighbours of one kind within a word. An open run is one text field."""

    kind: str
    boxes: list[int]  # Their numbers, from 1. What is printed has none.
    text: str


class Boxes(NamedTuple):
    words: list[list[Run]]

    @classmethod
    def of(cls, shape: Shape, hinted: str, written: str) -> Self:
        """`hinted` is the shape as the hints show it. `written` has a letter or ? for each box.

        >>> Boxes.of(Shape.parse("5 5"), "F____ T____", "TERRYFAL").letters
        'FERRYTAL??'
        """
        return cls([list(_runs(word, written)) for word in shape.laid_out(hinted)])

    @property
    def runs(self) -> list[Run]:
        return [run for word in self.words for run in word if run.boxes]

    @property
    def letters(self) -> str:
        return "".join(run.text.ljust(len(run.boxes), BLANK) for run in self.runs)

    @property
    def open_boxes(self) -> list[int]:
        return [box for run in self.runs if run.kind == OPEN for box in run.boxes]

    @property
    def hinted(self) -> str:
        return "".join(run.text for run in self.runs if run.kind == HINTED)

    @property
    def longest(self) -> int:
        return max(sum(len(run.boxes or run.text) for run in word) for word in self.words)

    def fixed_before(self, run: Run) -> list[str]:
        """The printed and hinted letters between a run and the open one before it."""
        runs = [each for word in self.words for each in word]
        earlier = takewhile(lambda each: each.kind != OPEN, runs[: runs.index(run)][::-1])
        return [letters for each in earlier if (letters := letters_of(each.text))][::-1]

    def with_letter(self, letter: str) -> str:
        """The letters, with one more in the first empty box."""
        return self.letters.replace(BLANK, letter, 1)

    def without_last(self) -> str:
        letters = self.letters
        last = max((box for box in self.open_boxes if letters[box - 1] != BLANK), default=0)
        return "".join(BLANK if box == last else letter for box, letter in enumerate(letters, 1))


def _runs(word: list[tuple[int, str]], written: str) -> Iterator[Run]:
    def run_of(place: int) -> tuple[str, int]:
        return _kind(*word[place]), place // _LONGEST_RUN

    for (kind, _), places in groupby(range(len(word)), run_of):
        boxes, marks = zip(*(word[place] for place in places), strict=True)
        own = written[boxes[0] - 1 : boxes[-1]].replace(BLANK, "")
        yield Run(kind, list(filter(None, boxes)), own if kind == OPEN else "".join(marks))


def _kind(box: int, mark: str) -> str:
    if not box:
        return PRINTED
    return OPEN if mark == BOX else HINTED
