"""Tracing a wrong colour: naming the rows that clash, and finding the one tile to change."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.wordle.clues import GREEN, GREY, YELLOW, Clues, ContradictionError, Guess
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.result import ColourRepair

COLOUR_NAMES = {GREEN: "green", YELLOW: "yellow", GREY: "grey"}

_MOST_REPAIRS = 3

Constraints = Callable[[Clues], None]  # Adds what is known apart from the guesses.


class ClashError(InputError):
    """Rows whose colours contradict each other. Each of `tiles` is a row and a place, from 1."""

    def __init__(
        self, field: str, message: str, tiles: list[tuple[int, int]], repairs: list[ColourRepair]
    ) -> None:
        super().__init__(field, message)
        self.tiles, self.repairs = tiles, repairs

    def __str__(self) -> str:
        return " ".join([self.message, *(repair.message for repair in self.repairs)])

    def reply(self) -> dict[str, object]:
        error = {name: value for name, value in vars(self).items() if name != "repairs"}
        return {"error": error, "repairs": self.repairs}


def clues_of(guesses: Sequence[Guess], length: int, game: Game) -> Clues:
    clues = Clues(length, game.show)
    for guess in guesses:
        clues.add_guess(guess.word, guess.marks)
    return clues


def clash_of(guesses: Sequence[Guess], game: Game, repairs: list[ColourRepair]) -> ClashError:
    """The refusal for some contradictory guesses. It names as few rows as show the fault."""

    def fault(rows: Sequence[Guess]) -> ContradictionError | None:
        try:
            clues_of(rows, len(guesses[0].word), game)
        except ContradictionError as error:
            return error
        return None

    rows = list(guesses)
    for guess in reversed(guesses):
        if fault(others := [other for other in rows if other != guess]):
            rows = others
    error = fault(rows)
    assert error
    tiles = [
        (guess.row, place + 1)
        for guess in rows
        for place, symbol in enumerate(guess.word)
        if symbol in error.symbols and error.place in (None, place)
    ]
    *firsts, last = (str(guess.row) for guess in rows)
    named = f"Rows {', '.join(firsts)} and {last} disagree" if firsts else f"Row {last}"
    return ClashError(f"guesses[{rows[-1].row - 1}].marks", f"{named}: {error}", tiles, repairs)


def find_repairs(
    guesses: Sequence[Guess],
    constraints: Constraints,
    game: Game,
    names_words: bool,
    no_names: bool,
    only_usual: bool = False,
) -> list[ColourRepair]:
    """The changes of one tile that let the likeliest words fit."""
    table, found = game.table(len(guesses[0].word)), []
    for guess, place, mark, changed in _changes(guesses):
        checkpoint()
        with suppress(ContradictionError, InputError):
            constraints(clues := clues_of(changed, table.length, game))
            fitting = table.matches(clues, no_names)
            if len(fitting := fitting[~table.is_crude[fitting]]):
                found.append((table.usual(fitting), guess, place, mark))
    usual = [each for each in found if not table.is_unusual[each[0][0]]]
    if usual or only_usual:
        found = usual
    found.sort(key=lambda each: -table.weights[each[0]].sum())
    return [
        _repair(guess, place, mark, table.words[fitting[0]] if names_words else "", game)
        for fitting, guess, place, mark in found[:_MOST_REPAIRS]
    ]


def _changes(guesses: Sequence[Guess]) -> Iterator[tuple[Guess, int, str, list[Guess]]]:
    for guess in guesses:
        for place, old in enumerate(guess.marks):
            for mark in (mark for mark in COLOUR_NAMES if mark != old):
                new = guess._replace(marks=guess.marks[:place] + mark + guess.marks[place + 1 :])
                yield guess, place, mark, [new if other is guess else other for other in guesses]


def _repair(guess: Guess, place: int, mark: str, word: str, game: Game) -> ColourRepair:
    symbol = guess.word[place]
    which = f" in place {place + 1} of" if guess.word.count(symbol) > 1 else " in"
    tile = f"the {game.show(symbol)}{which} row {guess.row}"
    message = (
        f"If {tile} were {COLOUR_NAMES[mark]}, {game.name(word) if word else 'a word'} would fit."
    )
    return ColourRepair(
        guess.row, place + 1, mark, game.spellings(word)[0] if word else None, message
    )
