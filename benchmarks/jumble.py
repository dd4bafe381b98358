"""The Jumble's accuracy, calibration, latency and misses, over HTTP from the real server.

    python benchmarks/jumble.py PUZZLES.jsonl [VIEW ...] [--caption] [--misses | --set-aside]

A view is a way to give a puzzle: printed, sizes, joined, free or blank. By default, all are run.
For the figures with no model, set HF_HOME to an empty folder.
Of jokes, --set-aside runs the third that no change was fitted on, and never lists its misses.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import Any

from measure import Client, Stopwatch, server
from puzzles import VIEWS, Puzzle, read_puzzles

Outcome = tuple[Puzzle, dict[str, Any]]

GROUPS: dict[str, Callable[[Puzzle], bool]] = {
    "all": lambda puzzle: True,
    "plain": lambda puzzle: not puzzle.is_pun,
    "puns": lambda puzzle: puzzle.is_pun,
}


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
    bands = defaultdict(list)
    for puzzle, reply in outcomes:
        if reply["best"]:
            bands[reply["confidence"]].append((reply["best"]["chance"], rank(puzzle, reply) == 1))
    return "; ".join(
        f"{name} {len(band)}: said {mean(c for c, _ in band):.1%}, {sum(r for _, r in band)} right"
        for name, band in sorted(bands.items())
    )


def run(client: Client, puzzles: list[Puzzle], caption: bool, **more: str) -> list[Outcome]:
    clock, outcomes = Stopwatch(), []
    for puzzle in puzzles:
        body = puzzle.body(caption=puzzle.caption if caption else None, **more)
        with clock:
            outcomes.append((puzzle, client.post("/api/jumble", body)))
    assert all(reply["ranked_by"] == ("caption" if caption else "phrases") for _, reply in outcomes)
    print(f"  first / in ten: {accuracy(outcomes)}\n  {calibration(outcomes)}\n  {clock}")
    if puzzles[0].meant:
        right = [(p, reply["best"]["sounds_like"]) for p, reply in outcomes if rank(p, reply) == 1]
        agreeing = [puzzle.is_meant(heard.split()) for puzzle, heard in right if heard]
        print(f"  {len(agreeing)} of {len(right)} explained, {sum(agreeing)} as meant")
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    parser.add_argument("views", nargs="*", default=list(VIEWS))
    parser.add_argument("--caption", action="store_true", help="rank with the captions")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--misses", action="store_true", help="list the misses")
    either.add_argument("--set-aside", action="store_true")
    options = parser.parse_args()
    puzzles = [p for p in read_puzzles(options.puzzles) if p.is_set_aside == options.set_aside]
    with server() as running:
        client = Client(running.port)
        print(f"first answer {running.start_up:.2f} s after launch, in {running.megabytes()} MB")
        if not (options.caption or puzzles[0].meant):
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
            for puzzle, reply in run(client, views, options.caption) if views else ():
                if options.misses and (place := rank(puzzle, reply)) != 1:
                    print(f"    {place}: {puzzle.answer}, for {(reply['best'] or {}).get('text')}")
        print(f"server memory: {running.megabytes()} MB")


if __name__ == "__main__":
    main()
