"""The guesses that end the game soonest, found by searching ahead over the best few."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.wordle.table import Patterns, Rows, Table

Floats = NDArray[np.float64]


class Level(NamedTuple):
    guesses: int  # How many are played out.
    cells: int  # How many (guess, answer) pairs are marked in order to choose them.


class Effort(NamedTuple):
    answers: int  # Only the likeliest answers are planned for.
    steps: int  # No further first guess is played out past this many. A step marks one cell.
    levels: tuple[Level, ...]  # By depth; the last serves all deeper ones.


MID_GAME = Effort(300, 3_000_000, (Level(14, 700_000), Level(3, 12_000), Level(1, 3_000)))
# In hard mode a guess that avoids a trap such as -ATCH can look poor one move ahead.
HARD_MODE = Effort(300, 7_000_000, (Level(250, 700_000), *MID_GAME.levels[1:]))
OPENING = Effort(3_000, 150_000_000, (Level(12, 12_000_000), Level(3, 150_000), Level(1, 6_000)))

_STEPS_PER_NODE = 10_000
_BATCH = 1 << 19
_LIKELY = 0.995  # The share of the total weight that is planned for.
_ENTROPY = 0.2  # Guesses that a nat of doubt costs, beyond those that the group's size explains.
_LAST_TURN = 6
_LOSS = 6.0  # What losing the game costs, in guesses.
_SUGGESTIONS = 8


def best_guesses(
    table: Table,
    answers: Rows,
    probes: Rows,
    hard: bool,
    turn: int,
    effort: Effort,
    progress: Callable[[float], None] = lambda share: None,
) -> list[int]:
    """Rows of the table to guess on this turn, best first."""
    if len(answers) <= 2:
        return list(answers.tolist())
    mass = table.weights[answers].cumsum()
    likely = answers[: min(max(mass.searchsorted(mass[-1] * _LIKELY) + 1, 3), effort.answers)]
    search = _Search(table, hard, effort.levels, turn)
    width = max(effort.levels[0].guesses, _SUGGESTIONS)
    shortlist = search.shortlist(likely, probes, effort.levels[0].cells, width)
    best, least = shortlist[0], inf
    for done, guess in enumerate(shortlist):
        share = max(done / len(shortlist), search.steps / effort.steps)
        if done and share >= 1:
            break
        progress(share)
        if (cost := search.cost_of(guess, likely, probes, turn, least)) < least - 1e-9:
            best, least = guess, cost
    return [best, *(guess for guess in shortlist if guess != best)][:_SUGGESTIONS]


def expected_remaining(table: Table, guess: int, answers: Rows) -> float:
    """How many words are left after a guess, on average. A win leaves none."""
    codes = table.marks(np.array([guess]), answers)[:, 0]
    _, group, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    left = np.where(codes == table.all_green, 0, sizes[group])
    return float(np.average(left, weights=table.weights[answers]))


def coverage(table: Table, answers: Rows) -> tuple[Floats, Floats]:
    """How evenly the answers are split by having each symbol, and by having it at each place."""
    weights = table.weights[answers] / table.weights[answers].sum()
    having = (table.counts.take(answers, 1) > 0) @ weights
    placed = np.array(
        [np.bincount(row, weights, len(having)) for row in table.symbols.take(answers, 1)]
    )
    return having * (1 - having), placed * (1 - placed)


class _Search:
    """A cost is the sum, over the answers, of weight times the guesses still to be made."""

    def __init__(self, table: Table, hard: bool, levels: tuple[Level, ...], turn: int) -> None:
        self._table, self._hard, self._levels, self._first_turn = table, hard, levels, turn
        self._weights: list[float] = table.weights.tolist()
        self._known: dict[tuple[int, ...], float] = {}
        self._counted = (table.repeats == 0).astype(np.float32)
        self.steps = 0

    def shortlist(self, answers: Rows, probes: Rows, cells: int, width: int) -> list[int]:
        """The guesses that look best one move ahead."""
        checkpoint()
        room = max(cells // len(answers), width)
        guesses = np.union1d(answers[:room], self._promising(answers, probes, room))
        weights = self._table.weights[answers]
        batch = max(_BATCH // len(answers), 1)
        costs = np.concatenate(
            [
                _rough_costs(self._table.marks(guesses[start : start + batch], answers), weights)
                for start in range(0, len(guesses), batch)
            ]
        )
        costs[guesses.searchsorted(answers[:room])] -= weights[:room]
        self.steps += len(guesses) * len(answers) + _STEPS_PER_NODE
        return list(guesses[costs.round(9).argsort(kind="stable")[:width]].tolist())

    def _promising(self, answers: Rows, probes: Rows, room: int) -> Rows:
        if len(probes) <= room:
            return probes
        having, placed = coverage(self._table, answers)
        scores = np.zeros(len(self._table.words))
        for place, symbols in enumerate(self._table.symbols):
            scores += having.take(symbols) * self._counted[place] + placed[place].take(symbols)
        return probes[np.argpartition(-scores[probes], room)[:room]]

    def cost_of(self, guess: int, answers: Rows, probes: Rows, turn: int, bound: float) -> float:
        """The cost of playing a guess and then playing well; infinite once it passes `bound`."""
        checkpoint()
        groups = sorted(self._groups(guess, answers), key=lambda group: -len(group[1]))
        if groups and len(groups[0][1]) == len(answers):
            return inf
        floors = [self._floor(group, turn + 1) for _, group in groups]
        cost = _price(turn) * self._table.weights[answers].sum() + sum(floors)
        for (code, group), floor in zip(groups, floors, strict=True):
            if cost >= bound:
                return inf
            if len(group) > 2:
                legal = self._table.still_legal(probes, guess, code) if self._hard else probes
                cost += self._cost(group, legal, turn + 1, floor) - floor
        return float(cost)

    def _groups(self, guess: int, answers: Rows) -> Iterator[tuple[int, list[int]]]:
        groups: dict[int, list[int]] = {}
        codes = self._table.marks(np.array([guess]), answers)[:, 0].tolist()
        for code, answer in zip(codes, answers.tolist(), strict=True):
            groups.setdefault(code, []).append(answer)
        groups.pop(self._table.all_green, None)
        self.steps += _STEPS_PER_NODE // 4
        return iter(groups.items())

    def _floor(self, group: list[int], turn: int) -> float:
        """The cost if guessing the likeliest tells all the others apart. None can be lower."""
        others = sum(self._weights[answer] for answer in group[1:])
        return _price(turn) * (self._weights[group[0]] + others) + _price(turn + 1) * others

    def _cost(self, group: list[int], probes: Rows, turn: int, floor: float) -> float:
        key = (turn, len(probes), *group)
        if key not in self._known:
            answers, least = np.array(group), inf
            level = self._levels[min(turn - self._first_turn, len(self._levels) - 1)]
            if len(group) < 16 and self._tells_apart(answers):
                least = floor
            else:
                for guess in self.shortlist(answers, probes, level.cells, level.guesses):
                    least = min(least, self.cost_of(guess, answers, probes, turn, least))
            self._known[key] = least
        return self._known[key]

    def _tells_apart(self, answers: Rows) -> bool:
        """Whether one of the likeliest answers, if guessed, gives each answer its own marks."""
        weights = self._table.weights[answers]
        codes = np.sort(self._table.marks(answers[weights == weights[0]], answers), axis=0)
        self.steps += _STEPS_PER_NODE // 4
        return bool((codes[1:] != codes[:-1]).all(axis=0).any())


def _price(turn: int) -> float:
    return 1.0 + _LOSS * (turn == _LAST_TURN + 1)


def _rough_costs(codes: Patterns, weights: Floats) -> Floats:
    """For each guess, up to a constant: each group's likeliest word is a guess saved, and what
    doubt remains within the groups costs more."""
    size = len(weights)
    bits = size.bit_length()
    keys: Patterns = codes.T.astype(np.int32 if codes.itemsize <= 2 else np.int64, "C")
    keys <<= bits
    keys |= np.arange(size, dtype=keys.dtype)
    keys.sort()
    ordered, marks = weights.take(keys.ravel() & (1 << bits) - 1), keys >> bits
    first = np.ones(keys.shape, bool)
    first[:, 1:] = marks[:, 1:] != marks[:, :-1]
    starts = np.flatnonzero(first)
    mass = np.add.reduceat(ordered, starts)
    terms = _ENTROPY * mass * np.log(mass) - ordered[starts]
    return np.bincount(starts // size, terms).astype(float)
