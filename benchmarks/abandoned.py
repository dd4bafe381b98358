"""How much a request is slowed by ten heavy ones that typing gave up on.

python benchmarks/abandoned.py
"""

import json
import os
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

from measure import Client, Stopwatch, server

_PAUSE_SECONDS = 0.2
_LETTERS = "thequickbrownfoxjumpsoverasleepingdog"

# The route, and the body of each request in turn. An opener is cached, so none comes twice.
JOBS: dict[str, Callable[[int], object]] = {
    "jumble": lambda n: {"letters": _LETTERS[n:][:24], "shape": "3 4 3 5 4 5"},
    "tokenize": lambda n: {"text": "12" * 200_000, "alphabet": "a1z26"},
    "scrabble": lambda n: {"text": " ".join(f"quiz{i:x}" for i in range(80_000))},
    "wordle": lambda n: {"length": 5 + n // 2, "hard": n % 2 == 1},
}


def seconds_after(route: str, abandoned: int) -> float:
    clock, body = Stopwatch(), JOBS[route]
    with TemporaryDirectory() as cache:
        os.environ["JUMBLESOLVER_CACHE"] = cache
        with server() as running:
            Client(running.port).post("/api/jumble", {"letters": "team", "shape": '"4"'})
            Client(running.port).post("/api/wordle", {"length": 2})
            for number in range(abandoned, 0, -1):
                connection = Client(running.port).connection
                connection.request("POST", f"/api/{route}", json.dumps(body(number)))
                time.sleep(_PAUSE_SECONDS)
                connection.close()
            with clock:
                Client(running.port).post(f"/api/{route}", body(0))
    return clock.times[0]


def main() -> None:
    for route in JOBS:
        alone, after = seconds_after(route, 0), seconds_after(route, 10)
        print(f"{route}: {alone:.2f} s alone, {after:.2f} s after ten: {after / alone:.1f} times")


if __name__ == "__main__":
    main()
