"""Modes such as Hints only, which a cookie keeps from one visit to the next.

A mode is saved only when the user sets it. The page's form says in `modes_shown` which modes it was
drawn with, so one that differs has just been set. A link never changes what is saved.
"""

from collections.abc import Callable
from urllib.parse import parse_qsl, urlencode

from flask import Response, after_this_request, g, request

from jumblesolver.core import limits
from jumblesolver.core.text import whole_number
from jumblesolver.jumble.puzzle.request import LAST_HINT
from jumblesolver.web.shared.forms import Form, changed
from jumblesolver.wordle.phonetics import PROFILES

# Each mode, and a test of the values that may be saved.
MODES: dict[str, Callable[[str], bool]] = {
    "hints": "1".__eq__,
    "hard": "1".__eq__,
    "profile": PROFILES.__contains__,
    "turns": lambda text: whole_number(text) in range(1, limits.GUESSES + 1),
}

_YEAR_SECONDS = 365 * 24 * 60 * 60


def is_live() -> bool:
    """Whether the page's script is asking. It takes early results, and asks again for the rest."""
    return "X-Quick" in request.headers


def with_modes(form: Form, shown: str | None) -> Form:
    """A bare address gets the saved modes. A link keeps its own, but may not spoil a puzzle."""
    cookie = f"jumblesolver-{request.blueprint}"
    saved = dict(parse_qsl(request.cookies.get(cookie, "")))
    modes = {name: saved[name] for name, is_valid in MODES.items() if is_valid(saved.get(name, ""))}
    if not (request.values or is_live()):
        return changed(form, modes)
    is_from_this_page = is_live() or (request.referrer or "").partition("?")[0] == request.base_url
    if is_from_this_page:
        if (chosen := _to_save(saved, form, shown)) != saved:
            save_cookie(cookie, urlencode(chosen))
        return form
    would_spoil = "hints" not in form or _revealed(form) not in ("", saved.get("revealed"))
    if "hints" in modes and would_spoil:
        g.is_spoiler_hidden = True
        return changed(form, {"hints": 1, "hint": None})
    return form


def modes_shown(form: Form) -> str:
    return "&" + urlencode({name: form[name] for name in MODES if form.get(name)})


def _revealed(form: Form) -> str:
    """The hash of the puzzle, if the form shows its whole answer."""
    count, _, puzzle_hash = form.get("hint", "").rpartition("~")
    return puzzle_hash if (whole_number(count) or 0) >= LAST_HINT else ""


def _to_save(saved: dict[str, str], form: Form, shown: str | None) -> dict[str, str]:
    """The modes just set, and the puzzle whose answer the user has asked to see."""
    chosen, before = dict(saved), dict(parse_qsl(shown or ""))
    for name, is_valid in MODES.items():
        value = form.get(name, "")
        if shown and value != before.get(name, "") and (not value or is_valid(value)):
            chosen[name] = value
    chosen["revealed"] = _revealed(form) or saved.get("revealed", "")
    return {name: value for name, value in chosen.items() if value}


def save_cookie(cookie: str, value: str) -> None:
    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(cookie, value, _YEAR_SECONDS, samesite="Lax")
        return response
