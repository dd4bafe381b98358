"""A request to solve a Wordle, and the ways in which its colours may be typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from jumblesolver.core import limits
from jumblesolver.core.requests import Paged, Parts, Text, about
from jumblesolver.wordle.clues import GREEN, GREY, YELLOW

LAST_HINT = 4
USUAL_LENGTH = 5
USUAL_TURNS = 6

# The squares of a shared result, in the usual and the high-contrast colours, are marks too.
_SQUARES = str.maketrans("🟩🟧🟨🟦⬛⬜◼◻", "GGYYBBBB", " \ufe0f")
_SQUARE_NAME = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)_(?:[a-z]+_)?square:")
_COLOURS = {"green": GREEN, "orange": GREEN, "yellow": YELLOW, "blue": YELLOW}
_LONGEST_MARKS = 30 * limits.WORDLE_LENGTH  # Characters, if every square is named.

Length = Annotated[int, Meta(ge=2, le=limits.WORDLE_LENGTH)]
Hint = Annotated[int, Meta(ge=0, le=LAST_HINT)]
ByPlace = (
    Text | Annotated[Sequence[Text], Meta(max_length=limits.WORDLE_LENGTH)] | Mapping[int, Text]
)


class Row(TypedDict, total=False):
    """A guess, as a request gives it. One with no fields is an empty row of the board."""

    word: Annotated[Text, about("The guess")]
    sounds: Annotated[Text, about("In IPA Wordle, its sounds")]
    marks: Annotated[str, about("G, Y or B for each place", max_length=_LONGEST_MARKS)]


@dataclass(frozen=True)
class WordleRequest(Paged):
    guesses: Annotated[
        str | Annotated[Sequence[str | Row], Meta(max_length=limits.GUESSES)],
        about("Each with its colours, as in CRANE:BYGBB"),
    ] = ()
    _: KW_ONLY
    length: Annotated[Length | None, about("Of the word")] = None
    turns: Annotated[int, about("Guesses allowed", ge=1, le=limits.GUESSES)] = USUAL_TURNS
    hard: Annotated[bool, about("Hard mode")] = False
    greens: Annotated[ByPlace, about("By place, or as a pattern such as c?a??")] = ()
    yellows: Annotated[ByPlace, about("By the place where they are not")] = ()
    greys: Annotated[Text | Parts, about("All of them, in any order")] = ""
    answer: Annotated[Text, about("With the secret word, the guesses need no colours")] = ""
    review: Annotated[bool, about("Score each guess for skill and luck")] = False
    no_names: Annotated[bool, about("Leave out names")] = False
    hint: Annotated[Hint | None, about("Hide the solution but for 0 to 4 steps")] = None


@dataclass(frozen=True, kw_only=True)
class IpaRequest(WordleRequest):
    profile: Annotated[
        Literal["general", "heardle", "gramle"], about("Which sounds are told apart")
    ] = "general"


def read_marks(text: str) -> str:
    """
    >>> read_marks("gy b🟩⬛")
    'GYBGB'
    """
    return with_squares_as_marks(text).translate(_SQUARES).upper()


def with_squares_as_marks(text: str) -> str:
    """Chat programs paste squares by name.

    >>> with_squares_as_marks("at::white_large_square::large_green_square:")
    'at:BG'
    """
    return _SQUARE_NAME.sub(lambda name: _COLOURS.get(name[1], GREY), text)
