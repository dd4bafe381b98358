"""How likely a run of English words is."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import chain, count, repeat
from typing import NamedTuple

import numpy as np

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.grades import LARGEST_SIZE, UNGRADED, lexicon
from jumblesolver.words.lexicon.usage import unlisted
from jumblesolver.words.phrases.trigrams import WORD_BITS, Nats, Numbers, Trigrams
from jumblesolver.words.strings import MISSING, WORDS_REMEMBERED

Words = tuple[str, ...]
Terms = Numbers

END = "</s>"
NOTHING = (1 << WORD_BITS) - 1  # The term that pads a run, at either end.

# A word that the trigram model lacks is rarer than any that it has (about -17 nats).
_UNKNOWN_NATS = -15.5
_NATS_PER_SIZE = -0.05
_DERIVED = 1 << WORD_BITS
_DERIVED_NATS = -4.0


class Sentences(NamedTuple):
    """Log probabilities for some runs of words, with a row for each."""

    runs: Nats
    endings: Nats  # That a sentence stops there.
    alone: Nats  # Of the words one by one.
    rarest: Nats


class Phrases:
    """Natural-log probabilities, of many runs of words at once.

    A word is first turned into a number, its term. That is its number in the trigram model if it
    has one. Unknown words of one SCOWL size share a term. DOG'S and FISHIN' have the terms of DOG
    and FISHING, with a bit set that makes them rarer.
    """

    def __init__(self, library: Library) -> None:
        with ThreadPoolExecutor() as pool:  # With an empty cache, both take a while.
            model = pool.submit(Trigrams)
            self._grades, self._unlisted = library.get(lexicon), library.get(unlisted)
        self._model = model.result()
        self.known_words = self._model.words
        self.key = self._model.key, self._unlisted.key  # For the caches that depend on this.
        self.term = lru_cache(WORDS_REMEMBERED)(self._term)
        unknown = _UNKNOWN_NATS + _NATS_PER_SIZE * np.arange(LARGEST_SIZE + 1)
        self._alone = np.concatenate([self._model.word_nats, unknown])

    def knows(self, word: str) -> bool:
        return word in self.known_words

    def _term(self, word: str) -> int:
        if (number := self.known_words.number(word)) != MISSING:
            return number
        if word.endswith("in'"):
            return _DERIVED | self.term(word[:-1] + "g")
        if word.endswith(("'s", "s'")):
            return _DERIVED | self.term(word.rpartition("'")[0])
        grade = self._grades.get(word) or self._unlisted.get(word) or UNGRADED
        return len(self.known_words) + grade.size

    def terms_in_bulk(self, words: Sequence[str], sizes: Numbers) -> Terms:
        """A quicker `terms`, for words with no apostrophe whose SCOWL sizes are at hand."""
        numbers = dict(zip(self.known_words, count()))
        terms = np.fromiter(map(numbers.get, words, repeat(MISSING)), np.int64, len(words))
        return np.where(terms == MISSING, len(numbers) + sizes, terms)

    def terms(self, words: Iterable[str]) -> Terms:
        return np.fromiter(map(self.term, words), np.int64)

    def words(self, terms: Terms) -> Words:
        """The words that some of the model's own terms stand for."""
        return tuple(self.known_words[term] for term in terms.tolist() if term != NOTHING)

    def commonest_pairs(self, count: int) -> list[Words]:
        return list(map(self.words, self._model.commonest_pairs(count)))

    def word(self, word: str) -> float:
        """The log probability of one word, with no neighbours."""
        term = self.term(word)
        nats = float(self._alone[term & NOTHING])
        return nats + _DERIVED_NATS if term >= _DERIVED else nats

    def alone(self, terms: Terms) -> Nats:
        """The log probability of each term, with no neighbours."""
        nats = self._alone.take(terms & NOTHING, mode="clip") + _DERIVED_NATS * (terms >= _DERIVED)
        return np.where(terms == NOTHING, 0.0, nats)

    def table(self, runs: Sequence[Words], history: int = 0, width: int = 0) -> Terms:
        """The runs as rows of terms, after `history` empty places, and padded to a width."""
        width = width or max(map(len, runs), default=1)
        lengths = np.fromiter(map(len, runs), np.intp, len(runs))
        table = np.full((len(runs), history + width), NOTHING)
        table[:, history:][np.arange(width) < lengths[:, None]] = self.terms(chain(*runs))
        return table

    def predict(self, table: Terms) -> Nats:
        """The log probability of each term in a table, from the third column on."""
        numbers, scored = table & NOTHING, table[:, 2:]
        nats = self._model.predict(numbers, self._alone.take(numbers[:, 2:], mode="clip"))
        nats += _DERIVED_NATS * (scored >= _DERIVED)
        return np.where(scored == NOTHING, 0.0, nats)

    def sentences(self, runs: Sequence[Words]) -> Sentences:
        table = self.table([(*run, END) for run in runs], history=2)
        nats, ends = self.predict(table), np.fromiter(map(len, runs), np.intp)
        endings = nats[np.arange(len(runs)), ends]
        alone = self.alone(np.where(table == self.term(END), NOTHING, table))
        return Sentences(nats.sum(axis=1) - endings, endings, alone.sum(axis=1), alone.min(axis=1))
