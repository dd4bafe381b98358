"""The tokenizer's page, its JSON route, and the upload of giant files."""

from tempfile import TemporaryFile
from urllib.parse import quote

from flask import Blueprint, Response, request, send_file

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.solver import converting, solve
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import queued
from jumblesolver.tables.files import TextStream, encoding_notes
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.web.tokenizer.form import PAGE, fields_of, table_of

blueprint = Blueprint("tokenizer", __name__)
add_json_route(blueprint, "/api/tokenize", solve)


@blueprint.route("/tokenize", methods=["GET", "POST"])
def page() -> Response:
    state = PAGE.read_posted()
    result, refusal = state.solve(solve, fields_of(state.form))
    table, bad_table = state.attempt(lambda: table_of(state.form, result.key if result else None))
    if result and state.wants_csv:
        return pages.csv_download("tokens", ["Text", "Output", "Tokens", "Parses"], result.cells())
    refusal = refusal or bad_table
    return pages.render(
        "tokenizer.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "table", "text", "columns", "header", "symbols"),
        result=result,
        table=table,
        alphabets=library().get(alphabets),
    )


@blueprint.post("/tokenize/file")
@queued()
def convert_file() -> Response:
    """Nothing is kept: the upload and the result are nameless files that end with the request."""
    request.max_content_length = limits.UPLOAD_BYTES
    state = PAGE.read()
    if state.refusal:
        raise state.refusal
    if not (upload := request.files.get("file")):
        raise InputError("file", "Choose a file to convert.")
    text = TextStream(upload.stream, "file", state.form.get("encoding", ""))
    output, has_output = TemporaryFile(), False  # noqa: SIM115  (The response closes it.)
    try:
        with converting(iter(text), fields_of(state.form), library()) as (stream, converted):
            for block in converted:
                has_output = has_output or bool(block.strip())
                output.write(block.encode())
        if not has_output:
            raise InputError("file", stream.problem() or "The file has no tokens in it.")
    except BaseException:
        output.close()
        raise
    size = output.tell()
    output.seek(0)
    response = send_file(output, "text/plain", as_attachment=True, download_name="tokens.txt")
    response.content_length = size
    notes = " ".join([*stream.notes, *encoding_notes(text.assumed)])
    told = {"X-Lines": str(stream.lines), "X-Problem": stream.problem(), "X-Notes": notes}
    response.headers.update({name: quote(value, errors="replace") for name, value in told.items()})
    return response
