"""The page that makes a Jumble, its sheets to print, and its JSON route."""

from random import Random

from flask import Blueprint, Response, render_template, url_for

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.jumble.maker.request import new_seed
from jumblesolver.jumble.maker.result import MadeJumble
from jumblesolver.jumble.maker.solver import make, make_versions
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.web import released
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, address, changed, last_values, number
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.modes import is_live
from jumblesolver.web.shared.replies import add_json_route, library

blueprint = Blueprint("maker", __name__)
add_json_route(blueprint, "/api/jumble/make", make)

_PASSED_ON = "answer count level words caption title seed leave_out reshuffled"


@blueprint.get("/jumble/make")
def page() -> Response:
    state, is_early = PAGE.read(), is_live()
    has_answer = bool(state.form.get("answer", "").strip())
    result, refusal = state.attempt(lambda: _make(state.form, is_early) if has_answer else None)
    return pages.render(
        "jumble/make.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "answer", "count"),
        result=result,
        kept=_kept(state.form),
        again=int(is_early and bool(result)),
        play_link=result and _play_link(result),
    )


@blueprint.get("/jumble/make/print")
def sheets() -> str:
    state = PAGE.read()
    count = number(state.form, "versions", 1, 1, limits.VERSIONS)
    versions = make_versions(_fields(state.form), library(), count, _kept(state.form))
    back = address(url_for(".page"), state.stored)
    return render_template("jumble/print.html", versions=versions, back=back)


@blueprint.get("/jumble/make/puzzle.svg")
def svg() -> Response:
    headers = {"Content-Disposition": "attachment; filename=puzzle.svg"}
    return Response(_make(PAGE.read().form).svg(), headers=headers, mimetype="image/svg+xml")


def _make(form: Form, quick: bool = True) -> MadeJumble:
    return make(_fields(form, quick), library())


def _fields(form: Form, quick: bool = True) -> Fields:
    chosen = form["chosen"].split(",") if form.get("chosen") else []
    values = {name: form.get(name) or None for name in _PASSED_ON.split()}
    return Fields({**values, "chosen": chosen, "quick": quick})


def _play_link(made: MadeJumble) -> str:
    scrambles = {f"word{n}": typed for n, typed in enumerate(made.typed_scrambles(), 1)}
    rest = {"size": made.puzzle["shape"], "caption": made.puzzle["caption"], "title": made.title}
    return address(
        url_for("jumble.page"), Form({"hints": "1", **scrambles, **rest, "made": made.made})
    )


def _kept(form: Form) -> list[str]:
    return form.get("keep", "").split()


def _deal(form: Form, _: str) -> Change:
    """The new seed follows from the old one, so that the address of this press always gives it."""
    made, kept = pages.attempt(lambda: _make(form)).result, _kept(form)
    words = made.solutions if made and kept else []
    chosen = ",".join(word if word in kept else "" for word in words)
    fields = {"seed": Random(form["seed"]).getrandbits(20), "chosen": chosen}
    return Change("Deal again", fields | dict.fromkeys(["leave_out", "reshuffled"]))


def _swap(form: Form, swapped: str) -> Change:
    chosen = ",".join("" if word == swapped else word for word in _make(form).solutions)
    fields = {"chosen": chosen, "leave_out": f"{form.get('leave_out', '')} {swapped}".strip()}
    return Change(f"swapping {swapped}", fields)


def _reshuffle(form: Form, word: str) -> Change:
    return Change(f"reshuffling {word}", {"reshuffled": f"{form.get('reshuffled', '')} {word}"})


def _toggle_keep(form: Form, word: str) -> Change:
    kept = set(_kept(form)) ^ {word}
    name = f"keeping {word}" if word in kept else f"releasing {word}"
    return Change(name, {"keep": " ".join(sorted(kept))})


def _dealt_from(form: Form) -> object:
    answer, words = (letters_of(library().fold(form.get(name, ""))) for name in ("answer", "words"))
    return sorted(answer), sorted(words), form.get("level") or "daily", form.get("count", "")


def _tidied(sent: Form) -> Form:
    """An empty form gets a seed of its own, so that its address always restores it."""
    form = last_values(released.maker(sent))
    return changed(form, {"seed": form.get("seed") or (1 if form.get("answer") else new_seed())})


PAGE = pages.Page(
    actions={"deal": _deal, "swap": _swap, "reshuffle": _reshuffle, "toggle_keep": _toggle_keep},
    hidden=Hidden({"chosen|leave_out|reshuffled|keep": _dealt_from}),
    tidy=_tidied,
)
