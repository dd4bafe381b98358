"""The pages and JSON routes of Wordle and IPA Wordle, which differ only in their game."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from jumblesolver.core.errors import AmbiguousError, InputError
from jumblesolver.core.fields import Fields
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.replies import json_fields, json_reply, library
from jumblesolver.web.wordle.board import PAGE_SIZE, Board
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.request import WordleRequest
from jumblesolver.wordle.solver import LIKELY_MATCH, every_match, solve
from jumblesolver.wordle.sounds import sound_game

GameFor = Callable[[Fields], Game]


def _page(name: str, game_for: GameFor) -> Response:
    form = with_modes(pages.settle(pages.read_form()))
    result, error, known, matches = None, None, "", []
    try:
        game = game_for(Fields(form))
    except InputError as refusal:
        game, error = game_for(Fields({})), refusal
    if key := form.pop("key", ""):
        form = Board(form, game).after_key(key)
    board = Board(form, game)
    try:
        if request.args and not error:
            parsed = board.request()
            known = board.known_marks(parsed.clues)
            # A first guess passes through every length as it is typed, and each has its opener.
            if board.length or len(board.open.symbols) in (0, parsed.clues.length):
                result = solve(parsed, library(), wait=False)
                matches = every_match(parsed) if result.matches else []
            board.check_open_row()
    except InputError as refusal:
        if not result or "do" in form or isinstance(refusal, AmbiguousError):
            error = refusal
    return pages.render(
        f"wordle/{game.unit}s.html",
        form,
        error,
        unfinished=pages.concerns(
            error, "word", "sounds", "marks", "length", "turns", "greens", "yellows"
        ),
        quiet=bool(key),
        game=game,
        board=board,
        known=known,
        result=result,
        every_match=matches,
        likely=LIKELY_MATCH,
        page_size=PAGE_SIZE,
        phonetics=phonetics,
    )


def _blueprint(name: str, game_for: GameFor) -> Blueprint:
    blueprint = Blueprint(name, __name__)

    @blueprint.post(f"/api/{name}")
    def api() -> Response:
        fields = json_fields()
        return json_reply(solve(WordleRequest.parse(fields, game_for(fields)), library()))

    @blueprint.get(f"/{name}")
    def page() -> Response:
        return _page(name, game_for)

    return blueprint


letters = _blueprint("wordle", lambda fields: library().get(LetterGame))
sounds = _blueprint("ipa", lambda fields: sound_game(fields, library()))
