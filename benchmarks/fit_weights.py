"""Fit the ranking weights from zero, check them on held-out puzzles, and say what each one earns.

    python benchmarks/fit_weights.py PUZZLES.jsonl [--caption]

It prints the weights for jumble/judge/evidence.py, or with --caption for jumble/judge/caption.py.
Each puzzle counts once for each different way to give it, and a few count again with a slip, so
that "not found" is sometimes right. What unknown letters add to the weights is fitted afterwards,
on puzzles whose last scramble is blank.
"""

import argparse
import os
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from puzzles import VIEWS, Puzzle, misplace_a_circle, read_puzzles

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge import caption, evidence
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.rounds import find_answers
from jumblesolver.words.caption.model import CaptionModel

Array = NDArray[Any]

FOLDS = 4
ROWS = 80  # Hypotheses kept for each puzzle.
ONE_SLIP_IN = 32
FOR_BLANKS = "splits", "short_saying", "not_found_blanks"
CHANGED_BY_BLANKS = "frequency", "echo", "unquoted"
STIFFNESS = 0.5  # How strongly a weight is held to zero.
LIBRARY = Library()


class Examples(NamedTuple):
    """A first axis for the puzzles, and a second for their hypotheses, "not found" first."""

    rows: Array
    answers: Array  # Numbered within each puzzle; -1 for padding.
    is_right: Array
    folds: Array

    def only(self, chosen: Array) -> "Examples":
        return Examples._make(part[chosen] for part in self)


def examples_of(with_caption: bool, number: int, puzzle: Puzzle) -> list[tuple[Any, ...]]:
    names = ("printed", "sizes") if with_caption else ("printed", "sizes", "joined")
    views = {view.shape.lower(): view for name in names if (view := VIEWS[name](puzzle))}
    if number % ONE_SLIP_IN == 0 and (slipped := deepcopy(VIEWS["sizes"](puzzle))):
        misplace_a_circle(slipped.words, random.Random(number))
        views["slipped"] = slipped
    if not with_caption and (blank := VIEWS["blank"](puzzle)):
        views["blank"] = blank
    fold = number // ONE_SLIP_IN % FOLDS
    return [(*example(with_caption, view), fold) for view in views.values()]


def example(with_caption: bool, puzzle: Puzzle) -> tuple[Array, Array, Array]:
    final = puzzle.final(LIBRARY)
    vocabulary, near = LIBRARY.get(Vocabulary), None
    if scorer := LIBRARY.get(CaptionModel).scorer() if with_caption else None:
        near = partial(caption.nearness, puzzle.caption, scorer, vocabulary)
    shortlist = find_answers(final, LIBRARY, nearness=near).shortlist
    not_found: Sequence[float] = evidence.measure_not_found(final)
    found: list[tuple[str, Sequence[float]]] = [
        (c.answer, c.evidence) for c in shortlist.candidates
    ]
    if scorer:
        fits = caption.measure(shortlist, puzzle.caption, final.shape, scorer, vocabulary)
        found = [(candidate.answer, fit) for candidate, fit in fits]
        not_found = caption.measure_not_found(shortlist)
    found = [("", not_found), *sorted(found, key=lambda row: not puzzle.is_answer(row[0]))][:ROWS]
    names = [text for text, _ in found]
    is_right = list(map(puzzle.is_answer, names))
    is_right[0], padding = not any(is_right), (0, ROWS - len(found))
    return (
        np.pad(np.array([row for _, row in found], float), [padding, (0, 0)]),
        np.pad(list(map(names.index, names)), padding, constant_values=-1),
        np.pad(is_right, padding),
    )


def softmax(scores: Array, among: Array) -> Array:
    scores = np.where(among, scores, -np.inf)
    odds: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def losses(examples: Examples, weights: Array) -> Array:
    chances = softmax(examples.rows @ weights, examples.answers >= 0)
    return np.asarray(-np.log((chances * examples.is_right).sum(axis=1) + 1e-12))


def fit(examples: Examples, stiffness: Array, weights: Array) -> Array:
    """Make the right answers likeliest, by Newton's method, halving a step that overshoots."""

    def cost(weights: Array) -> float:
        return float(losses(examples, weights).sum() + stiffness @ weights**2 / 2)

    while True:
        scores = examples.rows @ weights
        chances, wanted = softmax(scores, examples.answers >= 0), softmax(scores, examples.is_right)
        centred = examples.rows - chances[:, None] @ examples.rows
        slope = np.einsum("nk,nkf->f", wanted, centred) - stiffness * weights
        scaled = (centred * np.sqrt(chances)[..., None]).reshape(-1, len(weights))
        step, before = np.linalg.solve(scaled.T @ scaled + np.diag(stiffness), slope), cost(weights)
        while (after := cost(weights + step)) > before + 1e-6:
            step /= 2
        weights = weights + step
        if after > before - 0.05:
            return weights


def held_out(examples: Examples, stiffness: Array, start: Array) -> Array:
    """The first places and the log loss, per 100 puzzles, of weights fitted on the other folds."""
    firsts = loss = 0.0
    for fold in range(FOLDS):
        weights = fit(examples.only(examples.folds != fold), stiffness, start)
        rows, answers, is_right, _ = unseen = examples.only(examples.folds == fold)
        best = np.where(answers > 0, rows @ weights, -np.inf).argmax(axis=1)
        firsts += (is_right[np.arange(len(best)), best] & (best > 0)).sum()
        loss += losses(unseen, weights).sum()
    return np.array([100 * total / len(examples.folds) for total in (firsts, loss)])


def show(examples: Examples, names: list[str], in_points: bool) -> Array:
    """Fit the weights, and print each with what it earns. A point is the first one's weight."""
    stiffness = np.array([1e-3 if "not_found" in name else STIFFNESS for name in names])
    weights = fit(examples, stiffness, np.zeros(len(names)))
    firsts, loss = with_all = held_out(examples, stiffness, weights)
    print(f"Held out, of 100: {firsts:.1f} first, log loss {loss:.1f}")
    for place, name in enumerate(names):
        others = np.arange(len(names)) != place
        without = examples._replace(rows=examples.rows * others)
        firsts, loss = held_out(without, stiffness, weights * others) - with_all
        earns = f"Without it: {-firsts:.1f} fewer first, log loss {loss:+.1f}."
        print(
            f"    {name}={weights[place] / (weights[0] if in_points else 1):.2f},  # {earns}",
            flush=True,
        )
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--caption", action="store_true")
    options = parser.parse_args()
    puzzles = read_puzzles(options.puzzles)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For the workers.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        found = pool.map(partial(examples_of, options.caption), range(len(puzzles)), puzzles)
        examples = Examples._make(map(np.array, zip(*(e for es in found for e in es), strict=True)))

    names = (caption.WEIGHTS if options.caption else evidence.WEIGHTS)._fields
    for_blanks = np.isin(names, FOR_BLANKS)
    has_blanks = examples.rows[:, 0, for_blanks].sum(axis=1) > 0
    main_names = [name for name in names if name not in FOR_BLANKS]
    whole = examples._replace(rows=examples.rows[..., ~for_blanks])
    weights = show(whole.only(~has_blanks), main_names, in_points=not options.caption)
    if not options.caption:
        print(f"LOG_ODDS_PER_POINT = {weights[0]:.2f}")
        points = whole.rows @ weights / weights[0]
        added = [*FOR_BLANKS, *CHANGED_BY_BLANKS]
        rows = np.dstack([points, examples.rows[..., list(map(names.index, added))]])
        blanks = examples._replace(rows=rows).only(has_blanks)
        weights = show(blanks, ["(points)", *added], in_points=True)
        print(f"LOG_ODDS_WITH_BLANKS = {weights[0]:.2f}")


if __name__ == "__main__":
    main()
