"""How often `auto` names the right code, for messages in English and for random letters.

    python benchmarks/codes.py PUZZLES.jsonl [--seed TEXT] [--misses]

Each message is written in each code, in a spacing drawn from those that people use for it. A code
is right if it gives back the message's letters, since two codes can agree on a short text. English
is also written under shifts and the like. Random letters, as they are, should be given no such key,
and a warning if they are cracked.
"""

import argparse
import base64
from collections.abc import Callable
from pathlib import Path
from random import Random
from string import ascii_uppercase

from measure import Stopwatch
from puzzles import read_puzzles

from jumblesolver.api import tokenize
from jumblesolver.ciphers.alphabets import alphabets
from jumblesolver.ciphers.cracking import TOO_SHORT
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.shape import letters_of

MESSAGES, RANDOM_TEXTS = 50, 1_000
SPACINGS = [(" ", " / "), (" ", "   "), (" ", " "), (", ", " / ")]  # Letters, and then words.
RUN_TOGETHER = ("", "")  # Only for codes whose tokens have one width.
CODES = (
    "morse nato a1z26 a1z26-mod braille braille-dots keypad multitap binary bacon bacon-24 ternary "
    "ascii ascii-hex ascii-octal ascii-binary tap semaphore amino-acids"
)

Writer = Callable[[list[str], Random], str]


def table_writer(name: str) -> Writer:
    pairs = Library().get(alphabets)[name].pairs
    is_even = len({len(token) for token, output in pairs if output in ascii_uppercase}) == 1
    spacings = [*SPACINGS, RUN_TOGETHER] if is_even and name != "keypad" else SPACINGS
    most = 4 if name == "a1z26-mod" else 1  # How many of a letter's tokens are drawn from.
    tokens = {c: [token for token, output in pairs if output == c][:most] for c in ascii_uppercase}

    def write(words: list[str], chance: Random) -> str:
        letters, gap = chance.choice(spacings)
        return gap.join(letters.join(chance.choice(tokens[c]) for c in word) for word in words)

    return write


def with_third_symbol(words: list[str], chance: Random) -> str:
    morse = {output: token for token, output in Library().get(alphabets)["morse"].pairs}
    text = "  ".join(" ".join(morse[letter] for letter in word) for word in words)
    symbols = chance.choice(["012", "120", "210", ".-x", "ABC"])
    return text.translate(str.maketrans(".- ", symbols))


def key_writer(multipliers: list[int], shifts: range, step: int = 1) -> Writer:
    """A `step` of -1 writes backwards."""

    def write(words: list[str], chance: Random) -> str:
        multiplier, shift = chance.choice(multipliers), chance.choice(shifts)
        key = "".join(ascii_uppercase[(multiplier * n + shift) % 26] for n in range(26))
        return " ".join(words).translate(str.maketrans(ascii_uppercase, key))[::step]

    return write


KEYS = [
    ("a shift", key_writer([1], range(1, 26))),
    ("atbash", key_writer([25], range(25, 26))),
    ("an affine key", key_writer([3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25], range(26))),
    ("reversed", key_writer([1], range(1), step=-1)),
    ("a shift, reversed", key_writer([1], range(1, 26), step=-1)),
]


def keys_for_random_letters(chance: Random) -> str:
    """What becomes of texts of one to four random words."""
    texts = (
        " ".join("".join(chance.choices(ascii_uppercase, k=chance.randint(2, 8))) for _ in range(n))
        for n in chance.choices(range(1, 5), k=RANDOM_TEXTS)
    )
    cracked = [result for text in texts if (result := tokenize(text, limit=1)).key]
    named = sum(bool(result.detected) for result in cracked)
    trusted = sum(bool(result.english) and TOO_SHORT not in result.messages for result in cracked)
    return f"{len(cracked)} cracked, {named} by a named key, {trusted} with no warning"


def verdict(text: str, name: str, message: str) -> str:
    result = tokenize(text, alphabet="auto", limit=1)
    first = result.readings[0].output if result.readings else ""
    if result.detected == name or letters_of(first).upper() == message:
        return "first"
    ties = [code for code in result.codes if code.tie]
    is_tied = any(code.alphabet == name or letters_of(code.output) == message for code in ties)
    return "tie" if is_tied else f"{result.detected}: {first}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--seed", default="0")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    chance, clock = Random(options.seed), Stopwatch()
    writers = [(name, table_writer(name)) for name in CODES.split()]
    writers += [("morse", with_third_symbol)]
    writers += [("base64", lambda words, _: base64.b64encode(" ".join(words).encode()).decode())]
    puzzles = chance.sample(read_puzzles(options.puzzles), MESSAGES)
    english = [list(filter(None, map(letters_of, p.answer.upper().split()))) for p in puzzles]
    random = [["".join(chance.choices(ascii_uppercase, k=chance.randint(4, 14)))] for _ in english]
    for kind, messages, own_writers in (
        ("English", english, writers),
        ("random", random, writers),
        ("English under a key", english, KEYS),
    ):
        verdicts = []
        for name, write in own_writers:
            for words in messages:
                text = write(words, chance)
                with clock:
                    verdicts.append(verdict(text, name, "".join(words)))
                if options.misses and verdicts[-1] not in ("first", "tie"):
                    print(f"  {name} {' '.join(words)} | {text} | {verdicts[-1]}", flush=True)
        first, tied = (verdicts.count(each) / len(verdicts) for each in ("first", "tie"))
        print(f"{kind}: {first:.1%} first and {tied:.1%} tied, of {len(verdicts)}")
    print(f"of {RANDOM_TEXTS} random texts: {keys_for_random_letters(chance)}")
    print(clock)


if __name__ == "__main__":
    main()
