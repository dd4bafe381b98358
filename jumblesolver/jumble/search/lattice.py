"""The exact search: every way to fill a shape from a pool, counted without being listed.

The shape's pieces are filled from right to left. A state is the set of letters that is left at a
gap between two pieces, and all the ways to reach it share one row. So a walk from left to right
never meets a dead end, and each state knows the best score that the rest of the answer can have.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.search.packing import Bags
from jumblesolver.jumble.search.slots import Slot
from jumblesolver.jumble.search.spending import Exact, Loose, Needs, Spending
from jumblesolver.jumble.search.word_groups import WordGroups
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.phrases.trigrams import Nats

# A step is one test of a word against a state. These many take about a second.
STEPS = 150_000_000
_MOST_LEFTOVERS = 200
_STEPS_PER_WIDE_STEP = 40
_MANY_BAGS = 500
# Links take memory, so whatever the budget of steps, all the slots together get only so many.
_MOST_LINKS, _MOST_WIDE_LINKS = 6_000_000, 300_000
_BATCH = 1 << 16
_MOST_MOVES = 1 << 19
# When the budget is short, states with hard letters left are dropped first. In nats per letter.
_AWKWARDNESS = {
    **dict.fromkeys("dlmuwy", -0.6),
    **dict.fromkeys("bcfgp", -1.2),
    **dict.fromkeys("kv", -2.0),
    **dict.fromkeys("jqxz", -3.5),
}


class Layer(NamedTuple):
    """The states at one gap, sorted."""

    bags: Bags
    estimates: Nats  # Of the best words to the right, with the score of their pool.
    ways: NDArray[Any]  # How many ways there are to fill the pieces to the right.


class _Links(NamedTuple):
    """One slot's moves, sorted by the state on their left."""

    gap: int
    groups: WordGroups
    left: Bags
    key: NDArray[np.int32]
    right: NDArray[np.int32]


class Moves(NamedTuple):
    """Ways to go on from some states through one slot, with a row for each."""

    gap: int  # Where they lead.
    groups: WordGroups
    origins: Indices  # Which of the states it starts from.
    keys: NDArray[np.int32]  # Its row in the groups.
    states: Indices
    estimates: Nats  # Of the rest of the answer, from that state.


class Leftover(NamedTuple):
    """Letters that the slots can leave unused."""

    letters: str
    estimate: float  # Of the words that use the others.
    state: int


class Lattice:
    """The answers from any of a puzzle's pools.

    With `leaves_letters`, the slots need not use the whole pool, and there are many first states.
    """

    def __init__(
        self, puzzle: FinalPuzzle, slots: Sequence[Slot], steps: int, leaves_letters: bool = False
    ) -> None:
        self.complete = True
        self._spending: Spending = Loose(puzzle) if puzzle.is_loose else Exact(puzzle)
        self.packing = self._spending.packing
        self.last_gap = max(slot.pieces.stop for slot in slots)
        self._steps = steps // (_STEPS_PER_WIDE_STEP if self.packing.wide else 1)
        self._slot_count = len(slots)
        self._links: dict[int, list[_Links]] = defaultdict(list)

        vast = prod(int(slot.groups.counts.sum()) + 1 for slot in slots) >= 1 << 63
        bags, scores = self._spending.start()
        order, ways = bags.argsort(), np.ones(len(bags), object if vast else np.int64)
        self.layers = {self.last_gap: Layer(bags[order], scores[order], ways)}
        for gap in sorted({slot.pieces.start for slot in slots}, reverse=True):
            uses_all = gap == 0 and not leaves_letters and not puzzle.is_loose
            here = [slot for slot in slots if slot.pieces.start == gap]
            shares = len(here) * (gap + 1 if puzzle.is_loose else gap)
            self.layers[gap] = _merge([self._link(slot, uses_all, shares) for slot in here])
        # What an answer scores for starting at each first state.
        self.opening_scores = np.zeros(len(self.layers[0].bags))
        if isinstance(self._spending, Loose):
            scores = self._spending.finish(self.layers[0].bags)
            self.layers[0] = Layer._make(column[scores > -np.inf] for column in self.layers[0])
            self.opening_scores = scores[scores > -np.inf]

    @property
    def total(self) -> int:
        """The number of distinct answers: exact if `complete`, else a lower bound."""
        return int(self.layers[0].ways.sum())

    def leftovers(self, most: int) -> list[Leftover]:
        bags, estimates, _ = self.layers[0]
        states = (-estimates).argsort(kind="stable")[: min(most, _MOST_LEFTOVERS)].tolist()
        return [Leftover(self.packing.unpack(bags[s]), float(estimates[s]), s) for s in states]

    def moves(self, gap: int, states: Indices, scores: Nats, most: int) -> Iterator[Moves]:
        """The moves with the best estimates, from states that were reached with these scores."""
        bags = self.layers[gap].bags[states]
        for next_gap, groups, left, keys, rights in self._links[gap]:
            starts = left.searchsorted(bags)
            counts = left.searchsorted(bags, "right") - starts
            if counts.sum() > (room := max(most, _MOST_MOVES)):
                counts[counts.cumsum() > room] = 0
            origin, rows = spread(starts, counts)
            key, right = keys[rows], rights[rows]
            estimates = self.layers[next_gap].estimates[right]
            if len(rows) > most:
                chosen = largest(scores[origin] + groups.estimates[key] + estimates, most)
                origin, key, right, estimates = (
                    origin[chosen],
                    key[chosen],
                    right[chosen],
                    estimates[chosen],
                )
            yield Moves(next_gap, groups, origin, key, right.astype(np.intp), estimates)

    def _link(self, slot: Slot, uses_all: bool, shares: int) -> Layer:
        """Take the slot's words from the states on its right, and give the states that are left."""
        checkpoint()
        source, groups = self.layers[slot.pieces.stop], slot.groups
        needs = self._spending.needs(groups.codes)
        if uses_all and len(source.bags):  # A word must be all that is left, so it is looked up.
            places = source.bags.searchsorted(needs)
            (key,) = (source.bags.take(places, mode="clip") == needs).nonzero()
            right = places[key]
            left = source.bags[right] - needs[key]
        else:
            right, key = self._fit(source, needs, shares)
            batches = (slice(n, n + _BATCH) for n in range(0, len(key) or 1, _BATCH))
            after = self._spending.after
            left = np.concatenate([after(source.bags[right[b]], needs[key[b]]) for b in batches])
            order = _stable_order(left)
            left, key, right = left[order], key[order], right[order]
        links = _Links(
            slot.pieces.stop, groups, left, np.asarray(key, "i4"), np.asarray(right, "i4")
        )
        self._links[slot.pieces.start].append(links)
        estimates, ways = source.estimates[right], source.ways[right]
        estimates += groups.estimates[key]
        ways *= groups.counts[key]
        return _distinct(Layer(left, estimates, ways))

    def _fit(self, source: Layer, needs: Needs, shares: int) -> tuple[Indices, Indices]:
        """The (state, word) pairs that fit, for as many of the best states as the budget allows."""
        batch, fits = max(_BATCH // max(len(needs), 1), 1), self._spending.fits
        if len(source.bags) <= batch:
            return np.divmod(np.flatnonzero(fits(source.bags, needs)), max(len(needs), 1))
        estimates = source.estimates + self.packing.total(source.bags, _AWKWARDNESS)
        order = np.argsort(-estimates, kind="stable").astype("i4")
        reserve = self._steps - self._steps // max(shares, 1)
        room = (_MOST_WIDE_LINKS if self.packing.wide else _MOST_LINKS) // max(self._slot_count, 3)
        found: list[tuple[NDArray[Any], NDArray[Any]]] = []
        for start in range(0, len(order), batch):
            if found and (self._steps <= reserve or room <= 0):
                self.complete = False
                break
            checkpoint()
            states = order[start : start + batch]
            fitting = np.flatnonzero(fits(source.bags[states], needs))
            rows, keys = np.divmod(fitting.astype("i4"), len(needs))
            found.append((states[rows], keys))
            room -= len(fitting)
            self._steps -= len(states) * len(needs) * self._spending.steps_per_test
            self._steps -= len(fitting) * self._spending.steps_per_fit
        states, keys = map(np.concatenate, zip(*found, strict=True))
        return states, keys


def largest(scores: Nats, count: int) -> Indices:
    """The rows of the highest scores. `argpartition` would break ties by the kind of processor."""
    if len(scores) <= count:
        return np.arange(len(scores))
    lowest = np.partition(scores, -count)[-count]
    above, tied = np.flatnonzero(scores > lowest), np.flatnonzero(scores == lowest)
    return np.append(above, tied[: count - len(above)])


def _stable_order(bags: Bags) -> Indices:
    """A stable `argsort`. A plain sort, with row numbers in the low bits, is much quicker."""
    bits = len(bags).bit_length()
    if len(bags) < _MANY_BAGS or int(bags.max()) >> 63 - bits or bags.dtype == object:
        return bags.argsort(kind="stable")
    keys = bags << bits
    keys |= np.arange(len(bags), dtype="i4")
    keys.sort()
    keys &= (1 << bits) - 1
    return keys


def _merge(arrivals: list[Layer]) -> Layer:
    if len(arrivals) == 1:
        return arrivals[0]
    bags, estimates, ways = map(np.concatenate, zip(*arrivals, strict=True))
    order = _stable_order(bags)
    return _distinct(Layer(bags[order], estimates[order], ways[order]))


def _distinct(layer: Layer) -> Layer:
    """Join the sorted rows that reach the same state: their best estimate, and all their ways."""
    bags, estimates, ways = layer
    if len(bags) < 2:
        return layer
    is_new = np.ones(len(bags), bool)
    is_new[1:] = bags[1:] != bags[:-1]
    (starts,) = is_new.nonzero()
    return Layer(
        bags[starts], np.maximum.reduceat(estimates, starts), np.add.reduceat(ways, starts)
    )
