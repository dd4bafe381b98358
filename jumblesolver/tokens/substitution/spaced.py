"""Cracking a text whose words are apart.

A beam search gives each word, in turn, every English word with its pattern of letters that agrees
with the key so far. The best keys are then judged as whole sentences, and polished by swaps.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.tokens.substitution.unspaced import LETTERS, FourGrams, Key, swaps
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.phrases.model import NOTHING, Phrases
from jumblesolver.words.phrases.trigrams import Nats

APOSTROPHE = LETTERS  # As a symbol, and as a letter. It always stands for itself.

Word = tuple[int, ...]

_UNKNOWN = -1
_WIDTH, _JUDGED, _POLISHES = 500, 300, 6
_MOST_WORDS, _MOST_CANDIDATES = 40, 5_000
_RARE_SIZE, _RARE_NATS = 55, -18.0  # For the words that the trigram model lacks.
_POSSESSIVE_NATS = -4.0
_NO_WORD_NATS, _NO_WORD_LETTER_NATS = -12.0, -2.2
_SPELLING_SHARE = 0.6  # What is no word is also charged for how oddly it is spelt.
_KEY_HASH = np.random.default_rng(0).integers(1 << 56, size=LETTERS + 1)
_ALPHABET = np.array([*ascii_lowercase, "'"])


class _Words(NamedTuple):
    letters: Indices  # A row for each word, likeliest first.
    nats: Nats


class SpacedCracker:
    def __init__(self, library: Library) -> None:
        self._library, self._phrases = library, library.get(Phrases)

    def crack(self, words: Sequence[Word], fixed: Mapping[int, int]) -> Key:
        words = words[:_MOST_WORDS]
        keys = self._beam(words, fixed)[:_JUDGED]
        keys = np.array(list(map(_completed, keys)))
        scores = self._scores(words, keys)
        key, best = keys[scores.argmax()], scores.max()
        used = {symbol for word in words for symbol in word}
        changes = swaps([symbol for symbol in range(LETTERS) if symbol not in fixed], used)
        for _ in range(_POLISHES if len(changes) else 0):
            if (scores := self._scores(words, key[changes])).max() <= best:
                break
            key, best = key[changes[scores.argmax()]], scores.max()
        return np.asarray(key)

    def _beam(self, words: Sequence[Word], fixed: Mapping[int, int]) -> Indices:
        """Keys that may lack some letters, best first."""
        keys, scores = (
            np.array([[fixed.get(s, _UNKNOWN) for s in range(LETTERS)] + [APOSTROPHE]]),
            np.zeros(1),
        )
        for word in _in_order(words, set(fixed)):
            checkpoint()
            candidates = self._candidates(word)
            letters = np.arange(LETTERS + 1)
            is_free = ~(keys[:, :, None] == letters).any(axis=1)
            fits = np.ones((len(keys), len(candidates.nats)), bool)
            for symbol in set(word):
                known = keys[:, [symbol]]
                allowed = np.where(known == _UNKNOWN, is_free, known == letters)
                fits &= allowed.take(candidates.letters[:, word.index(symbol)], axis=1)
            rows, chosen = np.divmod(np.flatnonzero(fits), max(len(candidates.nats), 1))
            gained = scores[rows] + words.count(word) * candidates.nats[chosen]
            best = np.flatnonzero(gained >= np.sort(gained)[-_WIDTH:].min(initial=np.inf))[
                : 2 * _WIDTH
            ]
            longer = keys[rows[best]]
            longer[:, word] = candidates.letters[chosen[best]]
            passed = scores + _NO_WORD_NATS + _NO_WORD_LETTER_NATS * len(word)  # It may be a name.
            keys, scores = np.concatenate([longer, keys]), np.append(gained[best], passed)
            order = np.argsort(-scores, kind="stable")
            order = order[np.sort(np.unique(keys[order] @ _KEY_HASH, return_index=True)[1])][
                :_WIDTH
            ]
            keys, scores = keys[order], scores[order]
        return keys[:, :LETTERS]

    def _candidates(self, word: Word) -> _Words:
        letters, nats = self._library.get(_words_of_length, len(word))
        fits = ((letters == APOSTROPHE) == (np.array(word) == APOSTROPHE)).all(axis=1)
        for a, b in combinations(range(len(word)), 2):
            fits &= (letters[:, a] == letters[:, b]) == (word[a] == word[b])
        return _Words(letters[fits][:_MOST_CANDIDATES], nats[fits][:_MOST_CANDIDATES])

    def _scores(self, words: Sequence[Word], keys: Indices) -> Nats:
        """The log probability of the whole text under each key."""
        checkpoint()
        phrases, listed = self._phrases, self._library.get(lexicon)
        keys = np.pad(keys, [(0, 0), (0, 1)], constant_values=APOSTROPHE)
        columns, extra = [], np.zeros(len(keys))
        for word in words:
            spellings = np.ascontiguousarray(_ALPHABET[keys[:, word]]).view(f"U{len(word)}").ravel()
            distinct, first, inverse = np.unique(spellings, return_index=True, return_inverse=True)
            columns.append(phrases.terms(distinct.tolist())[inverse])
            is_no_word = [
                not (phrases.knows(w) or w.removesuffix("'s") in listed) for w in distinct.tolist()
            ]
            spelling = self._library.get(FourGrams).of_words(keys[first][:, word] % LETTERS)
            extra += (is_no_word * spelling * _SPELLING_SHARE)[inverse]
        table = np.pad(np.column_stack(columns), [(0, 0), (2, 0)], constant_values=NOTHING)
        return np.asarray(phrases.predict(table).sum(axis=1) + extra)


def _in_order(words: Sequence[Word], known: set[int]) -> Iterator[Word]:
    """Next comes the word that shares most symbols with those before it, or else the longest."""
    left = list(dict.fromkeys(words))
    while left:
        word = max(
            left,
            key=lambda w: (
                len(w) + 2 * len(known.intersection(w)) - 1.5 * len(set(w) - known) * bool(known)
            ),
        )
        yield word
        left.remove(word)
        known = known.union(word)


def _completed(key: Indices) -> Indices:
    whole = key.copy()
    whole[key == _UNKNOWN] = np.setdiff1d(np.arange(LETTERS), key)
    return whole


def _all_words(library: Library) -> dict[str, float]:
    phrases, listed = library.get(Phrases), library.get(lexicon)
    rare = (word for word, grade in listed.items() if grade.size <= _RARE_SIZE)
    nats = phrases.alone(np.arange(len(phrases.known_words))).tolist()
    words = dict.fromkeys(rare, _RARE_NATS) | dict(zip(phrases.known_words, nats, strict=True))
    return {w: n for w, n in words.items() if w.isascii() and w.replace("'", "").isalpha()}


def _words_of_length(library: Library, length: int) -> _Words:
    every = library.get(_all_words)
    words = {f"{w}'s": n + _POSSESSIVE_NATS for w, n in every.items() if len(w) == length - 2}
    words |= {word: nats for word, nats in every.items() if len(word) == length}
    spellings = sorted(words, key=lambda word: -words[word])
    codes = np.frombuffer("".join(spellings).replace("'", "{").encode(), np.uint8)  # { follows z.
    return _Words(
        codes.reshape(-1, length).astype(np.intp) - ord("a"),
        np.array([words[w] for w in spellings]),
    )
