"""Likely keys for a text: by its words if they are apart, or else by runs of four letters."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from jumblesolver.ciphers.substitution.four_grams import FourGrams
from jumblesolver.ciphers.substitution.keys import (
    APOSTROPHE,
    LETTERS,
    UNKNOWN,
    Ciphertext,
    Fixed,
    Keys,
    Word,
    completed,
    free_symbols,
    swaps,
)
from jumblesolver.ciphers.substitution.vocabulary import Vocabulary
from jumblesolver.core.jobs import checkpoint
from jumblesolver.words.lexicon.anagrams import Indices

# For the search by words.
_UNASSIGNED = UNKNOWN  # The letter of a symbol that the search has not yet reached.
_WIDTH = 500
_MOST_WORDS, _MOST_CANDIDATES = 40, 5_000
_NO_WORD_NATS, _NO_WORD_LETTER_NATS = -12.0, -2.2  # For passing over a word, as perhaps a name.
_COLUMNS = np.array([*range(LETTERS), UNKNOWN, APOSTROPHE])  # So each letter is its own index.
_KEY_HASH = np.random.default_rng(0).integers(1 << 56, size=len(_COLUMNS))

# For the climbs.
_MOST_SYMBOLS = 500
_STEPS = 200_000_000  # A step scores one run of four letters.
_MOST_CLIMBS, _AGREEING_CLIMBS = 150, 4


def keys_by_words(text: Ciphertext, fixed: Fixed, vocabulary: Vocabulary, put_off: int) -> Keys:
    """A beam search gives each word, in turn, every English word that fits it and the key so far.

    A name among the first words misleads the search, so `put_off` of them are taken last.
    """
    assert text.starts is not None
    every = (tuple(word.tolist()) for word in np.split(text.symbols, text.starts[1:]))
    words = [word for word in every if UNKNOWN not in word][:_MOST_WORDS]
    keys = np.array([[*(fixed.get(s, _UNASSIGNED) for s in range(LETTERS)), UNKNOWN, APOSTROPHE]])
    scores = np.zeros(1)
    last = list(islice(_in_order(words, set(fixed)), put_off))
    for word in [*_in_order([w for w in words if w not in last], set(fixed)), *last]:
        checkpoint()
        candidates = vocabulary.with_pattern(word)[:_MOST_CANDIDATES]
        spellings = vocabulary.letters[candidates, : len(word)]
        rows, chosen = _agreeing(keys, word, spellings)
        gained = scores[rows] + words.count(word) * vocabulary.nats[candidates][chosen]
        least = np.sort(gained)[-_WIDTH:].min(initial=np.inf)
        best = np.flatnonzero(gained >= least)[: 2 * _WIDTH]
        longer = keys[rows[best]]
        longer[:, word] = spellings[chosen[best]]
        passed = scores + words.count(word) * (_NO_WORD_NATS + _NO_WORD_LETTER_NATS * len(word))
        keys, scores = np.concatenate([longer, keys]), np.append(gained[best], passed)
        order = np.argsort(-scores, kind="stable")
        kept = order[np.sort(np.unique(keys[order] @ _KEY_HASH, return_index=True)[1])][:_WIDTH]
        keys, scores = keys[kept], scores[kept]
    found = ({s: letter for s, letter in enumerate(key) if letter >= 0} for key in keys.tolist())
    return np.array(list(map(completed, found)))


def _agreeing(keys: Keys, word: Word, spellings: Indices) -> tuple[Indices, Indices]:
    """Each pair of a key so far and a spelling of the word that agree, as two lists of rows."""
    is_free = ~(keys[:, :, None] == _COLUMNS).any(axis=1)
    fits = np.ones((len(keys), len(spellings)), bool)
    for symbol in set(word):
        known = keys[:, [symbol]]
        allowed = np.where(known == _UNASSIGNED, is_free, known == _COLUMNS)
        fits &= allowed.take(spellings[:, word.index(symbol)], axis=1)
    return np.divmod(np.flatnonzero(fits), max(len(spellings), 1))


def _in_order(words: Sequence[Word], known: set[int]) -> Iterator[Word]:
    """First comes the longest word, and then the one with most old symbols and fewest new."""

    def promise(word: Word) -> float:
        if not known:
            return len(word)
        return len(word) + 2 * len(known.intersection(word)) - 1.5 * len(set(word) - known)

    left = list(dict.fromkeys(words))
    while left:
        yield (word := max(left, key=promise))
        left.remove(word)
        known = known.union(word)


def keys_by_four_grams(text: Ciphertext, fixed: Fixed, grams: FourGrams, seed: int) -> Keys:
    """The top of each climb, which swaps two letters of the key for as long as that helps.

    Climbs start from shuffles of the best key so far, and end once several reach the same top.
    """
    symbols, free = text.symbols[text.symbols >= 0][:_MOST_SYMBOLS], free_symbols(fixed)
    changes, best = swaps(free, text.used()), completed(fixed)
    chance = np.random.default_rng(seed)
    tops, best_score, agreeing, steps = [best], -np.inf, 0, 0
    for climb in range(_MOST_CLIMBS if len(changes) else 0):
        key, score, is_fresh = best.copy(), -np.inf, climb % 2 == 1
        moved = chance.permutation(free)[: len(free) if is_fresh else len(free) // 2]
        key[moved] = chance.permutation(key[moved])
        while (scores := grams.from_the_fourth(key[changes.T][symbols]).sum(0)).max() > score:
            checkpoint()
            key, score = key[changes[scores.argmax()]], scores.max()
            steps += len(changes) * len(symbols)
        tops.append(key)
        if score > best_score:
            best, best_score, agreeing = key, score, 1
        elif score == best_score and is_fresh:
            agreeing += 1
        if agreeing == _AGREEING_CLIMBS or steps > _STEPS:
            break
    return np.array(tops)
