"""Words as arrays for the search, grouped by their letters.

Anagrams take the same letters from a pool, so the search tests each group only once.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import Evidence
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary, rarity_of
from jumblesolver.words.lexicon.anagrams import Codes, Indices, LengthIndex, code_points, spread
from jumblesolver.words.lexicon.grades import Grade
from jumblesolver.words.phrases.model import Terms
from jumblesolver.words.phrases.trigrams import Nats


class Entries(NamedTuple):
    """Words, with a row for each."""

    words: NDArray[np.object_]
    terms: Terms
    scores: Nats  # The part of its score that no neighbour changes.


class WordGroups(NamedTuple):
    """Sets of anagrams, with a row for each."""

    codes: Codes  # The letters that they take from the pool.
    starts: Indices  # Where they are among the entries.
    sizes: Indices
    counts: Indices  # How many of them make answers that no other groups makes.
    estimates: Nats  # The best score that any of them has with no neighbours.
    entries: Entries

    def take(self, rows: Indices) -> "WordGroups":
        return WordGroups._make([*(column.take(rows, 0) for column in self[:-1]), self.entries])

    def spellings(self) -> set[str]:
        """The letters of each of its words."""
        return set(map(letters_of, self.entries.words[spread(self.starts, self.sizes)[1]]))


def joined(all_groups: list[WordGroups]) -> WordGroups:
    """Stocks of rising lengths as one. Shorter words' codes are padded with zeros."""
    width = all_groups[-1].codes.shape[1]
    codes = [np.pad(s.codes, [(0, 0), (0, width - s.codes.shape[1])]) for s in all_groups]
    entries = [[column[spread(s.starts, s.sizes)[1]] for column in s.entries] for s in all_groups]
    sizes, counts, estimates = map(np.concatenate, zip(*(s[2:5] for s in all_groups), strict=True))
    columns = Entries._make(map(np.concatenate, zip(*entries, strict=True)))
    return WordGroups(
        np.concatenate(codes), sizes.cumsum() - sizes, sizes, counts, estimates, columns
    )


class WordGroupIndex:
    def __init__(self, library: Library) -> None:
        self.vocabulary = library.get(Vocabulary)
        self._shelved = cache(self._shelve)

    def within(self, letters: str, length: int, blanks: int = 0) -> WordGroups:
        """The words of a length that can be made from the letters, and so many others."""
        if shelf := self.vocabulary.index.shelf(length):
            return self._shelved(shelf).take(shelf.within(letters, blanks))
        return self.of({}, length)

    def of(
        self, by_key: Mapping[str, Sequence[str]], length: int, uncounted: Container[str] = ()
    ) -> WordGroups:
        anagrams = by_key.values()
        codes = code_points(by_key, length) if length else np.zeros((len(anagrams), 0), np.uint32)
        sizes = np.array([len(words) for words in anagrams], np.intp)
        counts = [_count(word for word in words if word not in uncounted) for words in anagrams]
        groups = self._groups(codes, np.array([*chain(*anagrams)], object), sizes)
        return groups._replace(counts=np.array(counts, np.intp))

    def _shelve(self, shelf: LengthIndex) -> WordGroups:
        groups = self._groups(shelf.codes, shelf.words, shelf.sizes)
        is_marked = ~np.fromiter(map(str.isalpha, shelf.words), bool, len(shelf.words))
        counts = shelf.sizes.copy()
        for row in np.flatnonzero(np.logical_or.reduceat(is_marked, shelf.starts)).tolist():
            counts[row] = _count(shelf.words[shelf.starts[row] :][: shelf.sizes[row]])
        return groups._replace(counts=counts)

    def _groups(self, codes: Codes, words: NDArray[np.object_], sizes: Indices) -> WordGroups:
        phrases, listed = self.vocabulary.phrases, words.tolist()
        scores = np.fromiter(map(_score_of, map(self.vocabulary.grade, listed)), float)
        entries = Entries(words, phrases.terms(listed), scores)
        starts = sizes.cumsum() - sizes
        estimates = np.maximum.reduceat(phrases.alone(entries.terms) + scores, starts)
        return WordGroups(codes, starts, sizes, sizes, estimates, entries)


def _count(words: Iterable[str]) -> int:
    """DOGS and DOG'S make one answer."""
    return len(set(map(letters_of, words)))


@cache
def _score_of(grade: Grade) -> float:
    return Evidence(rarity=rarity_of(grade)).score()
