"""The page that makes a Jumble, its sheets to print, and its JSON route.

The address holds the puzzle twice. `rows` is the puzzle itself, which any release can restore. The
seed and the user's changes are how it was made, and make it again after a slip in typing.
"""

from flask import Blueprint, Response, render_template, url_for

from jumblesolver.core import limits
from jumblesolver.core.requests import as_text
from jumblesolver.core.text import capitals
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker import changes
from jumblesolver.maker.answer import GIVEN
from jumblesolver.maker.plan import new_seed, own_list, pasted_list
from jumblesolver.maker.request import MakeRequest
from jumblesolver.maker.result import MadeJumble
from jumblesolver.maker.solver import make, make_versions
from jumblesolver.web.jumble.links import to_play
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, address, changed, last_values, number, request_of
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.modes import is_live
from jumblesolver.web.shared.replies import add_json_route, library

blueprint = Blueprint("maker", __name__)
add_json_route(blueprint, "/api/jumble/make", MakeRequest, make)

_MOST_LISTED = 10


@blueprint.get("/jumble/make")
def page() -> Response:
    """A button that is refused leaves the puzzle as it was."""
    state, is_early = PAGE.read(), is_live()
    is_begun = any(state.form.get(name, "").strip() for name in ("answer", "words"))
    result, refusal = pages.attempt(lambda: _make(state.form, is_early) if is_begun else None)
    if result:
        state = PAGE.with_hidden(state, {"rows": " ".join(result.rows)})
    return pages.render(
        "jumble/make.html",
        state,
        refusal,
        unfinished=pages.concerns(refusal, "answer", "words", "count"),
        result=result,
        own_list=pages.attempt(lambda: own_list(_request(state.form), library())).result,
        kept=_kept(state.form),
        again=int(is_early and bool(result and result.answer)),
        play_link=result and address(url_for("jumble.page"), to_play(result)),
    )


@blueprint.get("/jumble/make/print")
def sheets() -> str:
    state = PAGE.read()
    count = number(state.form, "versions", 1, 1, limits.VERSIONS)
    versions = make_versions(_request(state.form), library(), count, _kept(state.form))
    back = address(url_for(".page"), state.stored)
    return render_template("jumble/print.html", versions=versions, back=back, form=state.form)


@blueprint.get("/jumble/make/puzzle.svg")
def svg() -> Response:
    headers = {"Content-Disposition": "attachment; filename=puzzle.svg"}
    return Response(_make(PAGE.read().form).svg(), headers=headers, mimetype="image/svg+xml")


def _make(form: Form, quick: bool = True) -> MadeJumble:
    return make(_request(form, quick), library())


def _request(form: Form, quick: bool = True) -> MakeRequest:
    chosen = form["chosen"].split(",") if form.get("chosen") else []
    rows, frame = form.get("rows", "").split(), bool(form.get("picture"))
    own = {"chosen": chosen, "rows": rows, "put_back": form.get("put_back", "").split()}
    own["leave_out"] = [*form.get("leave_out", "").split(), *form.get("taken_out", "").split()]
    request = request_of(MakeRequest, form, **own, frame=frame, quick=quick)
    return request if chosen or rows else changes.keeping(request, _kept(form), library())


def _written(request: MakeRequest) -> dict[str, object]:
    """The fields of the form that a change to the puzzle sets."""
    return {
        "seed": request.seed,
        "chosen": ",".join(request.chosen),
        "leave_out": " ".join(as_text(request.leave_out).split()),
        "reshuffled": request.reshuffled,
        "rows": " ".join(request.rows),
    }


def _kept(form: Form) -> list[str]:
    return form.get("keep", "").split()


def _deal(form: Form, _: str) -> Change:
    request = changes.dealt_again(_request(form), _kept(form), library())
    return Change("Deal again", _written(request))


def _swap(form: Form, word: str) -> Change:
    kept = sorted(set(_kept(form)) - {word})
    request = changes.swapped(_request(form), word, kept, library())
    return Change(f"swapping {word}", _written(request) | {"keep": " ".join(kept)} | _listed(form))


def _reshuffle(form: Form, word: str) -> Change:
    request = changes.reshuffled(_request(form), word, library())
    return Change(f"reshuffling {word}", _written(request))


def _toggle_keep(form: Form, word: str) -> Change:
    kept = set(_kept(form)) ^ {word}
    name = f"keeping {word}" if word in kept else f"releasing {word}"
    return Change(name, {"keep": " ".join(sorted(kept))} | _listed(form))


def _take_out(form: Form, entry: str) -> Change:
    return Change(f"taking out {entry}", _moved(form, entry, to="taken_out"))


def _put_back(form: Form, entry: str) -> Change:
    return Change(f"putting back {entry}", _moved(form, entry, to="put_back"))


def _moved(form: Form, entry: str, to: str) -> dict[str, str]:
    word = capitals(letters_of(library().fold(entry)))
    names = "put_back", "taken_out", "leave_out", "keep"
    lists = {name: set(form.get(name, "").split()) - {word} for name in names}
    lists[to].add(word)
    return {"rows": "", "chosen": "", **_listed(form)} | {
        name: " ".join(sorted(own)) for name, own in lists.items()
    }


def _is_same_list(form: Form) -> tuple[list[str], bool]:
    """Choices outlast a new answer or level, and changes to the list, but not next week's list."""
    listed, words = form.get("listed", "").partition("~")[0].split(), _entries(form)
    return listed, 2 * sum(word in words for word in listed) >= len(listed)


def _listed(form: Form) -> dict[str, str]:
    """Some words of the list that a choice is made for, unless they are noted already."""
    listed, is_same = form.get("listed", "").split(), _is_same_list(form)[1]
    return {} if listed and is_same else {"listed": " ".join(_entries(form)[:_MOST_LISTED])}


def _entries(form: Form) -> list[str]:
    entries = pasted_list(form.get("words", ""), library()).entries
    return sorted({letters_of(library().fold(entry)) for entry in entries})


def _inputs_for_changes(form: Form) -> object:
    return _boxed_letters(form), _entries(form), form.get("level") or "daily", form.get("count", "")


def _inputs_for_rows(form: Form) -> object:
    """Saved addresses carry the hash of this, so it must not change from release to release."""
    lines = [line.strip() for line in form.get("words", "").splitlines() if line.strip()]
    settings = [form.get("level") or "daily", form.get("count", ""), form["seed"]]
    return _boxed_letters(form), lines, settings


def _boxed_letters(form: Form) -> list[str]:
    boxed = GIVEN.sub("", form.get("answer", ""))
    return sorted(letters_of(library().fold(boxed)))


def _tidied(sent: Form) -> Form:
    """An empty form gets a seed of its own, so that its address always restores it."""
    form = last_values(sent)
    is_begun = form.get("answer") or form.get("words")
    return changed(form, {"seed": form.get("seed") or (1 if is_begun else new_seed())})


PAGE = pages.Page(
    MakeRequest,
    actions={
        "deal": _deal,
        "swap": _swap,
        "reshuffle": _reshuffle,
        "toggle_keep": _toggle_keep,
        "take_out": _take_out,
        "bring_back": _put_back,
    },
    hidden=Hidden(
        {
            "chosen|reshuffled": _inputs_for_changes,
            "keep|leave_out|put_back|taken_out": _is_same_list,
            "listed": lambda form: None,
            "rows": _inputs_for_rows,
        }
    ),
    tidy=_tidied,
)
