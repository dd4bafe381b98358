"""The pages and JSON routes of Wordle and IPA Wordle, which differ only in their game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from flask import Blueprint, Response

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.web import pages
from jumblesolver.web.replies import json_fields, json_reply, library
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.clues import GREY
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.request import LAST_HINT, WordleRequest, read_length, read_marks
from jumblesolver.wordle.solver import solve
from jumblesolver.wordle.sounds import sound_game

_PAGE_SIZE = 60
_PLACES = range(1, limits.WORDLE_LENGTH + 1)


@dataclass
class Row:
    """One guess on the board."""

    number: int
    typed: str
    marks: str
    symbols: list[str] = field(default_factory=list)
    index: int | None = None  # Its place in the request, which skips empty rows.


def _press(form: pages.Form, key: str) -> None:
    """A key of the sound keyboard, with no script: it types in the first row with no colours."""
    rows = range(1, limits.GUESSES + 1)
    name = f"guess{next((n for n in rows if not form.get(f'marks{n}')), limits.GUESSES)}"
    sounds = form.get(name, "").split()
    form[name] = " ".join(sounds[:-1] if key == "delete" else [*sounds, key]) + " "


def _constraints(form: pages.Form, place: int) -> str:
    return form.get(f"green{place}", "") + form.get(f"yellow{place}", "")


def _board(form: pages.Form, game: Game) -> list[Row]:
    """Every row of the board. Tiles that have been given no colour are grey, as they look."""
    rows = [
        Row(n, form.get(f"guess{n}", "").lstrip(), read_marks(form.get(f"marks{n}", "")))
        for n in range(1, limits.GUESSES + 1)
    ]
    length = None
    with suppress(InputError):
        length = read_length(Fields({"length": form.get("length") or None}))
    for index, row in enumerate(row for row in rows if row.typed):
        row.index = index
        with suppress(InputError):  # The request will say what is wrong.
            guess = game.read_guess(Fields(game.guess_fields(row.typed)), length or len(row.marks))
            row.symbols, length = list(map(game.show, guess)), length or len(guess)
    return rows


def _values(form: pages.Form, game: Game, rows: list[Row]) -> dict[str, object]:
    return {
        **{name: form.get(name) or None for name in ("length", "greys", "offset")},
        **{
            f"{name}s": [form.get(f"{name}{n}", "") for n in _PLACES]
            for name in ("green", "yellow")
        },
        "guesses": [
            {**game.guess_fields(row.typed), "marks": row.marks.ljust(len(row.symbols), GREY)}
            for row in rows
            if row.typed
        ],
        "hard": "hard" in form,
        "hint": pages.number(form, "hint", 0, 0, LAST_HINT) if "hints" in form else None,
        "limit": _PAGE_SIZE,
    }


def _blueprint(name: str, game_for: Callable[[Fields], Game], **context: object) -> Blueprint:
    blueprint = Blueprint(name, __name__)

    @blueprint.post(f"/api/{name}")
    def api() -> Response:
        fields = json_fields()
        return json_reply(solve(WordleRequest.parse(fields, game_for(fields)), library()))

    @blueprint.get(f"/{name}")
    def page() -> Response:
        form = pages.settle(pages.read_form())
        result, error = None, None
        try:
            game = game_for(Fields(form))
        except InputError as refusal:
            game, error = game_for(Fields({})), refusal
        if key := form.pop("key", ""):
            _press(form, key)
        rows = _board(form, game)
        values = _values(form, game, rows)
        if form and not error:
            try:
                result = solve(WordleRequest.parse(Fields(values), game), library(), wait=False)
            except InputError as refusal:
                error = refusal
        state = {"game": game, "rows": rows, "result": result, "step": values["hint"]}
        state["constrained"] = max((n for n in _PLACES if _constraints(form, n)), default=0)
        return pages.render(f"{name}.html", form, error, page_size=_PAGE_SIZE, **state, **context)

    return blueprint


letters = _blueprint("wordle", lambda fields: library().get(LetterGame))
sounds = _blueprint("ipa", lambda fields: sound_game(fields, library()), phonetics=phonetics)
