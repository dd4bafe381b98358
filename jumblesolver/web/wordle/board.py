"""The Wordle page's form, and the request that it stands for."""

from contextlib import suppress
from dataclasses import dataclass, field

from jumblesolver.core import limits
from jumblesolver.core.errors import AmbiguousError, InputError, within
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked
from jumblesolver.core.text import capitals
from jumblesolver.web.shared.forms import Form, number, request_of
from jumblesolver.web.shared.pages import Outcome, attempt
from jumblesolver.wordle.clues import GREEN, GREY, Clues, marks_of
from jumblesolver.wordle.request import (
    LAST_HINT,
    USUAL_LENGTH,
    USUAL_TURNS,
    Row,
    WordleRequest,
    read_marks,
)
from jumblesolver.wordle.result import ColourRepair
from jumblesolver.wordle.state import GameState, game_for, read_guess

PAGE_SIZE = 60

_PLACES = range(1, limits.WORDLE_LENGTH + 1)


@dataclass
class GuessEntry:
    number: int
    typed: str
    marks: str
    symbols: list[str] = field(default_factory=list)


class Board:
    """The open row is the one after the last row with colours. It is not a guess yet.

    In the rows before it, tiles that have been given no colour are grey.
    """

    def __init__(self, form: Form, kind: type[WordleRequest], library: Library) -> None:
        self.form, self._kind, self._library = form, kind, library
        self.game = game = game_for(self._with_only("profile"), library)
        self.rows = [
            GuessEntry(n, form.get(f"guess{n}", ""), read_marks(form.get(f"marks{n}", "")))
            for n in range(1, limits.GUESSES + 2)
        ]
        typed = [row for row in self.rows if row.typed.strip()]
        self.open = typed[-1] if typed else self.rows[0]
        self.answer = form.get("answer", "").strip()
        if typed and (self.open.marks or self._is_as_long_as_the_answer(self.open)):
            self.open = self.rows[min(self.open.number, limits.GUESSES)]
        self.played = [row for row in typed if row is not self.open]
        self.length = self._with_only("length").length  # As far as the form settles it.
        for row in typed:
            with suppress(InputError):
                guess = game.read_guess(self._checked(row.typed), self.length or len(row.marks))
                row.symbols = list(map(game.show, guess))
            if row is not self.open:
                self.length = self.length or len(row.symbols) or None
        won = (row for row in self.played if set(self.marks_of(row)) == {GREEN})
        self.is_solved = any(len(self.marks_of(row)) == len(row.symbols) for row in won)
        last = self.open.number - (self.is_solved and not self.open.typed)
        self.shown = max([last, *(row.number for row in self.rows[:-1] if row.marks)])
        self.hint = number(form, "hint", 0, 0, LAST_HINT)

    @property
    def may_grow(self) -> bool:
        """Whether the first guess is still free to set the length."""
        return not (self.form.get("length") or self.answer or self.rows[1].typed)

    @property
    def rows_drawn(self) -> int:
        """A board of tiles opens with a row for each turn. Later, the results want the room."""
        turns = number(self.form, "turns", USUAL_TURNS, 1, limits.GUESSES)
        return self.shown if self.played else max(self.shown, min(turns, USUAL_TURNS))

    def tiles_of(self, row: GuessEntry) -> list[str]:
        """The letter on each of a row's tiles, or nothing."""
        typed = capitals("".join(row.typed.split()))
        first = len("".join(self.rows[0].typed.split()))
        length = self.length or max(first, len(self.answer) or USUAL_LENGTH)
        length = min(max(length, len(typed), len(row.marks)), limits.WORDLE_LENGTH)
        return [letter.strip("?") for letter in typed.ljust(length, "?")[:length]]

    @property
    def clues(self) -> object:
        """All that the player has said of the answer, which is what their hints belong to."""
        return self._puzzle(), self.length

    def _with_only(self, name: str) -> WordleRequest:
        """If this field is refused, the board is still drawn, with its default."""
        return (
            attempt(lambda: checked(self._kind, {name: self.form.get(name)})).result or self._kind()
        )

    def _checked(self, typed: str) -> Row:
        return checked(Row, self.game.row_of(typed.strip()))

    def _read(self, typed: str) -> str:
        return attempt(lambda: self.game.read_guess(self._checked(typed), None)).result or ""

    def _is_as_long_as_the_answer(self, row: GuessEntry) -> bool:
        return bool(self.answer) and len(self._read(row.typed)) == len(self._read(self.answer))

    def marks_of(self, row: GuessEntry) -> str:
        """Its own colours; or if it has none, those that the answer gives it."""
        if row.marks or not self._is_as_long_as_the_answer(row):
            return row.marks
        return marks_of(self._read(row.typed), self._read(self.answer))

    def with_repair(self, repair: ColourRepair) -> str:
        """The colours of the repair's row, once it is made."""
        row = self.rows[repair.row - 1]
        marks = row.marks.ljust(len(row.symbols), GREY)
        return marks[: repair.place - 1] + repair.mark + marks[repair.place :]

    def _played(self, row: GuessEntry) -> dict[str, object]:
        marks = row.marks if self.answer else row.marks.ljust(len(row.symbols), GREY)
        return {**self.game.row_of(row.typed.lstrip()), "marks": marks} if row.typed.strip() else {}

    def _puzzle(self) -> dict[str, object]:
        return {
            "guesses": list(map(self._played, self.played)),
            "greens": self._by_place("green"),
            "yellows": self._by_place("yellow"),
            "greys": self.form.get("greys", ""),
        }

    def _by_place(self, colour: str) -> list[str]:
        return [self.form.get(f"{colour}{place}", "") for place in _PLACES]

    @property
    def constrained(self) -> int:
        """The last place for which a green or a yellow is given."""
        places = enumerate(zip(self._by_place("green"), self._by_place("yellow"), strict=True), 1)
        return max((place for place, given in places if any(given)), default=0)

    def state(self) -> Outcome[GameState]:
        turns = number(self.form, "turns", USUAL_TURNS, 1, limits.GUESSES)
        own = self._puzzle() | {
            "guesses": [self._played(row) for row in self.rows[: self.open.number - 1]],
            "review": self.is_solved or len(self.played) >= turns,
            "hint": self.hint if "hints" in self.form else None,
            "limit": PAGE_SIZE,
        }
        return attempt(
            lambda: GameState.of(request_of(self._kind, self.form, **own), self._library)
        )

    def is_ready(self, state: GameState) -> bool:
        """A first guess passes through every length as it is typed, and none of those is meant."""
        return bool(self.length) or len(self.open.symbols) in (0, state.clues.length)

    def open_row_refusal(self, has_result: bool) -> InputError | None:
        """A half-typed guess is no error, unless a button was pressed or it is ambiguous."""
        if not self.open.typed.strip():
            return None
        refusal = attempt(self._read_open_row).refusal
        matters = not has_result or "do" in self.form or isinstance(refusal, AmbiguousError)
        return refusal if matters else None

    def _read_open_row(self) -> str:
        with within(f"guesses[{self.open.number - 1}]"):
            row = self._checked(self.open.typed)
        return read_guess(row, self.open.number, self.game, self.length)

    def known_marks(self, clues: Clues) -> str:
        """The open row's colours before any tap: green where that is known."""
        greens = {place: self.game.show(symbol) for place, symbol in clues.greens.items()}
        return "".join(
            GREEN if greens.get(n) == s else GREY for n, s in enumerate(self.open.symbols)
        )
