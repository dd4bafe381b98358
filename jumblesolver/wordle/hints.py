"""Hints that keep the secret.

None names a word that could be the answer. And whichever word it is, the colours and the hints
together never supply its last unknown symbol.
"""

from collections.abc import Iterator

import numpy as np

from jumblesolver.core.text import counted
from jumblesolver.wordle.clues import Clues
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.strategy import Position, best_probe, coverage
from jumblesolver.wordle.table import Rows

_FEWEST_OPEN_PLACES = 3  # With fewer, one more place would leave nothing to arrange.


class Hints:
    def __init__(self, game: Game, clues: Clues, position: Position, matches: Rows) -> None:
        """The hints are about the position's answers, but give none of the `matches` away."""
        self._game, self._clues, self._position = game, clues, position
        self._table, self._usual, self._matches = position.table, position.answers, matches
        self._open = [place for place in range(clues.length) if place not in clues.greens]
        known = np.array([[clues.least[symbol]] for symbol in self._table.alphabet])
        self._lacks = self._table.counts[:, matches] > known  # By symbol and match.

    def __iter__(self) -> Iterator[str]:
        yield self._count()
        named = self._symbol_to_try()
        yield (
            f"A {self._game.unit} worth trying: {self._game.show(named)}"
            if named
            else self._no_symbol()
        )
        yield self._probe() or self._place(named) or self._repeats()

    def _count(self) -> str:
        words, others = len(self._usual), len(self._matches) - len(self._usual)
        unusual = f", and {counted(others, 'unusual one')}" if others else ""
        return f"{counted(words, 'word')} still {'fits' if words == 1 else 'fit'}{unusual}."

    def _leaves_work(self, named: str) -> bool:
        """Whether each answer that lacks a symbol still lacks one, once these have been named."""
        others = [n for symbol, n in self._table.alphabet.items() if symbol not in named]
        return bool((self._lacks[others].any(axis=0) == self._lacks.any(axis=0)).all())

    def _untried(self) -> dict[str, int]:
        return {s: n for s, n in self._table.alphabet.items() if s not in self._clues.colours()}

    def _symbol_to_try(self) -> str:
        table, untried = self._table, self._untried()
        present = [s for s, n in untried.items() if table.counts[n, self._usual].any()]
        splits, _ = coverage(table, self._usual)
        return max(filter(self._leaves_work, present), key=lambda s: splits[untried[s]], default="")

    def _no_symbol(self) -> str:
        table, game, untried = self._table, self._game, self._untried()
        if not table.counts[list(untried.values())][:, self._usual].any():
            return f"You have found every {game.unit} of it."
        if absent := [s for s, n in untried.items() if not self._lacks[n].any()]:
            commonest = max(absent, key=lambda s: np.count_nonzero(table.counts[untried[s]]))
            return f"A {game.unit} that you can rule out: {game.show(commonest)}"
        return f"It has a {game.unit} that you have not tried."

    def _probe(self) -> str:
        table, _, probes, _, left = self._position
        words_of = self._game.spellings
        spellings = {word for row in self._matches for word in words_of(table.words[row])}
        probes = np.setdiff1d(probes[~table.is_little_known[probes]], self._matches)
        safe = [spellings.isdisjoint(words_of(table.words[row])) for row in probes]
        probe = (
            best_probe(self._position._replace(probes=probes.compress(safe))) if left > 1 else None
        )
        if probe is None:
            return ""
        return f"A guess worth making: {self._game.name(table.words[probe])}"

    def _place(self, named: str) -> str:
        """The symbol and place on which the answers agree most, if that leaves enough to do."""
        table, answers = self._table, self._matches
        if len(self._open) < _FEWEST_OPEN_PLACES + (not self._lacks.any(axis=0).all()):
            return ""
        weights = {
            p: np.bincount(table.symbols[p, answers], table.weights[answers]) for p in self._open
        }
        symbols = {place: list(table.alphabet)[own.argmax()] for place, own in weights.items()}
        if not (places := [p for p in self._open if self._leaves_work(named + symbols[p])]):
            return ""
        place = max(places, key=lambda p: weights[p].max())
        symbol = self._game.show(symbols[place])
        if np.count_nonzero(weights[place]) == 1:
            return f"It has {symbol} in place {place + 1}."
        return f"The likeliest {self._game.unit} for place {place + 1} is {symbol}."

    def _repeats(self) -> str:
        word = self._table.words[self._matches[0]]
        subject = "The likeliest word" if len(self._matches) > 1 else "It"
        some = "a" if len(set(word)) < len(word) else "no"
        return f"{subject} has {some} repeated {self._game.unit}."
