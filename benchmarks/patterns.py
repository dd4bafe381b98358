"""How often a phrase is found from a pattern: a third of its letters hidden, and no word breaks.

    python benchmarks/patterns.py PUZZLES.jsonl ... [--misses | --set-aside]

The phrases are the puzzles' answers of 10 to 18 letters, less those that are among our own sayings.
One 200 may guide changes. --set-aside runs another 200, and never lists its misses.
"""

import argparse
import re
from pathlib import Path
from random import Random

from measure import Stopwatch
from puzzles import Puzzle, read_puzzles

from jumblesolver.api import solve_jumble
from jumblesolver.core.library import Library
from jumblesolver.core.text import fold
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.sayings import Sayings

PHRASES, LENGTHS, HIDDEN_SHARE = 200, range(10, 19), 1 / 3


def phrases(paths: list[Path]) -> list[Puzzle]:
    """One puzzle for each answer, shuffled."""
    sayings = set(map(letters_of, Library().get(Sayings).texts))
    puzzles = {letters_of(fold(p.answer)): p for path in paths for p in read_puzzles(path)}
    usable = [
        puzzle
        for letters, puzzle in sorted(puzzles.items())
        if len(letters) in LENGTHS and letters not in sayings and re.search("[ -]", puzzle.answer)
    ]
    return Random(1).sample(usable, len(usable))


def pattern_of(answer: str) -> str:
    letters = letters_of(fold(answer))
    hidden = Random(letters).sample(range(len(letters)), round(HIDDEN_SHARE * len(letters)))
    return "".join("?" if place in hidden else letter for place, letter in enumerate(letters))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, nargs="+")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--misses", action="store_true", help="list the misses")
    either.add_argument("--set-aside", action="store_true")
    options = parser.parse_args()
    start = PHRASES if options.set_aside else 0
    chosen = phrases(options.puzzles)[start : start + PHRASES]
    solve_jumble(shape="*", known="l?adi?gth?tabl?s")
    clock, stopped = Stopwatch(), 0
    ranks: dict[str, list[int | None]] = {"all": [], "plain": [], "puns": []}
    for puzzle in chosen:
        with clock:
            result = solve_jumble(shape="*", known=pattern_of(puzzle.answer), limit=10)
        texts = [answer.text for answer in result.answers]
        rank = next((n for n, text in enumerate(texts, 1) if puzzle.is_answer(text)), None)
        ranks["all"].append(rank)
        ranks["puns" if puzzle.is_pun else "plain"].append(rank)
        stopped += not result.complete
        if options.misses and not rank:
            print(f"  {pattern_of(puzzle.answer)}: {puzzle.answer}, for {texts[:2]}")
    for name, found in ranks.items():
        if found:
            first, ten = found.count(1) / len(found), 1 - found.count(None) / len(found)
            print(f"{name} {len(found)}: first {first:.1%}, in ten {ten:.1%}")
    print(f"{stopped} stopped early; {clock}")


if __name__ == "__main__":
    main()
