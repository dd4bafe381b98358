"""Speed and memory beside those of another checkout, such as the last release. It runs on Linux.

    git worktree add ../release COMMIT
    python benchmarks/compare.py ../release PUZZLES.jsonl PICTURE

Both run in this environment. The two servers take turns, puzzle by puzzle, so that a machine whose
speed drifts slows both alike. Each has a cache folder of its own, which starts empty.
"""

import argparse
import io
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from measure import CHECKOUT, Client, Server, Stopwatch, server
from photos import photo
from PIL import Image
from puzzles import VIEWS, Puzzle, read_puzzles

_PUN = "jumble", "--letters", "cefmoprrrsttu", "--shape", "8 5"
_CAPTION = "--caption", "When the cats all ran in out of the rain, it was a"
_RUNS = 5


def show(name: str, figures: Iterable[float], unit: str) -> None:
    other, ours = figures
    print(f"{name}: {ours:,.2f} {unit} against {other:,.2f}, or {ours / other:.2f}", flush=True)


def commands(caches: dict[Path, str], *arguments: str, from_empty: bool) -> list[float]:
    """Each checkout's median time. So the first run, which also compiles the code, is left out."""
    clocks = {checkout: Stopwatch() for checkout in caches}
    for _ in range(_RUNS):
        for checkout, clock in clocks.items():
            os.environ["JUMBLESOLVER_CACHE"] = caches[checkout]
            if from_empty:
                shutil.rmtree(caches[checkout], ignore_errors=True)
            with clock:
                command = [sys.executable, "-m", "jumblesolver", *arguments]
                subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    return [statistics.median(clock.times) for clock in clocks.values()]


def solve_all(name: str, clients: list[Client], puzzles: list[Puzzle], **more: object) -> None:
    clocks, right = [Stopwatch() for _ in clients], [0.0 for _ in clients]
    for puzzle in puzzles:
        body = puzzle.body(**more) | ({"caption": puzzle.caption} if "caption" in more else {})
        for n, client in enumerate(clients):
            with clocks[n]:
                best = client.post("/api/jumble", body)["best"]
            if best and puzzle.is_answer(best["text"]):
                right[n] += 100 / len(puzzles)
    show(name, (1000 * statistics.mean(clock.times) for clock in clocks), "ms each")
    show("  first", right, "%")


def started(caches: dict[Path, str], stack: ExitStack) -> list[Server]:
    servers = []
    for checkout, cache in caches.items():
        os.environ["JUMBLESOLVER_CACHE"] = cache
        servers.append(stack.enter_context(server(checkout)))
    return servers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("other", "puzzles", "picture"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    puzzles = read_puzzles(options.puzzles)
    by_sizes = list(filter(None, map(VIEWS["sizes"], puzzles)))
    picture = photo(Image.open(io.BytesIO(options.picture.read_bytes())), Random(0))
    with ExitStack() as stack:
        # As in an installed copy, Python is to keep the code that it has compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = stack.enter_context(TemporaryDirectory())
        checkouts = options.other, CHECKOUT
        caches = {path: stack.enter_context(TemporaryDirectory()) for path in checkouts}
        for name, arguments in {"": _PUN, " with a caption": _PUN + _CAPTION}.items():
            first = commands(caches, *arguments, from_empty=True)
            show(f"a pun{name}, with an empty cache", first, "s")
            show(f"a pun{name}", commands(caches, *arguments, from_empty=False), "s")

        with patch.dict(os.environ, HF_HOME=stack.enter_context(TemporaryDirectory())):
            show("a pun, with no model", commands(caches, *_PUN, from_empty=False), "s")
            with ExitStack() as inner:
                servers = started(caches, inner)
                clients = [Client(running.port) for running in servers]
                plain = [p for p in puzzles if not p.is_pun]
                solve_all("plain puzzles, with no model", clients, plain, puns="quoted")
                for client in clients:
                    client.post("/api/jumble", {"letters": "team", "shape": '"4"'})
                solve_all("from sizes, with no model", clients, by_sizes)
                show("peak memory", (running.peak_megabytes() for running in servers), "MB")

        servers = started(caches, stack)
        clients = [Client(running.port) for running in servers]
        for client in clients:
            client.post("/api/jumble", {"letters": "team", "shape": "4", "caption": "A"})
        solve_all("with captions", clients, by_sizes, caption=True)
        for client in clients:
            client.upload("/api/jumble/picture", "picture", picture)
        show("peak memory, after a photo", (running.peak_megabytes() for running in servers), "MB")


if __name__ == "__main__":
    main()
