"""First guesses, which take seconds to work out, and so are kept on disk."""

import time
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from threading import Lock, Thread
from typing import NamedTuple

import numpy as np

from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.jobs import (
    POLL_SECONDS,
    Cancelled,
    cancelled_when,
    checkpoint,
    out_of_the_queue,
    queued,
)
from jumblesolver.core.library import Library
from jumblesolver.wordle.strategy import OPENING, Advice, Position, best_guesses
from jumblesolver.wordle.table import WordTable

_OPENERS_KEPT = 200  # One for each list, length and mode. Each is a few hundred bytes.
_PATIENCE_SECONDS = 0.7  # A page that is still waiting asks more often than this.


class Rules(NamedTuple):
    table: WordTable
    hard: bool
    turns: int


@dataclass
class Opening:
    guesses: Future[list[Advice]] = field(default_factory=Future)
    progress: float = 0.0
    asked: float = field(default_factory=time.monotonic)  # When it was last asked for.


class Openers:
    def __init__(self, library: Library) -> None:
        self._openings: dict[Rules, Opening] = {}
        self._lock = Lock()

    def opening(self, rules: Rules) -> Opening:
        """The opening for these lists: finished if it was cached, or else under way."""
        with self._lock:
            if rules not in self._openings:
                self._openings[rules] = self._start(rules)
            self._openings[rules].asked = time.monotonic()
            return self._openings[rules]

    def finished(self, rules: Rules) -> Opening:
        if not (opening := self.opening(rules)).guesses.done():
            with out_of_the_queue():
                while not wait([(opening := self.opening(rules)).guesses], POLL_SECONDS).done:
                    checkpoint()
        return opening

    def _is_unwanted(self, opening: Opening) -> bool:
        """Whether nobody seems to be waiting for it, while somebody waits for another."""
        if time.monotonic() - opening.asked < _PATIENCE_SECONDS:
            return False
        others = list(self._openings.values())
        return any(other.asked > opening.asked and not other.guesses.done() for other in others)

    def _start(self, rules: Rules) -> Opening:
        opening = Opening()
        inputs = rules.table.fingerprint(), rules.hard, rules.turns, OPENING
        entry = CacheEntry("opener", *inputs, format_number=1, keep=_OPENERS_KEPT)
        if cached := entry.read():
            rows = cached["advice"].tolist()
            opening.guesses.set_result([Advice(int(guess), *rest) for guess, *rest in rows])
        else:
            Thread(target=self._work, args=(opening, rules, entry), daemon=True).start()
        return opening

    def _work(self, opening: Opening, rules: Rules, entry: CacheEntry) -> None:
        def report(share: float) -> None:
            opening.progress = share

        table, hard, turns = rules
        answers = table.usual(np.arange(len(table.weights)))
        position = Position(table, answers, table.probes, hard, turns)
        try:
            with cancelled_when(lambda: self._is_unwanted(opening)), queued():
                guesses = best_guesses(position, OPENING, report)
        except Cancelled:
            with self._lock:
                del self._openings[rules]
        except Exception as error:  # Handed to whoever waits, who would otherwise wait for ever.
            opening.guesses.set_exception(error)
        else:
            entry.write({"advice": np.array(guesses, float)})
            opening.guesses.set_result(guesses)
