"""Choosing words that can carry the answer's letters.

Words are dealt one at a time. Each has the rarest letter that still needs a home, and enough of the
others. A deal that runs out of words is begun again, allowing each word more circles.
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
from jumblesolver.jumble.maker.circles import share_out
from jumblesolver.jumble.maker.levels import LevelWords
from jumblesolver.jumble.maker.request import MakeRequest
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.request import Circles
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.idioms import stem

_DEALS = 24
_DEALS_AT_USUAL_LENGTHS = 12
_DEALS_PER_EXTRA_CIRCLE = 4
_MOST_EXTRA_SCRAMBLES = 3
_SHORTEST_PART = 4  # A shorter word of the answer, such as AND, may be inside a scramble's word.


class Dealt(NamedTuple):
    word: str
    circles: Circles


def is_part_of(word: str, answer: str) -> bool:
    """
    >>> [is_part_of(word, "COLD FEET") for word in ("cold", "colder", "scold", "cloud")]
    [True, True, True, False]
    """
    parts = list(map(letters_of, answer.lower().replace("-", " ").split()))
    return word in "".join(parts) or any(
        stem(part) == stem(word) or (len(part) >= _SHORTEST_PART and part in word) for part in parts
    )


class Dealer:
    def __init__(self, request: MakeRequest, words: LevelWords) -> None:
        self._request, self._words, self._chance = request, words, Random(request.seed)
        self._letters = sorted(request.letters, key=lambda letter: words.letter_uses[letter])
        self._fewest_left = self._letters

    def deal(self, own_words: Sequence[str]) -> list[Dealt]:
        """With as many of the user's own words as can be used."""
        chosen = self._request.chosen
        own = [word for word in own_words if word not in chosen]
        own = self._chance.sample(own, len(own))
        counts = self._counts(len(own))
        for used in range(min(len(own), counts[-1]), -1, -1):
            for count in counts:
                for attempt in range(_DEALS):
                    checkpoint()
                    first = own[:used] if not attempt else self._chance.sample(own, used)
                    if dealt := self._attempt(_filled(chosen, first, count), attempt):
                        return dealt
        raise InputError("answer", self._trouble(counts[-1]))

    def exchanged(
        self, dealt: list[Dealt], staying: Container[str], scrambles: Callable[[str], list[str]]
    ) -> list[Dealt]:
        """Each word gives way to one of its length with the same circled letters, if there is one.

        A list of the user's own stays, so it is put in a new order.
        """
        new = self._chance.sample(dealt, len(dealt)) if self._request.own_words else dealt.copy()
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

    def _having(self, letters: list[str], length: int) -> list[str]:
        """The words of a length that have some letters, in a random order."""
        bank = self._words
        has_them = np.minimum(bank.counts, _counted(letters)).sum(axis=1) == len(letters)
        words = [bank.words[row] for row in np.flatnonzero(has_them & (bank.lengths == length))]
        return self._chance.sample(words, len(words))

    def _is_free(self, word: str, taken: list[str]) -> bool:
        is_new = word not in taken and word not in self._request.leave_out
        return is_new and not is_part_of(word, self._request.answer)

    def _counts(self, own_words: int) -> range:
        """The numbers of scrambles to try. Unless one is asked for, more is no fault."""
        request, boxes = self._request, len(self._letters)
        if count := request.count or len(request.chosen):
            return range(count, count + 1)
        lengths = request.level.lengths
        needed = math.ceil(boxes / (sum(lengths) / len(lengths) - 1.5))
        most = min(boxes, limits.SCRAMBLES)
        least = min(max(len(lengths), needed, own_words), most)
        return range(least, min(least + _MOST_EXTRA_SCRAMBLES, most) + 1)

    def _attempt(self, words: list[str], attempt: int) -> list[Dealt] | None:
        """An empty word is one to deal."""
        most_circles = (
            math.ceil(len(self._letters) / len(words)) + attempt // _DEALS_PER_EXTRA_CIRCLE
        )
        lengths = sorted(islice(cycle(self._request.level.lengths[::-1]), len(words)))
        while "" in words:
            left = share_out(self._letters, list(filter(None, words)), most_circles).left
            place = words.index("")
            length = lengths[place] if attempt < _DEALS_AT_USUAL_LENGTHS else None
            if not (word := self._next_word(left, length, words)):
                return None
            words[place] = word
        shares = share_out(self._letters, words, max(map(len, words)))
        self._fewest_left = min(self._fewest_left, shares.left, key=len)
        if shares.left or not all(shares.circled):
            return None
        dealt = [
            Dealt(*pair)
            for pair in zip(words, map(self._circles, words, shares.circled), strict=True)
        ]
        in_order = "".join(circled(*each) for each in dealt)
        return dealt if in_order != self._request.letters or len(set(in_order)) == 1 else None

    def _next_word(self, left: list[str], length: int | None, words: list[str]) -> str:
        """One that takes its share of the letters that are left, or else as many as any does."""
        bank, needed = self._words, left or self._letters
        taken = np.minimum(np.minimum(bank.counts, _counted(needed)).sum(axis=1), bank.lengths - 1)
        if length:
            taken *= bank.lengths == length
        share = max(math.ceil(len(left) / words.count("")), 1)
        has_rarest = bank.counts[:, max(ascii_lowercase.find(needed[0]), 0)] > 0
        noise = np.random.default_rng(self._chance.getrandbits(32)).random(len(taken))
        merits = np.minimum(taken, share) + 2 * (has_rarest & bool(left)) + noise
        for row in np.argsort(-merits).tolist():
            word: str = bank.words[row]
            if taken[row] and self._is_free(word, words):
                return word
        return ""

    def _circles(self, word: str, letters: list[str]) -> Circles:
        places: list[int] = []
        for letter, copies in sorted(Counter(letters).items()):
            having = [place for place, own in enumerate(word, 1) if own == letter]
            places += Random(f"{self._request.seed} {word}").sample(having, copies)
        return tuple(sorted(places))

    def _trouble(self, count: int) -> str:
        unknown = [letter for letter in self._letters if not self._words.letter_uses[letter]]
        letters = ", ".join(capitals("".join(sorted(unknown or self._fewest_left))))
        cures = [
            "add words of your own that have them",
            "give a word free by putting it in [brackets]",
        ]
        if any(self._request.chosen):
            cures.insert(0, "keep fewer words")
        elif count < limits.SCRAMBLES and not unknown:
            cures.insert(0, "use more scrambles or a harder level")
        which = f"No room was found for {letters}" if letters else "Some word would have no circle"
        return f"{which} in {counted(count, 'scramble')}. You could {', or '.join(cures)}."


def _counted(letters: list[str]) -> NDArray[np.int8]:
    return np.array([letters.count(letter) for letter in ascii_lowercase], np.int8)


def _filled(chosen: Sequence[str], others: Sequence[str], count: int) -> list[str]:
    """
    >>> _filled(["", "kept"], ["own"], 3)
    ['own', 'kept', '']
    """
    rest = iter(others)
    return [word or next(rest, "") for word in [*chosen, *[""] * count][:count]]
