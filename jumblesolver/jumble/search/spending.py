"""The two rules by which words use up a pool's letters.

`Exact` is the usual one. `Loose` is for puzzles in which some letters are unknown or may be left
over.
"""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.search.packing import Bags, Packing
from jumblesolver.words.lexicon.anagrams import Codes, code_points
from jumblesolver.words.phrases.trigrams import Nats

Needs = NDArray[Any]  # The letters that each word needs, in its rule's own form.


class Spending(Protocol):
    packing: Packing
    steps_per_test: int
    steps_per_fit: int  # What a word that fits a state costs, beyond the test.

    def start(self) -> tuple[Bags, Nats]:
        """The states before any word, and their scores."""

    def needs(self, codes: Codes) -> Needs: ...

    def fits(self, states: Bags, needs: Needs) -> NDArray[np.bool_]:
        """Whether each state (a row) has the letters for each word (a column)."""

    def after(self, states: Bags, needs: Needs) -> Bags:
        """Each state once it has given up the letters of the word beside it."""


class Exact:
    """A state is the letters that are left of some pool."""

    steps_per_test, steps_per_fit = 1, 40

    def __init__(self, puzzle: FinalPuzzle) -> None:
        self._sources = puzzle.pools.sources
        self.packing = Packing(puzzle.pools.letters)

    def start(self) -> tuple[Bags, Nats]:
        bags = self.packing.pack(code_points(self._sources, len(next(iter(self._sources)))))
        return bags, np.array([source.score for source in self._sources.values()])

    def needs(self, codes: Codes) -> Needs:
        return self.packing.pack(codes)

    def fits(self, states: Bags, needs: Needs) -> NDArray[np.bool_]:
        return self.packing.fits(states, needs)

    def after(self, states: Bags, needs: Needs) -> Bags:
        left: Bags = states - needs
        return left


class Loose:
    """A state is the unused letters of all the pools together, plus a ? for each empty box.

    An answer could come from several pools, so to count it once the pool is chosen only at the end.
    """

    steps_per_test, steps_per_fit = 3, 50

    def __init__(self, puzzle: FinalPuzzle) -> None:
        pools, self._boxes = puzzle.pools, puzzle.shape.boxes
        self._sources = pools.sources
        whole = BLANK * self._boxes + pools.letters
        self.packing = Packing(whole)  # The blank sorts before every letter, so its column is 0.
        self._whole = self.packing.counts(self.packing.pack(code_points([whole], len(whole))))[0]
        # How many of the letters may still be unused when every box is full.
        self._slack = len(pools.letters) - self._boxes + pools.blanks
        # A column for each (letter, how many of it), so that a product counts letters in common.
        self._columns, self._copies = np.nonzero(np.arange(len(whole)) < self._whole[1:, None])
        self._last_needs: tuple[Needs, NDArray[np.float32]] = np.zeros(0), np.zeros(0, np.float32)

    def start(self) -> tuple[Bags, Nats]:
        return self.packing.from_counts(self._whole[None]), np.zeros(1)

    def needs(self, codes: Codes) -> Needs:
        counts = (codes[:, :, None] == self.packing.alphabet).sum(axis=1, dtype=np.int8)
        counts[:, 0] = np.count_nonzero(codes, axis=1)
        needs: Needs = counts
        return needs

    def fits(self, states: Bags, needs: Needs) -> NDArray[np.bool_]:
        counts = self.packing.counts(states)
        if needs is not self._last_needs[0]:  # One slot's words meet many batches of states.
            self._last_needs = needs, self._marks(needs).T.copy()
        shared = self._marks(counts) @ self._last_needs[1]
        boxes = counts[:, :1] - needs[:, 0]
        unused = counts[:, 1:].sum(axis=1, keepdims=True, dtype=np.float32) - shared
        fitting: NDArray[np.bool_] = (boxes >= 0) & (unused - boxes <= self._slack)
        return fitting

    def after(self, states: Bags, needs: Needs) -> Bags:
        return self.packing.from_counts(np.maximum(self.packing.counts(states) - needs, 0))

    def finish(self, states: Bags) -> Nats:
        """The score of the best pool that each last state suits, or minus infinity."""
        left = self.packing.counts(states)
        used, scores = self._marks(self._whole - left), np.full(len(states), -np.inf)
        for pool, source in self._sources.items():
            own = self._marks(self.needs(code_points([pool], len(pool))))[0]
            suits = (used @ own >= self._boxes - pool.count(BLANK)) & (left[:, 0] == 0)
            scores[suits] = np.maximum(scores[suits], source.score)
        return scores

    def _marks(self, counts: NDArray[Any]) -> NDArray[np.float32]:
        marks: NDArray[np.bool_] = counts[:, self._columns + 1] > self._copies
        return marks.astype(np.float32)
