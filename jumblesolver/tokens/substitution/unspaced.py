"""Cracking a text that has no spaces, by hill climbing on runs of four letters.

Each climb swaps two letters of the key for as long as that helps. Climbs start from shuffles of the
best key so far, and end once several have reached the same top.
"""

from collections.abc import Container, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.phrases.trigrams import Nats

LETTERS = 26

Key = Indices  # The letter for each symbol. It always has all 26.

_MOST_SYMBOLS = 500
_STEPS = 200_000_000  # A step scores one run of four letters.
_MOST_CLIMBS, _AGREEING_CLIMBS = 150, 4
_SAMPLED_WORDS, _TEMPER = 500_000, 0.9  # Speech, which the model knows, has more little words.
_SMOOTHING = 8.0


class FourGrams:
    """The log probability of a letter after three others, from a long text of random words."""

    def __init__(self, library: Library) -> None:
        phrases = library.get(Phrases)
        arrays = CacheEntry(__name__, "four-grams", phrases.key).get(lambda: _build(phrases))
        self._nats, self._pair_nats = arrays["nats"], arrays["pair_nats"]

    def of_texts(self, texts: NDArray[Any]) -> Nats:
        pairs = texts[:, :-1] * LETTERS + texts[:, 1:]
        return np.asarray(self._nats.take(pairs[:, :-2] * LETTERS**2 + pairs[:, 2:]).sum(axis=1))

    def of_letters(self, capitals: str) -> float:
        return float(self.of_words(np.array([[ord(c) - ord("A") for c in capitals]]))[0])

    def of_words(self, words: Indices) -> Nats:
        """Rougher, but it works for any length."""
        return np.asarray(self._pair_nats[words[:, :-1], words[:, 1:]].sum(axis=1))


def _build(phrases: Phrases) -> Arrays:
    words = np.array([word.replace("'", "") for word in phrases.known_words], object)
    weights = np.exp(_TEMPER * phrases.alone(np.arange(len(words))))
    weights *= [word.isalpha() and word.isascii() for word in words]
    text = "".join(
        np.random.default_rng(0).choice(words, _SAMPLED_WORDS, p=weights / weights.sum())
    )
    letters = np.frombuffer(text.encode(), np.uint8).astype(np.int32) - ord("a")
    chances, runs, tables = np.full(LETTERS, 1 / LETTERS), letters, []
    for size in range(1, 5):
        counts = np.bincount(runs, minlength=LETTERS**size).reshape((LETTERS,) * size)
        chances = (counts + _SMOOTHING * chances) / (counts.sum(-1, keepdims=True) + _SMOOTHING)
        tables.append(np.log(chances).astype(np.float32))
        runs = runs[:-1] * LETTERS + letters[size:]
    return {"nats": tables[3].ravel(), "pair_nats": tables[1]}


def swaps(free: Sequence[int], used: Container[int]) -> Indices:
    """For each swap that would change the text, the new order of a key's letters.

    >>> swaps([0, 1, 2], used={2})[:, :3].tolist()
    [[2, 1, 0], [0, 2, 1]]
    """
    pairs = [pair for pair in combinations(free, 2) if pair[0] in used or pair[1] in used]
    orders = np.tile(np.arange(LETTERS), (len(pairs), 1))
    for order, (a, b) in zip(orders, pairs, strict=True):
        order[[a, b]] = b, a
    return orders


def crack_unspaced(symbols: Sequence[int], fixed: Mapping[int, int], grams: FourGrams) -> Key:
    text, chance = np.array(symbols[:_MOST_SYMBOLS]), np.random.default_rng(0)
    free = [symbol for symbol in range(LETTERS) if symbol not in fixed]
    changes, best = swaps(free, set(text.tolist())), np.zeros(LETTERS, np.int32)
    best[list(fixed)], best[free] = (
        list(fixed.values()),
        np.setdiff1d(range(LETTERS), [*fixed.values()]),
    )
    top, agreeing, steps = -np.inf, 0, 0
    for climb in range(_MOST_CLIMBS if len(changes) else 0):
        key, score = best.copy(), -np.inf
        moved = chance.permutation(free)[: len(free) if climb % 2 else len(free) // 2]
        key[moved] = chance.permutation(key[moved])
        while (scores := grams.of_texts(key[changes][:, text])).max() > score:
            checkpoint()
            key, score = key[changes[scores.argmax()]], scores.max()
            steps += len(changes) * len(text)
        agreeing = 1 if score > top else agreeing + (score == top and climb % 2)
        best, top = (key, score) if score > top else (best, top)
        if agreeing == _AGREEING_CLIMBS or steps > _STEPS:
            break
    return best.astype(np.intp)
