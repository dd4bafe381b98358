"""Choosing words that can carry the answer's letters.

The user's own words come first. Others are dealt from the level's words, one at a time. Each has
the rarest letter that still needs a home, and enough of the others. A deal that runs out of words
is begun again, allowing each word more circles.
"""

import math
from collections import Counter
from collections.abc import Callable, Container, Sequence
from itertools import cycle, islice
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.text import capitals, counted
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.request import Circles
from jumblesolver.maker.circles import Shares, share_out
from jumblesolver.maker.levels import LevelWords
from jumblesolver.maker.plan import Plan
from jumblesolver.words.lexicon.anagrams import key_of

_DEALS = 24
_DEALS_AT_USUAL_LENGTHS = 12
_DEALS_PER_EXTRA_CIRCLE = 4
_MOST_EXTRA_SCRAMBLES = 3
_RAREST_LETTER_MERIT = 2  # Having it is worth this many other letters.
_USUAL_PLAIN_SQUARES = 1.5  # In each word.


class Dealt(NamedTuple):
    word: str
    circles: Circles


def lacking(letters: Sequence[str], words: Sequence[str]) -> list[str]:
    """The letters that the words' circles cannot supply.

    >>> lacking("goodjob", ["dog", "bee"])
    ['o', 'o', 'j']
    """
    return list((Counter(letters) - Counter("".join(without_twins(words)))).elements())


def without_twins(words: Sequence[str]) -> list[str]:
    """Those that may have circles. Twins have the same letters, so a player could swap their rows.

    >>> without_twins(["there", "cat", "three"])
    ['cat']
    """
    keys = Counter(map(key_of, words))
    return [word for word in words if keys[key_of(word)] == 1]


class Dealer:
    def __init__(self, plan: Plan, level: LevelWords) -> None:
        self._request, self._level, self._chance = plan, level, Random(plan.seed)
        self._letters = sorted(plan.answer.letters, key=lambda letter: level.letter_uses[letter])
        self._fewest_left = self._letters

    def deal(self, own_words: Sequence[str]) -> list[Dealt]:
        """One of the user's words is dropped only if the number of scrambles demands it."""
        chosen, count = self._request.chosen, self._request.count
        own = [word for word in own_words if word not in chosen]
        if places := count or len(chosen):
            places = max(places - len(list(filter(None, chosen))), 0)
            own = self._most_useful_first(own)[:places]
        else:
            own = own[: limits.SHEET_WORDS]
        counts = self._counts(own)
        for used in range(len(own), -1, -1):
            shuffled = self._chance.sample(own[:used], used)
            for count in counts:
                for attempt in range(_DEALS):
                    checkpoint()
                    if dealt := self._attempt(_filled(chosen, shuffled, count), attempt):
                        return dealt
        raise InputError("answer", self._trouble(counts[-1]))

    def exchanged(
        self, dealt: list[Dealt], staying: Container[str], scrambles: Callable[[str], list[str]]
    ) -> list[Dealt]:
        """Each word gives way to another, if one has its length and its circled letters."""
        new = dealt.copy()
        for place, (word, circles) in enumerate(new):
            if word in staying:
                continue
            letters, taken = list(circled(word, circles)), [each.word for each in new]
            others = (
                other for other in self._having(letters, len(word)) if self._is_free(other, taken)
            )
            if other := next(filter(scrambles, others), ""):
                new[place] = Dealt(other, self._circles(other, letters))
        return new

    def _most_useful_first(self, words: list[str]) -> list[str]:
        """Each next word has the most of the answer's letters that the earlier ones lack."""
        rest, kept = self._chance.sample(words, len(words)), list(self._request.chosen)
        ordered: list[str] = []
        while rest and (needed := lacking(self._letters, kept + ordered)):
            ordered.append(min(rest, key=lambda word: len(lacking(needed, [word]))))
            rest.remove(ordered[-1])
        return ordered + rest

    def _counts(self, own: list[str]) -> range:
        """The numbers of scrambles to try. Without a requested count, a few extra are allowed."""
        plan, lengths = self._request, self._request.level.lengths
        if plan.count:
            return range(plan.count, plan.count + 1)
        circles_each = sum(lengths) / len(lengths) - _USUAL_PLAIN_SQUARES
        least = len(own) + math.ceil(len(lacking(self._letters, own)) / circles_each)
        if plan.chosen:
            least = len(plan.chosen)
        elif not own:
            least = min(max(least, len(lengths)), len(self._letters))
        least = min(max(least, 1), limits.SCRAMBLES)
        return range(least, min(least + _MOST_EXTRA_SCRAMBLES, limits.SCRAMBLES) + 1)

    def _attempt(self, words: list[str], attempt: int) -> list[Dealt] | None:
        """An empty word is one to deal."""
        own = [word for word in words if word in self._request.own_words]
        share = len(lacking(self._letters, own)) / max(len(words) - len(own), 1)
        most_circles = math.ceil(share) + attempt // _DEALS_PER_EXTRA_CIRCLE
        lengths = sorted(islice(cycle(self._request.level.lengths[::-1]), len(words)))
        while "" in words:
            left = self._shares(list(filter(None, words)), most_circles).left
            place = words.index("")
            length = lengths[place] if attempt < _DEALS_AT_USUAL_LENGTHS else None
            if not (word := self._next_word(left, length, words)):
                return None
            words[place] = word
        shares = self._shares(words)
        self._fewest_left = min(self._fewest_left, shares.left, key=len)
        circles = map(self._circles, words, shares.circled)
        dealt = [Dealt(*pair) for pair in zip(words, circles, strict=True)]
        is_last = attempt == _DEALS - 1
        return dealt if not shares.left and (is_last or self._is_well_hidden(dealt)) else None

    def _shares(self, words: list[str], most_circles: int = limits.SCRAMBLE_LETTERS) -> Shares:
        """Every word keeps a plain square, unless it is the user's and every letter is needed."""
        own, circleable = self._request.own_words, without_twins(words)
        rooms = {word: min(len(word) - 1, most_circles) for word in circleable}
        shares = share_out(self._letters, words, rooms)
        if shares.left and (full := {word: len(word) for word in circleable if word in own}):
            return share_out(self._letters, words, rooms | full)
        return shares

    def _is_well_hidden(self, dealt: list[Dealt]) -> bool:
        """The circles do not spell the answer in order, and in a usual puzzle each word has one."""
        letters = self._request.answer.letters
        if "".join(circled(*each) for each in dealt) == letters and len(set(letters)) > 1:
            return False
        is_usual = not self._request.own_words and len(dealt) <= len(letters)
        return not is_usual or all(circles for _, circles in dealt)

    def _next_word(self, left: list[str], length: int | None, words: list[str]) -> str:
        """One that supplies its share of the letters that are left, or else as many as any does."""
        level, needed = self._level, left or self._letters or list(ascii_lowercase)
        supplied = np.minimum(level.counts, _letter_counts(needed)).sum(axis=1)
        supplied = np.minimum(supplied, level.lengths - 1)
        if length:
            supplied[level.lengths != length] = 0
        share = max(math.ceil(len(left) / words.count("")), 1)
        noise = np.random.default_rng(self._chance.getrandbits(32)).random(len(supplied))
        merits = np.minimum(supplied, share) + noise
        if left:
            has_rarest = level.counts[:, max(ascii_lowercase.find(left[0]), 0)] > 0
            merits[has_rarest] += _RAREST_LETTER_MERIT
        for row in np.argsort(-merits).tolist():
            word: str = level.words[row]
            if supplied[row] and self._is_free(word, words):
                return word
        return ""

    def _having(self, letters: list[str], length: int) -> list[str]:
        """The words of a length that have some letters, in a random order."""
        level = self._level
        has_them = np.minimum(level.counts, _letter_counts(letters)).sum(axis=1) == len(letters)
        words = [level.words[row] for row in np.flatnonzero(has_them & (level.lengths == length))]
        return self._chance.sample(words, len(words))

    def _is_free(self, word: str, taken: list[str]) -> bool:
        is_new = key_of(word) not in map(key_of, taken) and word not in self._request.leave_out
        return is_new and not self._request.answer.is_given_away_by(word)

    def _circles(self, word: str, letters: list[str]) -> Circles:
        places: list[int] = []
        for letter, copies in sorted(Counter(letters).items()):
            having = [place for place, own in enumerate(word, 1) if own == letter]
            places += Random(f"{self._request.seed} {word}").sample(having, copies)
        return tuple(sorted(places))

    def _trouble(self, count: int) -> str:
        outside = lacking(self._letters, list(self._request.own_words))
        unknown = [letter for letter in outside if not self._level.letter_uses[letter]]
        if not (letters := ", ".join(capitals("".join(sorted(unknown or self._fewest_left))))):
            return f"There are too few words for {counted(count, 'scramble')}."
        cures = [
            "add words of your own that have them",
            "give a word free by putting it in [brackets]",
        ]
        if any(self._request.chosen):
            cures.insert(0, "keep fewer words")
        elif count < limits.SCRAMBLES and not unknown:
            cures.insert(0, "use more scrambles or a harder level")
        which = f"No room was found for {letters} in {counted(count, 'scramble')}"
        return f"{which}. You could {', or '.join(cures)}."


def _letter_counts(letters: list[str]) -> NDArray[np.int8]:
    return np.array([letters.count(letter) for letter in ascii_lowercase], np.int8)


def _filled(chosen: Sequence[str], others: Sequence[str], count: int) -> list[str]:
    """
    >>> _filled(["", "kept"], ["own"], 3)
    ['own', 'kept', '']
    """
    rest = iter(others)
    return [word or next(rest, "") for word in [*chosen, *[""] * count][:count]]
