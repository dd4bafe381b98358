"""Hints that keep the secret: none names a word that could be the answer."""

from collections.abc import Iterator

import numpy as np

from jumblesolver.core.text import counted
from jumblesolver.wordle.clues import Clues
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.strategy import Position, best_probe, coverage
from jumblesolver.wordle.table import Rows


class Hints:
    def __init__(self, game: Game, clues: Clues, position: Position) -> None:
        self._game, self._clues, self._position = game, clues, position
        self._table, self._usual = position.table, position.table.usual(position.answers)
        self._words, self._every_word = (
            self._spellings(self._usual),
            self._spellings(position.answers),
        )
        self._open = [place for place in range(clues.length) if place not in clues.greens]

    def __iter__(self) -> Iterator[str]:
        yield self._count()
        yield self._symbol()
        yield self._probe() or self._place() or self._repeats()

    def _spellings(self, rows: Rows) -> set[str]:
        return {word for row in rows for word in self._game.spellings(self._table.words[row])}

    def _count(self) -> str:
        words, others = len(self._words), len(self._every_word) - len(self._words)
        unusual = f", and {counted(others, 'unusual one')}" if others else ""
        return f"{counted(words, 'word')} still {'fits' if words == 1 else 'fit'}{unusual}."

    def _symbol(self) -> str:
        table, game = self._table, self._game
        untried = {s: n for s, n in table.alphabet.items() if s not in self._clues.colours()}
        present = [s for s, n in untried.items() if table.counts[n, self._usual].any()]
        if not present:
            return f"You have found every {game.unit} of it."
        absent = [
            s for s, n in untried.items() if not table.counts[n, self._position.answers].any()
        ]
        if len(self._open) == len(present) == 1 and absent:  # The one worth trying would finish it.
            commonest = max(absent, key=lambda s: np.count_nonzero(table.counts[untried[s]]))
            return f"A {game.unit} that you can rule out: {game.show(commonest)}"
        splits, _ = coverage(table, self._usual)
        best = max(present, key=lambda s: splits[untried[s]])
        return f"A {game.unit} worth trying: {game.show(best)}"

    def _probe(self) -> str:
        table, answers, probes, _, left = self._position
        probes = np.setdiff1d(probes, answers)
        safe = [
            self._every_word.isdisjoint(self._game.spellings(table.words[row])) for row in probes
        ]
        probe = best_probe(
            self._position._replace(answers=self._usual, probes=probes.compress(safe))
        )
        if probe is None or left == 1:
            return ""
        return f"A guess worth making: {self._game.name(table.words[probe])}"

    def _place(self) -> str:
        """The symbol and place on which the answers agree most, unless little else is missing."""
        if len(self._open) <= 2:
            return ""
        table, answers = self._table, self._position.answers
        weights = {
            p: np.bincount(table.symbols[p, answers], table.weights[answers]) for p in self._open
        }
        place = max(weights, key=lambda p: weights[p].max())
        symbol = self._game.show(list(table.alphabet)[weights[place].argmax()])
        if np.count_nonzero(weights[place]) == 1:
            return f"It has {symbol} in place {place + 1}."
        return f"The likeliest {self._game.unit} for place {place + 1} is {symbol}."

    def _repeats(self) -> str:
        word = self._table.words[self._position.answers[0]]
        subject = "The likeliest word" if len(self._position.answers) > 1 else "It"
        some = "a" if len(set(word)) < len(word) else "no"
        return f"{subject} has {some} repeated {self._game.unit}."
