"""The words that a cracked text may have, numbered from the likeliest, and a trie to find them."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from jumblesolver.ciphers.substitution.keys import APOSTROPHE, LETTERS, LONGEST_WORD, UNKNOWN, Word
from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.lexicon.grades import Lexicon, lexicon
from jumblesolver.words.phrases.model import NOTHING, Phrases

_SPELLING = re.compile(f"[a-z][a-z']{{0,{LONGEST_WORD - 1}}}")
_RAREST = 60  # A SCOWL size, for the words that the trigram model lacks.
_RAREST_OWNER_NATS = -15.0  # Commoner words may have a possessive.
_RAREST_MISTYPED_NATS = -11.5
_NO_APOSTROPHE_NATS, _SWAPPED_NATS = -1.0, -8.0
_ONE_LETTER_WORDS = "a", "i"
_DEAD_END, _ROOT = 0, 1


class Vocabulary:
    """The last number, `no_word`, stands for anything else."""

    def __init__(self, library: Library) -> None:
        phrases, listed = library.get(Phrases), library.get(lexicon)
        entry = CacheEntry("cracking-words", phrases.key, listed.key, format_number=1)
        arrays = entry.get(lambda: _build(phrases, listed))
        self.letters, self._lengths = arrays["letters"], arrays["lengths"]
        self._children, self._word_at = arrays["children"], arrays["word_at"]
        self.terms, self.nats, self.slip_nats = arrays["terms"], arrays["nats"], arrays["slip_nats"]
        self.no_word = len(self._lengths)

    def with_pattern(self, word: Word) -> Indices:
        """The words that repeat letters just where `word` repeats symbols."""
        numbers = np.flatnonzero(self._lengths == len(word))
        letters = self.letters[numbers, : len(word)]
        fits = ((letters == APOSTROPHE) == (np.array(word) == APOSTROPHE)).all(axis=1)
        for a, b in combinations(range(len(word)), 2):
            fits &= (letters[:, a] == letters[:, b]) == (word[a] == word[b])
        return np.asarray(numbers[fits])

    def starting_at(self, texts: Indices, starts: Indices) -> Indices:
        """The word of each length at each start in each text, indexed in that order.

        A word may have one unknown letter. The likeliest that fits is taken.
        """
        found = np.full((LONGEST_WORD, len(starts) * len(texts)), self.no_word)
        letters = np.pad(texts, [(0, 0), (0, LONGEST_WORD)])
        walks, nodes = np.arange(found.shape[1]), np.full(found.shape[1], _ROOT)
        unknowns = np.zeros(found.shape[1], int)
        for length, words in enumerate(found):
            ahead = letters[:, starts + length].T.ravel()
            unknowns += ahead == UNKNOWN
            tried = ahead[walks]
            branch = np.flatnonzero((tried == UNKNOWN) & (unknowns[walks] == 1))
            walks = np.append(walks, walks[branch].repeat(LETTERS))
            nodes = np.append(self._children[nodes, tried], self._children[nodes[branch], :LETTERS])
            walks, nodes = walks[nodes != _DEAD_END], nodes[nodes != _DEAD_END]
            np.minimum.at(words, walks, self._word_at[nodes])
        return found.reshape(LONGEST_WORD, len(starts), len(texts))


class _Entry(NamedTuple):
    spelling: str
    word: str  # That it means.
    slip_nats: float = 0.0


def _entries(phrases: Phrases, listed: Lexicon) -> Iterator[_Entry]:
    """Each word as it is spelt, and with the slips that people make: DONT, and TEH."""
    graded = (word for word, grade in listed.items() if grade.size <= _RAREST)
    for word in dict.fromkeys([*phrases.known_words, *graded]):
        if len(word) < 2 and word not in _ONE_LETTER_WORDS:
            continue
        yield _Entry(word, word)
        if "'" in word and len(word) > 2:
            yield _Entry(word.replace("'", ""), word, _NO_APOSTROPHE_NATS)
        if word.isalpha() and phrases.word(word) > _RAREST_OWNER_NATS:
            yield _Entry(f"{word}'s", f"{word}'s")
        if phrases.word(word) > _RAREST_MISTYPED_NATS:
            for n in range(1, len(word)):
                swapped = word[: n - 1] + word[n] + word[n - 1] + word[n + 1 :]
                yield _Entry(swapped, word, _SWAPPED_NATS)


def _build(phrases: Phrases, listed: Lexicon) -> Arrays:
    by_spelling: dict[str, _Entry] = {}
    for entry in sorted(
        _entries(phrases, listed), key=lambda e: -phrases.word(e.word) - e.slip_nats
    ):
        if _SPELLING.fullmatch(entry.spelling):
            by_spelling.setdefault(entry.spelling, entry)
    spellings, words, slip_nats = zip(*by_spelling.values(), strict=True)
    codes = np.array(spellings, f"S{LONGEST_WORD}").view(np.int8).reshape(-1, LONGEST_WORD)
    letters = np.where(codes == ord("'"), APOSTROPHE, codes - ord("a"))
    lengths, terms = np.count_nonzero(codes, axis=1), phrases.terms(words)
    return {
        "letters": letters.astype(np.int8),
        "lengths": lengths.astype(np.int8),
        "terms": np.append(terms, NOTHING),
        "slip_nats": np.array([*slip_nats, 0], np.float32),
        "nats": np.array([*(phrases.alone(terms) + slip_nats), -np.inf], np.float32),
        **_trie(letters, lengths),
    }


def _trie(letters: Indices, lengths: Indices) -> Arrays:
    """For each node, its child by each letter, and the word that ends there."""
    width = LETTERS + 2
    nodes, edges = np.full(len(lengths), _ROOT), np.zeros(0, np.intp)
    for place in range(LONGEST_WORD):
        longer = lengths > place
        steps = nodes[longer] * width + letters[longer, place] % width
        new_edges, numbers = np.unique(steps, return_inverse=True)
        nodes[longer] = _ROOT + 1 + len(edges) + numbers
        edges = np.append(edges, new_edges)
    children = np.full((_ROOT + 1 + len(edges), width), _DEAD_END, np.int32)
    children.flat[edges] = _ROOT + 1 + np.arange(len(edges))
    word_at = np.full(len(children), len(lengths))
    word_at[nodes] = np.arange(len(lengths))
    return {"children": children, "word_at": word_at}
