"""The final puzzle: pools of letters and the answer's shape. The search and judge see only this."""

from collections.abc import Set
from typing import NamedTuple

from jumblesolver.jumble.puzzle.pools import Pools, Source
from jumblesolver.jumble.puzzle.shape import Shape


class FinalPuzzle(NamedTuple):
    pools: Pools
    shape: Shape
    leave_out: Set[str] = frozenset()
    puns_anywhere: bool = False  # Whether to listen for puns even if the shape has no quotes.
    keep: tuple[str, ...] = ()
    crude: bool = False  # Whether crude words rank like any others.

    @property
    def allows_puns(self) -> bool:
        return self.puns_anywhere or self.shape.has_quotes

    @property
    def is_loose(self) -> bool:
        """Whether some letters are unknown, or some are to spare."""
        return self.pools.blanks > 0 or len(next(iter(self.pools.sources))) > self.shape.boxes

    def pool_of(self, letters: str) -> str:
        """The pool that gives an answer its letters."""
        if len(self.pools.sources) == 1:
            return next(iter(self.pools.sources))
        return self.pools.pool_of(self.shape.in_boxes(letters))

    def source_of(self, letters: str) -> Source:
        return self.pools.sources[self.pool_of(letters)]
