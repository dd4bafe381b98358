"""How well some words continue a sentence, by a neural language model."""

from collections.abc import Iterable, Sequence
from threading import Semaphore
from typing import TYPE_CHECKING

import numpy as np

from jumblesolver.core.jobs import queued
from jumblesolver.words.llama import Array, Llama

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

_LEAD = "a"


class Reader:
    def __init__(self, tokenizer: "CompiledTokenizer", network: Llama) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._mean = network.embeddings.mean(axis=0)
        self._turn = Semaphore()  # One pass uses every core, so a second only costs memory.
        self._lead = self._tokens(_LEAD)
        framed = self._tokens(_LEAD, special=True)
        self._start = framed[: framed.index(self._lead[0])]  # The model's start token, if any.

    def _tokens(self, text: str, special: bool = False) -> list[int]:
        encode = self._tokenizer.encode
        return list(encode(text, add_special_tokens=special, padding=None, truncation=None).ids)

    def _later_tokens(self, text: str) -> list[int]:
        """The tokens of a text that follows another. Some models spell a start differently."""
        return self._tokens(_LEAD + text)[len(self._lead) :]

    def continuations(
        self, opening: str, groups: Iterable[Sequence[str]], budget: int
    ) -> list[list[float]]:
        """The log probability of each ending, for as many groups as fit in a budget of tokens.

        Endings share the opening, and any first tokens, as one tree that is read in one pass.
        """
        tokens = self._start + self._tokens(opening)
        parents = list(range(-1, len(tokens) - 1))
        root = len(tokens) - 1
        children: dict[tuple[int, int], int] = {}

        def plant(ending: str) -> list[tuple[int, int]]:
            *inner, last = self._later_tokens(ending)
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
        with queued(self._turn):
            logits, sums = self._network.predict(tokens, parents, root)
        return [
            [float(sum(logits[row, token] - sums[row] for row, token in steps)) for steps in group]
            for group in planted
        ]

    def meanings(self, words: Sequence[str]) -> Array:
        """A unit vector for each word. Related words point in like directions."""
        table = self._network.embeddings
        vectors = np.array([table[self._later_tokens(f" {w}")].mean(axis=0) for w in words])
        vectors -= self._mean
        units: Array = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return units
