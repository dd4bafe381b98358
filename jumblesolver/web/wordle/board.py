"""The Wordle page's form, and the request that it stands for."""

from contextlib import suppress
from dataclasses import dataclass, field

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.web.shared.hints import HintCount
from jumblesolver.web.shared.pages import Form
from jumblesolver.wordle.clues import GREEN, GREY, Clues
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.request import (
    LAST_HINT,
    WordleRequest,
    read_guess,
    read_length,
    read_marks,
)

PAGE_SIZE = 60

_PLACES = range(1, limits.WORDLE_LENGTH + 1)


@dataclass
class GuessEntry:
    number: int
    typed: str
    marks: str
    symbols: list[str] = field(default_factory=list)
    index: int | None = None  # Its place in the request, which skips empty rows.


class Board:
    """The open row is the one after the last with colours. It says nothing about the answer yet.

    In the rows before it, tiles that have been given no colour are grey.
    """

    def __init__(self, form: Form, game: Game) -> None:
        self._form, self._game = form, game
        self.rows = [
            GuessEntry(n, form.get(f"guess{n}", ""), read_marks(form.get(f"marks{n}", "")))
            for n in range(1, limits.GUESSES + 2)
        ]
        typed = [row for row in self.rows if row.typed.strip()]
        self.open = typed[-1] if typed else self.rows[0]
        if typed and self.open.marks:
            self.open = self.rows[min(self.open.number, limits.GUESSES)]
        self.played = [row for row in typed if row is not self.open]
        self.length: int | None = None  # As far as the form settles it.
        with suppress(InputError):  # The request will say what is wrong.
            self.length = read_length(Fields({"length": form.get("length") or None}))
        for index, row in enumerate(typed):
            row.index = index
            with suppress(InputError):
                guess = game.read_guess(self._guess(row), self.length or len(row.marks))
                row.symbols = list(map(game.show, guess))
            if row is not self.open:
                self.length = self.length or len(row.symbols) or None
        self.hint = HintCount.read(form, "hint", LAST_HINT, (self._puzzle(), self.length))

    def _guess(self, row: GuessEntry) -> Fields:
        return Fields(self._game.guess_fields(row.typed.lstrip()), f"guesses[{row.index}].")

    def _puzzle(self) -> dict[str, object]:
        return {
            "guesses": [
                {**self._guess(row).values, "marks": row.marks.ljust(len(row.symbols), GREY)}
                for row in self.played
            ],
            "greens": self._by_place("green"),
            "yellows": self._by_place("yellow"),
            "greys": self._form.get("greys", ""),
        }

    def _by_place(self, colour: str) -> list[str]:
        return [self._form.get(f"{colour}{place}", "") for place in _PLACES]

    @property
    def constrained(self) -> int:
        """The last place for which a green or a yellow is given."""
        places = enumerate(zip(self._by_place("green"), self._by_place("yellow"), strict=True), 1)
        return max((place for place, given in places if any(given)), default=0)

    def request(self) -> WordleRequest:
        form = self._form
        values = self._puzzle() | {
            **{name: form.get(name) or None for name in ("length", "turns", "offset")},
            "hard": "hard" in form,
            "hint": self.hint.taken if "hints" in form else None,
            "limit": PAGE_SIZE,
        }
        return WordleRequest.parse(Fields(values), self._game, [row.number for row in self.played])

    def check_open_row(self) -> None:
        if self.open.typed.strip():
            read_guess(self._guess(self.open), self.open.number, self._game, self.length)

    def known_marks(self, clues: Clues) -> str:
        """The open row's colours before any tap: green where that is known."""
        greens = {place: self._game.show(symbol) for place, symbol in clues.greens.items()}
        return "".join(
            GREEN if greens.get(n) == s else GREY for n, s in enumerate(self.open.symbols)
        )

    def after_key(self, key: str) -> Form:
        """The form once a key of the sound keyboard has typed in the open row."""
        form, sounds = self._form.copy(), self.open.typed.split()
        sounds = sounds[:-1] if key == "delete" else [*sounds, key][: self.length]
        form[f"guess{self.open.number}"] = "".join(f"{sound} " for sound in sounds)
        return form
