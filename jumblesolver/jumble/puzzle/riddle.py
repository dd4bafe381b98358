"""The final answer, as the search and the judge see it."""

from collections.abc import Set
from typing import NamedTuple

from jumblesolver.jumble.puzzle.pools import Pools, Source
from jumblesolver.jumble.puzzle.shape import Shape


class Riddle(NamedTuple):
    pools: Pools
    shape: Shape
    leave_out: Set[str] = frozenset()

    def source_of(self, letters: str) -> Source:
        """The readings that give an answer its letters."""
        return self.pools.source_of(self.shape.in_boxes(letters))
