"""How often real substitution ciphers are cracked, how quickly, and whether a miss is marked.

    python benchmarks/cracking.py CIPHERS.jsonl [--half develop] [--misses]

Each line has a `kind`, a `cipher` and its `plain` text. A hash of the plain text splits them into
a half to develop on and a half to test on. A crack is right if every letter is.
"""

import argparse
import hashlib
import json
import re
from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from measure import Stopwatch

from jumblesolver.api import tokenize

HALVES = "develop", "test"
ORDERED = "caesar", "atbash", "affine"


class Outcome(NamedTuple):
    is_right: bool
    has_right_words: bool
    is_unsure: bool


def letters_in(text: str) -> str:
    return re.sub("[^A-Z]", "", text.upper())


def words_in(text: str) -> list[str]:
    return list(filter(None, map(letters_in, re.split(r"[\s-]", text))))


def half_of(plain: str) -> str:
    return HALVES[hashlib.sha256(letters_in(plain).encode()).digest()[0] % 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ciphers", type=Path)
    parser.add_argument("--half", choices=HALVES, default="test")
    parser.add_argument("--kind", help="only this kind")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    clocks: dict[str, Stopwatch] = defaultdict(Stopwatch)
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    tokenize("xqzzv", crack=True)  # This loads the words.
    for line in options.ciphers.read_text("utf-8").splitlines():
        case = json.loads(line)
        kind, plain = "ordered" if case["kind"] in ORDERED else case["kind"], case["plain"]
        if half_of(plain) != options.half or options.kind not in (None, kind):
            continue
        with clocks[kind]:
            result = tokenize(case["cipher"], crack=True)
        shown = result.readings[0].shown
        is_right = letters_in(shown) == letters_in(plain)
        has_right_words = words_in(shown) == words_in(plain)
        outcomes[kind].append(Outcome(is_right, has_right_words, bool(result.unsure)))
        if options.misses and not is_right:
            print(f"  {plain.strip()}\n  {shown} {result.unsure}\n", flush=True)
    for kind, own in outcomes.items():
        right, words = mean(o.is_right for o in own), mean(o.has_right_words for o in own)
        print(f"{kind}: {right:.1%} of {len(own)} right, {words:.1%} word for word; {clocks[kind]}")
    for name, is_right in ("wrong", False), ("right", True):
        marked = [o.is_unsure for own in outcomes.values() for o in own if o.is_right == is_right]
        print(f"{name} cracks with an unsure letter: {sum(marked)} of {len(marked)}")


if __name__ == "__main__":
    main()
