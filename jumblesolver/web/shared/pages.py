"""What every page does: read its form, link to its state, and show a result or a refusal."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Generic, NamedTuple, NoReturn, TypeVar
from urllib.parse import urlencode

from flask import Response, abort, redirect, render_template, request
from werkzeug.datastructures import MultiDict

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.files import TextStream
from jumblesolver.core.library import Library
from jumblesolver.core.output import Cells, to_csv_file
from jumblesolver.web.shared.replies import library, queued_if_large, status_of

Form = MultiDict[str, str]
T = TypeVar("T")


class Outcome(NamedTuple, Generic[T]):
    result: T | None
    refusal: InputError | None


def read_form() -> Form:
    return MultiDict(request.form if request.method == "POST" else request.args)


def last_values(form: Form) -> Form:
    """Keep the last value of each field, so that a pressed button overrides its namesake."""
    return MultiDict({name: values[-1] for name, values in form.lists()})


def with_files(form: Form, *names: str) -> Form:
    """A file that was chosen as `NAME_file` takes the place of what was typed as `NAME`."""
    form = form.copy()
    for name in names:
        if upload := request.files.get(f"{name}_file"):
            stream = TextStream(upload.stream, name, form.get("encoding", ""))
            form[name], form[f"{name}_assumed"] = stream.whole(limits.REQUEST_BYTES)
    return form


def number(form: Form, name: str, default: int, least: int, most: int) -> int:
    """A count that only arranges the page. A bad one is clamped or ignored, never refused."""
    numbers = [n for text in form.getlist(name) if (n := whole_number(text)) is not None]
    return min(max(*numbers, least), most) if numbers else default


def address(path: str, pairs: Iterable[tuple[str, object]]) -> str:
    query = urlencode([(name, value) for name, value in pairs if value not in ("", None)])
    return f"{path}?{query}" if query else path


def link(form: Form, **changes: object) -> str:
    """This page, with some fields changed. A change goes back to the start of the list."""
    changed = form.copy()
    for name, value in ({"offset": None} | changes).items():
        values = value if isinstance(value, list) else [value]
        changed.setlist(name, [str(v) for v in values if v is not None])
    return address(request.path, changed.items(multi=True))


def attempt(work: Callable[[], T]) -> Outcome[T]:
    try:
        return Outcome(work(), None)
    except InputError as refusal:
        return Outcome(None, refusal)


class Submission(NamedTuple):
    """The form of a page that takes a long text, and so is posted."""

    form: Form
    wants_csv: bool
    refusal: InputError | None  # Of a file or a button, before any solving.

    def attempt(self, work: Callable[[], T]) -> Outcome[T]:
        if self.refusal:
            return Outcome(None, self.refusal)
        with queued_if_large():
            return attempt(work)

    def solve(self, solver: Callable[[Fields, Library], T], fields: Fields) -> Outcome[T]:
        """There is nothing to solve, and nothing to refuse, until some text has been typed."""
        if not self.form.get("text", "").strip():
            return Outcome(None, self.refusal)
        return self.attempt(lambda: solver(fields, library()))


def submission(*files: str, edit: Callable[[Form], Form] = Form.copy) -> Submission:
    """Read the form, with its uploaded `files` and with the change that a button asks for.

    A posted form that fits in an address is redirected there, so that the link restores it.
    """
    typed = last_values(read_form())
    edited, refusal = attempt(lambda: edit(with_files(typed, *files)))
    form = typed if edited is None else edited
    wants_csv = form.pop("do", "") == "csv"
    is_short = sum(map(len, form.values())) <= limits.URL_CHARACTERS
    if request.method == "POST" and is_short and not (wants_csv or refusal):
        url = address(request.path, form.items())
        if len(url) <= limits.URL_CHARACTERS:
            abort(redirect(url, 303))
    return Submission(form, wants_csv, refusal)


def redirect_to(form: Form) -> NoReturn:
    """End the request by sending the browser to the address that holds this form."""
    abort(redirect(address(request.path, form.items(multi=True)), 303))


def as_undo(form: Form) -> str:
    """A query string that restores a form."""
    dropped = "undo", "read", "do", "modes_shown", "belongs_to"
    return address("", (pair for pair in form.items(multi=True) if pair[0] not in dropped))[1:]


def is_quick() -> bool:
    """Whether the page's script wants early results, and will ask again for the final ones."""
    return "X-Quick" in request.headers


def is_typing() -> bool:
    """Whether the page's script is asking because of an edit, and not a press of a button."""
    return "X-Typing" in request.headers


def render(
    template: str,
    form: Form,
    refusal: InputError | None,
    unfinished: bool = False,
    quiet: bool = False,
    **context: object,
) -> Response:
    """A refusal stands beside its field, unless the input is only unfinished and is being typed."""
    error = None if unfinished and (quiet or is_typing()) else refusal
    context |= {"form": form, "error": error, "refusal": refusal, "unfinished": unfinished}
    return Response(render_template(template, **context), status_of(error) if error else 200)


def concerns(refusal: InputError | None, *fields: str) -> bool:
    """Whether a refusal is of one of these fields, at any depth."""
    return refusal is not None and refusal.field.rpartition(".")[2] in fields


def csv_download(name: str, header: list[str], cells: Cells) -> Response:
    return Response(
        to_csv_file(chain([header], cells)),
        mimetype="text/csv",
        headers={"Content-Disposition": f"attachment; filename={name}.csv"},
    )
