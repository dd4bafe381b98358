"""A request to make a Jumble, and the `rows` in which a made one is kept."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.requests import Parts, Text, about
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.jumble.puzzle.request import Caption, Circles

LARGEST_SEED = 10**18 - 1

LevelName = Literal["children", "daily", "sunday"]
Words = Annotated[str, Meta(max_length=limits.URL_CHARACTERS)]
Entries = Annotated[Sequence[Text], Meta(max_length=limits.URL_CHARACTERS)]
ForEachScramble = Annotated[Sequence[Text], Meta(max_length=limits.SCRAMBLES)]
Count = Annotated[int, Meta(ge=1, le=limits.SCRAMBLES)]
Seed = Annotated[int, Meta(ge=0, le=LARGEST_SEED)]


@dataclass(frozen=True)
class MakeRequest:
    answer: Annotated[Text, about("What the circled letters will spell; optional with a list")] = ""
    _: KW_ONLY
    words: Annotated[
        Words | Entries, about("A spelling list, pasted as it is; optional", as_typed=True)
    ] = ""
    put_back: Annotated[Entries, about("What was left out of that list, but is a word")] = ()
    caption: Annotated[Caption, about("The joke or riddle that the answer finishes")] = ""
    title: Annotated[Text, about("The sheet's heading")] = ""
    level: Annotated[LevelName, about("How hard it is")] = "daily"
    count: Annotated[Count | None, about("How many scrambles")] = None
    word_bank: Annotated[bool, about("Print a word bank")] = False
    first_letters: Annotated[bool, about("Fill in the first letters")] = False
    small_letters: Annotated[bool, about("Use small letters")] = False
    frame: Annotated[bool, about("Print a frame to draw in, even if it takes another page")] = False
    leave_out: Annotated[Words | Parts, about("Words not to use")] = ""
    chosen: Annotated[ForEachScramble, about("Each scramble's word, or nothing to deal one")] = ()
    reshuffled: Annotated[Words | Parts, about("Words to scramble another way")] = ""
    rows: Annotated[ForEachScramble, about("The rows of a made puzzle, to have it again")] = ()
    seed: Annotated[Seed | None, about("The same seed gives the same puzzle")] = None
    quick: Annotated[bool, about("Skip the search for rival answers")] = False


class Row(NamedTuple):
    """Addresses in people's bookmarks hold this form, so it must always be read.

    >>> Row.read("cloud:ducol:1,5").written()
    'CLOUD:DUCOL:1,5'
    """

    word: str
    scramble: str
    circles: Circles

    @classmethod
    def read(cls, text: str) -> Self:
        parts = re.fullmatch(r"([^\W\d_]+):([^\W\d_]+):((?:[0-9]{1,2},)*[0-9]{1,2}|)", text)
        if parts and sorted(parts[1]) == sorted(parts[2]):
            circles = sorted(set(map(int, filter(None, parts[3].split(",")))))
            if all(1 <= place <= len(parts[1]) for place in circles):
                return cls(parts[1], parts[2], tuple(circles))
        message = f"{excerpt(text)} is not a word, its scramble and its circles: CLOUD:DUCOL:1,5."
        raise InputError("rows", message)

    def written(self) -> str:
        return capitals(f"{self.word}:{self.scramble}:{','.join(map(str, self.circles))}")
