"""How well some words continue a sentence, by a neural language model loaded on first use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from threading import Lock, Thread
from typing import TYPE_CHECKING

import numpy as np

from jumblesolver.core.library import Library
from jumblesolver.words import model_files
from jumblesolver.words.llama import Array, Llama
from jumblesolver.words.model_files import ModelError

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer


class Reader:
    def __init__(self, tokenizer: "CompiledTokenizer", network: Llama) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._mean = network.embeddings.mean(axis=0)
        self._turn = Lock()  # One pass uses every core, so a second at once only costs memory.

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def continuations(
        self, opening: str, groups: Iterable[Sequence[str]], budget: int
    ) -> list[list[float]]:
        """The log probability of each ending, for as many groups as fit in a budget of tokens.

        Endings share the opening, and any first tokens, as one tree that is read in one pass.
        """
        tokens = self._tokens(opening)
        parents = list(range(-1, len(tokens) - 1))
        root = len(tokens) - 1
        children: dict[tuple[int, int], int] = {}

        def plant(ending: str) -> list[tuple[int, int]]:
            *inner, last = self._tokens(ending)
            place, steps = root, []
            for token in inner:
                steps.append((place - root, token))
                if (place, token) not in children:
                    children[place, token] = len(tokens)
                    tokens.append(token)
                    parents.append(place)
                place = children[place, token]
            return [*steps, (place - root, last)]

        planted = []
        for group in groups:
            planted.append([plant(ending) for ending in group])
            if len(tokens) - root >= budget:
                break
        with self._turn:
            logits, sums = self._network.predict(tokens, parents, root)
        return [
            [float(sum(logits[row, token] - sums[row] for row, token in steps)) for steps in group]
            for group in planted
        ]

    def meanings(self, words: Sequence[str]) -> Array:
        """A unit vector for each word. Related words point in like directions."""
        table = self._network.embeddings
        vectors = np.array([table[self._tokens(f" {word}")].mean(axis=0) for word in words])
        vectors -= self._mean
        units: Array = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return units


@dataclass
class Download:
    running: bool = False
    done: int = 0
    total: int = 0
    error: str = ""


class CaptionModel:
    """The model's life on this machine: absent, downloading, on disk, or loaded."""

    def __init__(self, library: Library) -> None:
        self.name = library.model
        self.download = Download()
        self.damaged = False
        self._reader: Reader | None = None
        self._lock = Lock()

    @property
    def ready(self) -> bool:
        if self._reader:
            return True
        return not self.damaged and len(model_files.find(self.name)) == len(model_files.FILES)

    def reader(self) -> Reader:
        with self._lock:
            self._reader = self._reader or self._load()
            return self._reader

    def fetch(self, progress: model_files.Progress) -> None:
        """Download what is missing or damaged, and make sure that the result loads."""
        model_files.download(self.name, progress)
        try:
            self.reader()
        except ModelError:  # A cache without symbolic links has no hashes to say which file is bad.
            model_files.download(self.name, progress, again=True)
            self.reader()

    def fetch_in_background(self) -> None:
        if not self.download.running:
            self.download = Download(running=True)
            Thread(target=self._fetch_and_record, daemon=True).start()

    def _fetch_and_record(self) -> None:
        def record(done: int, total: int) -> None:
            self.download.done, self.download.total = done, total

        try:
            self.fetch(record)
        except ModelError as error:
            self.download.error = str(error)
        finally:
            self.download.running = False

    def _load(self) -> Reader:
        from tokenizers import Tokenizer

        files, remedy = model_files.find(self.name), model_files.remedy(self.name)
        if len(files) < len(model_files.FILES):
            state = "only partly" if files else "not"
            raise ModelError(f"The caption model is {state} on this computer. {remedy}")
        try:
            if bad := [name for name, path in files.items() if model_files.is_damaged(path)]:
                raise ValueError(f"{bad[0]} is damaged")
            tokenizer = Tokenizer.from_file(str(files[model_files.TOKENIZER])).compile()
            reader = Reader(tokenizer, Llama(files[model_files.CONFIG], files[model_files.WEIGHTS]))
            reader.continuations("A", [[" test."]], 1)
        except Exception as error:  # A bad file fails in many ways, some with no finer class.
            self.damaged = True
            raise ModelError(f"The caption model cannot be read ({error}). {remedy}") from error
        self.damaged = False
        return reader
