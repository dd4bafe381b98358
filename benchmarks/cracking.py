"""How often a substitution cipher is cracked, and how quickly.

    python benchmarks/cracking.py PUZZLES.jsonl

The puzzles' captions are enciphered under random keys: each with its spaces, and then four at a
time with none, as tokens of several characters.
"""

import argparse
import re
from pathlib import Path
from random import Random
from string import ascii_uppercase

from measure import Stopwatch
from puzzles import read_puzzles

from jumblesolver.api import tokenize
from jumblesolver.core.text import strip_marks, tidy

FEWEST_LETTERS, JOINED = 40, 4


def letters_in(text: str) -> str:
    return re.sub("[^A-Z]", "", text)


def spaced(captions: list[str], chance: Random) -> None:
    clock, whole = Stopwatch(), 0
    for caption in captions:
        key = str.maketrans(ascii_uppercase, "".join(chance.sample(ascii_uppercase, 26)))
        with clock:
            output = tokenize(caption.translate(key), crack=True).readings[0].output
        whole += letters_in(output) == letters_in(caption)
    print(f"with spaces: {whole / len(captions):.1%} of {len(captions)} wholly right; {clock}")


def unspaced(captions: list[str], chance: Random) -> None:
    clock, right, total = Stopwatch(), 0, 0
    for start in range(0, len(captions) - JOINED + 1, JOINED):
        plain = letters_in("".join(captions[start : start + JOINED]))
        tokens = chance.sample(
            [a + b for a in "bdgklmnprstz" for b in ("a", "ee", "oi", "ush")], 26
        )
        text = "".join(tokens[ascii_uppercase.index(letter)] for letter in plain)
        with clock:
            output = tokenize(text, tokens=sorted(tokens), crack=True).readings[0].output
        right, total = right + sum(map(str.__eq__, output, plain)), total + len(plain)
    print(f"unspaced: {right / total:.1%} of letters right; {clock}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--every", type=int, default=1, help="use only every Nth caption")
    arguments = parser.parse_args()
    puzzles = read_puzzles(arguments.puzzles)[:: arguments.every]
    captions = [strip_marks(tidy(puzzle.caption)).upper() for puzzle in puzzles]
    spaced(
        [caption for caption in captions if len(letters_in(caption)) >= FEWEST_LETTERS], Random(1)
    )
    unspaced(captions, Random(2))


if __name__ == "__main__":
    main()
