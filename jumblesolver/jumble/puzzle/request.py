"""A Jumble as the player gives it, checked once."""

import re
from dataclasses import dataclass, replace
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.jumble.puzzle.shape import BOX, Shape, letters_of
from jumblesolver.words.anagrams import key_of

Circles = tuple[int, ...]
LAST_HINT = 4

_MOST_BY_DIGIT = 9  # Letters in a scramble whose every place is one digit.


@dataclass(frozen=True)
class Scramble:
    letters: str
    circles: Circles
    as_is: bool = False
    pin: str = ""  # The one reading to use.
    hint: int | None = None
    check: str = ""


@dataclass(frozen=True)
class JumbleRequest:
    scrambles: tuple[Scramble, ...]
    letters: str  # Letters for the answer that come from no scramble.
    shape: Shape | None
    caption: str
    leave_out: frozenset[str]
    hint: int | None  # None shows everything; a number hides all but that many steps.
    check: str
    effort: int
    repairs: bool
    page: slice

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        hint = _hint(fields, None)
        words = fields.records("words", limits.SCRAMBLES)
        scrambles = tuple(_scramble(word, library, hint) for word in words)
        letters = _letters(fields, "letters", library, limits.ANSWER_LETTERS)
        if not scrambles and not letters:
            raise InputError("words", "Type a scramble, or the letters of the final answer.")
        leave_out = library.fold(fields.text("leave_out", limits.LEFT_OUT_CHARACTERS))
        return cls(
            scrambles=scrambles,
            letters=letters,
            shape=_shape(fields, library, sum(len(s.circles) for s in scrambles), len(letters)),
            caption=" ".join(fields.text("caption", limits.CAPTION_CHARACTERS).split()),
            leave_out=frozenset(re.findall(r"[\w']+", leave_out)),
            hint=hint,
            check=letters_of(library.fold(fields.text("check"))),
            effort=fields.number("effort", 1, 1, limits.EFFORT),
            repairs=fields.flag("repairs"),
            page=fields.page(),
        )


def split_circles(typed: str) -> tuple[str, list[str]]:
    """A scramble typed with its circles after it. Without commas, each digit is a place.

    >>> split_circles("DFLIED:5,6"), split_circles("dflied56"), split_circles("DFLIED")
    (('DFLIED', ['5', '6']), ('dflied', ['5', '6']), ('DFLIED', []))
    """
    match = re.fullmatch(r"([^\d:]+):?([\d,\s]*)", typed)
    if not match:
        return typed, []
    places = re.findall(r"\d+", match[2])
    by_digit = len(places) == 1 and len(letters_of(match[1])) <= _MOST_BY_DIGIT
    return match[1].strip(), list(places[0]) if by_digit else places


def typed_word(typed: str) -> dict[str, object]:
    """The request's entry for `DFLIED:5,6`, or for `=FIDDLE:5,6`, which is used as it is."""
    scramble, circles = split_circles(typed.removeprefix("="))
    return {"scramble": scramble, "circles": circles, "as_is": typed.startswith("=")}


def _hint(fields: Fields, default: int | None) -> int | None:
    return fields.number("hint", 0, 0, LAST_HINT) if "hint" in fields else default


def _letters(fields: Fields, name: str, library: Library, most: int) -> str:
    letters = "".join(library.fold(fields.text(name)).split())
    if letters and not letters.isalpha():
        odd = next(c for c in letters if not c.isalpha())
        raise fields.error(name, f"{excerpt(odd)} in {excerpt(letters)} is not a letter.")
    if len(letters) > most:
        raise fields.error(name, f"That is {len(letters)} letters; the limit is {most}.")
    return letters


def _scramble(fields: Fields, library: Library, hint: int | None) -> Scramble:
    letters = _letters(fields, "scramble", library, limits.SCRAMBLE_LETTERS)
    if not letters:
        raise fields.error("scramble", "Type this scramble's letters.")
    pin = _letters(fields, "pin", library, limits.SCRAMBLE_LETTERS)
    if pin and key_of(pin) != key_of(letters):
        raise fields.error("pin", f"{capitals(pin)} is not an anagram of {capitals(letters)}.")
    return Scramble(
        letters,
        _circles(fields, letters),
        as_is=fields.flag("as_is"),
        pin=pin,
        hint=_hint(fields, hint),
        check=letters_of(library.fold(fields.text("check"))),
    )


def _circles(fields: Fields, letters: str) -> Circles:
    circles: list[int] = []
    for item in fields.items("circles", limits.SCRAMBLE_LETTERS):
        place = whole_number(item)
        if place is None or not 1 <= place <= len(letters):
            has = f"{capitals(letters)} has {counted(len(letters), 'letter')}"
            raise fields.error("circles", f"{has}, so a circle goes from 1 to {len(letters)}.")
        if place in circles:
            raise fields.error("circles", f"Place {place} of {capitals(letters)} is circled twice.")
        circles.append(place)
    return tuple(sorted(circles))


def read_shape(fields: Fields, library: Library) -> Shape | None:
    notation = library.fold(fields.text("shape")).strip()
    return Shape.parse(notation) if notation else None


def _shape(fields: Fields, library: Library, circled: int, typed: int) -> Shape | None:
    if not (shape := read_shape(fields, library)):
        return None
    if circled + typed != shape.boxes:
        verb = "gave" if typed else "circled"
        have = f"You {verb} {counted(circled + typed, 'letter')}"
        raise InputError("shape", f"{have}, but the answer has {shape.describe()}.")
    known = re.sub(r"[?.]", BOX, "".join(library.fold(fields.text("known")).split()))
    if odd := [c for c in known if c != BOX and not c.isalpha()]:
        raise InputError("known", f"A box takes a letter, not {excerpt(odd[0])}.")
    if len(known) > shape.boxes:
        message = f"You fixed {len(known)} letters, but the answer has {shape.describe()}."
        raise InputError("known", message)
    return replace(shape, known=known)
