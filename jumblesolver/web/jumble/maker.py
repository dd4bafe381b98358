"""The page that makes a Jumble, its sheets to print, and its JSON route."""

from flask import Blueprint, Response, render_template, url_for

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.jumble.maker.levels import LEVELS
from jumblesolver.jumble.maker.request import new_seed
from jumblesolver.jumble.maker.result import MadeJumble
from jumblesolver.jumble.maker.solver import make, make_versions
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.hints import hash_of
from jumblesolver.web.shared.replies import add_json_route, library

blueprint = Blueprint("maker", __name__)
add_json_route(blueprint, "/api/jumble/make", make)

_DEAL_FIELDS = "answer", "count", "level", "words"  # Changing one of these begins a new puzzle.
_CHANGES = "chosen", "leave_out", "reshuffled", "keep"  # They belong to one puzzle.
_BUTTONS = "deal", "swap", "reshuffle"


@blueprint.get("/jumble/make")
def page() -> Response:
    form = _read_form()
    if any(button in form for button in _BUTTONS):
        pages.redirect_to(_edited(form))
    has_answer, is_early = bool(form.get("answer", "").strip()), pages.is_quick()
    result, refusal = pages.attempt(lambda: _make(form, quick=is_early) if has_answer else None)
    return pages.render(
        "jumble/make.html",
        form,
        refusal,
        unfinished=pages.concerns(refusal, "answer", "count"),
        result=result,
        again=int(is_early and bool(result)),
        levels=LEVELS,
        play_link=result and _play_link(result),
    )


@blueprint.get("/jumble/make/print")
def sheets() -> str:
    form = _read_form()
    count = pages.number(form, "versions", 1, 1, limits.VERSIONS)
    versions = make_versions(_fields(form), library(), count, form.getlist("keep"))
    back = pages.address(url_for(".page"), form.items(multi=True))
    return render_template("jumble/print.html", versions=versions, back=back)


@blueprint.get("/jumble/make/puzzle.svg")
def svg() -> Response:
    headers = {"Content-Disposition": "attachment; filename=puzzle.svg"}
    return Response(
        _make(_read_form(), quick=True).svg(), headers=headers, mimetype="image/svg+xml"
    )


def _read_form() -> pages.Form:
    """An empty form gets a seed of its own, so that its address always restores it."""
    form = pages.read_form()
    form["seed"] = form.get("seed") or str(1 if form.get("answer") else new_seed())
    dealt_for = hash_of([form.get(name, "").split() for name in _DEAL_FIELDS])
    if form.get("dealt_for", dealt_for) != dealt_for:
        for name in (*_CHANGES, "dealt"):
            form.poplist(name)
    form["dealt_for"] = dealt_for
    return form


def _make(form: pages.Form, quick: bool) -> MadeJumble:
    return make(_fields(form, quick), library())


def _fields(form: pages.Form, quick: bool = True) -> Fields:
    names = *_DEAL_FIELDS, "caption", "title", "seed", "leave_out", "reshuffled"
    chosen = form["chosen"].split(",") if form.get("chosen") else []
    values = {name: form.get(name) or None for name in names}
    return Fields({**values, "chosen": chosen, "quick": quick})


def _edited(sent: pages.Form) -> pages.Form:
    """The form after a button. `dealt` has the words that the page was showing."""
    form, dealt, kept = sent.copy(), sent.get("dealt", "").split(), sent.getlist("keep")
    deal, swapped, reshuffled = (form.pop(button, "") for button in _BUTTONS)
    if deal:
        form["seed"], form["leave_out"], form["reshuffled"] = str(new_seed()), "", ""
        form["chosen"] = ",".join(word if word in kept else "" for word in dealt) if kept else ""
    elif swapped:
        form["chosen"] = ",".join("" if word == swapped else word for word in dealt)
        form["leave_out"] = f"{form.get('leave_out', '')} {swapped}".strip()
    else:
        form["reshuffled"] = f"{form.get('reshuffled', '')} {reshuffled}".strip()
    return form


def _play_link(made: MadeJumble) -> str:
    scrambles = ((f"word{n}", typed) for n, typed in enumerate(made.typed_scrambles(), 1))
    rest = {"size": made.puzzle["shape"], "caption": made.puzzle["caption"], "made": made.made}
    return pages.address(url_for("jumble.page"), [("hints", 1), *scrambles, *rest.items()])
