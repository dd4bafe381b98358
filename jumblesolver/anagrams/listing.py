"""The words that some letters can make, with their scores, and what fits a pattern."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.core.requests import Text, about
from jumblesolver.jumble.puzzle.jumble import read_pattern
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.solver import solve
from jumblesolver.scrabble.scorer import score_word
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.tables.spreadsheet import Cells
from jumblesolver.words.lexicon.crude import has_crude_words
from jumblesolver.words.lexicon.standing import Standings

PHRASES = 100


@dataclass(frozen=True)
class ListingRequest:
    letters: Annotated[Text, about("In any order; ? is a blank")] = ""
    known: Annotated[
        Text,
        about("In order, with no word breaks; ? is any letter, [BCD] one of those, and * any run"),
    ] = ""
    crude: Annotated[bool, about("Show crude words")] = False
    offset: Annotated[int, about("How many words to skip first", ge=0, le=limits.OFFSET)] = 0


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


def list_words(request: ListingRequest, library: Library) -> Listing:
    crude, standings = request.crude, library.get(Standings)
    asked = JumbleRequest(shape=FREE, letters=request.letters, known=request.known, crude=crude)
    words = replace(asked, spare=True, limit=limits.PAGE_SIZE, offset=request.offset)
    result, pattern = solve(words, library), read_pattern(request.known, library)
    rack = result.pools[0] if request.letters.strip() else ""
    listing = Listing(result, len(rack), len(pattern), FREE in pattern)
    for word in (answer.text for answer in result.answers):
        if not (crude or standings.is_fit_to_print(word.lower())):
            listing.hides_crude = True
        elif standings.is_playable(word.lower()):
            listing.playable.append(_played(word, rack or word, library))
        else:
            listing.others.append(word)
    has_every_place = pattern and not listing.has_run and listing.letters in (0, len(pattern))
    if has_every_place and not request.offset:
        search = solve(replace(asked, limit=PHRASES), library)
        found, listing.stopped_early = search.answers, not search.complete
        listing.phrases = [
            each.text for each in found if crude or _is_fit_to_print(each.text, library)
        ]
        listing.hides_crude |= len(listing.phrases) < len(found)
    return listing


def _played(word: str, rack: str, library: Library) -> Played:
    """With its English score. A letter that a blank supplies scores nothing."""
    tiles = Counter(rack)
    blanks = [n for n, letter in enumerate(word) if word[: n + 1].count(letter) > tiles[letter]]
    own = "".join(letter for n, letter in enumerate(word) if n not in blanks)
    return Played(word, score_word(library.get(tile_sets)["en"], own).score, blanks)


def _is_fit_to_print(phrase: str, library: Library) -> bool:
    first, *rest = words = phrase.lower().split()
    return not has_crude_words(words) if rest else library.get(Standings).is_fit_to_print(first)
