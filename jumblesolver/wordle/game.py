"""What the engine needs to know about a game's symbols."""

from abc import ABC, abstractmethod
from threading import Lock

from jumblesolver.core.jobs import checkpoint
from jumblesolver.wordle.clues import Clues
from jumblesolver.wordle.request import Row
from jumblesolver.wordle.result import Entry
from jumblesolver.wordle.table import WordTable


class Game(ABC):
    unit: str  # What a symbol is called.
    guess_field: str
    word_lists: tuple[str, ...] = ("dictionary",)  # Those that its words come from.

    def __init__(self) -> None:
        self._tables: dict[int, WordTable] = {}
        self._lock = Lock()

    def table(self, length: int) -> WordTable:
        with self._lock:
            if length not in self._tables:
                checkpoint()  # While it waited, the user may have gone on to another length.
                self._tables[length] = self._build_table(length)
            return self._tables[length]

    def row_of(self, typed: str) -> Row:
        """A guess that was typed into a single box."""
        return Row(word=typed)

    def nearest(self, clues: Clues) -> list[Entry]:
        """Where no word fits, those that would if the game wrote them a little differently."""
        return []

    @abstractmethod
    def _build_table(self, length: int) -> WordTable: ...

    @abstractmethod
    def read_guess(self, row: Row, length: int | None) -> str:
        """One guess, with a character for each symbol. The length settles any doubt."""

    @abstractmethod
    def read_symbols(self, text: str, field: str) -> str:
        """Some symbols in no particular order, such as the greys."""

    @abstractmethod
    def show(self, symbol: str) -> str: ...

    @abstractmethod
    def name(self, word: str) -> str:
        """A word as a sentence mentions it."""

    @abstractmethod
    def written(self, word: str) -> str:
        """Any guess, as a request would give it."""

    @abstractmethod
    def spellings(self, word: str) -> list[str]: ...

    @abstractmethod
    def entry(self, word: str) -> Entry:
        """A word as the result lists it."""
