"""A game so far: a request whose guesses and colours are known to agree with each other."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import AmbiguousError, InputError, within
from jumblesolver.core.library import Library
from jumblesolver.core.requests import as_text, checked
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
from jumblesolver.wordle.repairs import Constraints, clash_of, clues_of, find_repairs
from jumblesolver.wordle.request import (
    LAST_HINT,
    USUAL_LENGTH,
    ByPlace,
    IpaRequest,
    Row,
    WordleRequest,
    read_marks,
    with_squares_as_marks,
)
from jumblesolver.wordle.sounds import SoundGame

_UNKNOWN = ("", "?", "_", ".")


@dataclass(frozen=True)
class GameState:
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

    @classmethod
    def of(cls, request: WordleRequest, library: Library) -> Self:
        game = game_for(request, library)
        answer = _answer(request.answer.strip(), game, request.length)
        guesses = _guesses(_rows(request, game), game, request.length, answer)
        length = len(guesses[0].word if guesses else answer) or request.length or USUAL_LENGTH
        constraints = _constraints(request, game, length)
        try:
            clues = clues_of(guesses, length, game)
        except ContradictionError:
            names_words = request.hint in (None, LAST_HINT)
            repairs = find_repairs(guesses, constraints, game, names_words, request.no_names)
            raise clash_of(guesses, game, repairs) from None
        constraints(clues)
        return cls(
            game=game,
            clues=clues,
            guesses=guesses,
            constraints=constraints,
            turns=request.turns,
            hard=request.hard,
            hint=request.hint,
            no_names=request.no_names,
            review=request.review,
            page=request.page,
        )


def game_for(request: WordleRequest, library: Library) -> Game:
    if isinstance(request, IpaRequest):
        return library.get(SoundGame, request.profile)
    return library.get(LetterGame)


def _rows(request: WordleRequest, game: Game) -> list[Row]:
    rows, has_answer = request.guesses, bool(request.answer.strip())
    if isinstance(rows, str):
        rows = rows.split() if has_answer and ":" not in rows else _split_typed(rows)
    if len(rows) > limits.GUESSES:
        raise InputError(
            "guesses", f"That is {len(rows):,} guesses; the limit is {limits.GUESSES}."
        )
    return [_typed_row(row, game, not has_answer) if isinstance(row, str) else row for row in rows]


def _split_typed(typed: str) -> list[str]:
    """Guesses given as one text. Each ends with its colours.

    >>> _split_typed("ɹ aɪ d:GGB  right:GGG")
    ['ɹ aɪ d:GGB', 'right:GGG']
    """
    return re.findall(r"[^\s:][^:]*(?::\S*)?", typed)


def _typed_row(typed: str, game: Game, needs_marks: bool) -> Row:
    """A guess that is written as CRANE:BYGBB."""
    guess, colon, marks = with_squares_as_marks(typed).rpartition(":")
    if not colon and needs_marks:
        raise InputError("guesses", "Give each guess with its colours, as in CRANE:BYGBB.")
    return checked(Row, game.row_of(guess) | Row(marks=marks) if colon else game.row_of(typed))


def _answer(typed: str, game: Game, length: int | None) -> str:
    if not typed:
        return ""
    try:
        answer = game.read_guess(game.row_of(typed), length)
    except InputError as error:
        raise InputError("answer", error.message) from None
    if not 2 <= len(answer) <= limits.WORDLE_LENGTH or length not in (None, len(answer)):
        has = f"The answer has {counted(len(answer), game.unit)}"
        raise InputError(
            "answer", f"{has}, but a word has {length or f'2 to {limits.WORDLE_LENGTH}'}."
        )
    return answer


def _guesses(rows: list[Row], game: Game, length: int | None, answer: str) -> list[Guess]:
    """An empty row counts only in the numbers of the others."""
    guesses = []
    for n, row in enumerate(rows):
        if not row:
            continue
        try:
            guesses.append(_guess(row, n + 1, game, length, answer))
        except AmbiguousError as error:
            for choice in error.choices:
                settled = {**choice.fields, "marks": row.get("marks", "")}
                choice.fields = {"guesses": [*rows[:n], settled, *rows[n + 1 :]]}
            raise
        length = len(guesses[0].word)
    return guesses


def _guess(row: Row, number: int, game: Game, length: int | None, answer: str) -> Guess:
    marks, field = read_marks(row.get("marks", "")), f"guesses[{number - 1}].marks"
    if odd := [mark for mark in marks if mark not in (GREEN, YELLOW, GREY)]:
        message = f"{excerpt(odd[0])} is not a colour. Use G (green), Y (yellow) or B (grey)."
        raise InputError(field, f"Row {number}: {message}")
    guess = read_guess(row, number, game, length, len(marks) or len(answer))
    if answer and len(answer) != len(guess):
        has = f"The answer has {counted(len(answer), game.unit)}"
        raise InputError("answer", f"{has}, but row {number} has {len(guess)}.")
    if answer and marks not in ("", earned := marks_of(guess, answer)):
        clash = f"Row {number}: with that answer, its colours are {earned}."
        raise InputError(field, f"{clash} Check the answer’s spelling, and the colours.")
    marks = earned if answer else marks
    if len(marks) != len(guess):
        has = f"Row {number} has {counted(len(guess), game.unit)}"
        raise InputError(field, f"{has} but {counted(len(marks), 'colour')}.")
    return Guess(number, guess, marks)


def read_guess(row: Row, number: int, game: Game, length: int | None, marks: int = 0) -> str:
    with within(f"guesses[{number - 1}]"):
        guess = game.read_guess(row, length or marks)
        has = f"Row {number} has {counted(len(guess), game.unit)}"
        if length and len(guess) != length:
            raise InputError(game.guess_field, f"{has}, but the word has {length}.")
        if not 2 <= len(guess) <= limits.WORDLE_LENGTH:
            raise InputError(game.guess_field, f"{has}; a word has 2 to {limits.WORDLE_LENGTH}.")
    return guess


def _by_place(given: ByPlace, name: str) -> dict[int, str]:
    """A text for each place from 0: from a list, a pattern such as c?a??, or places from 1."""
    if isinstance(given, str):
        return dict(enumerate(given.split() if " " in given.strip() else given.strip()))
    if not isinstance(given, Mapping):
        return dict(enumerate(given))
    if not all(1 <= place <= limits.WORDLE_LENGTH for place in given):
        raise InputError(name, f"A place is a number from 1 to {limits.WORDLE_LENGTH}.")
    return {place - 1: text for place, text in sorted(given.items())}


def _constraints(request: WordleRequest, game: Game, length: int) -> Constraints:
    def by_place(given: ByPlace, name: str) -> dict[int, str]:
        texts = _by_place(given, name).items()
        found = {p: game.read_symbols(t, name) for p, t in texts if t.strip() not in _UNKNOWN}
        if (last := max(found, default=0) + 1) > length:
            message = f"There is a colour in place {last}, but the word has {length} places."
            raise InputError(name, message)
        return {place: symbols for place, symbols in found.items() if symbols}

    greens, yellows = by_place(request.greens, "greens"), by_place(request.yellows, "yellows")
    if crowded := [place for place, symbols in greens.items() if len(symbols) > 1]:
        raise InputError("greens", f"Place {crowded[0] + 1} can have only one green {game.unit}.")
    greys = game.read_symbols(as_text(request.greys), "greys")

    def add_to(clues: Clues) -> None:
        try:
            clues.add_constraints(greens, yellows, greys)
        except ContradictionError as error:
            raise InputError("greens" if greens else "yellows", str(error)) from None

    return add_to
