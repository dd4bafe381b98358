"""The method for the final answer: search, judge, and search wider if the best is in doubt.

The first round takes only a few answers at their ordinary spelling, which settles half of all
puzzles. The second takes more, and looks for puns and invented spellings too. The rounds do not
depend on how many answers were asked for, so that pages of results always join up.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.chance import Ranked, Shortlist, in_log_odds
from jumblesolver.jumble.judge.evidence import Candidate, judge, measure_not_found
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.judge.titles import as_titles
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.search.driver import Search
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.search.lookup import Lookup
from jumblesolver.jumble.search.single_words import whole_words
from jumblesolver.words.lexicon.crude import has_crude_words


class Width(NamedTuple):
    """How many hypotheses of each kind the second round finds."""

    safe_lead: float  # It is not needed if the best so far beats "not found" by this many points.
    plain: int
    tried_as_puns: int  # How many of the plain answers are tried as puns.
    puns: int
    inventions: int


# Wider rounds would change the first place of hardly any practice puzzle.
_WIDTHS = (
    Width(safe_lead=7.0, plain=40, tried_as_puns=25, puns=25, inventions=0),
    Width(safe_lead=4.0, plain=100, tried_as_puns=60, puns=60, inventions=8),
    Width(safe_lead=0.0, plain=400, tried_as_puns=250, puns=90, inventions=25),
)
# Quotation marks, unknown letters or a caption can bring an answer from further behind.
_OPEN_WIDTHS = (
    Width(safe_lead=7.5, plain=100, tried_as_puns=100, puns=100, inventions=15),
    Width(safe_lead=2.5, plain=700, tried_as_puns=400, puns=200, inventions=40),
)
_NO_PUNS_LEAD = 9.0  # Added to the lead where no pun could overtake the best answer.

_TITLES, _PAIRS, _LONGEST_PAIR = 300, 10, 24  # Pairs are of words, and for each way to split.
_FIRST_WIDTH = 10  # Answers in the first round.
_FEW_ANSWERS = 1_000
_WIDTH_PER_DOUBLING = 4  # More answers for it, each time that the total doubles past a few.
_MANY_ANSWERS = 20_000  # With more, the beam may miss a known phrase, so those are looked up.
_GROWTH = 6  # After the shortlist, each batch of answers is this many times the one before.
_ALWAYS_JUDGED = 20  # Plain answers in the second round, whatever their rough scores.
_JUDGING_MARGIN = 9.0  # The others must be this near the best.
_MOST_INVENTED = 20
_MOST_JUDGED = 10_000  # A larger batch, far down the list, stays in the order of its rough scores.


@dataclass(frozen=True)
class Answers:
    """Every answer to one puzzle: a judged shortlist, and the means to list the others."""

    shortlist: Shortlist
    invented: int  # How many of the shortlist's answers have a spelling that no dictionary has.
    search: Search

    def others(self) -> Iterator[Ranked]:
        """The answers that are not on the shortlist, at their ordinary spelling."""
        seen = {candidate.answer for candidate in self.shortlist.candidates}
        puzzle, total, crude = self.search.puzzle, self.search.total, []
        width = _first_width(self.search)
        while len(seen) < total + self.invented and width < _GROWTH**2 * total:
            width = min(width * _GROWTH, width + limits.RANKED)
            for hypothesis in self._batch(width, seen):
                if (answer := hypothesis.answer(puzzle.shape.is_free)) not in seen:
                    seen.add(answer)
                    if is_fit_to_print(hypothesis, puzzle):
                        yield Ranked(hypothesis, chance=0.0)
                    else:
                        crude.append(Ranked(hypothesis, chance=0.0))
        yield from crude

    def _batch(self, width: int, seen: set[str]) -> list[Hypothesis]:
        search, is_free = self.search, self.search.puzzle.shape.is_free
        found = [h for h in search.plain(width) if h.answer(is_free) not in seen]
        if len(found) > _MOST_JUDGED:
            return found
        return [each.hypothesis for each in judge(found, search.puzzle, search.vocabulary)]


def find_answers(puzzle: FinalPuzzle, library: Library, steps: int = STEPS) -> Answers:
    search = Search(library, puzzle, steps)
    not_found = measure_not_found(puzzle).score(bool(puzzle.pools.blanks))
    candidates = _judged([], _first_round(search, library), search)
    lead = candidates[0].score - not_found if candidates else -math.inf
    if wanted := _width_for(lead, puzzle):
        sayings = Lookup(library, puzzle).with_one_exchanged()
        candidates = _judged(candidates, _second_round(search, wanted) + sayings, search)
    candidates, invented = _with_few_invented(candidates)
    return Answers(in_log_odds(candidates, not_found, puzzle.pools.blanks), invented, search)


def find_titles(puzzle: FinalPuzzle, library: Library, steps: int = STEPS) -> Answers:
    """For letters or a pattern alone.

    The beam favours common words, so single words and pairs, such as names, are searched apart.
    """
    search = Search(library, puzzle, steps)
    found = [*search.plain(_TITLES), *Lookup(library, puzzle).plain()]
    if not (puzzle.keep or puzzle.shape.breaks):
        found += [Hypothesis.plain((word,)) for word in whole_words(puzzle, library)[:_TITLES]]
    if not (puzzle.keep or puzzle.shape.pattern) and (boxes := puzzle.shape.boxes) <= _LONGEST_PAIR:
        for first in range(2, boxes - 1):
            pair = puzzle._replace(shape=Shape.parse(f"{first} {boxes - first}"))
            found += Search(library, pair, steps // boxes).plain(_PAIRS)
    candidates = _judged([], found, search)
    return Answers(as_titles(candidates, puzzle.shape.boxes), 0, search)


def _width_for(lead: float, puzzle: FinalPuzzle) -> Width | None:
    """How wide a second round has to be, if one is needed. Quotation marks promise a pun."""
    if not puzzle.allows_puns:
        lead += _NO_PUNS_LEAD
    is_open = puzzle.shape.has_quotes or puzzle.topic.is_known or puzzle.is_loose
    widths = _OPEN_WIDTHS if is_open else _WIDTHS
    needed = [each for each in widths if lead < each.safe_lead]
    if not needed:
        return widths[0] if puzzle.shape.has_quotes else None
    return needed[0] if puzzle.shape.pattern else needed[-1]  # A pattern's are too slow.


def _first_round(search: Search, library: Library) -> list[Hypothesis]:
    may_miss_sayings = search.puzzle.is_loose or search.total > _MANY_ANSWERS
    sayings = Lookup(library, search.puzzle).plain() if may_miss_sayings else []
    return [*search.plain(_first_width(search)), *sayings]


def is_fit_to_print(hypothesis: Hypothesis, puzzle: FinalPuzzle) -> bool:
    """A crude word may be seen, heard, or made by the way that the boxes cut an invention."""
    ways = {hypothesis.printed, hypothesis.shown, hypothesis.heard}
    if hypothesis.invented or hypothesis.puns:
        ways.add(tuple(puzzle.shape.words(hypothesis.letters)))
    return puzzle.crude or not any(map(has_crude_words, ways))


def _is_left_out(hypothesis: Hypothesis, puzzle: FinalPuzzle) -> bool:
    """The slots hold no word that is left out, but a saying or an invention may."""
    if not puzzle.leave_out:
        return False
    shape = puzzle.shape
    given = {piece.pattern for piece in shape.pieces}
    seen = {*hypothesis.printed, *hypothesis.shown, *shape.words(hypothesis.letters)} - given
    return any(map(puzzle.leaves_out, seen))


def _first_width(search: Search) -> int:
    """A pattern can be broken in so many ways that its total says little."""
    total = min(search.total, _MANY_ANSWERS) if search.puzzle.shape.pattern else search.total
    return _FIRST_WIDTH + _WIDTH_PER_DOUBLING * (total // _FEW_ANSWERS).bit_length()


def _second_round(search: Search, wanted: Width) -> list[Hypothesis]:
    scores = search.plain(wanted.plain)
    plain, least = list(scores), max(scores.values(), default=0.0) - _JUDGING_MARGIN
    likely = [h for n, h in enumerate(plain) if n < _ALWAYS_JUDGED or scores[h] > least]
    if not search.puzzle.allows_puns:
        return likely
    inventions = search.inventions(wanted.inventions) if wanted.inventions else []
    may_be_puns = plain[: wanted.tried_as_puns] + [h for h in inventions if not h.puns]
    puns = search.puns(may_be_puns, wanted.puns)
    punning = {pun.letters for pun in puns}  # These may read better with no pun, however poorly.
    return likely + [h for h in plain if h.letters in punning] + inventions + puns


def _judged(earlier: list[Candidate], found: list[Hypothesis], search: Search) -> list[Candidate]:
    """The earlier candidates and the new ones together, best first."""
    known = {candidate.hypothesis for candidate in earlier}
    new = [hypothesis for hypothesis in dict.fromkeys(found) if hypothesis not in known]
    new = [
        h for h in new if is_fit_to_print(h, search.puzzle) and not _is_left_out(h, search.puzzle)
    ]
    return sorted(earlier + judge(new, search.puzzle, search.vocabulary), key=Candidate.rank)


def _with_few_invented(candidates: list[Candidate]) -> tuple[list[Candidate], int]:
    """The candidates without all but the best invented spellings, and how many of those stay."""
    invented = dict.fromkeys(c.answer for c in candidates if c.hypothesis.invented)
    kept = set(islice(invented, _MOST_INVENTED))
    return [c for c in candidates if not c.hypothesis.invented or c.answer in kept], len(kept)
