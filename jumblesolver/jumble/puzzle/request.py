"""Reading and checking the fields of a Jumble request."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.jumble.puzzle.made import Solution
from jumblesolver.jumble.puzzle.shape import BOX, FREE, Pattern, Shape, letters_of

Circles = tuple[int, ...]
LAST_HINT = 4
MOST_GENTLE_HINTS = 3
BLANK = "?"  # A letter that is not known.
PUNS = ANYWHERE, QUOTED = "anywhere", "quoted"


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


@dataclass(frozen=True)
class JumbleRequest:
    scrambles: tuple[Scramble, ...]
    letters: str  # Letters for the answer that come from no scramble.
    shape: Shape | None
    caption: str
    leave_out: frozenset[str]
    keep: tuple[str, ...]  # Words that the answer has to contain, in any place.
    crude: bool  # Whether crude words rank like any others.
    made: Solution | None  # What the puzzle's maker meant.
    hint: int | None  # None shows everything; a number hides all but that many steps.
    gentle_hints: int  # How many to give. The field is called `clues`.
    check: str
    effort: int
    repairs: bool
    puns_anywhere: bool
    spare: bool
    page: slice = field(hash=False)

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        hint = _hint(fields, None)
        words = fields.records("words", limits.SCRAMBLES, typed_word, _split_typed)
        scrambles = tuple(_scramble(word, library, hint) for word in words)
        disguised = fields.text("made", limits.URL_CHARACTERS).strip()
        if made := Solution.read(disguised) if disguised else None:
            scrambles = tuple(_as_made(scramble, made) for scramble in scrambles)
        letters = _letters(fields, "letters", library, limits.ANSWER_LETTERS)
        circled = sum(len(scramble.circles) for scramble in scrambles)
        shape = _shape(fields, library, circled, len(letters))
        if shape and not circled and not letters:  # There is only a pattern to fit.
            letters = BLANK * shape.boxes
        if not scrambles and not letters:
            raise InputError("words", "Type a scramble, or the letters of the final answer.")
        leave_out = library.fold(fields.joined("leave_out", limits.LEFT_OUT_CHARACTERS))
        return cls(
            scrambles=scrambles,
            letters=letters,
            shape=shape,
            caption=" ".join(fields.text("caption", limits.CAPTION_CHARACTERS).split()),
            leave_out=frozenset(re.findall(r"[\w']+", leave_out)),
            keep=_kept_words(fields, library),
            crude=fields.flag("crude"),
            made=made,
            hint=hint,
            gentle_hints=fields.number("clues", 0, 0, MOST_GENTLE_HINTS),
            check=letters_of(library.fold(fields.text("check"))),
            effort=fields.number("effort", 1, 1, limits.EFFORT),
            repairs=fields.flag("repairs"),
            puns_anywhere=fields.choice("puns", PUNS, ANYWHERE) == ANYWHERE,
            spare=fields.flag("spare"),
            page=fields.page(),
        )

    @property
    def lists_words(self) -> bool:
        """Whether it asks for every single word that the letters can make."""
        return self.spare and bool(self.shape and self.shape.is_free)

    def without_play(self) -> Self:
        """The puzzle alone, with no hints taken and nothing to check."""
        scrambles = tuple(replace(scramble, hint=None, check="") for scramble in self.scrambles)
        return replace(self, scrambles=scrambles, hint=None, gentle_hints=0, check="")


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


def _split_typed(typed: str) -> list[str]:
    """Scrambles given as one text, in which a space parts two of them unless a circle follows it.

    >>> _split_typed("AEMT DFLIED 5,6 =FIDDLE:1")
    ['AEMT', 'DFLIED 5,6', '=FIDDLE:1']
    """
    return re.split(r"\s+(?=[^\d\s])", typed.strip()) if typed.strip() else []


def typed_word(typed: str) -> dict[str, object]:
    """The request's entry for `DFLIED:5,6`, or for `=FIDDLE:5,6`, which is used as it is."""
    scramble, circles = split_circles(typed.strip().removeprefix("="))
    return {"scramble": scramble, "circles": circles, "as_is": typed.strip().startswith("=")}


def can_spell(letters: str, word: str) -> bool:
    """Whether a word has exactly these letters, some of which may be unknown.

    >>> can_spell("ae?t", "team"), can_spell("ae?t", "teem")
    (True, False)
    """
    lacking = Counter(word) - Counter(letters)
    return word.isalpha() and len(word) == len(letters) and lacking.total() <= letters.count(BLANK)


def _as_made(scramble: Scramble, made: Solution) -> Scramble:
    meant = (word for word in made.words if can_spell(scramble.letters, word))
    return scramble if scramble.is_blank else replace(scramble, pin=scramble.pin or next(meant, ""))


def _kept_words(fields: Fields, library: Library) -> tuple[str, ...]:
    typed = re.findall(r"[\w']+", library.fold(fields.joined("keep")))
    words = tuple(dict.fromkeys(filter(None, map(letters_of, typed))))
    if len(words) > limits.KEPT_WORDS:
        raise InputError("keep", f"That is {len(words)} words; the limit is {limits.KEPT_WORDS}.")
    return words


def _hint(fields: Fields, default: int | None) -> int | None:
    return fields.number("hint", 0, 0, LAST_HINT) if "hint" in fields else default


def _letters(fields: Fields, name: str, library: Library, most: int) -> str:
    letters = "".join(library.fold(fields.text(name)).split())
    if odd := next((c for c in letters if not c.isalpha() and c != BLANK), ""):
        raise fields.error(name, f"{excerpt(odd)} in {excerpt(letters)} is not a letter.")
    if len(letters) > most:
        raise fields.error(name, f"That is {len(letters)} letters; the limit is {most}.")
    return letters


def _scramble(fields: Fields, library: Library, hint: int | None) -> Scramble:
    letters = _letters(fields, "scramble", library, limits.SCRAMBLE_LETTERS)
    if not letters and not fields.items("circles", limits.SCRAMBLE_LETTERS):
        raise fields.error("scramble", "Type this scramble's letters.")
    pin = _letters(fields, "pin", library, limits.SCRAMBLE_LETTERS)
    if pin and not can_spell(letters, pin):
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
    name, squares = capitals(letters) or "A scramble", len(letters) or limits.SCRAMBLE_LETTERS
    for item in fields.items("circles", limits.SCRAMBLE_LETTERS):
        place = whole_number(item)
        if place is None or not 1 <= place <= squares:
            has = f"{name} has {counted(squares, 'letter')}{'' if letters else ' at most'}"
            slip = " Is a letter missing?" if letters and place == squares + 1 else ""
            raise fields.error("circles", f"{has}, so a circle goes from 1 to {squares}.{slip}")
        if place in circles:
            raise fields.error("circles", f"Place {place} of {name} is circled twice.")
        circles.append(place)
    return tuple(sorted(circles))


def read_shape(fields: Fields, library: Library, letters: int) -> Shape | None:
    """`letters` is how many there are for the boxes."""
    notation = library.fold(fields.joined("shape")).strip()
    if notation == FREE:
        return Shape.free(letters)
    return Shape.parse(notation) if notation else None


class UnfinishedPatternError(InputError):
    """A pattern that ends inside a set, as it does while the set is being typed."""


def read_pattern(fields: Fields, library: Library) -> Pattern:
    """
    >>> read_pattern(Fields({"known": "[BCD]a_ ?"}), Library())
    ('[bcd]', 'a', '?', '?')
    """
    typed = re.sub(r"[_.]", BLANK, "".join(library.fold(fields.text("known")).split()))
    pattern = tuple(re.findall(r"\[[^]]*]?|.", typed))
    for place in pattern:
        if place.startswith("["):
            _check_set(place)
        elif not place.isalpha() and place not in (BLANK, FREE):
            message = (
                f"A pattern takes letters, ?, * and sets such as [aeiou], not {excerpt(place)}."
            )
            raise InputError("known", message)
    if len(pattern) > limits.ANSWER_LETTERS:
        message = f"The pattern has {len(pattern):,} places; the limit is {limits.ANSWER_LETTERS}."
        raise InputError("known", message)
    return pattern


def _check_set(place: str) -> None:
    letters = place[1:].removesuffix("]")
    if odd := [c for c in letters if not c.isalpha()]:
        raise InputError(
            "known", f"A set takes only letters, as in [aeiou], not {excerpt(odd[0])}."
        )
    if not place.endswith("]"):
        raise UnfinishedPatternError("known", "Close the set of letters with ], as in [aeiou].")
    if not letters:
        raise InputError("known", "A set needs some letters, as in [aeiou].")


def _free_shape(pattern: Pattern, letters: int, spare: bool) -> Shape:
    """With `spare`, the pattern is for single words. Without, it is for the first boxes."""
    if spare:
        longest = limits.ANSWER_LETTERS if FREE in pattern else len(pattern)
        return replace(Shape.free(letters or longest), pattern=pattern)
    if FREE in pattern:
        message = "For a phrase, give a ? for each letter. * is only for a list of single words."
        raise InputError("known", message)
    shape = Shape.free(letters or len(pattern))
    if letters and set(pattern) <= {BLANK}:
        return shape
    if len(pattern) > shape.boxes:
        have = f"there {'is' if letters == 1 else 'are'} only {counted(letters, 'letter')}"
        raise InputError("known", f"The pattern has {len(pattern)} places, but {have}.")
    return replace(shape, pattern=pattern + (BLANK,) * (shape.boxes - len(pattern)))


def _shape(fields: Fields, library: Library, circled: int, typed: int) -> Shape | None:
    letters, spare = circled + typed, fields.flag("spare")
    if library.fold(fields.joined("shape")).strip() == FREE:
        return _free_shape(read_pattern(fields, library), letters, spare)
    if not (shape := read_shape(fields, library, letters)):
        return None
    known = re.sub(r"[?.]", BOX, "".join(library.fold(fields.text("known")).split()))
    is_pattern = not letters and known.strip(BOX)
    if not (letters == shape.boxes or (spare and letters > shape.boxes) or is_pattern):
        have = f"You {'gave' if typed else 'circled'} {counted(letters, 'letter')}"
        raise InputError("shape", f"{have}, but the answer has {shape.describe()}.")
    if odd := [c for c in known if c != BOX and not c.isalpha()]:
        raise InputError("known", f"A box takes a letter, not {excerpt(odd[0])}.")
    if len(known) > shape.boxes:
        message = f"You fixed {len(known)} letters, but the answer has {shape.describe()}."
        raise InputError("known", message)
    return replace(shape, known=known)
