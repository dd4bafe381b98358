"""How well some words continue a sentence, by a neural language model."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate
from typing import TYPE_CHECKING

from jumblesolver.words.caption.llama import Network

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

_LEAD = "a"
_OPENING_TOKENS = 160  # The longest caption has fewer, if it is English. An emoji takes several.


class EndingScorer:
    def __init__(self, tokenizer: "CompiledTokenizer", network: Network) -> None:
        self._tokenizer, self._network = tokenizer, network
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
