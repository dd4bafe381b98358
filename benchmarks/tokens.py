"""The speed and memory of ciphers and the Scrabble scorer.

python benchmarks/tokens.py
"""

import gc
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from string import ascii_lowercase

import psutil
from measure import Client, Stopwatch, server

from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.solver import converting
from jumblesolver.core.library import Library
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.scrabble.scorer import solve
from jumblesolver.words.lexicon.grades import shipped_words

MEGABYTE = 10**6
chance, library = random.Random(0), Library()


def seconds(work: Callable[..., object], *arguments: object) -> float:
    with (clock := Stopwatch()):
        work(*arguments)
    return clock.times[0]


def random_tokens(shortest: int, longest: int) -> list[str]:
    tokens: set[str] = set()
    while len(tokens) < 1_000:
        tokens.add("".join(chance.choices(ascii_lowercase, k=chance.randint(shortest, longest))))
    return sorted(tokens)


def a_megabyte(tokens: list[str], per_line: int = 0) -> str:
    count = MEGABYTE * len(tokens) // sum(map(len, tokens))
    if not per_line:
        return "".join(chance.choices(tokens, k=count))
    return "".join(
        "".join(chance.choices(tokens, k=per_line)) + "\n" for _ in range(count // per_line)
    )


def convert(tokens: list[str], text: str) -> None:
    """From tokens and text to output, building the pattern included."""
    request = TokenizeRequest(substitutions={token: token[0] for token in tokens})
    with converting([text], request, library) as (conversion, outputs):
        list(outputs)
    assert not conversion.stuck_lines


def speed() -> None:
    for name, (tokens, megabytes) in {
        "3 to 8 letters, with one parse": (random_tokens(3, 8), 5),
        "2 to 5 letters, with many to rank": (random_tokens(2, 5), 1),
    }.items():
        took = seconds(convert, tokens, a_megabyte(tokens) * megabytes)
        print(f"1,000 tokens of {name}: {megabytes / took:.2f} MB/s")


def growth() -> None:
    tokens = random_tokens(3, 8)
    text = a_megabyte(tokens)
    times = (f"{n} MB {seconds(convert, tokens, text * n):.2f} s" for n in (1, 10, 100))
    print(f"one long line: {', '.join(times)}")


def streaming() -> None:
    tokens = random_tokens(3, 8)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "lines.txt")
        file.write_text(a_megabyte(tokens, per_line=12) * 100)
        arguments = ["tokenize", "-t", ",".join(tokens), "--fill", "letters", "-f", str(file)]
        command = [sys.executable, "-m", "jumblesolver", *arguments]
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        assert process.returncode == 0
        took = time.perf_counter() - start
        print(f"the command on 100 MB of lines: {took:.1f} s, {peak // MEGABYTE} MB")


def at_the_limits() -> None:
    words = chance.sample([word for word in shipped_words() if word.isalpha()], 100_000)
    letters = "".join(chance.choices(words, k=MEGABYTE // 10))
    morse = "".join(chance.choices(["..\n", ".-\n", "-.\n", "--\n"], k=MEGABYTE // 3))
    for name, body in {
        f"100,000 words as tokens on {len(letters):,} letters": {"tokens": words, "text": letters},
        "333,333 lines of Morse": {"alphabet": "morse", "text": morse},
    }.items():
        with server() as running:
            took = seconds(Client(running.port).post, "/api/tokenize", body)
            print(f"{name}: {took:.1f} s, {running.peak_megabytes()} MB")


def scrabble() -> None:
    text = "\n".join(chance.sample([word for word in shipped_words() if word.isalpha()], 10_000))
    gc.collect()  # Or the first timing would pay for collecting the word list.
    for language in ("en", "hu"):
        solve(ScrabbleRequest("a", language), library)
        took = seconds(solve, ScrabbleRequest(text, language), library)
        print(f"10,000 different words in {language}: {took * 1000:.0f} ms")


if __name__ == "__main__":
    for part in (scrabble, at_the_limits, speed, streaming, growth):
        part()
