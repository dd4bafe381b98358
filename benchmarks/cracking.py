"""How often real substitution ciphers are cracked, how quickly, and whether a miss is marked.

    python benchmarks/cracking.py CIPHERS.jsonl [--half develop] [--misses] [--corrections]

Each line has a `kind`, a `cipher` and its `plain` text. A hash of the plain text splits them into
a half to develop on and a half to test on. A crack is right if every letter is.

--corrections takes the first few words of each plain text, so that most cracks are wrong, and
then puts the wrong letters right, one at a time. It counts how often that spoils others.
"""

import argparse
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from measure import Stopwatch

from jumblesolver.api import tokenize

HALVES = "develop", "test"
ORDERED = "caesar", "atbash", "affine"
CORRECTED_TEXTS, FEW_WORDS = 80, 6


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
    parser.add_argument("--corrections", action="store_true")
    options = parser.parse_args()
    cases = map(json.loads, options.ciphers.read_text("utf-8").splitlines())
    chosen = [case for case in cases if half_of(case["plain"]) == options.half]
    if options.corrections:
        corrections(sorted({case["plain"] for case in chosen}))
    else:
        cracks(chosen, options.kind, options.misses)


def corrections(plains: list[str]) -> None:
    chance, counts = Random(0), list[list[int]]()
    for plain in chance.sample(plains, CORRECTED_TEXTS):
        key = dict(zip(ascii_uppercase, chance.sample(ascii_lowercase, 26), strict=True))
        counts.append(list(wrong_letters(" ".join(words_in(plain)[:FEW_WORDS]), key, chance)))
    steps = [step for own in counts for step in pairwise(own)]
    rises = sum(after > before for before, after in steps)
    print(f"{len(steps)} corrections of {sum(len(own) > 1 for own in counts)} wrong cracks")
    print(f"the count of wrong letters rose after {rises}")


def wrong_letters(plain: str, key: dict[str, str], chance: Random) -> Iterator[int]:
    """At first, and after each right correction, until there are none."""
    text, given = plain.translate(str.maketrans(key)), dict[str, str]()
    while True:
        found = tokenize(text, crack=True, substitutions=given or None).key or {}
        wrong = sorted(c for c in set(letters_in(plain)) if found.get(key[c]) != c)
        yield len(wrong)
        if not wrong:
            return
        letter = chance.choice(wrong)
        given[key[letter]] = letter


def cracks(cases: list[dict[str, str]], only_kind: str | None, shows_misses: bool) -> None:
    clocks: dict[str, Stopwatch] = defaultdict(Stopwatch)
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    tokenize("xqzzv", crack=True)  # This loads the words.
    for case in cases:
        kind, plain = "ordered" if case["kind"] in ORDERED else case["kind"], case["plain"]
        if only_kind not in (None, kind):
            continue
        with clocks[kind]:
            result = tokenize(case["cipher"], crack=True)
        shown = result.readings[0].shown
        is_right = letters_in(shown) == letters_in(plain)
        has_right_words = words_in(shown) == words_in(plain)
        outcomes[kind].append(Outcome(is_right, has_right_words, bool(result.unsure)))
        if shows_misses and not is_right:
            print(f"  {plain.strip()}\n  {shown} {result.unsure}\n", flush=True)
    for kind, own in outcomes.items():
        right, words = mean(o.is_right for o in own), mean(o.has_right_words for o in own)
        print(f"{kind}: {right:.1%} of {len(own)} right, {words:.1%} word for word; {clocks[kind]}")
    for name, is_right in ("wrong", False), ("right", True):
        marked = [o.is_unsure for own in outcomes.values() for o in own if o.is_right == is_right]
        print(f"{name} cracks with an unsure letter: {sum(marked)} of {len(marked)}")


if __name__ == "__main__":
    main()
