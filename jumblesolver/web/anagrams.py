"""The pages and JSON routes of anagrams, and of a column of them."""

from dataclasses import replace
from functools import partial
from math import inf

from flask import Blueprint, Response

from jumblesolver.anagrams.column import ColumnRequest, solve_column
from jumblesolver.anagrams.search import AnagramRequest, AnagramResult, solve
from jumblesolver.jumble.puzzle.pattern import UnfinishedPatternError
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.forms import Form, request_of
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.modes import is_live
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.web.shared.tables import first_line, layout_in

words, column = Blueprint("anagrams", __name__), Blueprint("column", __name__)
add_json_route(words, "/api/jumble/words", AnagramRequest, solve)
add_json_route(column, "/api/jumble/column", ColumnRequest, solve_column)

_ANSWERS_LISTED = 100
_SECONDS_EACH = 0.7  # Of searching, before a long column shows the rows that it has.

WORDS = pages.Page(AnagramRequest)
COLUMN = pages.Page(
    ColumnRequest, hidden=Hidden({"layout": partial(first_line, "text")}), files=("text",)
)


@words.get("/jumble/words", endpoint="page")
def words_page() -> Response:
    state = WORDS.read()
    result, refusal = state.attempt(lambda: _anagrams(state.form))
    unfinished = isinstance(refusal, UnfinishedPatternError)
    return pages.render(
        "jumble/anagrams.html", state, refusal, result=result, unfinished=unfinished
    )


def _anagrams(form: Form) -> AnagramResult | None:
    """The page's offset is into the playable words."""
    request = replace(request_of(AnagramRequest, form), offset=0, limit=_ANSWERS_LISTED)
    return solve(request, library()) if (request.letters + request.pattern).strip() else None


@column.route("/jumble/column", methods=["GET", "POST"], endpoint="page")
def column_page() -> Response:
    state = COLUMN.read_posted()
    request = partial(request_of, ColumnRequest, state.form, **layout_in(state.form))
    seconds = _SECONDS_EACH if is_live() else inf
    result, refusal = state.solve(lambda: solve_column(request(), library(), seconds))
    if result and state.wants_csv:
        header = ["Row", "Answer", *(["Letter"] if result.letters else []), "Others", "Notes"]
        return pages.csv_download("answers", header, result.cells())
    is_early = bool(result and not result.complete)
    return pages.render("jumble/column.html", state, refusal, result=result, again=int(is_early))
