"""First guesses, which take seconds to work out, and so are kept on disk."""

import hashlib
import json
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock, Semaphore, Thread

import numpy as np

from jumblesolver import __version__
from jumblesolver.core.library import Library
from jumblesolver.core.paths import cache_folder
from jumblesolver.wordle.strategy import OPENING, best_guesses
from jumblesolver.wordle.table import Table


@dataclass
class Opening:
    guesses: Future[list[int]] = field(default_factory=Future)
    progress: float = 0.0


class Openers:
    def __init__(self, library: Library) -> None:
        self._openings: dict[tuple[Table, bool], Opening] = {}
        self._lock = Lock()
        self._one_at_a_time = Semaphore()

    def opening(self, table: Table, hard: bool) -> Opening:
        """The opening for these lists: finished if it was cached, or else under way."""
        with self._lock:
            if (table, hard) not in self._openings:
                self._openings[table, hard] = self._start(table, hard)
            return self._openings[table, hard]

    def _start(self, table: Table, hard: bool) -> Opening:
        opening = Opening()
        key = _digest(__version__, table.fingerprint(), hard, OPENING)
        path = cache_folder() / f"opener-{key}.json"
        if (cached := _read(path)) is not None:
            opening.guesses.set_result(cached)
        else:
            Thread(target=self._work, args=(opening, table, hard, path), daemon=True).start()
        return opening

    def _work(self, opening: Opening, table: Table, hard: bool, path: Path) -> None:
        def report(share: float) -> None:
            opening.progress = share

        answers = np.arange(len(table.weights))
        try:
            with self._one_at_a_time:
                guesses = best_guesses(table, answers, table.probes, hard, 1, OPENING, report)
        except Exception as error:  # Handed to whoever waits, who would otherwise wait for ever.
            opening.guesses.set_exception(error)
        else:
            _write(path, guesses)
            opening.guesses.set_result(guesses)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def _read(path: Path) -> list[int] | None:
    """The cached rows, unless the file is missing or fails its checksum."""
    with suppress(OSError, ValueError, TypeError, RecursionError):
        guesses, checksum = json.loads(path.read_bytes())
        if checksum == _digest(path.name, guesses):
            return list(guesses)
    return None


def _write(path: Path, guesses: list[int]) -> None:
    with suppress(OSError):  # A cache that cannot be written only costs time.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([guesses, _digest(path.name, guesses)]))
