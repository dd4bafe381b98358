"""The Scrabble scorer's page and JSON route."""

from flask import Blueprint, Response
from werkzeug.wrappers import Response as AnyResponse

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.output import to_csv
from jumblesolver.tokens.scrabble.request import ScrabbleRequest, read_tile_set
from jumblesolver.tokens.scrabble.scorer import ScrabbleResult, solve
from jumblesolver.tokens.scrabble.sets import tile_sets
from jumblesolver.web import pages
from jumblesolver.web.replies import json_fields, json_reply, library, turn

blueprint = Blueprint("scrabble", __name__)


def _solve(fields: Fields) -> ScrabbleResult:
    return solve(ScrabbleRequest.parse(fields, library()), library())


@blueprint.post("/api/scrabble")
def api() -> Response:
    with turn():
        return json_reply(_solve(json_fields()))


@blueprint.route("/scrabble", methods=["GET", "POST"])
def page() -> AnyResponse:
    form = pages.settle(pages.read_form())
    action = form.pop("do", "")
    result, error, tile_set, unread = None, None, None, list[str]()
    try:
        pages.take_files(form, "text", "rubric")
        form["text"] = form.get("text", "") + form.pop("key", "")
        if onward := pages.to_link(form, action):
            return onward
        flags = {"compare": "compare" in form, "exactly": form.get("exactly") or None}
        fields = Fields(form.to_dict() | flags)
        tile_set, unread = read_tile_set(fields, library())
        if form.get("text", "").strip():
            with turn():
                result = _solve(fields)
    except InputError as refusal:
        error = refusal
    if result and action == "csv":
        is_lines = result.comparison is None
        header = "Text Score Tiles Notes" if is_lines else "Language Code Score Missing"
        return pages.csv_download("scrabble", header.split(), result.cells())
    return pages.render(
        "scrabble.html",
        form,
        error,
        unfinished=pages.concerns(error, "rubric", "exactly"),
        result=result,
        cells=to_csv(result.cells(), "\t") if result else "",
        tile_set=tile_set,
        unread=unread,
        tile_sets=library().get(tile_sets),
    )
