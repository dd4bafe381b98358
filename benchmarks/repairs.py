"""How often a slip in a puzzle is put right, and how often a sound puzzle is doubted.

    python benchmarks/repairs.py PUZZLES.jsonl [--tuning]

Each puzzle is solved as it is, with one letter changed, and with one circle moved to a free square
beside it. The held-out half is used, unless --tuning is given.
"""

import argparse
import random
from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from measure import Stopwatch
from puzzles import read_puzzles

from jumblesolver.api import solve_jumble

Scrambles = list[dict[str, Any]]


def as_it_is(words: Scrambles, chance: random.Random) -> None:
    """No slip at all."""


def mistyped(words: Scrambles, chance: random.Random) -> None:
    word = chance.choice(words)
    old = chance.choice(word["scramble"])
    word["scramble"] = word["scramble"].replace(
        old, chance.choice(ascii_uppercase.replace(old, "")), 1
    )


def misplaced(words: Scrambles, chance: random.Random) -> None:
    moves = [
        (word, old, new)
        for word in words
        for old in word["circles"]
        for new in (old - 1, old + 1)
        if 1 <= new <= len(word["scramble"]) and new not in word["circles"]
    ]
    word, old, new = chance.choice(moves)
    word["circles"] = [new if place == old else place for place in word["circles"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--tuning", action="store_true")
    options, chance = parser.parse_args(), random.Random(0)
    puzzles = [p for p in read_puzzles(options.puzzles) if p.tuning == options.tuning]
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    clock = Stopwatch()
    for puzzle in puzzles:
        for slip in (as_it_is, mistyped, misplaced):
            body = puzzle.body(repairs=True)
            slip(body["words"], chance)
            with clock:
                result = solve_jumble(**body)
            mended = any(puzzle.is_answer(repair.answer or "") for repair in result.repairs)
            right = result.best and puzzle.is_answer(result.best.text)
            outcome = (
                "right repair" if mended else "wrong repair" if result.repairs else "no repair"
            )
            outcomes[slip.__name__][f"{outcome}{', right answer first' if right else ''}"] += 1
    for name, counts in outcomes.items():
        print(
            f"{name}: " + "; ".join(f"{o} {n / len(puzzles):.0%}" for o, n in counts.most_common())
        )
    print(clock)


if __name__ == "__main__":
    main()
