"""The user's choice of word lists and model, and the data that is built from them.

Every tool is handed a `Library` and asks it for data with `get`. So no words are global, and a test
can supply a list of ten.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Any, Concatenate, ParamSpec, TypeVar

from jumblesolver.core import paths
from jumblesolver.core.text import fold

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M"

WordSource = Path | tuple[str, ...]  # A file of words, or the words themselves.

T = TypeVar("T")
P = ParamSpec("P")


@dataclass(eq=False)
class Library:
    word_files: tuple[WordSource, ...] = ()
    stop_file: Path = paths.STOP_WORDS
    keep_accents: bool = False
    model: str = DEFAULT_MODEL
    wordle_answers: WordSource | None = None
    wordle_guesses: WordSource | None = None
    encoding: str = ""
    list_delimiter: str = ""
    list_header: str = ""
    list_column: str = ""
    # Notes on how the files were read, each with the list that it is about, such as "dictionary".
    notes: list[tuple[str, str]] = field(default_factory=list, init=False)
    _built: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)
    _locks: dict[Hashable, Lock] = field(default_factory=dict, init=False, repr=False)

    def get(
        self, build: Callable[Concatenate["Library", P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`build(self, ...)`, run once however many threads ask for it."""
        key = (build, args, *kwargs.items())
        with self._locks.setdefault(key, Lock()):
            if key not in self._built:
                self._built[key] = build(self, *args, **kwargs)
            built: T = self._built[key]
            return built

    @property
    def files(self) -> list[Path]:
        """Those that the user has named."""
        lists = *self.word_files, self.stop_file, self.wordle_answers, self.wordle_guesses
        return [each for each in lists if isinstance(each, Path) and each != paths.STOP_WORDS]

    def notes_on(self, *lists: str) -> list[str]:
        return [note for name, note in self.notes if name in lists]

    @property
    def list_notes(self) -> list[str]:
        return [note for _, note in self.notes]

    def fold(self, text: str) -> str:
        return fold(text, self.keep_accents)
