"""The log probability of a letter after three others, from a long text of random words."""

import numpy as np

from jumblesolver.ciphers.substitution.keys import LETTERS
from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.phrases.trigrams import Nats

_SAMPLED_WORDS = 500_000
_FREQUENCY_EXPONENT = 0.9  # Below 1, since the model knows speech, which has more short words.
_SMOOTHING = 8.0
_BEFORE = [ord(letter) - ord("a") for letter in "and"]  # What a text is taken to follow.
_FOR_NO_LETTER = ord("e") - ord("a")


class FourGrams:
    def __init__(self, library: Library) -> None:
        phrases = library.get(Phrases)
        entry = CacheEntry("four-grams", phrases.key, format_number=1)
        self._nats = entry.get(lambda: _build(phrases))["nats"]

    def of_each_letter(self, texts: Indices) -> Nats:
        """Takes a text in each row, and gives one in each column. What is no letter counts as E."""
        before = np.broadcast_to(_BEFORE, (len(texts), len(_BEFORE)))
        letters = np.hstack([before, np.where(texts < 0, _FOR_NO_LETTER, texts)])
        return self.from_the_fourth(letters.T)

    def from_the_fourth(self, columns: Indices) -> Nats:
        """This is quicker, for texts that are all letters, with a column for each."""
        pairs = columns[:-1] * LETTERS + columns[1:]
        return np.asarray(self._nats.take(pairs[:-2] * LETTERS**2 + pairs[2:]))


def _build(phrases: Phrases) -> Arrays:
    words = np.array([word.replace("'", "") for word in phrases.known_words], object)
    weights = np.exp(_FREQUENCY_EXPONENT * phrases.alone(np.arange(len(words))))
    weights *= [word.isalpha() and word.isascii() for word in words]
    text = "".join(
        np.random.default_rng(0).choice(words, _SAMPLED_WORDS, p=weights / weights.sum())
    )
    letters = np.frombuffer(text.encode(), np.uint8).astype(np.int32) - ord("a")
    chances, runs = np.full(LETTERS, 1 / LETTERS), letters
    for size in range(1, 5):
        counts = np.bincount(runs, minlength=LETTERS**size).reshape((LETTERS,) * size)
        chances = (counts + _SMOOTHING * chances) / (counts.sum(-1, keepdims=True) + _SMOOTHING)
        runs = runs[:-1] * LETTERS + letters[size:]
    return {"nats": np.log(chances).astype(np.float32).ravel()}
