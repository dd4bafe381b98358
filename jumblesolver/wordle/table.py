"""The words of one length as NumPy arrays, to filter them and colour many guesses at once."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.wordle.clues import Clues
from jumblesolver.words.lexicon.anagrams import code_points

Rows = NDArray[np.intp]
Patterns = NDArray[Any]  # Marks as numbers in base 3: grey 0, yellow 1, green 2.


class WordFlags(NamedTuple):
    is_unusual: bool = False  # No setter would choose it, so it counts only if nothing else fits.
    is_little_known: bool = False  # Many players would not know it.
    is_name: bool = False
    is_crude: bool = False
    is_refused: bool = False  # A game would not accept it as a guess.


class WordTable:
    """Possible answers come first, likeliest first, and then the words that are only guesses."""

    def __init__(
        self,
        length: int,
        answers: Mapping[str, float],
        probes: Sequence[str],
        flags_of: Callable[[str], WordFlags] = lambda word: WordFlags(),
    ) -> None:
        """`answers` maps each to its weight. Both they and the probes come best known first."""
        self.length = length
        self.words = list(dict.fromkeys([*answers, *probes]))
        self.weights = np.array(list(answers.values()), float)
        flags = np.array(list(map(flags_of, self.words)), bool).reshape(-1, len(WordFlags()))
        self._flags = flags
        self.is_unusual, self.is_little_known, self.is_name, self.is_crude, self.is_refused = (
            flags.T
        )
        self.is_even = len(set(answers.values())) == 1
        places = {word: row for row, word in enumerate(self.words)}
        self.probes: Rows = np.array(sorted({places[word] for word in probes}), np.intp)
        codes, symbols = np.unique(code_points(self.words, length), return_inverse=True)
        self.alphabet = {chr(code): number for number, code in enumerate(codes.tolist())}
        # A row for each place, and for each symbol, so that NumPy runs along the words.
        self.symbols = symbols.reshape(-1, length).T.astype(np.min_scalar_type(len(codes)), "C")
        self.counts = np.zeros((len(codes), len(self.words)), np.uint8)
        self.repeats = np.zeros(self.symbols.shape, np.uint8)  # Earlier copies in the same word.
        every = np.arange(len(self.words))
        for place, column in enumerate(self.symbols):
            self.repeats[place] = self.counts[column, every]
            self.counts[column, every] += 1
        self.all_green = 3**length - 1

    def with_guesses(self, guesses: Sequence[str]) -> "WordTable":
        """A table that has these words too. Every other word keeps its row."""
        if set(guesses) <= set(self.words):
            return self
        flags = dict(zip(self.words, map(WordFlags._make, self._flags), strict=True))
        answers = dict(zip(self.words, self.weights.tolist(), strict=False))
        words = [*self.words, *guesses]
        return WordTable(self.length, answers, words, lambda w: flags.get(w, WordFlags()))

    def fingerprint(self) -> str:
        parts = " ".join(self.words).encode(), self.weights.round(9).data, self.probes.data
        return hashlib.sha256(b"".join([*parts, self._flags.data])).hexdigest()

    def matches(self, clues: Clues, no_names: bool = False) -> Rows:
        keep = self._reusing(clues)
        if no_names:
            keep &= ~self.is_name
        for place, symbols in clues.not_at.items():
            for symbol in symbols & self.alphabet.keys():
                keep &= self.symbols[place] != self.alphabet[symbol]
        for symbol in clues.most.keys() & self.alphabet.keys():
            keep &= self.counts[self.alphabet[symbol]] <= clues.most[symbol]
        return np.flatnonzero(keep[: len(self.weights)])

    def usual(self, answers: Rows) -> Rows:
        """Those that are not unusual, unless that is none of them."""
        usual = answers[~self.is_unusual[answers]]
        return usual if len(usual) else answers

    def legal_in_hard_mode(self, clues: Clues) -> Rows:
        return self.probes[self._reusing(clues)[self.probes]]

    def _reusing(self, clues: Clues) -> NDArray[np.bool_]:
        """Which words keep the greens, and have each coloured symbol often enough."""
        if not clues.least.keys() <= self.alphabet.keys():
            return np.zeros(len(self.words), bool)
        keep = np.ones(len(self.words), bool)
        for place, symbol in clues.greens.items():
            keep &= self.symbols[place] == self.alphabet[symbol]
        for symbol, least in clues.least.items():
            keep &= self.counts[self.alphabet[symbol]] >= least
        return keep

    def still_legal(self, rows: Rows, guess: int, code: int) -> Rows:
        """Those of the rows that hard mode allows after one more guess has earned these marks."""
        least: dict[int, int] = {}
        for place, symbol in enumerate(self.symbols[:, guess].tolist()):
            if mark := code // 3**place % 3:
                least[symbol] = least.get(symbol, 0) + 1
            if mark == 2:
                rows = rows[self.symbols[place].take(rows) == symbol]
        for symbol, count in least.items():
            rows = rows[self.counts[symbol].take(rows) >= count]
        return rows

    def marks(self, guesses: Rows, answers: Rows) -> Patterns:
        """The marks of each guess (a column) against each answer (a row)."""
        guessed, counts = self.symbols.take(guesses, 1), self.counts.take(answers, 1).T.copy()
        green = self.symbols.take(answers, 1)[:, :, None] == guessed[:, None, :]
        repeats = self.repeats.take(guesses, 1)
        codes = np.zeros((len(answers), len(guesses)), np.min_scalar_type(self.all_green))
        for place in reversed(range(self.length)):
            # The answer's copies of a symbol go to its earlier places and to later greens first.
            taken = repeats[place]
            for later in range(place + 1, self.length):
                taken = taken + (green[later] & (guessed[later] == guessed[place]))
            codes *= 3
            codes += green[place]
            codes += green[place] | (counts.take(guessed[place], 1) > taken)
        return codes
