"""The page and JSON route that unscramble a whole column."""

from flask import Blueprint, Response
from werkzeug.wrappers import Response as AnyResponse

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.output import to_sheet
from jumblesolver.jumble.column import ColumnRequest, ColumnResult, solve_column
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import json_fields, json_reply, library, queue_place

blueprint = Blueprint("column", __name__)


def _solve(fields: Fields) -> ColumnResult:
    with queue_place():
        return solve_column(ColumnRequest.parse(fields), library())


@blueprint.post("/api/jumble/column")
def api() -> Response:
    return json_reply(_solve(json_fields()))


@blueprint.route("/jumble/column", methods=["GET", "POST"])
def page() -> AnyResponse:
    form = pages.read_form()
    action, result, error = form.pop("do", ""), None, None
    try:
        form = pages.with_files(form, "text")
        if onward := pages.to_link(form, action):
            return onward
        if form.get("text", "").strip():
            result = _solve(Fields(form))
    except InputError as refusal:
        error = refusal
    if result and action == "csv":
        header = ["Scramble", "Reading", "Other readings", "Notes"]
        return pages.csv_download("readings", header, result.cells())
    cells = to_sheet(result.cells(), "\t") if result else ""
    return pages.render("jumble/column.html", form, error, result=result, cells=cells)
