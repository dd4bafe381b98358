"""The page and JSON route that unscramble a whole column."""

from flask import Blueprint, Response

from jumblesolver.anagrams.column import solve_column
from jumblesolver.core.fields import Fields
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import add_json_route

blueprint = Blueprint("column", __name__)
add_json_route(blueprint, "/api/jumble/column", solve_column)


@blueprint.route("/jumble/column", methods=["GET", "POST"])
def page() -> Response:
    state = pages.Page(files=("text",)).read_posted()
    result, refusal = state.solve(solve_column, Fields({"text": state.form.get("text")}))
    if result and state.wants_csv:
        header = ["Scramble", "Reading", "Other readings", "Notes"]
        return pages.csv_download("readings", header, result.cells())
    return pages.render("jumble/column.html", state, refusal, result=result)
