"""The final puzzle: pools of letters and the answer's shape. The search and judge see only this."""

from collections.abc import Set
from typing import NamedTuple

from jumblesolver.jumble.puzzle.pools import Pools, Source
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.words.phrases.meanings import NO_TOPIC, Topic


class FinalPuzzle(NamedTuple):
    pools: Pools
    shape: Shape
    leave_out: Set[str] = frozenset()
    puns_anywhere: bool = False  # Whether to listen for puns even if the shape has no quotes.
    keep: tuple[str, ...] = ()
    crude: bool = False  # Whether crude words rank like any others.
    topic: Topic = NO_TOPIC  # The caption's subject.

    @property
    def allows_puns(self) -> bool:
        return self.puns_anywhere or self.shape.has_quotes

    @property
    def is_loose(self) -> bool:
        """Whether some letters are unknown, or some are to spare."""
        return self.pools.blanks > 0 or len(next(iter(self.pools.sources))) > self.shape.boxes

    def leaves_out(self, word: str) -> bool:
        """Marks do not hide a word: leaving out BONDS leaves out BOND'S and SAVINGS-BONDS."""
        seen = {letters_of(part) for part in (word, *word.split("-"))}
        return any(letters_of(other) in seen for other in self.leave_out)

    def pool_of(self, letters: str) -> str:
        """The pool that gives an answer its letters."""
        if len(self.pools.sources) == 1:
            return next(iter(self.pools.sources))
        return self.pools.pool_of(self.shape.in_boxes(letters))

    def source_of(self, letters: str) -> Source:
        return self.pools.sources[self.pool_of(letters)]
