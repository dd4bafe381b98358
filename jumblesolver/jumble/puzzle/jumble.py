"""A Jumble as the solver takes it: a request whose parts are known to agree with each other."""

import re
from dataclasses import dataclass, field, replace
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, within
from jumblesolver.core.library import Library
from jumblesolver.core.requests import as_text
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.jumble.puzzle.made import Solution
from jumblesolver.jumble.puzzle.pattern import free_shape, read_pattern
from jumblesolver.jumble.puzzle.request import (
    BLANK,
    Circles,
    JumbleRequest,
    Scramble,
    Word,
    can_spell,
    split_typed,
    typed_word,
)
from jumblesolver.jumble.puzzle.shape import BOX, FREE, Shape, letters_of


@dataclass(frozen=True)
class Jumble:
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
    is_title: bool = False  # Whether its answer is ranked as a hunt's, and not as a punchline.
    uses_model: bool = True  # If the best answer is in doubt.

    @classmethod
    def of(cls, request: JumbleRequest, library: Library) -> Self:
        scrambles = tuple(_scrambles(request, library))
        if made := Solution.read(request.made.strip()) if request.made.strip() else None:
            scrambles = tuple(
                _as_made(scramble, row, made) for row, scramble in enumerate(scrambles)
            )
        letters = _letters(request.letters, "letters", library, limits.ANSWER_LETTERS)
        circled = sum(len(scramble.circles) for scramble in scrambles)
        shape = _shape(request, library, circled, len(letters))
        if shape and not circled and not letters:  # There is only a pattern to fit.
            letters = BLANK * shape.boxes
        if not scrambles and not letters:
            raise InputError("words", "Type a scramble, or the letters of the final answer.")
        return cls(
            scrambles=scrambles,
            letters=letters,
            shape=shape,
            caption=" ".join(request.caption.split()),
            leave_out=frozenset(re.findall(r"[\w']+", library.fold(as_text(request.leave_out)))),
            keep=_kept_words(as_text(request.keep), library),
            crude=request.crude,
            made=made,
            hint=request.hint,
            gentle_hints=request.clues,
            check=letters_of(library.fold(request.check)),
            effort=request.effort,
            repairs=request.repairs,
            puns_anywhere=request.puns == "anywhere",
            spare=request.spare,
            page=request.page,
            is_title=bool(shape and shape.is_free and not (scrambles or request.caption.strip())),
        )

    @property
    def lists_words(self) -> bool:
        """Whether it asks for every single word that the letters can make."""
        return self.spare and bool(self.shape and self.shape.is_free)

    def without_play(self) -> Self:
        """The puzzle alone, with no hints taken and nothing to check."""
        scrambles = tuple(replace(scramble, hint=None, check="") for scramble in self.scrambles)
        return replace(self, scrambles=scrambles, hint=None, gentle_hints=0, check="")


def _as_made(scramble: Scramble, row: int, made: Solution) -> Scramble:
    """Its own row's word comes first, since THERE and THREE may be on one sheet."""
    words = *made.words[row : row + 1], *made.words
    meant = (word for word in words if can_spell(scramble.letters, word))
    return scramble if scramble.is_blank else replace(scramble, pin=scramble.pin or next(meant, ""))


def _kept_words(text: str, library: Library) -> tuple[str, ...]:
    typed = re.findall(r"[\w']+", library.fold(text))
    words = tuple(dict.fromkeys(filter(None, map(letters_of, typed))))
    if len(words) > limits.KEPT_WORDS:
        raise InputError("keep", f"That is {len(words)} words; the limit is {limits.KEPT_WORDS}.")
    return words


def _letters(typed: str, name: str, library: Library, most: int) -> str:
    letters = "".join(library.fold(typed).split())
    if odd := next((c for c in letters if not c.isalpha() and c != BLANK), ""):
        raise InputError(name, f"{excerpt(odd)} in {excerpt(letters)} is not a letter.")
    if len(letters) > most:
        raise InputError(name, f"That is {len(letters)} letters; the limit is {most}.")
    return letters


def _scrambles(request: JumbleRequest, library: Library) -> list[Scramble]:
    words = split_typed(request.words) if isinstance(request.words, str) else request.words
    if len(words) > limits.SCRAMBLES:
        raise InputError(
            "words", f"That is {len(words):,} scrambles; the limit is {limits.SCRAMBLES}."
        )
    scrambles = []
    for n, word in enumerate(words):
        with within(f"words[{n}]"):
            word = typed_word(word) if isinstance(word, str) else word
            scrambles.append(_scramble(word, library, request.hint))
    return scrambles


def _scramble(word: Word, library: Library, hint: int | None) -> Scramble:
    letters = _letters(word.get("scramble", ""), "scramble", library, limits.SCRAMBLE_LETTERS)
    if not letters and not word.get("circles"):
        raise InputError("scramble", "Type this scramble's letters.")
    pin = _letters(word.get("pin", ""), "pin", library, limits.SCRAMBLE_LETTERS)
    if pin and not can_spell(letters, pin):
        raise InputError("pin", f"{capitals(pin)} is not an anagram of {capitals(letters)}.")
    return Scramble(
        letters,
        _circles(word, letters),
        as_is=word.get("as_is", False),
        pin=pin,
        hint=word.get("hint", hint),
        check=letters_of(library.fold(word.get("check", ""))),
    )


def _circles(word: Word, letters: str) -> Circles:
    circles: list[int] = []
    name, squares = capitals(letters) or "A scramble", len(letters) or limits.SCRAMBLE_LETTERS
    for place in word.get("circles", ()):
        if not 1 <= place <= squares:
            has = f"{name} has {counted(squares, 'letter')}{'' if letters else ' at most'}"
            slip = " Is a letter missing?" if letters and place == squares + 1 else ""
            raise InputError("circles", f"{has}, so a circle goes from 1 to {squares}.{slip}")
        if place in circles:
            raise InputError("circles", f"Place {place} of {name} is circled twice.")
        circles.append(place)
    return tuple(sorted(circles))


def read_shape(typed: str, library: Library, letters: int) -> Shape | None:
    """`letters` is how many there are for the boxes."""
    notation = " ".join(library.fold(typed).split())
    if notation == FREE:
        return Shape.free(letters)
    return Shape.parse(notation) if notation else None


def _shape(request: JumbleRequest, library: Library, circled: int, typed: int) -> Shape | None:
    letters, spare, notation = circled + typed, request.spare, as_text(request.shape)
    if library.fold(notation).strip() == FREE:
        return free_shape(read_pattern(library.fold(request.known)), letters, spare)
    if not (shape := read_shape(notation, library, letters)):
        return None
    known = re.sub(r"[?.]", BOX, "".join(library.fold(request.known).split()))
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
