"""What belongs to one puzzle on the page, and when the next puzzle begins.

A puzzle is known by its scrambles. Its sizes, caption, picture, doubts, guesses and hints all
belong to it. They survive any correction, and all end together once most of the scrambles are
replaced. The hidden field `belongs_to` remembers the scrambles while they are being typed over.
"""

import re
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from jumblesolver.core import limits
from jumblesolver.core.text import fold, tidy
from jumblesolver.jumble.puzzle.request import BLANK, can_spell
from jumblesolver.web.shared.hints import hash_of
from jumblesolver.web.shared.pages import Form, as_undo

ROWS = range(1, limits.SCRAMBLES + 1)

_FEWEST_LETTERS = 4  # With fewer, a scramble is still being typed.
# These end only if they are unchanged: otherwise they were typed for the new puzzle.
_TYPED = "size", "caption"
_BELONGINGS = re.compile(
    r"known\d+|check|(hint|clues)(_for)?|shuffles|photo|doubt"
    r"|letters|leave_out|keep|made|offset|effort"
)


def letters_in(form: Form, row: int) -> str:
    typed = fold(tidy(form.get(f"word{row}", "")), keep_accents=True)
    return "".join(c for c in typed if c.isalpha() or c == BLANK)[: limits.SCRAMBLE_LETTERS]


def is_same_scramble(one: str, other: str) -> bool:
    """Whether one may be the other, corrected or solved.

    >>> [is_same_scramble("dflied", other) for other in ("dfliet", "fiddle", "df????", "geeinn")]
    [True, True, True, False]
    """
    edits = Levenshtein.distance(one, other) - (one + other).count(BLANK)
    return 2 * edits < max(len(one), len(other)) or can_spell(one, other)


def is_replaced(old: str, new: str) -> bool:
    return min(len(old), len(new)) >= _FEWEST_LETTERS and not is_same_scramble(old, new)


def without_leftovers(sent: Form, is_typing: bool) -> Form:
    """The form without whatever belonged to a puzzle, or a scramble, that has been replaced."""
    form, scrambles = sent.copy(), [letters_in(sent, row) for row in ROWS]
    for row, letters in zip(ROWS, scrambles, strict=True):
        if is_replaced(form.get(f"check{row}_for", ""), letters):
            form.poplist(f"check{row}")
        if not (form.get(f"check{row}") and form.get(f"check{row}_for")):
            form[f"check{row}_for"] = letters
    listed, *hashes = form.get("belongs_to", "").split("_")
    pairs = [pair for pair in zip(listed.split("."), scrambles, strict=False) if pair[0]]
    if 2 * sum(is_replaced(*pair) for pair in pairs) > len(pairs):
        for name in _ended(form, hashes):
            form.poplist(name)
        if any(sent.get(name) for name in _ended(sent, hashes)):
            form["undo"] = as_undo(sent)
    elif is_typing and not all(is_same_scramble(*pair) for pair in pairs):
        return form  # The next puzzle may be half typed.
    elif "do" in form:
        form.poplist("undo")
    whole = (letters if len(letters) >= _FEWEST_LETTERS else "" for letters in scrambles)
    form["belongs_to"] = "_".join([".".join(whole).rstrip("."), *_hashes(form)])
    return form


def _hashes(form: Form) -> list[str]:
    return [hash_of(" ".join(form.getlist(name)).split())[:4] for name in _TYPED]


def _ended(form: Form, hashes: list[str]) -> list[str]:
    pairs = zip(_TYPED, _hashes(form), hashes, strict=False)
    unchanged = [name for name, now, before in pairs if now == before]
    return [*filter(_BELONGINGS.fullmatch, form), *unchanged]


def cleared_fields(sent: Form, form: Form) -> Iterator[str]:
    """The typed fields that the page's script has to empty."""
    return (name for name in sent if sent[name] and not form.get(name))
