"""One row of a column: the anagram search, with the score of each answer.

The scores are log odds on one scale, so answers from different letters can be compared.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from math import exp, log
from string import ascii_lowercase
from typing import Literal, NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge import titles
from jumblesolver.jumble.judge.chance import Shortlist, is_in_doubt, ranked
from jumblesolver.jumble.judge.evidence import judge
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pattern import free_shape
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.readings import single_words
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.rounds import find_titles
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.lexicon.crude import is_crude

Take = Literal["extra", "missing", "index"]

MOST_READINGS = 50
_MOST_PHRASES = 8
_KNOWN_SIZE = 60  # In SCOWL. If a row is a word up to this size, no phrases are searched for.
_UNKNOWN_ANSWER = -10.0  # The score of a row's answer being one that we lack, before its length.


class Reading(NamedTuple):
    text: str
    score: float
    letter: str = ""  # The one that is extra, or missing.


class Query(NamedTuple):
    letters: str
    take: Take | None
    sizes: tuple[int, ...]  # Of the answer's words, if they are given.


class Rows:
    """Rows are remembered, since a page sends its whole column again for every key."""

    def __init__(self, library: Library, _has_model: bool) -> None:
        """The library keeps one for each value of `_has_model`, so a download starts afresh."""
        self._library, self._vocabulary = library, library.get(Vocabulary)
        self.as_words = lru_cache(limits.COLUMN_SCRAMBLES)(self._as_words)
        self.searched: dict[Query, list[Reading]] = {}

    def _as_words(self, query: Query) -> list[Reading]:
        """The single words, if there is a known one among them."""
        found = [] if query.sizes[1:] else _for_each_bag(self._words, query)
        others = (each.text for each in found if each.text != query.letters or query.sizes)
        grades = map(self._vocabulary.grades.get, others)
        return found if any(grade and grade.size <= _KNOWN_SIZE for grade in grades) else []

    def search(self, query: Query) -> list[Reading]:
        if (found := self.searched.get(query)) is None:
            if len(self.searched) > limits.COLUMN_SCRAMBLES:
                self.searched.clear()
            found = self.searched[query] = _for_each_bag(partial(self._phrases, query), query)
        return found

    def _words(self, letters: str) -> list[Reading]:
        vocabulary = self._vocabulary
        if not (words := single_words(letters, vocabulary, ())):
            return []
        judged = judge([Hypothesis.plain((word,)) for word in words], _puzzle(letters), vocabulary)
        scored = titles.as_titles(judged, len(letters)).candidates
        return [Reading(vocabulary.own_phrases.get(c.answer, c.answer), c.score) for c in scored]

    def _phrases(self, query: Query, letters: str) -> list[Reading]:
        shortlist = find_titles(_puzzle(letters, query.sizes), self._library).shortlist
        if query.take != "extra":  # The model's scores do not compare between searches.
            shortlist = read_if_in_doubt(shortlist, self._library)
        best = shortlist.candidates[:_MOST_PHRASES]
        texts = (" ".join(each.hypothesis.printed) for each in best)
        own = self._vocabulary.own_phrases
        return [Reading(own.get(t, t), c.score) for t, c in zip(texts, best, strict=True)]


def read_if_in_doubt(shortlist: Shortlist, library: Library) -> Shortlist:
    """The language model ranks its leaders again, if it is there."""
    if not is_in_doubt(ranked(shortlist)):
        return shortlist
    read = partial(titles.as_read, shortlist)
    return library.get(CaptionModel).second_opinion(read, shortlist)[0]


def letter_scores(found: list[Reading], letters: str, take: Take | None) -> dict[str, float]:
    """The row may be a name that we lack, so no letter that it could give is ruled out."""
    possible = {"extra": letters.replace(BLANK, ""), "missing": ascii_lowercase}.get(take or "", "")
    odds = dict.fromkeys(possible, 0.0)
    unknown = _UNKNOWN_ANSWER + titles.WEIGHTS.not_found_letters * len(letters)
    for letter in possible:
        odds[letter] += exp(unknown) / len(possible)
    for letter, score in {each.letter: each.score for each in reversed(found)}.items():
        odds[letter] = odds.get(letter, 0.0) + exp(score)
    return {letter: log(each) for letter, each in odds.items()} if found else {}


def _puzzle(letters: str, sizes: tuple[int, ...] = ()) -> FinalPuzzle:
    shape = free_shape([(BLANK,) * size for size in sizes], len(letters), spare=False)
    return FinalPuzzle(combine(letters, []), shape)


def _for_each_bag(search: Callable[[str], list[Reading]], query: Query) -> list[Reading]:
    """Best first. A row is never meant to stay as it is, so that comes last, with what is crude."""
    letters, take, _ = query
    if take == "extra":
        bags = {letter: letters.replace(letter, "", 1) for letter in sorted(set(letters) - {BLANK})}
        found = [r._replace(letter=c) for c, bag in bags.items() if bag for r in search(bag)]
    elif take == "missing":
        found = [r._replace(letter=_added(r.text, letters)) for r in search(letters + BLANK)]
    else:
        found = search(letters)
    return sorted(found, key=lambda r: (letters_of(r.text) == letters, is_crude(r.text), -r.score))


def _added(text: str, letters: str) -> str:
    """If the row has unknown letters too, there is no telling which was missing."""
    added = Counter(letters_of(text)) - Counter(letters)
    return next(iter(added)) if len(added) == 1 else BLANK
