"""The Jumble's accuracy, latency and misses, over HTTP from the real server.

python benchmarks/jumble.py PUZZLES.jsonl [--caption] [--stages]
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path

from measure import Client, Stopwatch, server
from puzzles import Puzzle, read_puzzles

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.order import Order
from jumblesolver.jumble.puzzle.shape import BOX
from jumblesolver.jumble.vocabulary import Vocabulary

Index = dict[str, list[str]]

GROUPS: dict[str, Callable[[Puzzle], bool]] = {
    "all": lambda puzzle: True,
    "tuning": lambda puzzle: puzzle.tuning,
    "held out": lambda puzzle: not puzzle.tuning,
    "plain": lambda puzzle: not puzzle.is_pun,
    "puns": lambda puzzle: puzzle.is_pun,
}


def accuracy(title: str, puzzles: list[Puzzle], answers: list[list[str]]) -> None:
    shares = []
    for name, belongs in GROUPS.items():
        pairs = [(p, a) for p, a in zip(puzzles, answers, strict=True) if belongs(p)]
        first, ten = (sum(any(map(p.is_answer, a[:n])) for p, a in pairs) for n in (1, 10))
        shares.append(f"{name} {first / max(len(pairs), 1):.1%} / {ten / max(len(pairs), 1):.1%}")
    print(f"{title}, first / in ten: {'; '.join(shares)}")


def over_http(client: Client, puzzles: list[Puzzle], caption: bool) -> None:
    def body(puzzle: Puzzle) -> object:
        return puzzle.body(caption=puzzle.caption) if caption else puzzle.body()

    with (first_use := Stopwatch()):
        client.post(
            "/api/jumble",
            body(Puzzle([{"scramble": "teams", "circles": [1, 2, 3, 4]}], '"4"', "A", "", False)),
        )
    clocks = {name: Stopwatch() for name in ("plain", "puns", "all")}
    replies = []
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.is_pun):
        with clocks["all"], clocks["puns" if puzzle.is_pun else "plain"]:
            replies.append((puzzle, client.post("/api/jumble", body(puzzle))))
    assert all(reply["ranked_by"] == ("caption" if caption else "phrases") for _, reply in replies)

    answers = [[answer["text"] for answer in reply["answers"]] for _, reply in replies]
    for (puzzle, _), texts in zip(replies, answers, strict=True):
        rank = next((n for n, text in enumerate(texts, 1) if puzzle.is_answer(text)), "-")
        if rank != 1:
            print(f"  miss, rank {rank}: {puzzle.answer} (first: {texts[0] if texts else 'none'})")
    right = [
        found["readings"][:1] == [word["answer"].lower()]
        for puzzle, reply in replies
        for word, found in zip(puzzle.words, reply["words"], strict=True)
    ]
    print(f"first reading right: {sum(right)} of {len(right)}")
    accuracy("with the caption" if caption else "no caption", [p for p, _ in replies], answers)
    print(f"  loading on first use: {first_use.times[0]:.1f} s")
    for name, clock in clocks.items():
        print(f"  {name}: {clock}")


def count_splits(pool: str, sizes: list[int], index: Index) -> int:
    """The baseline: distinct letter subsets of each size, looked up, recursing on hits."""
    if not sizes:
        return 1
    total = 0
    for letters in set(combinations(pool, sizes[0])):
        if words := index.get("".join(letters)):
            rest = pool
            for letter in letters:
                rest = rest.replace(letter, "", 1)
            total += len(words) * count_splits(rest, sizes[1:], index)
    return total


def baselines(puzzles: list[Puzzle], library: Library) -> None:
    """Both are handed the one true pool, where the solver tries those of all the readings."""
    index = library.get(Vocabulary).index.as_dict()
    splits, an = Stopwatch(), Stopwatch()
    program = shutil.which("an") or shutil.which("an", path="/usr/games")
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words")
        words.write_text("".join(f"{word}\n" for group in index.values() for word in group))
        for puzzle in (puzzle for puzzle in puzzles if not puzzle.is_pun):
            circled = (w["answer"][place - 1] for w in puzzle.words for place in w["circles"])
            pool = "".join(sorted(circled)).lower()
            template = puzzle.riddle(library).shape.template.replace("'", "")
            sizes = [len(boxes) for boxes in re.findall(f"{BOX}+", template)]
            with splits:
                count_splits(pool, sizes, index)
            if program:
                command = [program, "-d", str(words), f"-l{len(sizes)}", f"-m{min(sizes)}", pool]
                with an, suppress(subprocess.TimeoutExpired):
                    subprocess.run(command, stdout=subprocess.DEVNULL, timeout=2, check=False)
    print(f"  baseline, plain: {splits}")
    print(f"  an, plain, cut off at 2 s: {an if program else 'not installed'}")


def stages(puzzles: list[Puzzle], library: Library) -> None:
    """What each stage adds, by taking the later ones away."""

    def top_ten(puzzle: Puzzle, quotes: bool) -> list[Candidate]:
        bare = replace(puzzle, shape=puzzle.shape if quotes else puzzle.shape.replace('"', ""))
        return list(islice(Order(library, bare.riddle(library)), 30))

    plain = [top_ten(puzzle, quotes=False) for puzzle in puzzles]
    heard = [top_ten(puzzle, quotes=True) for puzzle in puzzles]
    accuracy("phrases alone", puzzles, [[c.letters for c in found] for found in plain])
    accuracy(
        "+ sound-alikes",
        puzzles,
        [[c.letters for c in f if not c.hypothesis.invented] for f in heard],
    )
    accuracy("+ invented spellings", puzzles, [[c.letters for c in found] for found in heard])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("--caption", action="store_true", help="also rank with the captions")
    parser.add_argument("--stages", action="store_true", help="also show what each stage adds")
    options = parser.parse_args()
    puzzles, library = read_puzzles(options.puzzles), Library()
    with server() as running:
        print(f"first answer {running.start_up:.2f} s after launch, in {running.megabytes()} MB")
        over_http(Client(running.port), puzzles, caption=False)
        print(f"  server memory: {running.megabytes()} MB", flush=True)
        if options.caption:
            over_http(Client(running.port), puzzles, caption=True)
            print(f"  server memory: {running.megabytes()} MB", flush=True)
    baselines(puzzles, library)
    if options.stages:
        stages(puzzles, library)


if __name__ == "__main__":
    main()
