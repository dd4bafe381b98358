"""The Scrabble scorer's page and JSON route."""

from flask import Blueprint, Response, request

from jumblesolver.core.fields import Fields
from jumblesolver.tokens.scrabble.request import read_tile_set
from jumblesolver.tokens.scrabble.rubric import Rubric
from jumblesolver.tokens.scrabble.scorer import FIELDS, solve
from jumblesolver.tokens.scrabble.sets import tile_sets
from jumblesolver.tokens.scrabble.sheet import sheet
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import (
    add_json_route,
    library,
)

blueprint = Blueprint("scrabble", __name__)
add_json_route(blueprint, "/api/scrabble", solve)

_NARROWING = "exactly", "values"


@blueprint.route("/scrabble", methods=["GET", "POST"])
def page() -> Response:
    sent = pages.submission("text", "rubric", edit=_edited)
    fields = _fields(sent.form)
    tiles, bad_tiles = sent.attempt(lambda: read_tile_set(fields, library()))
    result, refusal = sent.solve(solve, fields) if tiles else (None, bad_tiles)
    cells = sheet(result, sent.form.get("rows") or "line") if result else None
    if cells and sent.wants_csv:
        return pages.csv_download("scrabble", *cells)
    tile_set, rubric = tiles or (None, Rubric())
    return pages.render(
        "scrabble.html",
        sent.form,
        refusal,
        unfinished=pages.concerns(refusal, "rubric", "exactly", "values", "columns", "header"),
        result=result,
        cells=cells,
        tile_set=tile_set,
        table_notes=rubric.table_notes,
        view=rubric.view,
        tile_sets=library().get(tile_sets),
    )


def _edited(form: pages.Form) -> pages.Form:
    """A pressed tile types its letter. Unticking Compare ends a comparison's filters too."""
    form = form.copy()
    form["text"] = form.get("text", "") + form.pop("key", "")
    if request.method == "POST" and "compare" not in form:
        return pages.Form({k: v for k, v in form.items() if k not in (*_NARROWING, "sort")})
    if any(map(form.get, _NARROWING)):  # A link may filter a comparison without asking for one.
        form["compare"] = "1"
    return form


def _fields(form: pages.Form) -> Fields:
    flags = {"compare": "compare" in form, "exactly": form.get("exactly") or None}
    return Fields({name: form.get(name) for name in FIELDS.split()} | flags)
