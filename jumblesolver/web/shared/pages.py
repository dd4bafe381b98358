"""What every page does: read its form, make a button's change, and show a result or a refusal."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Generic, NamedTuple, NoReturn, TypeVar

from flask import Response, abort, redirect, render_template, request

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.requests import Field, fields_of
from jumblesolver.tables.files import read_text
from jumblesolver.tables.spreadsheet import Cells, to_csv_file
from jumblesolver.web.shared.actions import EVERY_PAGE, Action, Change
from jumblesolver.web.shared.forms import Form, address, changed, last_values, sent_form
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.modes import MODES, is_live, with_modes
from jumblesolver.web.shared.replies import queued_if_large, status_of

T = TypeVar("T")

_OFF = "0", "false"  # An address may say so, where a form would leave the field out.
# An empty page sends these too.
_SETTINGS = {*MODES, "scrambles", "answer_words", "view", "seed", "level", "language"}


class Outcome(NamedTuple, Generic[T]):
    result: T | None
    refusal: InputError | None


def attempt(work: Callable[[], T]) -> Outcome[T]:
    try:
        return Outcome(work(), None)
    except InputError as refusal:
        return Outcome(None, refusal)


@dataclass
class State:
    form: Form  # What to solve and show: it has the hidden values that are in force.
    stored: Form  # What the address holds: it has every hidden value, with its hash.
    hidden: dict[str, str]  # Those values alone.
    before: Form  # What the address held before the change.
    change: Change | None
    refusal: InputError | None  # Of a file or a button, before any solving.
    fields: Mapping[str, Field]  # Those of the tool's request, from which controls are drawn.

    @property
    def is_blank(self) -> bool:
        return not any(any(values) for name, values in self.form.lists() if name not in _SETTINGS)

    @property
    def wants_csv(self) -> bool:
        return self.form.get("do") == "csv"

    def attempt(self, work: Callable[[], T]) -> Outcome[T]:
        if self.refusal:
            return Outcome(None, self.refusal)
        with queued_if_large():
            return attempt(work)

    def solve(self, work: Callable[[], T]) -> Outcome[T]:
        """There is nothing to solve, and nothing to refuse, until some text has been typed."""
        if not self.form.get("text", "").strip():
            return Outcome(None, self.refusal)
        return self.attempt(work)


@dataclass(frozen=True)
class Page:
    declaration: type = object  # The tool's request.
    actions: Mapping[str, Action] = field(default_factory=dict)
    hidden: Hidden = field(default=Hidden({}))
    tidy: Callable[[Form], Form] = last_values  # Gives a loosely typed form one spelling.
    files: tuple[str, ...] = ()  # The fields for which a file may be chosen, as `NAME_file`.

    def read(self) -> State:
        sent, hidden, actions = sent_form(), self.hidden, {**self.actions, **EVERY_PAGE}
        fields = fields_of(self.declaration)
        flags = (name for name, declared in fields.items() if declared.is_flag)
        sent = changed(sent, {name: None for name in flags if sent.get(name, "").lower() in _OFF})
        pressed = {name: sent[name] for name in actions if name in sent}
        passing = [*pressed, "modes_shown", "encoding"]  # These are for this request alone.
        stored = before = self._settled(changed(sent, dict.fromkeys(passing)))
        change = refusal = None
        try:
            for opening in self._opened_files(sent.get("encoding", "")):
                change = opening
                stored = self._settled(change.made_to(stored))
            for name, value in pressed.items():
                change = actions[name](hidden.in_force(stored), value)
                stored = self._settled(change.made_to(stored))
        except InputError as error:
            refusal = error
        after = short_address(stored)
        if after and after == short_address(before):
            change = None  # It changed nothing, so there is nothing to undo.
        stored = with_modes(stored, sent.get("modes_shown"))
        return State(
            hidden.in_force(stored), stored, hidden.values(stored), before, change, refusal, fields
        )

    def read_posted(self) -> State:
        """With no script, a form that fits in an address is sent there, so that it reloads."""
        is_plain = not (is_live() or any(request.files.values()) or request.form.get("do") == "csv")
        if request.method == "POST" and is_plain and short_address(sent_form()):
            redirect_to(self.tidy(sent_form()))
        return self.read()

    def with_hidden(self, state: State, fields: Mapping[str, str]) -> State:
        """Put part of a result in the page's address."""
        stored = self.hidden.with_hashes(changed(state.stored, fields))
        form, values = self.hidden.in_force(stored), self.hidden.values(stored)
        return replace(state, form=form, stored=stored, hidden=values)

    def _settled(self, form: Form) -> Form:
        return self.hidden.with_hashes(self.tidy(form))

    def _opened_files(self, encoding: str) -> Iterator[Change]:
        for name in self.files:
            if upload := request.files.get(f"{name}_file"):
                text = read_text(upload.stream, name, encoding, limits.REQUEST_BYTES)
                yield Change("opening the file", {name: text})


def short_address(form: Form) -> str:
    """This page's address with a form in it, or nothing if a posted form is too long for one."""
    if request.method == "GET":
        return address(request.path, form)
    if sum(map(len, form.values())) > limits.URL_CHARACTERS:
        return ""
    return url if len(url := address(request.path, form)) <= limits.URL_CHARACTERS else ""


def redirect_to(form: Form) -> NoReturn:
    """End the request by sending the browser to the address that holds this form."""
    abort(redirect(address(request.path, form), 303))


def render(
    template: str, state: State, refusal: InputError | None = None, **context: object
) -> Response:
    context |= {"state": state, "form": state.form, "refusal": refusal}
    return Response(render_template(template, **context), status_of(refusal) if refusal else 200)


def concerns(refusal: InputError | None, *fields: str) -> bool:
    """Whether a refusal is of one of these fields, at any depth."""
    return refusal is not None and refusal.field.rpartition(".")[2] in fields


def csv_download(name: str, header: list[str], cells: Cells) -> Response:
    return Response(
        to_csv_file(chain([header], cells)),
        mimetype="text/csv",
        headers={"Content-Disposition": f"attachment; filename={name}.csv"},
    )
