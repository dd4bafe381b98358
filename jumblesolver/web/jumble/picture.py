"""A picture of a Jumble: its JSON route, and the form that it fills in."""

from flask import Blueprint, Response, request

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.photo.result import PictureResult, Puzzle
from jumblesolver.web.shared.modes import MODES
from jumblesolver.web.shared.pages import Form
from jumblesolver.web.shared.replies import json_reply, library

blueprint = Blueprint("picture", __name__)


@blueprint.post("/api/jumble/picture")
def api() -> Response:
    allow_a_picture()
    return json_reply(read_upload())


def allow_a_picture() -> None:
    """Allow more than a picture's limit, so that the page can refuse a large one itself."""
    request.max_content_length = limits.UPLOAD_BYTES


def read_upload() -> PictureResult:
    if not (upload := next(filter(None, request.files.getlist("picture")), None)):
        raise InputError("picture", "Choose a picture of the puzzle.")
    return read_picture(upload.stream, library())


def form_of(puzzle: Puzzle, before: Form) -> Form:
    """Only the modes are left of what was there before."""
    form = Form({name: before[name] for name in MODES if name in before})
    for n, word in enumerate(puzzle["words"], 1):
        form[f"word{n}"] = word["scramble"]
        form.setlist(f"circles{n}", list(map(str, word["circles"])))
    form.setlist("size", puzzle["shape"].split())
    form["caption"] = puzzle["caption"]
    return form
