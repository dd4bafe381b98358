"""The tokenizer's page, its JSON route, and the upload of giant files."""

from tempfile import TemporaryFile
from urllib.parse import quote

from flask import Blueprint, Response, request, send_file
from werkzeug.wrappers import Response as AnyResponse

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.files import TextStream, encoding_notes
from jumblesolver.core.output import to_sheet
from jumblesolver.tokens.tokenizer.alphabets import alphabets
from jumblesolver.tokens.tokenizer.request import TokenizeRequest, read_cipher, read_symbols
from jumblesolver.tokens.tokenizer.solver import solve
from jumblesolver.tokens.tokenizer.stream import Stream
from jumblesolver.tokens.tokenizer.table import FILLS, as_text
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import json_fields, json_reply, library, queue_place

blueprint = Blueprint("tokenizer", __name__)

_TABLE_FIELDS = "table", "alphabet", "delimiter", "header", "columns"


def _fields(form: pages.Form, **more: str) -> Fields:
    names = "text", "delimiter", "header", "columns", "symbols", "unknown", "offset"
    source = "alphabet" if form.get("alphabet") else "table"
    return Fields(
        {
            **{name: form.get(name) or None for name in names},
            **{name: name in form for name in ("case_sensitive", "reverse", "cut_groups")},
            source: form.get(source, ""),
            "ignore": form.get("ignore", "") + (" " if "ignore_spaces" in form else ""),
            "separator": form.get("separator") or "auto",
            **more,
        }
    )


def _edited(form: pages.Form, action: str) -> pages.Form:
    """A fill writes its outputs into the table, to be edited, and keeps the old one for Undo."""
    form = form.copy()
    if action == "undo":
        for name in _TABLE_FIELDS:
            form[name] = form.pop(f"old_{name}", "")
    elif action in (*FILLS, "edit"):
        pairs = read_cipher(
            _fields(form, fill=action.replace("edit", "")), library()
        ).alphabet.pairs
        for name in _TABLE_FIELDS:
            form[f"old_{name}"] = form.pop(name, "")
        form["table"] = as_text(pairs)
    return form


@blueprint.post("/api/tokenize")
def api() -> Response:
    with queue_place():
        return json_reply(solve(TokenizeRequest.parse(json_fields(), library()), library()))


@blueprint.route("/tokenize", methods=["GET", "POST"])
def page() -> AnyResponse:
    form = pages.read_form()
    action = form.pop("do", "")
    result, error, cipher = None, None, None
    try:
        form = pages.with_files(form, "table")
        form = _edited(form, action)
        if onward := pages.to_link(form, action):
            return onward
        with queue_place():
            if form.get("text", "").strip():
                parsed = TokenizeRequest.parse(_fields(form), library())
                cipher, result = parsed.cipher, solve(parsed, library())
            elif form.get("alphabet") or form.get("table", "").strip():
                cipher = read_cipher(_fields(form), library())
    except InputError as refusal:
        error = refusal
    if result and action == "csv":
        return pages.csv_download("tokens", ["Text", "Output", "Tokens", "Parses"], result.cells())
    return pages.render(
        "tokenizer.html",
        form,
        error,
        unfinished=pages.concerns(error, "table", "text", "columns", "header", "symbols"),
        table_fields=_TABLE_FIELDS,
        result=result,
        cells=to_sheet(result.cells(), "\t") if result else "",
        cipher=cipher,
        alphabets=library().get(alphabets),
    )


@blueprint.post("/tokenize/file")
def convert_file() -> Response:
    """Nothing is kept: the upload and the result are nameless files that end with the request."""
    request.max_content_length = limits.UPLOAD_BYTES
    form = pages.read_form()
    form = pages.with_files(form, "table")
    stream = Stream(read_cipher(_fields(form), library()), library(), read_symbols(_fields(form)))
    if not (upload := request.files.get("file")):
        raise InputError("file", "Choose a file to convert.")
    text = TextStream(upload.stream, "file", form.get("encoding", ""))
    output = TemporaryFile()  # noqa: SIM115  (The response closes it.)
    try:
        with queue_place(heavy=True):
            for block in stream.convert(text):
                output.write(block.encode())
        if stream.stuck_lines == stream.lines:
            raise InputError("file", stream.problem() or "The file is empty.")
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
