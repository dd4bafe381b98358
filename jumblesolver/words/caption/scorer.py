"""How well some words continue a sentence, by a neural language model."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np

from jumblesolver.words.caption.llama import Array, Network

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

_LEAD = "a"
_OPENING_TOKENS = 160  # The longest caption has fewer, if it is English. An emoji takes several.
_MEANINGS_REMEMBERED = 4_000


class EndingScorer:
    def __init__(self, tokenizer: "CompiledTokenizer", network: Network) -> None:
        self._tokenizer, self._network = tokenizer, network
        self._meaning = lru_cache(_MEANINGS_REMEMBERED)(self._find_meaning)
        self._lead = self._tokens(_LEAD)
        framed = self._tokens(_LEAD, special=True)
        self._start = framed[: framed.index(self._lead[0])]  # The model's start token, if any.

    def _tokens(self, text: str, special: bool = False) -> list[int]:
        encode = self._tokenizer.encode
        return list(encode(text, add_special_tokens=special, padding=None, truncation=None).ids)

    def _later_tokens(self, text: str) -> list[int]:
        """The tokens of a text that follows another. Some models spell a start differently."""
        return self._tokens(_LEAD + text)[len(self._lead) :]

    def affordable(self, groups: Iterable[Sequence[str]], budget: int) -> int:
        """How many groups of endings use up a budget of tokens. Shared tokens count once."""
        beginnings: set[tuple[int, ...]] = set()
        count = 0
        for group in groups:
            count += 1
            for tokens in map(self._later_tokens, group):
                beginnings.update(tuple(tokens[:size]) for size in range(len(tokens)))
            if len(beginnings) >= budget:
                break
        return count

    def continuations(self, texts: Iterable[tuple[str, Iterable[str]]]) -> list[dict[str, float]]:
        """For each opening, the log probability of each of its endings.

        A pass has a high fixed cost, so all are read in one, as trees that share first tokens.
        """
        places: dict[tuple[int, int], int] = {}  # By the parent's place and the token.

        def add_token(place: int, token: int) -> int:
            return places.setdefault((place, token), len(places))

        def branch(root: int, ending: str) -> list[tuple[int, int]]:
            """Each token of the ending, with the place that predicts it."""
            later = self._later_tokens(ending)
            return list(zip(accumulate(later[:-1], add_token, initial=root), later, strict=True))

        trees = []
        for opening, endings in texts:
            root = reduce(add_token, self._start + self._tokens(opening)[-_OPENING_TOKENS:], -1)
            trees.append({ending: branch(root, ending) for ending in endings})
        steps = list({step for tree in trees for path in tree.values() for step in path})
        parents, tokens = map(list, zip(*places, strict=True))
        nats = dict(zip(steps, self._network.predict(tokens, parents, steps), strict=True))
        return [{end: sum(nats[step] for step in tree[end]) for end in tree} for tree in trees]

    def meanings(self, words: Sequence[str]) -> Array:
        """A unit vector for each word. Related words point in like directions.

        It is the mean of the word's tokens, so a word that is cut into scraps is near to nothing.
        """
        return np.array(list(map(self._meaning, words)))

    def _find_meaning(self, word: str) -> Array:
        vector = self._centred(self._later_tokens(f" {word}"))
        vector -= self._fragment_direction * (vector @ self._fragment_direction)
        unit: Array = vector / np.linalg.norm(vector)
        return unit

    def _centred(self, tokens: list[int]) -> Array:
        mean: Array = self._network.embeddings[tokens].mean(0, np.float32)
        return mean - self._network.mean_embedding

    @cached_property
    def _fragment_direction(self) -> Array:
        """What the commonest tokens share. Left in, it makes all words of several tokens alike."""
        count = len(self._network.embeddings)
        vector = self._centred(list(range(count // 240, count // 40 + 1)))
        unit: Array = vector / np.linalg.norm(vector)
        return unit
