"""The Scrabble scorer's page and JSON route."""

from functools import partial

from flask import Blueprint, Response

from jumblesolver.scrabble.request import ScrabbleRequest, read_tile_set
from jumblesolver.scrabble.rubric import Rubric
from jumblesolver.scrabble.scorer import solve
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.scrabble.sheet import sheet
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, changed, last_values, request_of
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.web.shared.tables import first_line, layout_in, table_start

blueprint = Blueprint("scrabble", __name__)
add_json_route(blueprint, "/api/scrabble", ScrabbleRequest, solve)

_FILTERS = "exactly", "values"


def _tidied(sent: Form) -> Form:
    """A link may filter without asking to compare. The page's own form says `filters=typed`."""
    form = last_values(sent)
    if "filters" in form or not any(map(form.get, _FILTERS)):
        return form
    return changed(form, {"compare": 1})


PAGE = pages.Page(
    ScrabbleRequest,
    actions={"key": lambda form, tile: Change("the tile", {"text": form.get("text", "") + tile})},
    hidden=Hidden(
        {"layout": partial(table_start, "rubric"), "text_layout": partial(first_line, "text")}
    ),
    tidy=_tidied,
    files=("text", "rubric"),
)


@blueprint.route("/scrabble", methods=["GET", "POST"])
def page() -> Response:
    state = PAGE.read_posted()
    tiles, refusal = state.attempt(lambda: read_tile_set(_request(state.form), library()))
    result = None
    if tiles:
        result, refusal = state.solve(lambda: solve(_request(state.form), library()))
    cells = sheet(result, state.form.get("rows") or "line") if result else None
    if cells and state.wants_csv:
        return pages.csv_download("scrabble", *cells)
    tile_set, rubric = tiles or (None, Rubric())
    return pages.render(
        "scrabble.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "rubric", "exactly", "values", "columns", "header"),
        result=result,
        cells=cells,
        tile_set=tile_set,
        table_notes=rubric.table_notes,
        view=rubric.view,
        tile_sets=library().get(tile_sets),
    )


def _request(form: Form) -> ScrabbleRequest:
    filters = {} if "compare" in form else dict.fromkeys(_FILTERS)
    layouts = layout_in(form) | layout_in(form, "text_layout")
    return request_of(ScrabbleRequest, form, **(layouts | filters))
