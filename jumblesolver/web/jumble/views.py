"""The Jumble's page and JSON route, and the button that downloads the caption model."""

from flask import Blueprint, Response, redirect, url_for
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.imaging import HOW_TO_INSTALL, is_installed
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.solver import solve, solve_request
from jumblesolver.web.jumble import picture
from jumblesolver.web.jumble.edits import edited
from jumblesolver.web.jumble.form import JumbleForm
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import size_of

blueprint = Blueprint("jumble", __name__)
add_json_route(blueprint, "/api/jumble", solve)


@blueprint.get("/")
def page() -> Response:
    return _page(with_modes(pages.read_form()))


@blueprint.post("/")
def page_from_picture() -> Response:
    picture.allow_a_picture()
    form = with_modes(pages.read_form())
    read, refusal = pages.attempt(picture.read_upload)
    return _page(picture.form_of(read.puzzle, form) if read else form, refusal, read)


def _page(
    form: pages.Form, refusal: InputError | None = None, read: PictureResult | None = None
) -> Response:
    puzzle = JumbleForm(edited(form), library(), is_quick=pages.is_quick())
    request, refusal = (None, refusal) if refusal else puzzle.request()
    result, late_refusal = pages.attempt(
        lambda: solve_request(request, library()) if request else None
    )
    refusal = refusal or late_refusal
    return pages.render(
        "jumble/page.html",
        puzzle.form,
        refusal,
        unfinished=pages.concerns(refusal, "shape", "words", "circles"),
        quiet=puzzle.is_only_arranging or bool(read),
        puzzle=puzzle,
        read=read,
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
        "cannot_read": "" if is_installed() else HOW_TO_INSTALL,
        "contender": CONTENDER,
    }


@blueprint.post("/caption-model")
def download_model() -> Redirect:
    library().get(CaptionModel).fetch_in_background()
    return redirect(pages.address(url_for(".page"), pages.read_form().items(multi=True)), 303)
