"""Wordle over letters."""

from collections.abc import Iterable

from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library, WordSource
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.prior import Prior, likeliest_first
from jumblesolver.wordle.request import Row
from jumblesolver.wordle.result import Entry
from jumblesolver.wordle.table import WordFlags, WordTable
from jumblesolver.words.lexicon.wordfile import read_words


class LetterGame(Game):
    unit = "letter"
    guess_field = "word"
    word_lists = "dictionary", "wordle_answers", "wordle_guesses"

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

        def flags_of(word: str) -> WordFlags:
            own = prior.flags(word)
            is_listed = word in answers or bool(self._guesses)  # The game itself vouches for it.
            return WordFlags(is_name=own.is_name, is_crude=own.is_crude) if is_listed else own

        words = fitting(self._guesses or prior.words(length))
        # A game draws evenly from its own answers, so the prior only orders them.
        answers = dict.fromkeys(fitting(self._answers), 1.0)
        flags = {word: flags_of(word) for word in [*words, *answers]}
        probes = [w for w, own in flags.items() if not (own.is_unusual or own.is_crude)]
        return WordTable(length, answers if self._answers else words, probes, flags.__getitem__)

    def read_guess(self, row: Row, length: int | None) -> str:
        if "sounds" in row:
            raise InputError("sounds", "Only IPA Wordle has “sounds”. Here a guess is a “word”.")
        return self.read_symbols(row.get("word", ""), "word")

    def read_symbols(self, text: str, field: str) -> str:
        letters = "".join(self._library.fold(text).replace(",", " ").split())
        if odd := [c for c in letters if not c.isalpha()]:
            raise InputError(field, f"{excerpt(odd[0])} in {excerpt(text)} is not a letter.")
        return letters

    def show(self, symbol: str) -> str:
        return capitals(symbol)

    def name(self, word: str) -> str:
        return capitals(word)

    def written(self, word: str) -> str:
        return word

    def spellings(self, word: str) -> list[str]:
        return [word]

    def entry(self, word: str) -> Entry:
        return Entry(word=word)
