"""The Jumble's accuracy, calibration, latency and misses, over HTTP from the real server.

    python benchmarks/jumble.py PUZZLES.jsonl [VIEW ...] [--caption] [--misses]

A view is a way to give a puzzle: printed, sizes, joined, free or blank. By default, all are run.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import Client, Stopwatch, server
from puzzles import VIEWS, Puzzle, read_puzzles

from jumblesolver.jumble.judge.chance import ALMOST_CERTAIN, LIKELY

Outcome = tuple[Puzzle, dict[str, Any]]

GROUPS: dict[str, Callable[[Puzzle], bool]] = {
    "all": lambda puzzle: True,
    "plain": lambda puzzle: not puzzle.is_pun,
    "puns": lambda puzzle: puzzle.is_pun,
}
BANDS = {"almost certain": ALMOST_CERTAIN, "likely": LIKELY, "close": 0.0}


def rank(puzzle: Puzzle, reply: dict[str, Any]) -> int | None:
    texts = (answer["text"] for answer in reply["answers"])
    return next((n for n, text in enumerate(texts, 1) if puzzle.is_answer(text)), None)


def accuracy(outcomes: list[Outcome]) -> str:
    shares = []
    for name, belongs in GROUPS.items():
        if ranks := [rank(puzzle, reply) for puzzle, reply in outcomes if belongs(puzzle)]:
            first, ten = ranks.count(1) / len(ranks), 1 - ranks.count(None) / len(ranks)
            shares.append(f"{name} {first:.1%} / {ten:.1%}")
    return "; ".join(shares)


def calibration(outcomes: list[Outcome]) -> str:
    leaders = [(r["best"]["chance"], rank(p, r) == 1) for p, r in outcomes if r["best"]]
    lines, ceiling = [], 2.0
    for name, floor in BANDS.items():
        if band := [(chance, right) for chance, right in leaders if floor <= chance < ceiling]:
            said, right = (sum(column) / len(band) for column in zip(*band, strict=True))
            lines.append(
                f"{name} {len(band) / len(outcomes):.1%}: said {said:.1%}, right {right:.1%}"
            )
        ceiling = floor
    return "; ".join(lines)


def run(client: Client, puzzles: list[Puzzle], caption: bool, **more: str) -> list[Outcome]:
    clock, outcomes = Stopwatch(), []
    for puzzle in puzzles:
        body = puzzle.body(caption=puzzle.caption if caption else None, **more)
        with clock:
            outcomes.append((puzzle, client.post("/api/jumble", body)))
    assert all(reply["ranked_by"] == ("caption" if caption else "phrases") for _, reply in outcomes)
    print(f"  first / in ten: {accuracy(outcomes)}\n  {calibration(outcomes)}\n  {clock}")
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("views", nargs="*", default=list(VIEWS))
    parser.add_argument("--caption", action="store_true", help="rank with the captions")
    parser.add_argument("--misses", action="store_true", help="list the misses")
    options = parser.parse_args()
    puzzles = read_puzzles(options.puzzles)
    with server() as running:
        client = Client(running.port)
        print(f"first answer {running.start_up:.2f} s after launch, in {running.megabytes()} MB")
        if not options.caption:
            print("plain puzzles, with puns only where quoted")
            outcomes = run(client, [p for p in puzzles if not p.is_pun], False, puns="quoted")
            pairs = (zip(p.words, reply["words"], strict=True) for p, reply in outcomes)
            right = [b["readings"][:1] == [a["answer"].lower()] for ab in pairs for a, b in ab]
            print(f"  first reading right: {sum(right)} of {len(right)}")
        with (first_use := Stopwatch()):
            caption = "A" if options.caption else None
            client.post("/api/jumble", {"letters": "team", "shape": '"4"', "caption": caption})
        print(f"loading for the first pun: {first_use.times[0]:.1f} s")
        for name in options.views:
            print(name, flush=True)
            views = list(filter(None, map(VIEWS[name], puzzles)))
            for puzzle, reply in run(client, views, options.caption):
                if options.misses and (place := rank(puzzle, reply)) != 1:
                    print(f"    {place}: {puzzle.answer}, for {(reply['best'] or {}).get('text')}")
        print(f"server memory: {running.megabytes()} MB")


if __name__ == "__main__":
    main()
