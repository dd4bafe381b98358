"""A line of boxes to write in: a scramble's squares, or the final answer's boxes.

It is the one state of that line. The page draws it, and its letters are what is checked.
"""

from typing import NamedTuple, Self

from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import BOX, Shape


class Box(NamedTuple):
    number: int  # From 1. What is printed between the boxes has 0.
    letter: str
    is_hinted: bool = False


class Boxes(NamedTuple):
    words: list[list[Box]]

    @classmethod
    def of(cls, shape: Shape, hinted: str, written: str) -> Self:
        """`hinted` is the shape as the hints show it. `written` has a letter or ? for each box.

        >>> Boxes.of(Shape.parse("5 5"), "F____ T____", "TERRYFAL").letters
        'FERRYTAL??'
        """

        def box(number: int, mark: str) -> Box:
            if number and mark == BOX:
                return Box(number, written[number - 1 : number] or BLANK)
            return Box(number, mark, is_hinted=bool(number))

        return cls([[box(*place) for place in word] for word in shape.laid_out(hinted)])

    @property
    def boxes(self) -> list[Box]:
        return [box for word in self.words for box in word if box.number]

    @property
    def letters(self) -> str:
        return "".join(box.letter for box in self.boxes)

    @property
    def open_boxes(self) -> list[int]:
        return [box.number for box in self.boxes if not box.is_hinted]

    @property
    def hinted(self) -> str:
        return "".join(box.letter for box in self.boxes if box.is_hinted)

    @property
    def longest(self) -> int:
        return max(map(len, self.words))

    def with_letter(self, letter: str) -> str:
        """The letters, with one more in the first empty box."""
        return self.letters.replace(BLANK, letter, 1)

    def without_last(self) -> str:
        letters = self.letters
        last = max((box for box in self.open_boxes if letters[box - 1] != BLANK), default=0)
        return "".join(BLANK if box == last else letter for box, letter in enumerate(letters, 1))
