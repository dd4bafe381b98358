"""How often a slip in a puzzle is put right, and how often a sound puzzle is doubted.

    python benchmarks/repairs.py PUZZLES.jsonl

Each puzzle is solved as it is, with one letter changed, and with one circle moved to a free square
beside it.
"""

import argparse
import random
from collections import Counter, defaultdict
from pathlib import Path

from measure import Stopwatch
from puzzles import Scrambles, misplace_a_circle, mistype_a_letter, read_puzzles

from jumblesolver.api import solve_jumble


def as_it_is(words: Scrambles, chance: random.Random) -> None:
    """No slip at all."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    options, chance = parser.parse_args(), random.Random(0)
    puzzles = read_puzzles(options.puzzles)
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    clock = Stopwatch()
    for puzzle in puzzles:
        for slip in (as_it_is, mistype_a_letter, misplace_a_circle):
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
