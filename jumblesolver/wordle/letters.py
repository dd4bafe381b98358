"""Wordle over letters."""

from collections.abc import Iterable

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library, WordSource
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.prior import Prior, likeliest_first
from jumblesolver.wordle.result import Entry
from jumblesolver.wordle.table import WordTable
from jumblesolver.words.lexicon.wordfile import read_words


class LetterGame(Game):
    unit = "letter"
    guess_field = "word"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._answers = self._read(library.wordle_answers, "wordle_answers")
        self._guesses = self._read(library.wordle_guesses, "wordle_guesses")

    def _read(self, path: WordSource | None, field: str) -> list[str]:
        return read_words(self._library, path, field) if path else []

    def _build_table(self, length: int) -> WordTable:
        prior = self._library.get(Prior)

        def fitting(words: Iterable[str]) -> dict[str, float]:
            found = (word for word in words if len(word) == length and word.isalpha())
            return likeliest_first({word: prior.weight(word) for word in found})

        words = fitting(self._guesses or prior.words(length))
        unusual = set() if self._guesses else set(filter(prior.is_unusual, words))
        probes = [word for word in words if word not in unusual]
        if not self._answers:
            return WordTable(length, words, probes, unusual)
        # A game draws evenly from its own answers, so the prior only orders them.
        answers = dict.fromkeys(fitting(self._answers), 1.0)
        return WordTable(length, answers, [*probes, *answers])

    def read_guess(self, fields: Fields, length: int | None) -> str:
        return self.read_symbols(fields.text("word"), f"{fields.prefix}word")

    def read_symbols(self, text: str, field: str) -> str:
        letters = "".join(self._library.fold(text).replace(",", " ").split())
        if odd := [c for c in letters if not c.isalpha()]:
            raise InputError(field, f"{excerpt(odd[0])} in {excerpt(text)} is not a letter.")
        return letters

    def show(self, symbol: str) -> str:
        return capitals(symbol)

    def name(self, word: str) -> str:
        return capitals(word)

    def spellings(self, word: str) -> list[str]:
        return [word]

    def entry(self, word: str) -> Entry:
        return Entry(word=word)
