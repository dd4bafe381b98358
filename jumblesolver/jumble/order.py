"""Every answer to one riddle, best first."""

from collections.abc import Iterable, Iterator
from itertools import islice

from jumblesolver.core.library import Library
from jumblesolver.jumble.hypothesis import Hypothesis
from jumblesolver.jumble.judge.evidence import Candidate, judge
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.search.driver import Search
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.vocabulary import Vocabulary

# How many answers the first round weighs. A pun reads badly until it is heard, so it needs more.
_PLAIN_WIDTH = 10
_FEW_ANSWERS = 1_000
_WIDTH_PER_DOUBLING = 5
_PUN_WIDTH = 100
_GROWTH = 6
_MOST_INVENTIONS = 20


class Order:
    """Answers come in ever wider rounds, so a page is the same however much is asked for."""

    def __init__(self, library: Library, riddle: Riddle, steps: int = STEPS) -> None:
        self._riddle, self._vocabulary = riddle, library.get(Vocabulary)
        self._search = Search(library, riddle, steps)
        self.total, self.complete = self._search.total, self._search.complete
        self._has_pun = any(piece.quoted for piece in riddle.shape.pieces)
        inventions = self._judge(self._search.inventions()) if self._has_pun else []
        self._inventions = list(islice(_distinct(inventions, set()), _MOST_INVENTIONS))
        self.invented = sum(candidate.hypothesis.invented for candidate in self._inventions)

    def __iter__(self) -> Iterator[Candidate]:
        doublings = (self.total // _FEW_ANSWERS).bit_length()
        width = _PUN_WIDTH if self._has_pun else _PLAIN_WIDTH + _WIDTH_PER_DOUBLING * doublings
        seen: set[str] = set()
        extra = self._inventions
        while True:
            found = [h for h in self._search.plain(width) if h.letters not in seen]
            # Past the first rounds, listening for puns would cost seconds and change nothing.
            if self._has_pun and width <= _PUN_WIDTH * _GROWTH:
                found += self._search.puns(found)
            yield from _distinct(sorted(self._judge(found) + extra, key=Candidate.rank), seen)
            if width >= self.total:
                return
            width, extra = width * _GROWTH, []

    def _judge(self, hypotheses: list[Hypothesis]) -> list[Candidate]:
        return judge(hypotheses, self._riddle, self._vocabulary)


def _distinct(candidates: Iterable[Candidate], seen: set[str]) -> Iterator[Candidate]:
    """The first candidate for each answer that is not yet in `seen`, which it then joins."""
    for candidate in candidates:
        if candidate.letters not in seen:
            seen.add(candidate.letters)
            yield candidate
