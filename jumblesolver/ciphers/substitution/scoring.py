"""How likely each of many keys is: by how English it makes a whole text, and by its own order.

Where the word breaks are not known, dynamic programming puts them back first. Then the trigram
model scores the words. What is no word, such as a name, is scored letter by letter.
"""

from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from jumblesolver.ciphers.substitution.four_grams import FourGrams
from jumblesolver.ciphers.substitution.keys import LETTERS, LONGEST_WORD, Ciphertext, Keys
from jumblesolver.ciphers.substitution.vocabulary import Vocabulary
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.phrases.model import NOTHING, Phrases
from jumblesolver.words.phrases.trigrams import Nats

_NO_WORD_NATS = -10.0  # Before its letters are counted.
_PATHS_KEPT = 3

_FROM_A_KEYWORD = 0.5  # The share of keys.
_SHORT_STEPS = 0.3, 0.15, 0.07  # The chance that the next symbol's letter is 1, 2 or 3 further on.

_STEP_CHANCES = np.full(LETTERS, (1 - sum(_SHORT_STEPS)) / (LETTERS - 1 - len(_SHORT_STEPS)))
_STEP_CHANCES[1 : 1 + len(_SHORT_STEPS)] = _SHORT_STEPS


class _Path(NamedTuple):
    """A way to cut the start of a text into words."""

    nats: float
    terms: tuple[int, int]  # Of its last two words.
    starts: tuple[int, ...]


class Scorer:
    def __init__(self, library: Library) -> None:
        self._phrases, self._grams = library.get(Phrases), library.get(FourGrams)
        self._vocabulary = library.get(Vocabulary)

    def scores(self, text: Ciphertext, keys: Keys) -> Nats:
        checkpoint()
        plain, vocabulary = text.decoded(keys), self._vocabulary
        size, rows = len(text.symbols), np.arange(len(keys))[:, None]
        spelling = self._spelling_so_far(plain)
        if text.starts is None:
            found = vocabulary.starting_at(plain, np.arange(size))
            starts = self._likeliest_starts(found, spelling)
            columns = np.minimum(starts, size - 1)
        else:
            found = vocabulary.starting_at(plain, text.starts)
            starts, columns = text.starts[None], np.arange(len(text.starts))[None]
        lengths = np.diff(starts, append=size)
        words = np.where(lengths > 0, found[lengths - 1, columns, rows], vocabulary.no_word)
        table = np.pad(vocabulary.terms[words], [(0, 0), (2, 0)], constant_values=NOTHING)
        nats = self._phrases.predict(table) + vocabulary.slip_nats[words]
        spelled = _NO_WORD_NATS + spelling[starts + lengths, rows] - spelling[starts, rows]
        is_no_word = (words == vocabulary.no_word) & (lengths > 0)
        return np.asarray(np.where(is_no_word, spelled, nats).sum(axis=1))

    def word_starts(self, letters: Indices) -> list[int]:
        """For one text, by a beam search in which each word is scored after those before it.

        >>> Scorer(Library()).word_starts(np.array([ord(c) - ord("a") for c in "meetmeatnoon"]))
        [0, 4, 6, 8]
        """
        vocabulary, size = self._vocabulary, len(letters)
        found = vocabulary.starting_at(letters[None], np.arange(size))[:, :, 0]
        spelling = self._spelling_so_far(letters[None])[:, 0]
        ending_at = defaultdict(list, {0: [_Path(0.0, (NOTHING, NOTHING), ())]})
        for place in range(size):
            checkpoint()
            words = found[: size - place, place]
            terms = vocabulary.terms[words].tolist()
            spelled = _NO_WORD_NATS + spelling[place + 1 :][:LONGEST_WORD] - spelling[place]
            for path in nlargest(_PATHS_KEPT, ending_at.pop(place)):
                table, starts = np.array([(*path.terms, t) for t in terms]), (*path.starts, place)
                nats = self._phrases.predict(table)[:, 0] + vocabulary.slip_nats[words]
                totals = path.nats + np.where(words == vocabulary.no_word, spelled, nats)
                for end, (total, term) in enumerate(zip(totals, terms, strict=True), place + 1):
                    ending_at[end].append(_Path(total, (path.terms[1], term), starts))
        return list(max(ending_at[size]).starts)

    def _spelling_so_far(self, plain: Indices) -> Nats:
        """The log probability of the letters before each place, with a column for each text."""
        return np.pad(self._grams.of_each_letter(plain).cumsum(axis=0), [(1, 0), (0, 0)])

    def _likeliest_starts(self, found: Indices, spelling: Nats) -> Indices:
        """A row for each text, padded with its length. Here each word is scored alone."""
        _, size, count = found.shape
        rest, next_start = np.zeros((size + 1, count)), np.full((size + 1, count), size)
        for place in reversed(range(size)):
            ends = slice(place + 1, place + 1 + LONGEST_WORD)
            as_words = self._vocabulary.nats.take(found[: size - place, place])
            as_letters = _NO_WORD_NATS + spelling[ends] - spelling[place]
            totals = np.maximum(as_words, as_letters) + rest[ends]
            rest[place], next_start[place] = totals.max(axis=0), place + 1 + totals.argmax(axis=0)
        starts = [np.zeros(count, np.intp)]
        while (following := next_start[starts[-1], np.arange(count)]).min() < size:
            starts.append(following)
        return np.column_stack(starts)


def keyword_nats(text: Ciphertext, keys: Keys) -> Nats:
    """The log of how much likelier each key is than if all keys were drawn at random.

    Many setters make a key from a keyword, with the rest of the alphabet after it in order. Then
    neighbouring symbols often stand for letters that are close together. That can settle a rare
    letter which English leaves open, as in LIVE or LIKE.

    >>> keys = np.array([[7, 8, 10, 11, 12], [7, 2, 20, 11, 0]])
    >>> keyword_nats(Ciphertext(np.arange(5), None), keys).round().tolist()
    [7.0, -1.0]
    """
    steps = np.diff(keys[:, text.used()]) % LETTERS
    odds = (_STEP_CHANCES[steps] * (LETTERS - 1)).prod(axis=1)
    return np.asarray(np.log(1 - _FROM_A_KEYWORD + _FROM_A_KEYWORD * odds))
