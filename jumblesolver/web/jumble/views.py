"""The Jumble's page and JSON route, and the button that downloads the caption model."""

import re

from flask import Blueprint, Response, redirect, url_for
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.solver import solve, solve_request
from jumblesolver.web.jumble import picture
from jumblesolver.web.jumble.edits import edited, with_scrambles_apart, words_in
from jumblesolver.web.jumble.form import JumbleForm
from jumblesolver.web.jumble.lifetime import cleared_fields, without_leftovers
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.pictures import keep_upload
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import size_of

blueprint = Blueprint("jumble", __name__)
add_json_route(blueprint, "/api/jumble", solve)


@blueprint.get("/")
def page() -> Response:
    form = with_modes(pages.read_form())
    if "read" in form:
        pages.redirect_to(picture.filled_in(with_scrambles_apart(form)))
    return _page(form)


@blueprint.post("/")
def page_from_picture() -> Response:
    key, refusal = pages.attempt(lambda: keep_upload(read_picture))
    form = with_modes(pages.read_form())
    if key:
        form["read"] = key
        pages.redirect_to(picture.filled_in(with_scrambles_apart(form)))
    return _page(form, refusal)


def _page(sent: pages.Form, bad_picture: InputError | None = None) -> Response:
    form = edited(without_leftovers(with_scrambles_apart(sent), pages.is_typing()))
    puzzle = JumbleForm(form, library(), is_quick=pages.is_quick())
    request, refusal = puzzle.request()
    result, late = pages.attempt(lambda: solve_request(request, library()) if request else None)
    refusal = bad_picture or refusal or late
    return pages.render(
        "jumble/page.html",
        form,
        refusal,
        unfinished=pages.concerns(refusal, "shape", "words", "circles"),
        quiet=puzzle.is_only_arranging or "doubt" in form,
        puzzle=puzzle,
        photo=picture.photo_of(form),
        cleared=cleared_fields(sent, form),
        result=result,
        board=puzzle.board(result),
        solved=bool(result and request and request.shape),
    )


@blueprint.context_processor
def _surroundings() -> dict[str, object]:
    model = library().get(CaptionModel)
    return {
        "model": model,
        "model_size": size_of(model.name),
        "contender": CONTENDER,
        "words_in": words_in,
        "split_words": re.compile(r"([\w']+)").split,
    }


@blueprint.post("/caption-model")
def download_model() -> Redirect:
    library().get(CaptionModel).fetch_in_background()
    return redirect(pages.address(url_for(".page"), pages.read_form().items(multi=True)), 303)
