"""Reading the addresses that the pages of earlier releases made.

Those have a hash in a field of its own, such as `hint_for`, and it is a hash of other things.
"""

import re
from collections.abc import Callable
from itertools import zip_longest

from jumblesolver.core import limits
from jumblesolver.web.jumble.form import JumbleForm
from jumblesolver.web.shared.forms import Form, changed
from jumblesolver.web.shared.hidden import hash_of
from jumblesolver.web.shared.replies import library

_OLD_FIELDS = re.compile(r".*_(for|next)|belongs_to|undo|choose|doubts?|dealt")


def jumble(form: Form) -> Form:
    if not any(map(_OLD_FIELDS.fullmatch, form)):
        return form
    page = JumbleForm(form, library())
    puzzle = (
        [(row.letters, sorted(row.circles)) for row in page.used],
        page.letters_in("letters"),
        page.shape and [piece.pattern for piece in page.shape.pieces],
        not page.letter_count and page.known,
    )
    owners = {"hint": puzzle, "clues": puzzle} | {f"hint{r.number}": r.letters for r in page.rows}
    hints = {name: _hints(form, name, owner) for name, owner in owners.items()}
    doubts = {f"doubt_{part}": 1 for part in form.getlist("doubt")[: 2 * limits.SCRAMBLES]}
    return _without_old_fields(changed(form, hints | doubts))


def wordle(
    form: Form, clues: Callable[[Form], object], tile: Callable[[Form, str, str], str]
) -> Form:
    if not any(map(_OLD_FIELDS.fullmatch, form)):
        return form
    doubted = re.findall(r"\b([1-9]\d?)-([1-9]\d?)-(\w+)", form.get("doubts", ""))
    doubts = {f"doubt{r}-{p}": 1 for r, p, state in doubted if tile(form, r, p) == state}
    return _without_old_fields(changed(form, {"hint": _hints(form, "hint", clues(form)), **doubts}))


def maker(form: Form) -> Form:
    """`dealt` has the words that the page showed, which a seed may no longer give."""
    dealt_from = [form.get(name, "").split() for name in ("answer", "count", "level", "words")]
    if form.get("dealt_for", hash_of(dealt_from)) != hash_of(dealt_from):
        form = changed(form, dict.fromkeys(["chosen", "leave_out", "reshuffled", "keep", "dealt"]))
    if dealt := form.get("dealt", "").split():
        chosen = _with_dealt(
            form.get("chosen", "").split(","), dealt, form.get("leave_out", "").split()
        )
        form = changed(form, {"chosen": ",".join(chosen)})
    return _without_old_fields(changed(form, {"keep": " ".join(form.getlist("keep")) or None}))


def _with_dealt(chosen: list[str], dealt: list[str], left_out: list[str]) -> list[str]:
    """Each empty place gets the word that was shown there, unless that is left out or chosen.

    >>> _with_dealt(["CAT", "", ""], ["DOG", "EMU", "FOX"], left_out=["FOX"])
    ['CAT', 'EMU', '']
    """
    free = ["" if word in left_out or word in chosen else word for word in dealt]
    return [own or shown for own, shown in zip_longest(chosen, free, fillvalue="")]


def _hints(form: Form, name: str, owner: object) -> str | None:
    """How many hints count. `NAME_next` was the button that asked for one more."""
    is_in_force = form.get(f"{name}_for", "") in ("", hash_of(owner))
    return form.get(f"{name}_next") or (form.get(name) if is_in_force else None)


def _without_old_fields(form: Form) -> Form:
    return changed(form, dict.fromkeys(filter(_OLD_FIELDS.fullmatch, form)))
