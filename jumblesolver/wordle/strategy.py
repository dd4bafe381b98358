"""Choosing the guesses that end the game soonest.

Guesses are first ranked by how well they split the answers. The best few are then played out to the
end of the game against every answer, within a budget of steps.
"""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.wordle.table import Patterns, Rows, WordTable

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
_MOST_TOLD_APART = 16  # One guess seldom gives more answers than this their own colours.
_BATCH = 1 << 19
_LIKELY = 0.995  # The share of the total weight that is planned for.
_ENTROPY = 0.2  # The estimated cost, in guesses, of each nat of entropy that is left.
_LOSS = 12.0  # A lost game counts as this many guesses more than the game allows.
_LITTLE_KNOWN_GUESSES = 0.03  # A little-known word has to save this many guesses to be suggested.
_SUGGESTIONS = 8
_OVERTIME = 2  # Scoring the runners-up may take the search to this multiple of its budget.
_PROBES_TRIED = 2_000
_FEW = 40  # With no more answers than this, late in the game, even the rarest is planned for.
LATE = 3  # It is late in the game with this many turns left.


class Position(NamedTuple):
    table: WordTable
    answers: Rows
    probes: Rows
    hard: bool
    left: int  # Turns, this one included.


class Advice(NamedTuple):
    guess: int
    guesses: float  # How many more are expected, this one included.
    win: float  # The chance of winning in the turns that are left.


def best_guesses(
    position: Position, effort: Effort, progress: Callable[[float], None] = lambda share: None
) -> list[Advice]:
    """Those that win most often come first, then those that win soonest, then the best known."""
    table, answers, probes, _, left = position
    search, likely = _Search(position, effort), _planned_for(position, effort)
    if left == 1 or len(answers) <= 2:
        shortlist = answers[:_SUGGESTIONS].tolist()
    else:
        width = max(effort.levels[0].guesses, _SUGGESTIONS)
        shortlist = search.shortlist(
            likely, probes, effort.levels[0].cells, width, _LITTLE_KNOWN_GUESSES
        )
    best = search.best_of(shortlist, likely, progress)
    advice: list[Advice] = []
    for guess in dict.fromkeys([best, *shortlist]):
        familiar = sum(not table.is_little_known[each.guess] for each in advice)
        if familiar == _SUGGESTIONS or (advice and search.steps > _OVERTIME * effort.steps):
            break
        advice += filter(None, [search.advice(guess, likely)])
    # Where the odds are only estimates, a hundredth of a guess is no real difference.
    digits = 9 if table.is_even else 2
    advice.sort(key=lambda a: (-round(a.win, 2), round(a.guesses, digits), a.guess))
    offered = [a for a in advice if not (table.is_crude[a.guess] or table.is_refused[a.guess])]
    return _without_little_known(offered, table)[:_SUGGESTIONS]


def _without_little_known(advice: list[Advice], table: WordTable) -> list[Advice]:
    """A little-known word stays only if it is clearly better than every familiar one."""
    if not (familiar := next((a for a in advice if not table.is_little_known[a.guess]), None)):
        return advice
    return [
        a
        for a in advice
        if not table.is_little_known[a.guess]
        or a.guesses < familiar.guesses - _LITTLE_KNOWN_GUESSES
    ]


def expected_guesses(position: Position, guesses: list[int], effort: Effort) -> list[float]:
    """How many guesses each move leads to, itself included. Infinite if it tells nothing."""
    search, likely = _Search(position, effort), _planned_for(position, effort)
    whole = position.table.weights[likely].sum()
    return [
        search.cost(guess, likely, position.probes, position.left, inf) / whole for guess in guesses
    ]


def losses(position: Position, guess: int) -> list[int] | None:
    """The answers that are not reached in time after a guess; None if too many are left."""
    if len(position.answers) > MID_GAME.answers:
        return None
    search = _Search(position, HARD_MODE if position.hard else MID_GAME)
    return search.lost(guess, position.answers, position.probes, position.left)


def best_probe(position: Position) -> int | None:
    """The best of the position's probes one move ahead, if it tells any answers apart."""
    table, likely = position.table, _planned_for(position, MID_GAME)
    if not len(position.probes) or len(likely) < 2:
        return None
    probes = _Search(position, MID_GAME).promising(likely, position.probes, _PROBES_TRIED)
    codes = table.marks(probes, likely)
    best = _rough_costs(codes, table.weights[likely]).round(9).argmin()
    return int(probes[best]) if np.ptp(codes[:, best]) else None


def _planned_for(position: Position, effort: Effort) -> Rows:
    table, answers, *_, left = position
    if (len(answers) <= _FEW and left <= LATE) or left == 1:
        return answers
    mass = table.weights[answers].cumsum()
    return answers[: min(max(mass.searchsorted(mass[-1] * _LIKELY) + 1, 3), effort.answers)]


def expected_remaining(table: WordTable, guess: int, answers: Rows) -> float:
    """How many words are left after a guess, on average. A win leaves none."""
    codes = table.marks(np.array([guess]), answers)[:, 0]
    _, group, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    left = np.where(codes == table.all_green, 0, sizes[group])
    return float(np.average(left, weights=table.weights[answers]))


def coverage(table: WordTable, answers: Rows) -> tuple[Floats, Floats]:
    """How evenly the answers are split by having each symbol, and by having it at each place."""
    weights = table.weights[answers] / table.weights[answers].sum()
    having = (table.counts.take(answers, 1) > 0) @ weights
    placed = np.array(
        [np.bincount(row, weights, len(having)) for row in table.symbols.take(answers, 1)]
    )
    return having * (1 - having), placed * (1 - placed)


class _Search:
    """A cost is the sum, over the answers, of weight times the guesses still to be made."""

    def __init__(self, position: Position, effort: Effort) -> None:
        self._table, _, self._probes, self._hard, self._left = position
        table, self._effort = self._table, effort
        self._weights: list[float] = table.weights.tolist()
        self._plans: dict[tuple[int, ...], tuple[float, int]] = {}
        self._probe_cells = self._cells_of(self._probes)
        self.steps = 0

    def best_of(self, guesses: list[int], answers: Rows, progress: Callable[[float], None]) -> int:
        best, least = guesses[0], inf
        handicap = _LITTLE_KNOWN_GUESSES * self._table.weights[answers].sum()
        for done, guess in enumerate(guesses):
            share = max(done / len(guesses), self.steps / self._effort.steps)
            if done and share >= 1:
                break
            progress(share)
            extra = handicap if self._table.is_little_known[guess] else 0.0
            cost = extra + self.cost(guess, answers, self._probes, self._left, least - extra)
            if cost < least - 1e-9:
                best, least = guess, cost
        return best

    def advice(self, guess: int, answers: Rows) -> Advice | None:
        """There is none for a guess that tells nothing."""
        if (cost := self.cost(guess, answers, self._probes, self._left, inf)) == inf:
            return None
        lost = self._table.weights[self.lost(guess, answers, self._probes, self._left)].sum()
        whole = self._table.weights[answers].sum()
        return Advice(guess, float(cost / whole), float(1 - lost / whole))

    def lost(self, guess: int, answers: Rows, probes: Rows, left: int) -> list[int]:
        """The answers that are not reached in time, after a guess and good play."""
        lost = []
        for code, group in self._groups(guess, answers):
            if len(group) <= 2 or left <= 2 or len(group) < left:
                lost += group[left - 1 :]
            else:
                legal = self._legal(probes, guess, code)
                lost += self.lost(
                    self._plan(group, legal, left - 1)[1], np.array(group), legal, left - 1
                )
        return lost

    def shortlist(
        self, answers: Rows, probes: Rows, cells: int, width: int, handicap: float = 0.0
    ) -> list[int]:
        """The guesses that look best one move ahead, with a handicap for little-known words."""
        checkpoint()
        room = max(cells // len(answers), width)
        guesses = _union(answers[:room], self.promising(answers, probes, room))
        weights = self._table.weights[answers]
        batch = max(_BATCH // len(answers), 1)
        costs = np.concatenate(
            [
                _rough_costs(self._table.marks(guesses[start : start + batch], answers), weights)
                for start in range(0, len(guesses), batch)
            ]
        )
        costs[guesses.searchsorted(answers[:room])] -= weights[:room]
        if handicap:
            costs += handicap * weights.sum() * self._table.is_little_known[guesses]
        self.steps += len(guesses) * len(answers) + _STEPS_PER_NODE
        rounded = (costs / weights.sum()).round(12 if self._table.is_even else 3)
        return list(guesses[rounded.argsort(kind="stable")[:width]].tolist())

    def promising(self, answers: Rows, probes: Rows, room: int) -> Rows:
        if len(probes) <= room:
            return probes
        having, placed = coverage(self._table, answers)
        # A symbol scores for its place, and the first of its kind in a word for being there too.
        values = np.stack([placed + having, placed], axis=1)
        cells = self._probe_cells if probes is self._probes else self._cells_of(probes)
        scores = values.take(cells).sum(axis=0)
        return np.sort(probes[np.argpartition(-scores, room)[:room]])

    def _cells_of(self, probes: Rows) -> Rows:
        """Flat indices into a table by place, by whether the symbol is a repeat, and by symbol."""
        table = self._table
        rows = 2 * np.arange(table.length)[:, None] + (table.repeats.take(probes, 1) > 0)
        cells: Rows = rows * len(table.counts) + table.symbols.take(probes, 1)
        return cells

    def cost(self, guess: int, answers: Rows, probes: Rows, left: int, bound: float) -> float:
        """The cost of playing a guess and then playing well; infinite once it passes `bound`."""
        checkpoint()
        groups = sorted(self._groups(guess, answers), key=lambda group: -len(group[1]))
        if groups and len(groups[0][1]) == len(answers):
            return inf
        floors = [self._floor(group, left - 1) for _, group in groups]
        cost = self._table.weights[answers].sum() + sum(floors)
        for (code, group), floor in zip(groups, floors, strict=True):
            if cost >= bound:
                return inf
            if len(group) > 2 and left > 2:
                cost += self._plan(group, self._legal(probes, guess, code), left - 1)[0] - floor
        return float(cost)

    def _legal(self, probes: Rows, guess: int, code: int) -> Rows:
        return self._table.still_legal(probes, guess, code) if self._hard else probes

    def _groups(self, guess: int, answers: Rows) -> Iterator[tuple[int, list[int]]]:
        groups: dict[int, list[int]] = {}
        codes = self._table.marks(np.array([guess]), answers)[:, 0].tolist()
        for code, answer in zip(codes, answers.tolist(), strict=True):
            groups.setdefault(code, []).append(answer)
        groups.pop(self._table.all_green, None)
        self.steps += _STEPS_PER_NODE // 4
        return iter(groups.items())

    def _floor(self, group: list[int], left: int) -> float:
        """The cost if guessing the likeliest tells all the others apart. None can be lower."""
        first, others = self._weights[group[0]], sum(self._weights[answer] for answer in group[1:])
        if not left:
            return _LOSS * (first + others)
        return first + others + (_LOSS if left == 1 else 1) * others

    def _plan(self, group: list[int], probes: Rows, left: int) -> tuple[float, int]:
        """The least cost for some answers, and the guess that has it."""
        key = (left, len(probes), *group)
        if key not in self._plans:
            answers, plan = np.array(group), (inf, group[0])
            level = self._effort.levels[min(self._left - left, len(self._effort.levels) - 1)]
            if (
                len(group) < _MOST_TOLD_APART
                and (perfect := self._perfect_guess(answers)) is not None
            ):
                plan = self._floor(group, left), perfect
            else:
                for guess in self.shortlist(answers, probes, level.cells, level.guesses):
                    if (cost := self.cost(guess, answers, probes, left, plan[0])) < plan[0]:
                        plan = cost, guess
            self._plans[key] = plan
        return self._plans[key]

    def _perfect_guess(self, answers: Rows) -> int | None:
        """One of the likeliest answers that, if guessed, gives each answer its own marks."""
        weights = self._table.weights[answers]
        codes = np.sort(self._table.marks(answers[weights == weights[0]], answers), axis=0)
        self.steps += _STEPS_PER_NODE // 4
        perfect = np.flatnonzero((codes[1:] != codes[:-1]).all(axis=0))
        return int(answers[perfect[0]]) if len(perfect) else None


def _union(some: Rows, others: Rows) -> Rows:
    """As `np.union1d`, which hashes and is several times slower on short arrays."""
    rows = np.sort(np.concatenate([some, others]))
    distinct: Rows = rows[np.append(True, rows[1:] != rows[:-1])]
    return distinct


def _rough_costs(codes: Patterns, weights: Floats) -> Floats:
    """A quick estimate of each guess's cost, good only for comparing guesses.

    A guess splits the answers into groups by their colours. Each group's likeliest word would be
    won at the next guess, which lowers the cost, and each group's entropy raises it.
    """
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
