"""Every answer to one puzzle, best first."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.chance import Ranked, Shortlist
from jumblesolver.jumble.judge.evidence import (
    LOG_ODDS_PER_POINT,
    Candidate,
    judge,
    measure_not_found,
)
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.driver import Search
from jumblesolver.jumble.search.lattice import STEPS


class Round(NamedTuple):
    """How many hypotheses of each kind to find, unless the leader is safe."""

    safe_lead: float  # Nats by which the leader has to beat "not found".
    plain: int
    heard: int  # How many of the plain answers to listen to.
    puns: int
    inventions: int


# With these leads, wider rounds would change the first place of hardly any practice puzzle.
ROUNDS = (
    Round(safe_lead=7.0, plain=100, heard=100, puns=100, inventions=20),
    Round(safe_lead=5.0, plain=700, heard=400, puns=200, inventions=60),
)
_NO_PUNS_LEAD = -9.0  # Less is needed if no pun may overtake it,
_CAPTION_LEAD = 1.0  # and more if a caption may help one to.

# The first round is plain, and is wider where there are more answers.
_FIRST_WIDTH = 10
_FEW_ANSWERS = 1_000
_WIDTH_PER_DOUBLING = 5
_GROWTH = 6
_MOST_INVENTED = 20


class Order:
    """The leaders are found in rounds that widen while the best is in doubt.

    They do not depend on how many answers are asked for, so pages always join up.
    """

    def __init__(
        self, library: Library, puzzle: FinalPuzzle, steps: int = STEPS, for_caption: bool = False
    ) -> None:
        self._puzzle, self._vocabulary = puzzle, library.get(Vocabulary)
        self._listens = puzzle.shape.has_quotes or puzzle.puns_anywhere
        self._search = Search(library, puzzle, steps)
        self.total, self.complete = self._search.total, self._search.complete
        doublings = (self.total // _FEW_ANSWERS).bit_length()
        self._width = _FIRST_WIDTH + _WIDTH_PER_DOUBLING * doublings
        self._judged: dict[Hypothesis, Candidate] = {}

        not_found = measure_not_found(puzzle.shape).score()
        bar = not_found + (_CAPTION_LEAD * for_caption if self._listens else _NO_PUNS_LEAD)
        leaders = self._with(self._search.plain(self._width))
        for wider in ROUNDS:
            must_listen = puzzle.shape.has_quotes and wider is ROUNDS[0]
            if must_listen or not leaders or leaders[0].score < bar + wider.safe_lead:
                leaders = self._with(self._find(wider))
        invented = dict.fromkeys(c.answer for c in leaders if c.hypothesis.invented)
        kept = set(islice(invented, _MOST_INVENTED))
        self.invented = len(kept)
        leaders = [c for c in leaders if not c.hypothesis.invented or c.answer in kept]
        odds = [
            candidate._replace(score=LOG_ODDS_PER_POINT * candidate.score) for candidate in leaders
        ]
        self.shortlist = Shortlist(odds, LOG_ODDS_PER_POINT * not_found)

    def rest(self) -> Iterator[Ranked]:
        """The answers that are not among the leaders, taken at their word."""
        seen, width = {candidate.answer for candidate in self.shortlist.candidates}, self._width
        is_free = self._puzzle.shape.is_free
        while len(seen) < self.total + self.invented and width < _GROWTH * self.total:
            width *= _GROWTH
            found = [h for h in self._search.plain(width) if h.answer(is_free) not in seen]
            for candidate in judge(found, self._puzzle, self._vocabulary):
                if candidate.answer not in seen:
                    seen.add(candidate.answer)
                    yield Ranked(candidate.hypothesis, chance=0.0)

    def _find(self, wanted: Round) -> list[Hypothesis]:
        is_exhausted, self._width = self._width > self.total, wanted.plain
        if is_exhausted and not self._listens:
            return []
        plain = self._search.plain(wanted.plain)
        if not self._listens:
            return plain
        inventions = self._search.inventions(wanted.inventions)
        unheard = plain[: wanted.heard] + [h for h in inventions if not h.puns]
        return plain + inventions + self._search.puns(unheard, wanted.puns)

    def _with(self, hypotheses: list[Hypothesis]) -> list[Candidate]:
        """All the candidates so far, once these have joined them, best first."""
        new = [h for h in dict.fromkeys(hypotheses) if h not in self._judged]
        self._judged |= {c.hypothesis: c for c in judge(new, self._puzzle, self._vocabulary)}
        return sorted(self._judged.values(), key=Candidate.rank)
