"""Reading and checking the fields of a Wordle request."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.library import Library
from jumblesolver.core.text import counted, excerpt
from jumblesolver.wordle.clues import (
    GREEN,
    GREY,
    YELLOW,
    Clues,
    ContradictionError,
    Guess,
    marks_of,
)
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.phonetics import PROFILES
from jumblesolver.wordle.repairs import Constraints, clash_of, clues_of, find_repairs
from jumblesolver.wordle.sounds import SoundGame

LAST_HINT = 4
USUAL_TURNS = 6
_DEFAULT_LENGTH = 5
# The squares of a shared result, in the usual and the high-contrast colours, are marks too.
_SQUARES = str.maketrans("🟩🟧🟨🟦⬛⬜◼◻", "GGYYBBBB", " \ufe0f")
_SQUARE_NAME = re.compile(r":(?:large_)?(green|orange|yellow|blue|black|white)_(?:[a-z]+_)?square:")
_COLOURS = {"green": GREEN, "orange": GREEN, "yellow": YELLOW, "blue": YELLOW}
_LONGEST_MARKS = 30 * limits.WORDLE_LENGTH  # Characters, if every square is named.
_UNKNOWN = ("", "?", "_", ".")


@dataclass(frozen=True)
class WordleRequest:
    game: Game
    clues: Clues
    guesses: list[Guess]
    constraints: Constraints
    turns: int  # How many the game allows.
    hard: bool
    hint: int | None
    no_names: bool
    review: bool
    page: slice

    @property
    def turn(self) -> int:
        return len(self.guesses) + 1

    @property
    def is_solved(self) -> bool:
        return any(set(guess.marks) == {GREEN} for guess in self.guesses)

    @property
    def is_lost(self) -> bool:
        """Someone who has played on past the last turn is in a longer game."""
        return len(self.guesses) == self.turns and not self.is_solved

    @staticmethod
    def game_for(fields: Fields, library: Library) -> Game:
        return library.get(LetterGame)

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        """A guess with no fields is an empty row of the board. It counts only in row numbers."""
        game, length = cls.game_for(fields, library), read_length(fields)
        hint = fields.number("hint", 0, 0, LAST_HINT) if "hint" in fields else None
        guesses, answer = _guesses(fields, game, length)
        length = len(guesses[0].word) if guesses else len(answer) or length or _DEFAULT_LENGTH
        constraints, no_names = _constraints(fields, game, length), fields.flag("no_names")
        try:
            clues = clues_of(guesses, length, game)
        except ContradictionError:
            repairs = find_repairs(guesses, constraints, game, hint in (None, LAST_HINT), no_names)
            raise clash_of(guesses, game, repairs) from None
        constraints(clues)
        return cls(
            game=game,
            clues=clues,
            guesses=guesses,
            constraints=constraints,
            turns=fields.number("turns", USUAL_TURNS, 1, limits.GUESSES),
            hard=fields.flag("hard"),
            hint=hint,
            no_names=no_names,
            review=fields.flag("review"),
            page=fields.page(),
        )


class IpaRequest(WordleRequest):
    @staticmethod
    def game_for(fields: Fields, library: Library) -> Game:
        return library.get(SoundGame, fields.choice("profile", PROFILES, "general"))


def _guesses(fields: Fields, game: Game, length: int | None) -> tuple[list[Guess], str]:
    """The guesses, and the answer if it is given."""
    typed_answer = fields.text("answer").strip()
    expand = partial(_typed_guess, game=game, needs_marks=not typed_answer)
    is_bare = typed_answer and ":" not in str(fields.values.get("guesses"))
    records = fields.records(
        "guesses", limits.GUESSES, expand, str.split if is_bare else _split_typed
    )
    answer, guesses = _answer(typed_answer, game, length) if typed_answer else "", []
    for number, record in enumerate(records, 1):
        if record.values:
            guesses.append(_guess(record, number, game, length, answer))
            length = len(guesses[0].word)
    return guesses, answer


def _answer(typed: str, game: Game, length: int | None) -> str:
    try:
        answer = game.read_guess(Fields(game.guess_fields(typed)), length)
    except InputError as error:
        raise InputError("answer", error.message) from None
    if not 2 <= len(answer) <= limits.WORDLE_LENGTH or length not in (None, len(answer)):
        has = f"The answer has {counted(len(answer), game.unit)}"
        raise InputError(
            "answer", f"{has}, but a word has {length or f'2 to {limits.WORDLE_LENGTH}'}."
        )
    return answer


def _split_typed(typed: str) -> list[str]:
    """Guesses given as one text. Each ends with its colours.

    >>> _split_typed("ɹ aɪ d:GGB  right:GGG")
    ['ɹ aɪ d:GGB', 'right:GGG']
    """
    return re.findall(r"[^\s:][^:]*(?::\S*)?", typed)


def _typed_guess(typed: str, game: Game, needs_marks: bool) -> dict[str, str]:
    """The fields of a guess that is written as CRANE:BYGBB."""
    guess, colon, marks = with_squares_as_marks(typed).rpartition(":")
    if not colon and not needs_marks:
        return game.guess_fields(typed)
    if not colon:
        raise InputError("guesses", "Give each guess with its colours, as in CRANE:BYGBB.")
    return {**game.guess_fields(guess), "marks": marks}


def _by_place(fields: Fields, name: str) -> list[str]:
    """A text for each place: from a list, from a pattern such as c?a??, or from places from 1."""
    given = fields.values.get(name)
    if isinstance(given, str):
        given = given.split() if " " in given.strip() else list(given.strip())
    elif isinstance(given, Mapping):
        texts = {whole_number(place): text for place, text in given.items()}
        places = range(1, limits.WORDLE_LENGTH + 1)
        if not texts.keys() <= set(places):
            raise InputError(name, f"A place is a number from 1 to {limits.WORDLE_LENGTH}.")
        given = [texts.get(place, "") for place in places]
    return Fields({name: given}).texts(name, limits.WORDLE_LENGTH)


def read_length(fields: Fields) -> int | None:
    return fields.number("length", 0, 2, limits.WORDLE_LENGTH) if "length" in fields else None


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


def _guess(row: Fields, number: int, game: Game, length: int | None, answer: str) -> Guess:
    marks = read_marks(row.text("marks", _LONGEST_MARKS))
    if odd := [mark for mark in marks if mark not in (GREEN, YELLOW, GREY)]:
        message = f"{excerpt(odd[0])} is not a colour. Use G (green), Y (yellow) or B (grey)."
        raise row.error("marks", f"Row {number}: {message}")
    guess = read_guess(row, number, game, length, len(marks) or len(answer))
    if answer and len(answer) != len(guess):
        has = f"The answer has {counted(len(answer), game.unit)}"
        raise InputError("answer", f"{has}, but row {number} has {len(guess)}.")
    if answer and marks not in ("", earned := marks_of(guess, answer)):
        clash = f"Row {number}: with that answer, its colours are {earned}."
        raise row.error("marks", f"{clash} Check the answer’s spelling, and the colours.")
    marks = earned if answer else marks
    if len(marks) != len(guess):
        has = f"Row {number} has {counted(len(guess), game.unit)}"
        raise row.error("marks", f"{has} but {counted(len(marks), 'colour')}.")
    return Guess(number, guess, marks)


def read_guess(row: Fields, number: int, game: Game, length: int | None, marks: int = 0) -> str:
    guess = game.read_guess(row, length or marks)
    has = f"Row {number} has {counted(len(guess), game.unit)}"
    if length and len(guess) != length:
        raise row.error(game.guess_field, f"{has}, but the word has {length}.")
    if not 2 <= len(guess) <= limits.WORDLE_LENGTH:
        raise row.error(game.guess_field, f"{has}; a word has 2 to {limits.WORDLE_LENGTH}.")
    return guess


def _constraints(fields: Fields, game: Game, length: int) -> Constraints:
    def by_place(name: str) -> dict[int, str]:
        texts = enumerate(_by_place(fields, name))
        found = {p: game.read_symbols(t, name) for p, t in texts if t.strip() not in _UNKNOWN}
        if (last := max(found, default=0) + 1) > length:
            message = f"There is a colour in place {last}, but the word has {length} places."
            raise InputError(name, message)
        return {place: symbols for place, symbols in found.items() if symbols}

    greens, yellows = by_place("greens"), by_place("yellows")
    if crowded := [place for place, symbols in greens.items() if len(symbols) > 1]:
        raise InputError("greens", f"Place {crowded[0] + 1} can have only one green {game.unit}.")
    greys = game.read_symbols(fields.joined("greys"), "greys")

    def add_to(clues: Clues) -> None:
        try:
            clues.add_constraints(greens, yellows, greys)
        except ContradictionError as error:
            raise InputError("greens" if greens else "yellows", str(error)) from None

    return add_to
