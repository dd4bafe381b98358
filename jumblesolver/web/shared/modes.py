"""Modes such as Hints only, which a cookie keeps from one visit to the next.

A mode is saved only when the user sets it. The page's form says in `modes_shown` which modes it was
drawn with, so one that differs has just been set. A link never changes what is saved.
"""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from flask import Response, after_this_request, g, request

from jumblesolver.core import limits
from jumblesolver.core.fields import whole_number
from jumblesolver.web.shared.pages import Form
from jumblesolver.wordle.phonetics import PROFILES

# Each mode, and a test of the values that may be saved.
MODES: dict[str, Callable[[str], bool]] = {
    "hints": "1".__eq__,
    "hard": "1".__eq__,
    "profile": PROFILES.__contains__,
    "turns": lambda text: whole_number(text) in range(1, limits.GUESSES + 1),
}

_LAST_HINT = "4"
_YEAR_SECONDS = 365 * 24 * 60 * 60


def with_modes(sent: Form) -> Form:
    """A bare address gets the saved modes. A link keeps its own, but may not spoil a puzzle."""
    cookie, form = f"jumblesolver-{request.blueprint}", sent.copy()
    saved = dict(parse_qsl(request.cookies.get(cookie, "")))
    modes = {name: saved[name] for name, is_valid in MODES.items() if is_valid(saved.get(name, ""))}
    shown = form.pop("modes_shown", None)
    is_live = "X-Quick" in request.headers
    if not sent and not is_live:
        return Form(modes)
    if is_live or (request.referrer or "").partition("?")[0] == request.base_url:
        if (changed := _with_changes(saved, form, shown)) != saved:
            _save(cookie, changed)
    elif "hints" in modes:
        is_someone_elses = form.get("hint_for", "") != saved.get("revealed")
        if "hints" not in form or (_shows_all(form) and is_someone_elses):
            g.is_spoiler_hidden, form["hints"] = True, "1"
            form.poplist("hint")
            form.poplist("hint_next")
    return form


def modes_shown(form: Form) -> str:
    return "&" + urlencode({name: form[name] for name in MODES if form.get(name)})


def _shows_all(form: Form) -> bool:
    return _LAST_HINT in (*form.getlist("hint"), form.get("hint_next"))


def _with_changes(saved: dict[str, str], form: Form, shown: str | None) -> dict[str, str]:
    """What to save: the modes just set, and the puzzle whose answer the user has asked to see."""
    changed, before = dict(saved), dict(parse_qsl(shown or ""))
    for name, is_valid in MODES.items():
        value = form.get(name, "")
        if shown and value != before.get(name, "") and (not value or is_valid(value)):
            changed[name] = value
    if _shows_all(form):
        changed["revealed"] = form.get("hint_for", "")[:8]
    return {name: value for name, value in changed.items() if value}


def _save(cookie: str, values: dict[str, str]) -> None:
    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(cookie, urlencode(values), _YEAR_SECONDS, samesite="Lax")
        return response
