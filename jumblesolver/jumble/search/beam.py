"""Listing the likeliest answers of a lattice by beam search.

Answers grow from left to right, one word at a time. At each gap only the `width` most promising are
kept, going by the score of their words so far plus the lattice's estimate for the rest.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from jumblesolver.core.jobs import checkpoint
from jumblesolver.jumble.search.lattice import Lattice, Moves
from jumblesolver.jumble.search.word_groups import WordSupply
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.phrases.model import NOTHING, Phrases, Terms, Words
from jumblesolver.words.phrases.trigrams import Nats

_NO_WORD = -1  # Fills the columns of the later pieces that one word covers.
# A wider beam tries more next words for each of its paths: one more for each 6 of its width.
_WIDTH_PER_TRY = 6
_MOST_TRIES_PER_PATH = 10
_MOST_SPARE_TRIES = 8_000  # Beyond one for each path. Far down a list, speed matters most.


class _Paths(NamedTuple):
    """Beginnings of answers, with a row for each."""

    estimates: Nats  # Of the whole answer.
    scores: Nats  # Of the words so far.
    states: Indices
    history: Terms  # The last two words.
    words: Indices  # Word numbers, with a column for each piece.

    def take(self, rows: Indices) -> "_Paths":
        return _Paths._make(column.take(rows, 0) for column in self)


def best_answers(
    lattice: Lattice, supply: WordSupply, width: int, start: int | None = None
) -> dict[Words, float]:
    """Up to `width` answers with rough scores, best first."""
    if not len(lattice.opening_scores):
        return {}
    phrases = supply.vocabulary.phrases
    # Only the next words with the best estimates are scored after the words before them.
    tries = width * min(width // _WIDTH_PER_TRY + 1, _MOST_TRIES_PER_PATH)
    tries = min(tries, width + _MOST_SPARE_TRIES)
    arrivals = defaultdict(list, {0: [_roots(lattice, width, start)]})
    for gap in range(lattice.last_gap):
        if gap in arrivals:
            paths = _best(arrivals.pop(gap), width)
            for moves in lattice.moves(gap, paths.states, paths.scores, tries):
                arrivals[moves.gap].append(_extend(paths, moves, gap, phrases, width))
    paths = _best(arrivals[lattice.last_gap], width)
    rows = paths.words.tolist()
    numbers = list({number for row in rows for number in row} - {_NO_WORD})
    words = dict(zip(numbers, supply.spelled(numbers), strict=True))
    answers: dict[Words, float] = {}
    for row, score in zip(rows, paths.scores.tolist(), strict=True):  # One may be heard two ways.
        answers.setdefault(tuple([words[n] for n in row if n != _NO_WORD]), score)
    return answers


def _roots(lattice: Lattice, width: int, start: int | None) -> _Paths:
    """Paths with no words yet, from one first state or from the best of them all."""
    estimates = lattice.opening_scores + lattice.layers[0].estimates
    states = (-estimates).argsort(kind="stable")[:width] if start is None else np.array([start])
    history = np.full((len(states), 2), NOTHING)
    words = np.full((len(states), lattice.last_gap), _NO_WORD)
    return _Paths(estimates[states], lattice.opening_scores[states], states, history, words)


def _extend(paths: _Paths, moves: Moves, gap: int, phrases: Phrases, width: int) -> _Paths:
    """The best paths that are one word longer, best first."""
    checkpoint()
    groups = moves.groups
    move, entry = spread(groups.starts[moves.keys], groups.sizes[moves.keys])
    origin, terms = moves.origins[move], groups.members.terms[entry]
    table = np.column_stack([paths.history[origin], terms])
    likelihoods = phrases.predict(table)[:, 0] if gap else phrases.alone(terms)
    scores = paths.scores[origin] + likelihoods + groups.members.scores[entry]
    estimates = scores + moves.estimates[move]
    best = (-estimates).argsort(kind="stable")[:width]
    words = paths.words[origin[best]]
    words[:, gap] = groups.members.numbers[entry[best]]
    return _Paths(estimates[best], scores[best], moves.states[move[best]], table[best, 1:], words)


def _best(arrivals: list[_Paths], width: int) -> _Paths:
    """The best paths to one gap."""
    if len(arrivals) == 1:
        return arrivals[0]
    paths = _Paths._make(map(np.concatenate, zip(*arrivals, strict=True)))
    return paths.take((-paths.estimates).argsort(kind="stable")[:width])
