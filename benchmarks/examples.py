"""What the search finds for a puzzle, in each way that it may be given, for fitting weights on."""

from copy import deepcopy
from random import Random
from typing import NamedTuple

from puzzles import VIEWS, Puzzle, misplace_a_circle

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge import caption
from jumblesolver.jumble.judge.chance import Shortlist
from jumblesolver.jumble.judge.evidence import Candidate, Evidence, measure_not_found
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.rounds import find_answers
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.phrases.meanings import Topic

LIBRARY = Library()

_MOST_CANDIDATES = 70
_ONE_SLIP_IN = 32  # So that "not found" is sometimes right.
_ONE_BLANK_IN = 2


class Example(NamedTuple):
    name: str
    puzzle: Puzzle
    shortlist: Shortlist
    not_found: Evidence
    fits: caption.Fits

    @property
    def has_caption(self) -> bool:
        return self.name.endswith("caption")

    @property
    def candidates(self) -> list[Candidate]:
        return self.shortlist.candidates


def examples_of(number: int, source: str, puzzle: Puzzle) -> list[Example]:
    views = {name: view for name in ("joined", "printed", "sizes") if (view := VIEWS[name](puzzle))}
    if not puzzle.words:
        del views["joined"]
    # Of views with one shape the last is kept, so "sizes" always is.
    distinct = {view.shape.lower(): name for name, view in views.items()}
    views = {name: views[name] for name in distinct.values()}
    if puzzle.words and number % _ONE_SLIP_IN == 0:
        views["slipped"] = deepcopy(views["sizes"])
        misplace_a_circle(views["slipped"].words, Random(number))
    captioned = [name for name in views if name in ("sizes", "slipped") and puzzle.caption]
    if number % _ONE_BLANK_IN == 0 and (blank := VIEWS["blank"](puzzle)):
        views["blank"] = blank
    return [
        *(_example(f"{source}, {name}", view, "") for name, view in views.items()),
        *(
            _example(f"{source}, {name}, caption", views[name], puzzle.caption)
            for name in captioned
        ),
    ]


def _example(name: str, puzzle: Puzzle, text: str) -> Example:
    vocabulary, scorer = LIBRARY.get(Vocabulary), LIBRARY.get(CaptionModel).scorer()
    final = puzzle.final(LIBRARY)._replace(topic=Topic.of(text, vocabulary.phrases))
    shortlist = find_answers(final, LIBRARY).shortlist
    is_read = bool(text) or name.endswith(("sizes", "slipped"))
    fits = caption.measure(shortlist, text, final.shape, vocabulary, scorer) if is_read else []
    read = {candidate.hypothesis for candidate, _ in fits}
    kept = [
        c
        for place, c in enumerate(shortlist.candidates)
        if place < _MOST_CANDIDATES or c.hypothesis in read or puzzle.is_answer(c.answer)
    ]
    return Example(
        name, puzzle, shortlist._replace(candidates=kept), measure_not_found(final), fits
    )
