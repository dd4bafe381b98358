"""The page that lists every word which some letters can make, with its Scrabble score."""

from collections import Counter

from flask import Blueprint, Response

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve
from jumblesolver.tokens.scrabble.scorer import score_word
from jumblesolver.tokens.scrabble.sets import tile_sets
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.replies import library

blueprint = Blueprint("anagrams", __name__)


@blueprint.get("/jumble/words")
def page() -> Response:
    state = pages.Page().read()
    form = state.form
    values = {name: form.get(name) or None for name in ("letters", "known", "offset")}
    fields = Fields(values | {"shape": FREE, "spare": True, "limit": limits.PAGE_SIZE})
    has_letters = bool(form.get("letters", "").strip())
    result, refusal = pages.attempt(lambda: solve(fields, library()) if has_letters else None)
    groups = _by_length(result) if result else {}
    return pages.render("jumble/anagrams.html", state, refusal, result=result, groups=groups)


def _by_length(result: JumbleResult) -> dict[int, list[tuple[str, int]]]:
    """Each word with its English score. A letter that a blank supplies scores nothing."""
    english, groups = library().get(tile_sets)["en"], dict[int, list[tuple[str, int]]]()
    for word in (answer.text for answer in result.answers):
        own = "".join((Counter(word) & Counter(result.pools[0])).elements())
        groups.setdefault(len(word), []).append((word, score_word(english, own).score))
    return groups
