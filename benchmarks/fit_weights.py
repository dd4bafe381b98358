"""Fit the Jumble's weights, say what each one earns, and cross-validate them.

    python benchmarks/fit_weights.py PUZZLES.jsonl ...

It needs some hundreds of puzzles, Jumbles with captions among them, and takes about seven minutes.
It prints the weights for `evidence.py`, `caption.py` and `explanation.py` in jumble/judge. Every
figure is from weights fitted on the other folds, and no two folds share a pun. The jokes that are
set aside are not used. The hypotheses are those that today's weights find.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
from examples import Example, examples_of
from puzzles import read_puzzles
from softmax import Array, Rows, fit

from jumblesolver.jumble.judge import caption, evidence, explanation
from jumblesolver.jumble.judge.chance import Shortlist, by_answer, confidence, is_in_doubt, ranked
from jumblesolver.jumble.judge.evidence import Candidate

FOLDS = 5
FOR_BLANKS = "splits", "not_found_blanks"
CHANGED_BY_BLANKS = "frequency", "unquoted"

Table = tuple[Array, Array]  # An example's rows, and which of them are right.


class Fitted(NamedTuple):
    weights: Array  # On all the examples.
    by_fold: list[Array]  # Each without one fold.

    def unseen_by(self, example: Example) -> Array:
        return self.by_fold[example.puzzle.part(FOLDS)]


def table_of(
    example: Example, none: Sequence[float], rows: list[tuple[Candidate, object]]
) -> Table:
    """The first row is "not found", which is right if no other is."""
    is_right = [example.puzzle.is_answer(candidate.answer) for candidate, _ in rows]
    values = np.array([none, *(row for _, row in rows)], float)
    return values, np.array([not any(is_right), *is_right])


def penalty_on(name: str) -> float:
    """A topic is measured in small numbers, and "not found" is an offset, so both are held less."""
    if "not_found" in name:
        return 0.001
    return 0.02 if "topic" in name else 0.5


def fitted(
    examples: list[Example], tables: list[Table], names: Sequence[str], *, in_points: bool
) -> Fitted:
    """Print each weight that has any use here, and how the loss would rise without it."""
    folds = np.array([example.puzzle.part(FOLDS) for example in examples])
    penalties = np.array(list(map(penalty_on, names)))

    def rows(is_chosen: Array) -> Rows:
        return Rows.of(*zip(*(tables[n] for n in np.flatnonzero(is_chosen)), strict=True))

    splits = [(rows(folds != fold), rows(folds == fold)) for fold in range(FOLDS)]
    # From all zeros, it can settle on "the answer with the most rows is right".
    weights = fit(rows(folds >= 0), penalties, np.eye(len(names))[0])

    def held_out(used: Array) -> tuple[list[Array], float]:
        seen = (each._replace(values=each.values * used) for each, _ in splits)
        found = [fit(each, penalties, weights * used) for each in seen]
        return found, sum(s[1].losses(w).sum() for s, w in zip(splits, found, strict=True))

    by_fold, loss = held_out(np.ones(len(names)))
    for place in np.flatnonzero(weights).tolist():
        rise = 100 * (held_out(np.arange(len(names)) != place)[1] - loss) / len(examples)
        weight = weights[place] / (weights[0] if in_points else 1)
        print(f"    {names[place]}={weight:.2f},  # Without it, log loss {rise:+.1f}.", flush=True)
    return Fitted(weights, by_fold)


def evidence_table(example: Example) -> Table:
    return table_of(example, example.not_found, [(c, c.evidence) for c in example.candidates])


def fit_blanks(examples: list[Example], points: Array) -> None:
    names = [*FOR_BLANKS, *CHANGED_BY_BLANKS]
    columns = list(map(evidence.Evidence._fields.index, names))
    tables = [
        (np.column_stack([values @ points, values[:, columns]]), is_right)
        for values, is_right in map(evidence_table, examples)
    ]
    print("ADDED_WITH_BLANKS")
    weights = fitted(examples, tables, ["points", *names], in_points=True).weights
    print(f"LOG_ODDS_WITH_BLANKS = {weights[0]:.2f}")


def judged(example: Example, weights: Array) -> Example:
    """The example with its scores in log odds, by other weights for the evidence."""
    scored = {
        c.hypothesis: c._replace(score=float(weights @ c.evidence)) for c in example.candidates
    }
    not_found = float(weights @ example.not_found)
    shortlist = Shortlist(sorted(scored.values(), key=Candidate.rank), not_found)
    fits = [(scored[c.hypothesis], fit) for c, fit in example.fits]
    return example._replace(
        shortlist=shortlist, fits=[(c, f._replace(odds=c.score)) for c, f in fits]
    )


def as_read(examples: list[Example], name: str) -> list[Example]:
    """Fit one of the model's two sets of weights, and rank again where the best is in doubt."""
    tables = [table_of(e, caption.measure_not_found(e.shortlist), list(e.fits)) for e in examples]
    print(f"caption.{name}")
    weights = fitted(examples, tables, caption.Fit._fields, in_points=False)

    def read(example: Example) -> Example:
        shortlist = example.shortlist
        if is_in_doubt(ranked(shortlist)):
            unseen = caption.Fit(*weights.unseen_by(example))
            shortlist = caption.rescored(shortlist, example.fits, unseen)
        return example._replace(name=f"{example.name}, model", shortlist=shortlist)

    return list(map(read, examples))


def explanation_table(example: Example) -> Table | None:
    """Of the right answer's puns, if it is known which is meant. The first row is "no pun"."""
    puzzle = example.puzzle
    ways = next((w for a, w in by_answer(example.shortlist).items() if puzzle.is_answer(a)), None)
    if not ways or (puzzle.is_pun and not puzzle.says_what_is_meant):
        return None
    signs = explanation.measure(ways)
    is_right = [puzzle.is_meant(way.hypothesis.heard) for way, _ in signs]
    values = np.array([explanation.Signs(), *(row for _, row in signs)], float)
    return values, np.array([not any(is_right), *is_right])


def report(examples: list[Example], explaining: Fitted) -> None:
    groups = defaultdict(list)
    for example in examples:
        explanation.WEIGHTS = explanation.Signs(*explaining.unseen_by(example))
        groups[example.name].append((example.puzzle, ranked(example.shortlist)))
    for name, outcomes in sorted(groups.items()):
        found = [
            (puzzle, leaders[0], confidence(leaders)) for puzzle, leaders in outcomes if leaders
        ]
        right = [(p, best) for p, best, _ in found if p.is_answer(best.hypothesis.letters)]
        sure = [
            p.is_answer(best.hypothesis.letters) for p, best, word in found if word == "certain"
        ]
        known = [(p, best) for p, best in right if p.meant or not p.is_pun]
        agreeing = [p.is_meant(best.sounds_like) for p, best in known if best.sounds_like]
        print(
            f"{name}: {len(right) / len(outcomes):.1%} of {len(outcomes)} first; "
            f"{sure.count(False)} of {len(sure)} almost certain are wrong; "
            f"{len(agreeing)} of {len(known)} explained, {sum(agreeing)} as meant"
        )


def fit_all(all_examples: list[Example]) -> None:
    examples = [example for example in all_examples if not example.not_found.not_found_blanks]
    names = evidence.Evidence._fields
    is_used = ~np.isin(names, [*FOR_BLANKS, "long_saying"])
    tables = [(values * is_used, is_right) for values, is_right in map(evidence_table, examples)]
    print("evidence.WEIGHTS")
    first = fitted(examples, tables, names, in_points=True)
    print(f"LOG_ODDS_PER_POINT = {first.weights[0]:.2f}")
    blanks = [example for example in all_examples if example.not_found.not_found_blanks]
    fit_blanks(blanks, first.weights / first.weights[0])

    examples = [judged(example, first.unseen_by(example)) for example in examples]
    read = [example for example in examples if example.fits]
    examples += as_read([example for example in read if example.has_caption], "WEIGHTS")
    examples += as_read([e for e in read if not e.has_caption], "WEIGHTS_WITH_NO_CAPTION")
    labelled = [(e, table) for e in examples if (table := explanation_table(e))]
    print("explanation.WEIGHTS")
    chosen, tables = map(list, zip(*labelled, strict=True))
    report(examples, fitted(chosen, tables, explanation.Signs._fields, in_points=False))


def collect(paths: list[Path]) -> list[Example]:
    puzzles = [(path.stem, p) for path in paths for p in read_puzzles(path) if not p.is_set_aside]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For the workers.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        found = pool.map(examples_of, range(len(puzzles)), *zip(*puzzles, strict=True), chunksize=8)
        return [example for examples in found for example in examples]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, nargs="+")
    fit_all(collect(parser.parse_args().puzzles))
