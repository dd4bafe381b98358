"""A request to solve a Jumble, and the ways in which its scrambles may be typed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from jumblesolver.core import limits
from jumblesolver.core.requests import Paged, Parts, Text, about
from jumblesolver.core.text import whole_number

Circles = tuple[int, ...]
LAST_HINT = 4
MOST_GENTLE_HINTS = 3
BLANK = "?"  # A letter that is not known.

Hint = Annotated[int, Meta(ge=0, le=LAST_HINT)]
Caption = Annotated[str, Meta(max_length=limits.CAPTION_CHARACTERS)]
LeftOut = Annotated[str, Meta(max_length=limits.LEFT_OUT_CHARACTERS)]


@dataclass(frozen=True)
class Scramble:
    letters: str
    circles: Circles
    as_is: bool = False
    pin: str = ""  # The one reading to use.
    hint: int | None = None
    check: str = ""

    @property
    def is_blank(self) -> bool:
        return not self.letters.strip(BLANK)


class Word(TypedDict, total=False):
    """A scramble, as a request gives it."""

    scramble: Annotated[Text, about("Its letters; ? is one not known")]
    circles: Annotated[
        Sequence[int],
        about("Places in the solved word, from 1", max_length=limits.SCRAMBLE_LETTERS),
    ]
    as_is: Annotated[bool, about("It is already solved")]
    pin: Annotated[Text, about("The one reading to use")]
    hint: Annotated[Hint, about("Hide it but for this many steps")]
    check: Annotated[Text, about("The player's own word")]


@dataclass(frozen=True)
class JumbleRequest(Paged):
    words: Annotated[
        str | Annotated[Sequence[str | Word], Meta(max_length=limits.SCRAMBLES)],
        about("The scrambles, each with its circles, as in DFLIED:5,6"),
    ] = ()
    shape: Annotated[
        Text | int | Parts, about("The final answer's boxes, as in 11 THE 4; * for any words")
    ] = ""
    _: KW_ONLY
    caption: Annotated[Caption, about("The words under the cartoon, which settle close calls")] = ""
    letters: Annotated[Text, about("Instead of scrambles, or as well; ? is one not known")] = ""
    known: Annotated[Text, about("The answer's letters in order, with ? for the rest")] = ""
    keep: Annotated[Text | Parts, about("Words that the answer has, in any place")] = ""
    leave_out: Annotated[LeftOut | Parts, about("Words to drop from this puzzle")] = ""
    crude: Annotated[bool, about("Rank crude words like any others")] = False
    spare: Annotated[bool, about("Some letters may be left over")] = False
    puns: Annotated[Literal["anywhere", "quoted"], about("Where to listen for puns")] = "anywhere"
    hint: Annotated[Hint | None, about("Hide the solutions but for 0 to 4 steps")] = None
    clues: Annotated[
        int,
        about("How many gentle hints to give, which show no letter", ge=0, le=MOST_GENTLE_HINTS),
    ] = 0
    check: Annotated[Text, about("Your own final answer, to be checked")] = ""
    effort: Annotated[
        int, about("From 1 to 3: how long a huge answer is searched", ge=1, le=limits.EFFORT)
    ] = 1
    repairs: Annotated[bool, about("Look for a slip in the puzzle, which takes longer")] = False
    made: Annotated[
        str, about("A made puzzle's solution, in disguise", max_length=limits.URL_CHARACTERS)
    ] = ""


def split_circles(typed: str) -> tuple[str, list[str]]:
    """A scramble typed with its circles after it.

    A number too large to be a square, such as 56, is read digit by digit, as in jumble.js.

    >>> split_circles("DFLIED:5,6"), split_circles("dflied56"), split_circles("DFLIED")
    (('DFLIED', ['5', '6']), ('dflied', ['5', '6']), ('DFLIED', []))
    >>> split_circles("ABCDEFGHIJ12")[1], split_circles("ABCDEFGHIJKL12")[1]
    (['1', '2'], ['12'])
    """
    match = re.fullmatch(r"([^\d:]*):?([\d,\s]*)", typed)
    if not match:
        return typed, []
    places, squares = re.findall(r"\d+", match[2]), len("".join(match[1].split()))
    by_digit = len(places) == 1 and (len(places[0]) > 2 or int(places[0]) > squares)
    return match[1].strip(), list(places[0]) if by_digit else places


def split_scrambles(typed: str) -> list[str]:
    """Several scrambles typed together. One ends at a line end, a semicolon or its last circle.

    >>> split_scrambles("DFLIED 5,6 GEEINN 1,4; ICE CREAM")
    ['DFLIED 5,6 ', 'GEEINN 1,4', ' ICE CREAM']
    """
    parts = re.findall(r"[^\d;\n]*\d[\d, ]*|[^\d;\n]+", typed)
    return [part for part in parts if part.strip()]


def split_typed(typed: str) -> list[str]:
    """Scrambles given as one text, in which a space parts two of them unless a circle follows it.

    >>> split_typed("AEMT DFLIED 5,6 =FIDDLE:1")
    ['AEMT', 'DFLIED 5,6', '=FIDDLE:1']
    """
    return re.split(r"\s+(?=[^\d\s])", typed.strip()) if typed.strip() else []


def typed_word(typed: str) -> Word:
    """The request's entry for `DFLIED:5,6`, or for `=FIDDLE:5,6`, which is used as it is."""
    scramble, circles = split_circles(typed.strip().removeprefix("="))
    places = [whole_number(place) or 0 for place in circles]
    return Word(scramble=scramble, circles=places, as_is=typed.strip().startswith("="))


def can_spell(letters: str, word: str) -> bool:
    """Whether a word has exactly these letters, some of which may be unknown.

    >>> can_spell("ae?t", "team"), can_spell("ae?t", "teem")
    (True, False)
    """
    lacking = Counter(word) - Counter(letters)
    return word.isalpha() and len(word) == len(letters) and lacking.total() <= letters.count(BLANK)
