"""The tokenizer's page, its JSON route, and the upload of giant files."""

from tempfile import TemporaryFile
from urllib.parse import quote

from flask import Blueprint, Response, request, send_file

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.files import TextStream, encoding_notes
from jumblesolver.tokens.tokenizer.alphabets import alphabets
from jumblesolver.tokens.tokenizer.cipher import Cipher
from jumblesolver.tokens.tokenizer.request import TokenizeRequest, read_cipher, read_symbols
from jumblesolver.tokens.tokenizer.solver import TokenizeResult, solve, solve_request
from jumblesolver.tokens.tokenizer.stream import Stream
from jumblesolver.tokens.tokenizer.table import FILLS, as_text
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import (
    add_json_route,
    library,
    queue_place,
)

blueprint = Blueprint("tokenizer", __name__)
add_json_route(blueprint, "/api/tokenize", solve)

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


def _edited(form: pages.Form) -> pages.Form:
    """A fill writes its outputs into the table, to be edited, and keeps the old one for Undo."""
    form, action = form.copy(), form.get("do", "")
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


@blueprint.route("/tokenize", methods=["GET", "POST"])
def page() -> Response:
    sent = pages.submission("table", edit=_edited)
    shown, refusal = sent.attempt(lambda: _cipher_and_result(sent.form))
    cipher, result = shown or (None, None)
    if result and sent.wants_csv:
        return pages.csv_download("tokens", ["Text", "Output", "Tokens", "Parses"], result.cells())
    return pages.render(
        "tokenizer.html",
        sent.form,
        refusal,
        unfinished=pages.concerns(refusal, "table", "text", "columns", "header", "symbols"),
        table_fields=_TABLE_FIELDS,
        result=result,
        cipher=cipher,
        alphabets=library().get(alphabets),
    )


def _cipher_and_result(form: pages.Form) -> tuple[Cipher | None, TokenizeResult | None]:
    """The table is shown even before there is a text to cut."""
    if form.get("text", "").strip():
        parsed = TokenizeRequest.parse(_fields(form), library())
        return parsed.cipher, solve_request(parsed, library())
    has_table = form.get("alphabet") or form.get("table", "").strip()
    return read_cipher(_fields(form), library()) if has_table else None, None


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
