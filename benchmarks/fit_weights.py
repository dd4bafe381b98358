"""Fit the ranking weights on the tuning half of a puzzle file, and check them on the other half.

    python benchmarks/fit_weights.py PUZZLES.jsonl [--caption]

It prints weights for jumble/evidence.py, or with --caption for jumble/caption.py.
"""

import argparse
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from puzzles import read_puzzles

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge import caption, evidence
from jumblesolver.jumble.order import Order
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.caption_model import CaptionModel

Vector = NDArray[np.float64]
Example = tuple[Vector, int]  # A row of measurements for each candidate, and which row is right.

STIFFNESS = 1.0  # How strongly the fit is held to the present weights.


def fit(examples: list[Example], start: Vector) -> Vector:
    """Make the right candidates likeliest under a softmax, by Newton's method."""
    weights = start.copy()
    for _ in range(40):
        slope, curvature = STIFFNESS * (start - weights), STIFFNESS * np.eye(len(start))
        for rows, right in examples:
            odds = np.exp(rows @ weights - (rows @ weights).max())
            chances = odds / odds.sum()
            centred = rows - chances @ rows
            slope += centred[right]
            curvature += centred.T @ (centred * chances[:, None])
        weights += np.linalg.solve(curvature, slope) / 2
    scaled: Vector = weights * start[0] / weights[0]
    return scaled


def firsts(examples: list[Example], weights: Vector) -> str:
    return f"{sum((rows @ weights).argmax() == right for rows, right in examples)}/{len(examples)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--caption", action="store_true")
    options, library = parser.parse_args(), Library()
    examples: dict[bool, list[Example]] = {True: [], False: []}
    for puzzle in read_puzzles(options.puzzles):
        riddle = puzzle.riddle(library)
        found = list(islice(Order(library, riddle), caption.RESCORED if options.caption else 60))
        rows: Sequence[Sequence[float]] = [candidate.evidence for candidate in found]
        if options.caption:
            reader, vocabulary = library.get(CaptionModel).reader(), library.get(Vocabulary)
            rows = caption.measure(found, puzzle.caption, riddle.shape, reader, vocabulary)
        for right, candidate in enumerate(found[: len(rows)]):
            if puzzle.is_answer(candidate.letters):
                examples[puzzle.tuning].append((np.array(rows, float), right))

    present = caption.WEIGHTS if options.caption else evidence.WEIGHTS
    fitted = fit(examples[True], np.array(present))
    for name, weights in ("present", np.array(present)), ("fitted", fitted):
        print(name, dict(zip(present._fields, weights.round(2).tolist(), strict=True)))
        tuning, held_out = (firsts(examples[half], weights) for half in (True, False))
        print(f"  first: tuning {tuning}, held out {held_out}")


if __name__ == "__main__":
    main()
