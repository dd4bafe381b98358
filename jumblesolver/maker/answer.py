"""The final answer of a puzzle that is being made."""

import re
from collections.abc import Callable
from typing import NamedTuple, Self

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import capitals, excerpt, fold
from jumblesolver.jumble.puzzle.shape import BOX, Shape, letters_of
from jumblesolver.words.phrases.idioms import stem

GIVEN = re.compile(r"[\[(]([^\[\]()]*)[\])]")
_MARKS = " \"'-,.?!:;&"
_SHORTEST_PART = 4  # A shorter word of the answer, such as AND, may be inside a scramble's word.


class Answer(NamedTuple):
    """Every part is empty for a plain sheet, which has no final answer.

    >>> Answer.parse('"Olé," [to] you')[:4]
    ('"OLÉ," TO YOU', 'oleyou', '"3," TO 3', '"___," TO ___')
    """

    printed: str = ""  # As it was typed, in capitals and without its brackets.
    letters: str = ""  # Those that go in its boxes.
    notation: str = ""  # Its shape, as the solver takes it.
    boxes: str = ""  # As the sheet shows it, with a BOX for each box.
    words: tuple[str, ...] = ()  # The letters of each, given or not.

    @classmethod
    def parse(cls, typed: str, folded: Callable[[str], str] = fold) -> Self:
        if not (typed := " ".join(typed.split())):
            return cls()
        parts = GIVEN.split(folded(typed))  # Every second one is given.
        whole, boxed = "".join(parts), parts[::2]
        if odd := [c for c in whole if not c.isalpha() and c not in _MARKS]:
            is_bracket = odd[0] in "[]()"
            cure = "A bracket has no partner." if is_bracket else "Spell it out, or leave it out."
            raise InputError("answer", f"{excerpt(odd[0])} cannot go in the answer. {cure}")
        if not (letters := letters_of("".join(boxed))):
            raise InputError("answer", "Type the answer, with at least one word that is not given.")
        parts[::2] = map(boxes_for, boxed)
        boxes = capitals("".join(parts))
        notation = re.sub(f"{BOX}+", lambda run: str(len(run[0])), boxes)
        try:
            Shape.parse(notation.lower())
        except InputError as error:
            raise InputError("answer", error.message) from None
        words = tuple(map(letters_of, whole.replace("-", " ").split()))
        return cls(capitals("".join(GIVEN.split(typed))), letters, notation, boxes, words)

    def is_given_away_by(self, word: str) -> bool:
        """
        >>> answer = Answer.parse("cold feet")
        >>> [answer.is_given_away_by(word) for word in ("colder", "scold", "cloud", "of")]
        [True, True, False, False]
        """
        is_inside = len(word) >= _SHORTEST_PART and word in "".join(self.words)
        return is_inside or any(
            stem(part) == stem(word) or (len(part) >= _SHORTEST_PART and part in word)
            for part in self.words
        )


def boxes_for(text: str) -> str:
    """
    >>> boxes_for("don't go")
    "___'_ __"
    """
    return "".join(BOX if mark.isalpha() else mark for mark in text)
