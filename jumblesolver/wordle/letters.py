"""Wordle over letters."""

from pathlib import Path

from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, excerpt
from jumblesolver.wordle.game import Entry, Game
from jumblesolver.wordle.prior import Prior, likeliest_first
from jumblesolver.wordle.table import Table
from jumblesolver.words.lexicon import lexicon
from jumblesolver.words.wordfile import read_words

_RAREST_PROBE = 70  # A SCOWL size. A game may well refuse a rarer word.


class LetterGame(Game):
    unit = "letter"
    guess_field = "word"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._answers = self._read(library.wordle_answers, "wordle_answers")
        self._guesses = self._read(library.wordle_guesses, "wordle_guesses")

    def _read(self, path: Path | None, field: str) -> list[str]:
        return read_words(self._library, path, field) if path else []

    def _build_table(self, length: int) -> Table:
        def fitting(words: list[str]) -> list[str]:
            return [word for word in words if len(word) == length and word.isalpha()]

        grades, prior = self._library.get(lexicon), self._library.get(Prior)
        words = probes = fitting(self._guesses or list(grades))
        if not self._guesses and not self._library.word_files:
            words = [word for word in words if grades[word].kind != "name"]
            probes = [
                word
                for word in words
                if grades[word].size <= _RAREST_PROBE and grades[word].kind != "abbreviation"
            ]
        if not self._answers:
            return Table(length, likeliest_first({w: prior.weight(w) for w in words}), probes)
        # A game draws evenly from its own answers, so the prior only orders them.
        answers = likeliest_first({word: prior.weight(word) for word in fitting(self._answers)})
        return Table(length, dict.fromkeys(answers, 1.0), [*probes, *answers])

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

    def entry(self, word: str) -> Entry:
        return {"word": word}
