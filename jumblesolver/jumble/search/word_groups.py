"""Words as arrays for the search, grouped by their letters.

Anagrams take the same letters from a pool, so the search tests each group only once. It works on
the words' numbers, and spells out only the answers that it keeps.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import weigh
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import Codes, Indices, code_points, spread
from jumblesolver.words.phrases.meanings import Topic
from jumblesolver.words.phrases.model import NOTHING, Terms
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.soundalikes import Soundalikes, best_of_each
from jumblesolver.words.sounds.speech import Speech

_QUOTED_BONUS = 2.0  # Nats, in the beam's rough score of a word that is heard as another.
_MOST_HEARD, _MEANINGS = 800, 3  # Words in a quoted slot, and meanings for each.
_FREQUENCY_SHARE = 0.5


class Members(NamedTuple):
    """The words of some groups, with a row for each word."""

    numbers: Indices
    terms: Terms
    scores: Nats  # The part of its score that does not depend on the words around it.


class WordGroups(NamedTuple):
    """Groups of anagrams, with a row for each group."""

    codes: Codes  # The letters that its words take from the pool.
    starts: Indices  # The row of its first word among the members.
    sizes: Indices
    counts: Indices  # How many of its words count as different answers.
    estimates: Nats  # The best score that any of its words has on its own.
    members: Members

    def word_numbers(self) -> list[int]:
        return list(self.members.numbers[spread(self.starts, self.sizes)[1]].tolist())


def joined(parts: list[WordGroups]) -> WordGroups:
    """Groups of rising lengths as one table. Shorter words' codes are padded with zeros."""
    width = parts[-1].codes.shape[1]
    codes = [np.pad(p.codes, [(0, 0), (0, width - p.codes.shape[1])]) for p in parts]
    members = [[column[spread(p.starts, p.sizes)[1]] for column in p.members] for p in parts]
    sizes, counts, estimates = map(
        np.concatenate, zip(*((p.sizes, p.counts, p.estimates) for p in parts), strict=True)
    )
    columns = Members._make(map(np.concatenate, zip(*members, strict=True)))
    starts = sizes.cumsum() - sizes
    return WordGroups(np.concatenate(codes), starts, sizes, counts, estimates, columns)


class WordSupply:
    """The words for one search: the vocabulary's, and any that it makes up, such as DOG'S.

    Those are numbered on from the end of the vocabulary.
    """

    def __init__(self, library: Library) -> None:
        self.vocabulary, self._tables = library.get(Vocabulary), library.get(group_tables)
        self._listed = self.vocabulary.index.words
        self._library = library
        self._made_up: list[str] = []

    def spelled(self, numbers: Iterable[int]) -> list[str]:
        listed, count = self._listed, len(self._listed)
        return [listed[n] if n < count else self._made_up[n - count] for n in numbers]

    def within(self, letters: str, length: int, blanks: int = 0) -> WordGroups:
        """The words of a length that can be made from the letters and so many blanks."""
        if not (index := self.vocabulary.index.by_length.get(length)):
            return self.of({}, length)
        rows, tables = index.within(letters, blanks), self._tables
        return WordGroups(
            index.codes.take(rows, 0).astype(np.uint32),
            index.starts[rows],
            index.sizes[rows],
            tables[f"{length}/counts"][rows],
            tables[f"{length}/estimates"][rows],
            Members(tables["numbers"], self.vocabulary.terms, tables["scores"]),
        )

    def singly(self, numbers: Indices, codes: Codes) -> WordGroups:
        """Some of the vocabulary's words, given with their letters, each as a group of its own."""
        members = Members(numbers, self.vocabulary.terms[numbers], self._tables["scores"][numbers])
        estimates = self.vocabulary.phrases.alone(members.terms) + members.scores
        sizes, counts = np.ones(len(numbers), np.intp), np.zeros(len(numbers), np.intp)
        _, distinct = np.unique(codes.view(f"U{codes.shape[1]}"), return_index=True)
        counts[distinct] = 1  # DOGS and DOG'S make one answer.
        return WordGroups(codes, np.arange(len(numbers)), sizes, counts, estimates, members)

    def on_topic(self, groups: WordGroups, topic: Topic) -> WordGroups:
        """The groups, with a higher score for each word that is near the caption's subject."""
        if not (topic.is_known and len(groups.sizes)):
            return groups
        rows = spread(groups.starts, groups.sizes)[1]
        numbers, terms, scores = groups.members
        bonus = weigh(topic=topic.of_terms(terms[rows]))
        members = Members(numbers[rows], terms[rows], scores[rows] + bonus)
        return self._regrouped(groups, members, groups.sizes)

    def _regrouped(self, groups: WordGroups, members: Members, sizes: Indices) -> WordGroups:
        starts, alone = sizes.cumsum() - sizes, self.vocabulary.phrases.alone(members.terms)
        estimates = np.maximum.reduceat(alone + members.scores, starts)
        return groups._replace(starts=starts, sizes=sizes, estimates=estimates, members=members)

    def with_soundalikes(self, groups: WordGroups) -> WordGroups:
        """The groups for quoted boxes, with each word also as the words that it sounds like.

        So the beam keeps "THYME" WAS ON THEIR SIDE, although THYME is rare.
        """
        phrases, speech = self.vocabulary.phrases, self._library.get(Speech)
        rows = spread(groups.starts, groups.sizes)[1]
        tried = (-groups.members.scores[rows]).argsort(kind="stable")[:_MOST_HEARD]
        words = self.spelled(groups.members.numbers[rows[tried]].tolist())
        matches = self._library.get(Soundalikes).alike(list(map(speech.sounds, words)))
        heard, terms = tried[matches.runs], matches.terms[:, 0]
        scores = _QUOTED_BONUS + weigh(sound=matches.sound, kind_of_sound=matches.kind_of_sound)
        is_other = (matches.terms[:, 1] == NOTHING) & (terms != groups.members.terms[rows[heard]])
        (others,) = is_other.nonzero()
        promise = scores[others] + _FREQUENCY_SHARE * phrases.alone(terms[others])
        best = others[best_of_each(promise, matches.runs[others], _MEANINGS)]
        return self._with_meanings(groups, heard[best], terms[best], scores[best])

    def _with_meanings(
        self, groups: WordGroups, heard: Indices, terms: Terms, scores: Nats
    ) -> WordGroups:
        """Add members: copies of some, counted through the groups, with other terms."""
        if not len(heard):
            return groups
        owners, rows = spread(groups.starts, groups.sizes)
        numbers, own_terms, own_scores = groups.members
        owners = np.append(owners, owners[heard])
        order, sizes = owners.argsort(kind="stable"), np.bincount(owners)
        members = Members(
            np.append(numbers[rows], numbers[rows[heard]])[order],
            np.append(own_terms[rows], terms)[order],
            np.append(own_scores[rows], own_scores[rows[heard]] + scores)[order],
        )
        return self._regrouped(groups, members, sizes)

    def of(
        self, by_key: Mapping[str, Sequence[str]], length: int, uncounted: Container[str] = ()
    ) -> WordGroups:
        """Groups of any words, by the `length` letters that they take from the pool."""
        phrases, groups, words = (
            self.vocabulary.phrases,
            by_key.values(),
            [*chain(*by_key.values())],
        )
        codes = code_points(by_key, length) if length else np.zeros((len(groups), 0), np.uint32)
        sizes = np.array([len(group) for group in groups], np.intp)
        counts = [_count(word for word in group if word not in uncounted) for group in groups]
        numbers = len(self._listed) + len(self._made_up) + np.arange(len(words))
        self._made_up += words
        scores = weigh(rarity=np.fromiter(map(self.vocabulary.rarity, words), float))
        members, starts = Members(numbers, phrases.terms(words), scores), sizes.cumsum() - sizes
        estimates = np.maximum.reduceat(phrases.alone(members.terms) + scores, starts)
        return WordGroups(codes, starts, sizes, np.array(counts, np.intp), estimates, members)


def group_tables(library: Library) -> Arrays:
    """The `counts` and `estimates` of all the vocabulary's groups, and its words' `scores`."""
    vocabulary = library.get(Vocabulary)
    entry = CacheEntry("word-groups", vocabulary.key, format_number=1)
    return entry.get(lambda: _build(vocabulary))


def _build(vocabulary: Vocabulary) -> Arrays:
    words, scores = vocabulary.index.words, weigh(rarity=vocabulary.rarities)
    alone = vocabulary.phrases.alone(vocabulary.terms) + scores
    is_marked = np.bincount(vocabulary.marked, minlength=len(words)) > 0
    tables: dict[str, NDArray[Any]] = {
        "numbers": np.arange(len(words), dtype="i4"),
        "scores": scores,
    }
    for length, (*_, starts, sizes) in vocabulary.index.by_length.items():
        end, counts = starts[-1] + sizes[-1], sizes.copy()
        for row in np.flatnonzero(np.logical_or.reduceat(is_marked[:end], starts)).tolist():
            counts[row] = _count(words.take(range(starts[row], starts[row] + sizes[row])))
        tables[f"{length}/counts"] = counts
        tables[f"{length}/estimates"] = np.maximum.reduceat(alone[:end], starts).astype("f4")
    return tables


def _count(words: Iterable[str]) -> int:
    """DOGS and DOG'S make one answer."""
    return len(set(map(letters_of, words)))
