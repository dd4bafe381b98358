"""The Jumble's page and JSON route, and the button that downloads the language model."""

import re
from dataclasses import replace
from datetime import date
from urllib.parse import parse_qsl

from flask import Blueprint, Response, redirect, request, url_for
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.solver import solve, solve_jumble
from jumblesolver.web.jumble import edits, picture, play
from jumblesolver.web.jumble.form import JumbleForm, typed_letters
from jumblesolver.web.jumble.links import puzzle_of, to_play
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.forms import (
    Form,
    address,
    changed,
    last_values,
    number,
    query,
    sent_form,
)
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.modes import is_live, save_cookie
from jumblesolver.web.shared.pictures import redirect_with_picture
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import size_of

blueprint, todays = Blueprint("jumble", __name__), Blueprint("play", __name__)
add_json_route(blueprint, "/api/jumble", JumbleRequest, solve)

_GAME_COOKIE = "jumblesolver-today"


def _tidied(sent: Form) -> Form:
    form = last_values(sent, lists=("size", "circles"))
    form = edits.with_sizes_apart(edits.with_scrambles_apart(form))
    return play.with_writing(form) if "hints" in form else changed(form, {"view": None})


def _row_letters(form: Form, row: str) -> object:
    return sorted(typed_letters(form, f"word{row}", library()))


def _final_puzzle(form: Form) -> object:
    return JumbleForm(form, library()).final_puzzle


PAGE = pages.Page(
    JumbleRequest,
    actions={
        "read": picture.fill_in,
        "choose": picture.choose,
        "settle": picture.settle,
        "mark": edits.mark,
        "tap": edits.tap,
        "release": edits.release,
        "play": play.move,
    },
    hidden=Hidden(
        {
            r"(?:check|hint|doubt_word)(\d\d?)": _row_letters,
            "check|hint|clues|shuffles|own|kept|left_out|doubt_shape": _final_puzzle,
            "made|title|bank": _final_puzzle,
            "corrected_.+": lambda form: form.get("photo", "").partition("-")[0],
            "doubt_words": lambda form: len(JumbleForm(form, library()).used),
            "doubt_caption": lambda form: form.get("caption", "").split(),
        }
    ),
    tidy=_tidied,
)


def _dealt(sent: Form) -> Form:
    """With no puzzle in it, the form is given today's, as far as it has been played."""
    if sent.get("word1"):
        return _tidied(sent)
    today, saved = date.today(), Form(parse_qsl(request.cookies.get(_GAME_COOKIE, "")))
    if "deal" not in sent and saved.get("day") == today.isoformat():
        return _tidied(saved)
    deal = number(sent, "deal", 0, 0, play.MOST_DEALS)
    dealt = to_play(puzzle_of(today, deal, library()))
    return _tidied(changed(dealt, {"deal": deal, "day": today.isoformat()}))


@blueprint.get("/")
def page() -> Response:
    return _page()


@todays.get("/jumble/play", endpoint="page")
def todays_page() -> Response:
    return _page(reading=replace(PAGE, tidy=_dealt))


@blueprint.post("/")
def page_from_picture() -> Response:
    return _page(redirect_with_picture(read_picture))


def _page(bad_picture: InputError | None = None, reading: pages.Page = PAGE) -> Response:
    state = reading.read()
    puzzle, photo = JumbleForm(state.form, library()), picture.photo_of(state.form)
    if state.form.get("ask") and not (puzzle.hints or bad_picture):
        return pages.render("jumble/choose.html", state, state.refusal, photo=photo)
    jumble, refusal = puzzle.jumble()
    # A first, quick reply leaves out the model and repairs. Hints must never change, so they
    # always wait for the full one.
    is_early = bool(is_live() and jumble and jumble.shape and not puzzle.hints)
    if jumble and is_early:
        jumble = replace(jumble, uses_model=False, repairs=False)
    result, late = pages.attempt(lambda: solve_jumble(jumble, library()) if jumble else None)
    refusal = bad_picture or state.refusal or refusal or late
    if jumble and result and puzzle.hints and not refusal:
        is_finished = result.hint and not photo.needs_a_look
        if state.form.get("view", "play" if is_finished else "form") == "play":
            game = play.game_of(puzzle, jumble)
            if "day" in state.form:
                save_cookie(_GAME_COOKIE, query(state.stored))
            return pages.render("jumble/play.html", state, puzzle=puzzle, photo=photo, game=game)
    return pages.render(
        "jumble/page.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "shape", "words", "circles"),
        puzzle=puzzle,
        photo=photo,
        result=result,
        early=is_early and not refusal,
        solved=bool(result and jumble and jumble.shape),
    )


@blueprint.context_processor
@todays.context_processor
def _surroundings() -> dict[str, object]:
    model = library().get(CaptionModel)
    return {
        "model": model,
        "model_size": size_of(model.name),
        "contender": CONTENDER,
        "words_in": edits.words_in,
        "split_words": re.compile(r"([\w']+)").split,
    }


@blueprint.post("/caption-model")
def download_model() -> Redirect:
    library().get(CaptionModel).fetch_in_background()
    return redirect(address(url_for(".page"), sent_form()), 303)
