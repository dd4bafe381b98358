"""How often a slip in a puzzle is put right, and how often a sound puzzle is doubted.

    python benchmarks/repairs.py PUZZLES.jsonl

Each puzzle is solved as it is, and with one slip of each kind.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import puzzles
from puzzles import Puzzle, Scrambles

from jumblesolver.api import InputError, solve_jumble

Slip = Callable[[Scrambles, random.Random], None]

SLIPS: list[Slip] = [
    puzzles.mistype_a_letter,
    puzzles.drop_a_letter,
    puzzles.double_a_letter,
    puzzles.misplace_a_circle,
]


def is_doubted(puzzle: Puzzle) -> bool:
    return bool(solve_jumble(**puzzle.body(repairs=True)).repairs)


def outcome(slip: Slip, puzzle: Puzzle) -> str:
    body = puzzle.body(repairs=True)
    slip(body["words"], random.Random(puzzle.caption))
    try:
        result = solve_jumble(**body)
    except InputError:  # A circle is now past the scramble's end, and the refusal says so.
        return "refused"
    if any(puzzle.is_answer(repair.answer or "") for repair in result.repairs):
        return "mended"
    return "right anyway" if result.best and puzzle.is_answer(result.best.text) else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    sound = puzzles.read_puzzles(parser.parse_args().puzzles)
    with ProcessPoolExecutor() as pool:
        doubted = sum(pool.map(is_doubted, sound)) / len(sound)
        print(f"sound puzzles that are offered a change: {doubted:.1%}", flush=True)
        for slip in SLIPS:
            counts = Counter(pool.map(partial(outcome, slip), sound)).most_common()
            shares = "; ".join(f"{name} {count / len(sound):.1%}" for name, count in counts)
            print(f"{slip.__name__}: {shares}", flush=True)


if __name__ == "__main__":
    main()
