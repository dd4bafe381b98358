"""The Scrabble scorer's page and JSON route."""

from flask import Blueprint, Response, request
from werkzeug.wrappers import Response as AnyResponse

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.output import to_sheet
from jumblesolver.tokens.scrabble.request import ScrabbleRequest, read_tile_set
from jumblesolver.tokens.scrabble.scorer import ScrabbleResult, solve
from jumblesolver.tokens.scrabble.sets import tile_sets
from jumblesolver.tokens.scrabble.sheet import sheet
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import json_fields, json_reply, library, queue_place

blueprint = Blueprint("scrabble", __name__)

_NARROWING = "exactly", "values"


def _solve(fields: Fields) -> ScrabbleResult:
    return solve(ScrabbleRequest.parse(fields, library()), library())


@blueprint.post("/api/scrabble")
def api() -> Response:
    with queue_place():
        return json_reply(_solve(json_fields()))


def _read_form() -> pages.Form:
    """A link may narrow a comparison without asking for one, but an unticked box ends it."""
    form = pages.settle(pages.read_form())
    if request.method == "POST" and "compare" not in form:
        return pages.Form({k: v for k, v in form.items() if k not in (*_NARROWING, "sort")})
    if any(map(form.get, _NARROWING)):
        form["compare"] = "1"
    return form


@blueprint.route("/scrabble", methods=["GET", "POST"])
def page() -> AnyResponse:
    form = _read_form()
    action = form.pop("do", "")
    result, error, tile_set, table_notes = None, None, None, list[str]()
    try:
        form = pages.with_files(form, "text", "rubric")
        form["text"] = form.get("text", "") + form.pop("key", "")
        if onward := pages.to_link(form, action):
            return onward
        flags = {"compare": "compare" in form, "exactly": form.get("exactly") or None}
        fields = Fields(form.to_dict() | flags)
        tile_set, table_notes = read_tile_set(fields, library())
        if form.get("text", "").strip():
            with queue_place():
                result = _solve(fields)
    except InputError as refusal:
        error = refusal
    cells = sheet(result, form.get("rows") or "line") if result else None
    if cells and action == "csv":
        return pages.csv_download("scrabble", *cells)
    return pages.render(
        "scrabble.html",
        form,
        error,
        unfinished=pages.concerns(error, "rubric", "exactly", "values", "columns", "header"),
        result=result,
        cells=to_sheet(cells.rows, "\t") if cells else "",
        tile_set=tile_set,
        table_notes=table_notes,
        tile_sets=library().get(tile_sets),
    )
