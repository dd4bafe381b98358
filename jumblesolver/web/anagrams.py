"""The page that lists the words in some letters, and the page and route for a column."""

from functools import partial

from flask import Blueprint, Response

from jumblesolver.anagrams.column import ColumnRequest, solve_column
from jumblesolver.anagrams.listing import Listing, ListingRequest, list_words
from jumblesolver.jumble.puzzle.jumble import UnfinishedPatternError
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.forms import Form, request_of
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.web.shared.tables import first_line, layout_in

words, column = Blueprint("anagrams", __name__), Blueprint("column", __name__)
add_json_route(column, "/api/jumble/column", ColumnRequest, solve_column)

COLUMN = pages.Page(
    ColumnRequest, hidden=Hidden({"layout": partial(first_line, "text")}), files=("text",)
)


@words.get("/jumble/words", endpoint="page")
def words_page() -> Response:
    state = pages.Page(ListingRequest).read()
    listing, refusal = state.attempt(lambda: _listing(state.form))
    unfinished = isinstance(refusal, UnfinishedPatternError)
    return pages.render(
        "jumble/anagrams.html", state, refusal, listing=listing, unfinished=unfinished
    )


def _listing(form: Form) -> Listing | None:
    request = request_of(ListingRequest, form)
    return list_words(request, library()) if (request.letters + request.known).strip() else None


@column.route("/jumble/column", methods=["GET", "POST"], endpoint="page")
def column_page() -> Response:
    state = COLUMN.read_posted()
    result, refusal = state.solve(
        lambda: solve_column(
            request_of(ColumnRequest, state.form, **layout_in(state.form)), library()
        )
    )
    if result and state.wants_csv:
        header = ["Scramble", "Reading", "Other readings", "Notes"]
        return pages.csv_download("readings", header, result.cells())
    return pages.render("jumble/column.html", state, refusal, result=result)
