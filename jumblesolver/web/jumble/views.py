"""The Jumble's page and JSON route, and the button that downloads the caption model."""

from contextlib import suppress

from flask import Blueprint, Response, redirect, url_for
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.imaging import HOW_TO_INSTALL, is_installed
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.play.checks import in_words
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve
from jumblesolver.web.jumble import picture
from jumblesolver.web.jumble.board import AnswerBoard
from jumblesolver.web.jumble.edits import edited
from jumblesolver.web.jumble.form import JumbleForm
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.replies import json_fields, json_reply, library
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import size_of

blueprint = Blueprint("jumble", __name__)

_MOST_SHUFFLES = 1_000_000


def _solve(fields: Fields) -> JumbleResult:
    return solve(JumbleRequest.parse(fields, library()), library())


@blueprint.post("/api/jumble")
def api() -> Response:
    return json_reply(_solve(json_fields()))


@blueprint.get("/")
def page() -> Response:
    return _show(edited(with_modes(pages.read_form())))


@blueprint.post("/")
def page_from_picture() -> Response:
    picture.allow_a_picture()
    form = with_modes(pages.read_form())
    try:
        read = picture.read_upload()
    except InputError as refusal:
        return _show(edited(form), refusal)
    return _show(edited(picture.form_of(read.puzzle, form)), read=read)


def _show(
    form: pages.Form, error: InputError | None = None, read: PictureResult | None = None
) -> Response:
    puzzle, is_applying = JumbleForm(form, library()), form.get("do") == "apply"
    values = puzzle.values()
    # An early ranking may yet change, so no hint or verdict is ever taken from one.
    early = pages.is_quick() and bool(values["shape"]) and not puzzle.hints
    result = None
    if not error and (not puzzle.is_blank or ("do" in form and not is_applying)):
        try:
            result = _solve(Fields(values | ({"caption": None, "repairs": False} if early else {})))
        except InputError as refusal:
            error = refusal
            with suppress(InputError):  # A fault in the answer need not hide the scrambles' words.
                result = _solve(Fields(values | {"shape": None, "caption": None}))
    board = None
    if result and result.hint and puzzle.shape:
        board = AnswerBoard(puzzle.shape, result.hint, puzzle.attempt)
    model = library().get(CaptionModel)
    return pages.render(
        "jumble/page.html",
        form,
        error,
        unfinished=pages.concerns(error, "shape", "words", "circles"),
        quiet=is_applying or bool(read),
        read=read,
        cannot_read="" if is_installed() else HOW_TO_INSTALL,
        puzzle=puzzle,
        board=board,
        shuffles=pages.number(form, "shuffles", 0, 0, _MOST_SHUFFLES),
        result=result,
        solved=bool(result and values["shape"] and not error),
        early=early and not error,
        in_words=in_words,
        contender=CONTENDER,
        model=model,
        model_size=size_of(model.name),
    )


@blueprint.post("/caption-model")
def download_model() -> Redirect:
    library().get(CaptionModel).fetch_in_background()
    return redirect(pages.address(url_for(".page"), pages.read_form().items(multi=True)), 303)
