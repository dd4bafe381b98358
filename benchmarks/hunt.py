"""Anagrams, patterns and columns, on the answers of puzzle hunts.

    python benchmarks/hunt.py ANSWERS.jsonl [--fit]

Each line has an `answer`, its sorted `letters`, a `pattern` and an `extra` letter. A third of them
are set aside, and only those are measured. --fit prints the weights for jumble/judge/titles.py,
from the others. For the figures with no model, set HF_HOME to an empty folder.
"""

import argparse
import json
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from measure import Stopwatch
from softmax import Array, Rows, fit

from jumblesolver.anagrams.column import ColumnRequest, solve_column
from jumblesolver.anagrams.search import AnagramRequest, using_every_letter
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge import caption, titles
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.search.rounds import find_titles
from jumblesolver.words.caption.model import CaptionModel

LIBRARY = Library()
COLUMNS = 100
_ONE_READ_IN = 3  # Of the examples, for fitting the model's three weights.


class Case(NamedTuple):
    answer: str
    letters: str
    pattern: str
    extra: str

    @property
    def is_set_aside(self) -> bool:
        return zlib.crc32(self.answer.encode()) % 3 == 0

    def is_answer(self, text: str) -> bool:
        return letters_of(text).upper() == letters_of(self.answer)


def measure(cases: list[Case]) -> None:
    for field in ("letters", "pattern"):
        clock, right = Stopwatch(), 0
        for case in cases:
            request = AnagramRequest(**{field: getattr(case, field)}, limit=1)
            with clock:
                found = using_every_letter(request, LIBRARY).answers
            right += any(case.is_answer(each.text) for each in found)
        share = right / len(cases)
        print(f"from the {field}: {share:.1%} of {len(cases)} first; {clock}", flush=True)
    lines = solve_column(ColumnRequest([case.letters for case in cases]), LIBRARY).lines
    firsts = ("".join(line.readings[:1]) for line in lines)
    right = sum(map(Case.is_answer, cases, firsts))
    print(f"in a column: {right / len(cases):.1%}", flush=True)
    for take in ("extra", "missing"):
        clock, right = Stopwatch(), 0
        for case, rows in columns(cases, take):
            with clock:
                spelled = solve_column(ColumnRequest(rows, take=take), LIBRARY).spelled
            right += any(map(case.is_answer, spelled[:1]))
        print(f"a letter {take} in each row: {right} of {COLUMNS} first; {clock}", flush=True)


def columns(cases: list[Case], take: str) -> Iterator[tuple[Case, list[str]]]:
    """Columns that spell an answer, whose rows are answers of one word."""
    chance, words = Random(0), [case.letters for case in cases if case.answer.isalpha()]

    def row(letter: str) -> str:
        if take == "extra":
            return "".join(sorted(chance.choice(words) + letter))
        having = [word for word in words if letter in word] or [letter + letter]
        return chance.choice(having).replace(letter, "", 1)

    for case in chance.sample(cases, COLUMNS):
        yield case, list(map(row, letters_of(case.answer)))


Example = tuple[Case, Sequence[float], Sequence[tuple[Candidate, Sequence[float]]]]


def fitted(examples: list[Example], names: Sequence[str]) -> Array:
    """Print the weights, and what each earns on the same examples."""
    values = [np.array([none, *(row for _, row in rows)], float) for _, none, rows in examples]
    right = [[case.is_answer(each.answer) for each, _ in rows] for case, _, rows in examples]
    table = Rows.of(values, [np.array([not any(each), *each]) for each in right])
    penalties = np.array([0.001 if "not_found" in name else 0.5 for name in names])
    weights = fit(table, penalties, 0.5 * np.eye(len(names))[0])
    for place in np.flatnonzero(weights).tolist():
        used = np.arange(len(names)) != place
        without = fit(table._replace(values=table.values * used), penalties, weights * used)
        rise = 100 * (table.losses(without) - table.losses(weights)).mean()
        print(f"    {names[place]}={weights[place]:.2f},  # Without it, log loss {rise:+.1f}.")
    return weights


def fit_weights(cases: list[Case]) -> None:
    found = []
    for n, case in enumerate(cases):
        given = {"known": case.pattern} if n % 2 else {"letters": case.letters}
        jumble = Jumble.of(JumbleRequest(shape="*", **given), LIBRARY)  # type: ignore[arg-type]
        assert jumble.shape
        puzzle = FinalPuzzle(combine(jumble.letters, []), jumble.shape)
        found.append((case, find_titles(puzzle, LIBRARY).shortlist.candidates))
    print("WEIGHTS")
    examples: list[Example] = [
        (case, titles.measure_not_found(len(case.letters)), [(c, titles.measure(c)) for c in own])
        for case, own in found
    ]
    titles.WEIGHTS = titles.Signs(*fitted(examples, titles.Signs._fields))
    scorer, examples = LIBRARY.get(CaptionModel).scorer(), []
    for case, own in found[::_ONE_READ_IN]:
        shortlist = titles.as_titles(own, len(case.letters))
        if own:
            examples.append(
                (case, caption.measure_not_found(shortlist), titles.read(shortlist, scorer))
            )
    print("WEIGHTS_AS_READ")
    fitted(examples, caption.Fit._fields)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    every = [Case(**json.loads(line)) for line in options.answers.read_text("utf-8").splitlines()]
    if options.fit:
        fit_weights([case for case in every if not case.is_set_aside])
    else:
        measure([case for case in every if case.is_set_aside])
