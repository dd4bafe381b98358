"""The page that lists the words which some letters can make, and what fits a pattern."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from flask import Blueprint, Response

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.core.output import Cells
from jumblesolver.jumble.puzzle.request import UnfinishedPatternError, read_pattern
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve
from jumblesolver.scrabble.scorer import score_word
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.forms import Form
from jumblesolver.web.shared.replies import library
from jumblesolver.words.lexicon.crude import has_crude_words
from jumblesolver.words.lexicon.standing import Standings

blueprint = Blueprint("anagrams", __name__)

PHRASES = 100


class Played(NamedTuple):
    word: str
    score: int
    blanks: list[int]  # The places of the letters that a blank supplies.

    @property
    def length(self) -> int:
        return len(self.word)


@dataclass
class Listing:
    words: JumbleResult
    letters: int  # How many were given.
    places: int  # Of the pattern.
    has_run: bool
    phrases: list[str] | None = None  # None if they were not searched for.
    stopped_early: bool = False
    playable: list[Played] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    hides_crude: bool = False

    def cells(self) -> Cells:
        scored = [(played.word, played.score) for played in self.playable]
        return [*((phrase,) for phrase in self.phrases or ()), *scored]


@blueprint.get("/jumble/words")
def page() -> Response:
    state = pages.Page().read()
    is_typed = any(state.form.get(name, "").strip() for name in ("letters", "known"))
    listing, refusal = pages.attempt(lambda: _listing(state.form) if is_typed else None)
    unfinished = isinstance(refusal, UnfinishedPatternError)
    return pages.render(
        "jumble/anagrams.html", state, refusal, listing=listing, unfinished=unfinished
    )


def _listing(form: Form) -> Listing:
    crude, standings = "crude" in form, library().get(Standings)
    asked: dict[str, object] = {name: form.get(name) or None for name in ("letters", "known")}
    asked |= {"shape": FREE, "crude": crude}
    words = Fields(
        asked | {"spare": True, "limit": limits.PAGE_SIZE, "offset": form.get("offset") or None}
    )
    result, pattern = solve(words, library()), read_pattern(words, library())
    rack = result.pools[0] if form.get("letters", "").strip() else ""
    listing = Listing(result, len(rack), len(pattern), FREE in pattern)
    for word in (answer.text for answer in result.answers):
        if not (crude or standings.is_fit_to_print(word.lower())):
            listing.hides_crude = True
        elif standings.is_playable(word.lower()):
            listing.playable.append(_played(word, rack or word))
        else:
            listing.others.append(word)
    has_every_place = pattern and not listing.has_run and listing.letters in (0, len(pattern))
    if has_every_place and not words.page().start:
        search = solve(Fields(asked | {"limit": PHRASES}), library())
        found, listing.stopped_early = search.answers, not search.complete
        listing.phrases = [each.text for each in found if crude or _is_fit_to_print(each.text)]
        listing.hides_crude |= len(listing.phrases) < len(found)
    return listing


def _played(word: str, rack: str) -> Played:
    """With its English score. A letter that a blank supplies scores nothing."""
    tiles = Counter(rack)
    blanks = [n for n, letter in enumerate(word) if word[: n + 1].count(letter) > tiles[letter]]
    own = "".join(letter for n, letter in enumerate(word) if n not in blanks)
    return Played(word, score_word(library().get(tile_sets)["en"], own).score, blanks)


def _is_fit_to_print(phrase: str) -> bool:
    first, *rest = words = phrase.lower().split()
    return not has_crude_words(words) if rest else library().get(Standings).is_fit_to_print(first)
