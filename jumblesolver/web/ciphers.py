"""The Ciphers page, its JSON route, and the upload of giant files."""

from dataclasses import replace
from functools import partial
from string import ascii_letters
from tempfile import TemporaryFile
from typing import cast, get_args
from urllib.parse import quote

import flask
from flask import Blueprint, Response, send_file

from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.cipher import PASS, SKIP
from jumblesolver.ciphers.cracking import BACKWARDS
from jumblesolver.ciphers.decoding import read_alphabet, read_own_table
from jumblesolver.ciphers.request import AUTO, Fill, TokenizeRequest
from jumblesolver.ciphers.shifts import every_shift
from jumblesolver.ciphers.solver import converting, solve
from jumblesolver.ciphers.table import TokenTable, as_view, with_outputs
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.tables.files import EncodingError, text_blocks
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, request_of, sent_form
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.replies import add_json_route, json_reply, library, wants_json
from jumblesolver.web.shared.tables import layout_in, layout_with, table_start

blueprint = Blueprint("tokenizer", __name__)
add_json_route(blueprint, "/api/tokenize", TokenizeRequest, solve)

_SHIFTED_CHARACTERS = 200
_KEY_LAYOUT = {"delimiter": "tab", "header": "yes", "columns": "1, 2", "across": "no"}


@blueprint.route("/tokenize", methods=["GET", "POST"])
def page() -> Response:
    return _page(PAGE.read_posted())


def _page(state: pages.State) -> Response:
    result, refusal = state.solve(lambda: solve(_request(state.form), library()))
    table, bad_table = state.attempt(lambda: _table_of(state.form, result.key if result else None))
    if result and state.wants_csv:
        return pages.csv_download("decoded", ["Text", "Output", "Tokens", "Parses"], result.cells())
    refusal = refusal or bad_table
    return pages.render(
        "tokenizer.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "table", "text", "columns", "header", "symbols"),
        result=result,
        table=table,
        alphabets=library().get(alphabets),
        shifts=_shifts(state.form.get("text", "")),
    )


def _shifts(text: str) -> list[str]:
    start = text.strip()[:_SHIFTED_CHARACTERS]
    letters = sum(character in ascii_letters for character in start)
    return every_shift(start) if 2 * letters > len("".join(start.split())) else []


def _uploads(library: Library) -> dict[str, float]:
    """How far each conversion that is under way has got, by a name that its page has made up."""
    return {}


@blueprint.get("/tokenize/file/<name>")
def progress(name: str) -> Response:
    return json_reply({"done": library().get(_uploads).get(name)})


@blueprint.post("/tokenize/file")
@queued()
def convert_file() -> Response:
    """With no script, the question of a file's encoding has to be put on the page."""
    flask.request.max_content_length = limits.UPLOAD_BYTES
    state = PAGE.read()
    try:
        return _converted(state)
    except EncodingError as question:
        if wants_json():
            raise
        return _page(replace(state, refusal=question))


def _converted(state: pages.State) -> Response:
    """Nothing is kept: the upload and the result are nameless files that end with the request."""
    if state.refusal:
        raise state.refusal
    if not (upload := flask.request.files.get("file")):
        raise InputError("file", "Choose a file to convert.")
    text = text_blocks(upload.stream, "file", sent_form().get("encoding", ""))
    under_way, name = library().get(_uploads), flask.request.args.get("name", "")
    output, has_output = TemporaryFile(), False  # noqa: SIM115  (The response closes it.)
    try:
        with converting(text, _request(state.form), library()) as (conversion, converted):
            for block in converted:
                has_output = has_output or bool(block.strip())
                output.write(block.encode())
                under_way[name] = upload.stream.tell() / (flask.request.content_length or 1)
        if not has_output:
            raise InputError("file", conversion.problem or "The file has no tokens in it.")
    except BaseException:
        output.close()
        raise
    finally:
        under_way.pop(name, None)
    size = output.tell()
    output.seek(0)
    response = send_file(
        output, "text/plain", as_attachment=True, download_name=f"{conversion.name}.txt"
    )
    response.content_length = size
    told = {
        "X-Lines": str(conversion.lines),
        "X-Problem": conversion.problem,
        "X-Notes": " ".join(conversion.notes),
        "X-Code": conversion.name,
    }
    response.headers.update({name: quote(value, errors="replace") for name, value in told.items()})
    return response


def _request(form: Form) -> TokenizeRequest:
    own = dict.fromkeys(["alphabet", "table", "tokens", "substitutions", "fill", "limit"])
    own |= _tokens(form)
    own["ignore"] = form.get("ignore", "") + (" " if "ignore_spaces" in form else "")
    return request_of(TokenizeRequest, form, **own)


def _tokens(form: Form) -> dict[str, object]:
    """With no tokens of the user's, the letters corrected in a cracked key are the table."""
    if form.get("alphabet"):
        return {"alphabet": form["alphabet"]}
    if form.get("table", "").strip():
        return {"table": form["table"], **layout_in(form)}
    if form.get("corrections"):
        return {"table": form["corrections"], "crack": True, **_KEY_LAYOUT}
    return {"alphabet": AUTO}


def _table_of(form: Form, key: dict[str, str] | None = None) -> TokenTable | None:
    """The table to show. It has a row for every token of a `key`."""
    request, table = _request(form), None
    if request.table is not None:
        table = read_own_table(request, library(), form.get("text", ""))
    elif not key and (known := library().get(alphabets).get(form.get("alphabet", ""))):
        return TokenTable(known.pairs, [], as_view(known.pairs))
    if not key:
        return table
    table = table or TokenTable([], [], as_view([]), is_list=True)
    unlisted = {token: "" for token in key if token not in dict(table.pairs)}
    return table._replace(view=table.view and with_outputs(table.view, unlisted))


def _on_button(form: Form, button: str) -> Change:
    """`edit` makes the table or key the user's own list. The other buttons fill in outputs."""
    if button == "edit":
        return Change("writing the list", _written(form))
    if button not in get_args(Fill):
        return Change("", {"do": button})  # Download CSV is a `do` too, which the view reads.
    if not (table := _table_of(form)):
        return Change("", {})
    request = replace(_request(form), fill=cast(Fill, button))
    pairs = read_alphabet(request, library(), form.get("text", "")).pairs
    return Change("the fill", _as_own_list(form, table, dict(pairs)))


def _written(form: Form) -> dict[str, str]:
    """A key comes with whatever else it needs to decode its text."""
    request = _request(form)
    result = solve(request, library()) if request.crack or request.is_auto else None
    if not (result and result.key):
        return _as_own_list(form, _table_of(form), {})
    written = _as_own_list(form, _table_of(form, result.key), result.key)
    if (result.detected or "").startswith(BACKWARDS):
        written["text"] = "\n".join(line.as_cut for line in result.lines)
    parses = (line.reading for line in result.lines if line.reading)
    if {token for parse in parses for token in parse.tokens} - {*result.key, "/"}:
        written["unknown"] = form.get("unknown") or PASS
    elif {"-", "."} & set(form["text"]) - set("".join(result.key)):  # These parted its tokens.
        written["unknown"] = form.get("unknown") or SKIP
    return written


def _take_other_letter(form: Form, token: str) -> Change:
    """It is a correction, as if it had been typed into the key."""
    result = solve(_request(form), library())
    if token not in result.other_letters:
        return Change("", {})
    own = _as_own_list(form, _table_of(form, result.key), {token: result.other_letters[token]})
    has_tokens = form.get("alphabet") or form.get("table", "").strip()
    written = own if has_tokens else {"corrections": own["table"]}
    return Change("the other letter", {**written, "crack": 1})


def _as_own_list(form: Form, table: TokenTable | None, outputs: dict[str, str]) -> dict[str, str]:
    """The fields that hold a table as the user's own, with some outputs written in."""
    if not (table and table.view and table.view.rows):
        return {}
    layout = with_outputs(table.view, outputs).as_fields()
    return {"alphabet": "", "table": layout.pop("table"), **layout_with(form, layout)}


def _text_without_case_or_spaces(form: Form) -> str:
    return "".join(form.get("text", "").lower().split())


PAGE = pages.Page(
    TokenizeRequest,
    actions={"do": _on_button, "other": _take_other_letter},
    hidden=Hidden(
        {"layout": partial(table_start, "table"), "corrections": _text_without_case_or_spaces}
    ),
    files=("table",),
)
