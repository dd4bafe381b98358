"""Inventing spellings such as PANDA-MONIUM, where a guest word is set inside a host word.

Real words fill the rest of the shape and leave some letters over. A host is a word with nearly
those letters. Its start and end are kept, and the letters that remain must spell the guest.
"""

import heapq
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import WEIGHTS, measure_pun
from jumblesolver.jumble.judge.hypothesis import Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.readings import pairs_of
from jumblesolver.jumble.puzzle.shape import BOX, Piece, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.lattice import Leftover, largest
from jumblesolver.words.lexicon.anagrams import key_of
from jumblesolver.words.phrases.model import Words
from jumblesolver.words.sounds.soundalikes import Soundalikes, differences

_SHORTEST = 4
_LONGEST = 18
_MOST_CHANGES = 7  # Letters that the splice adds to the host, plus those that it takes away.
_MOST_STRETCH = 3  # Letters by which the splice is longer or shorter than the host.
_MOST_FOREIGN = 3  # Letters of the host that no leftovers have.
_NATS_PER_CHANGE = -2.5
_NATS_PER_EDIT = -1.5
_TELLING_GUEST = 5  # Letters. A shorter word may well fit by chance.
_HOST_WEIGHT = 0.5  # Its neighbours will make a rare host likelier than it is alone.
_SHORTEST_GUEST = 3  # Where no hyphen marks it off.
_SHORTEST_COMPOUND = 5
# What is tried for each invention that is wanted.
_LEFTOVERS_EACH, _HOSTS_EACH, _SPLICES_EACH, _COMPOUNDS_EACH = 8, 8, 6, 0.3
_LONG_HOST = 9  # Letters.
# SCOWL sizes. A long word is recognised even when it is rare.
_RAREST_GUEST, _RAREST_HOST, _RAREST_LONG_HOST = 60, 40, 55
# A bit for each (letter, how many of it), so that counting bits compares two bags of letters.
_BITS = {
    pair: 1 << bit
    for bit, pair in enumerate(
        (letter, count)
        for count, letters in enumerate(
            ["abcdefghijklmnopqrstuvwxyz", "abcdefghiklmnoprstuvwyz", "aeilnoprst", "aeis"]
        )
        for letter in letters
    )
}


class Invention(NamedTuple):
    """A spelling for a run of pieces."""

    estimate: float  # Of the whole answer.
    run: range
    state: int  # That of the leftovers which it spends.
    printed: str
    pun: Pun | None = None


class _Match(NamedTuple):
    """Some leftovers, and a host that has nearly the same letters."""

    estimate: float
    run: range
    leftover: Leftover
    host: str


class _Splice(NamedTuple):
    estimate: float
    match: _Match
    start: str  # Of the host.
    guest: str
    end: str


_estimate = attrgetter("estimate")


def _is_known(host: str, size: int) -> bool:
    return size <= (_RAREST_LONG_HOST if len(host) >= _LONG_HOST else _RAREST_HOST)


def _bits(letters: str) -> int:
    return sum(_BITS.get((c, letters.count(c, 0, i)), 0) for i, c in enumerate(letters))


class Inventor:
    """Splices a guest word into a host word so as to spend a given bag of letters."""

    def __init__(self, library: Library) -> None:
        self._vocabulary = vocabulary = library.get(Vocabulary)
        self._soundalikes = library.get(Soundalikes)
        compounds = (w for words in vocabulary.punctuated.values() for w in words if "-" in w)
        hosts = {
            *(word for word in self._soundalikes.targets if word.isalpha()),
            *(word for word, grade in vocabulary.grades.items() if _is_known(word, grade.size)),
            *compounds,
        }
        self._hosts = sorted(h for h in hosts - vocabulary.stop_words if len(h) >= _SHORTEST)
        self._bits = np.array([_bits(letters_of(host)) for host in self._hosts], np.uint64)
        self._lengths = np.array([len(letters_of(host)) for host in self._hosts])
        self._likelihoods = vocabulary.phrases.alone(vocabulary.phrases.terms(self._hosts))
        self._guests: dict[str, Words] = {}
        for word, grade in vocabulary.grades.items():
            if grade.size <= _RAREST_GUEST and word not in vocabulary.stop_words:
                key = key_of(word)
                self._guests[key] = (*self._guests.get(key, ()), word)

    def invent(
        self, puzzle: FinalPuzzle, leftovers: Mapping[range, list[Leftover]], wanted: int
    ) -> Iterator[Invention]:
        """Spellings for some runs of pieces, each from what the other words can leave."""
        matches: list[_Match] = []
        for run, bags in leftovers.items():
            pieces = puzzle.shape.pieces[run.start : run.stop]
            some = bags[: _LEFTOVERS_EACH * wanted // len(leftovers)]
            matches += self._matches(
                run, pieces, some, 2 * _HOSTS_EACH * wanted // (len(leftovers) + 1)
            )
            if len(pieces) == 1 and not puzzle.shape.has_quotes and not pieces[0].known.strip(BOX):
                some = bags[: math.ceil(_COMPOUNDS_EACH * wanted / len(leftovers))]
                yield from self._unmarked(run, bags if pieces[0].length == 1 else some, puzzle)
        matches = heapq.nlargest(_HOSTS_EACH * wanted, matches, _estimate)
        splices = (splice for match in matches for splice in self._fitting(match, puzzle))
        yield from map(self._invention, heapq.nlargest(_SPLICES_EACH * wanted, splices, _estimate))

    def _unmarked(
        self, run: range, bags: list[Leftover], puzzle: FinalPuzzle
    ) -> Iterator[Invention]:
        """What the paper would have marked: a lone letter in quotes, or two words and a hyphen."""
        phrases = self._vocabulary.phrases
        for letters, estimate, state in bags:
            if len(letters) == 1 and letters not in puzzle.leave_out:
                yield Invention(estimate + phrases.word(letters), run, state, letters)
            elif len(letters) >= _SHORTEST_COMPOUND:
                pairs = sorted(
                    filter(puzzle.leave_out.isdisjoint, pairs_of(letters, self._vocabulary))
                )
                scores = phrases.sentences(pairs).runs + WEIGHTS.hyphens + estimate
                for score, pair in zip(scores.tolist(), pairs, strict=True):
                    yield Invention(score, run, state, "-".join(pair))

    def _matches(
        self, run: range, pieces: Sequence[Piece], bags: list[Leftover], most: int
    ) -> Iterator[_Match]:
        checkpoint()
        length, given = sum(piece.length for piece in pieces), _given(pieces)
        if not bags or not _SHORTEST <= length <= _LONGEST:
            return
        bits = np.array([_bits(leftover.letters + given) for leftover in bags], np.uint64)
        foreign = np.bitwise_count(self._bits & ~np.bitwise_or.reduce(bits))
        is_near = (abs(self._lengths - length) <= _MOST_STRETCH) & (foreign <= _MOST_FOREIGN)
        rows = np.flatnonzero(is_near)
        hosts = self._bits[rows]
        changes = np.array([np.bitwise_count(hosts ^ bag) for bag in bits])
        is_close = changes <= min(length // 2 + 1, _MOST_CHANGES)
        bag, column = np.divmod(np.flatnonzero(is_close), max(len(rows), 1))
        estimates = np.array([leftover.estimate for leftover in bags])[bag]
        estimates += _HOST_WEIGHT * self._likelihoods[rows[column]]
        estimates += _NATS_PER_CHANGE * changes[bag, column]
        for i in largest(estimates, most).tolist():
            yield _Match(estimates[i], run, bags[bag[i]], self._hosts[rows[column[i]]])

    def _fitting(self, match: _Match, puzzle: FinalPuzzle) -> Iterator[_Splice]:
        checkpoint()
        _, run, leftover, host = match
        pieces, likelihood = (
            puzzle.shape.pieces[run.start : run.stop],
            self._vocabulary.phrases.word,
        )
        known = "".join(piece.known for piece in pieces).replace("'", "").replace(BOX, ".")
        bag, plain = leftover.letters + _given(pieces), letters_of(host)
        base = leftover.estimate + _HOST_WEIGHT * likelihood(host)
        for start, guest, end in self._splices(bag, plain, _guest_places(pieces)):
            spelling = start + guest + end
            is_new = spelling != host or len(pieces) > 1
            if is_new and guest not in puzzle.leave_out and re.fullmatch(known, spelling):
                edits = Levenshtein.distance(spelling, plain) - min(len(guest), _TELLING_GUEST)
                yield _Splice(base + _NATS_PER_EDIT * edits, match, start, guest, end)

    def _invention(self, splice: _Splice) -> Invention:
        _, (_, run, leftover, host), start, guest, end = splice
        phrases, meant = self._vocabulary.phrases, tuple(host.split("-"))
        sound, kind = self._differences(host, start, guest, end)
        pun = Pun(start + guest + end, (guest,), meant, sound, kind, is_spliced=True)
        score = measure_pun(pun).score() + WEIGHTS.unquoted + phrases.word(host)
        return Invention(score + leftover.estimate, run, leftover.state, pun.printed, pun)

    def _splices(
        self, bag: str, host: str, places: set[tuple[int, int]]
    ) -> Iterator[tuple[str, str, str]]:
        """Keep a start and an end of the host; the letters left over must spell the guest."""
        for before, after_start in enumerate(_spending(key_of(bag), host)):
            for after, left in enumerate(_spending(after_start, host[:before:-1])):
                if (before, after) in places:
                    for guest in self._guests.get(left, ()):
                        yield host[:before], guest, host[len(host) - after :]

    def _differences(self, host: str, start: str, guest: str, end: str) -> tuple[int, int]:
        """How the guest sounds beside the part of the host that it replaces."""
        said, guest_said = self._soundalikes.sounds(host), self._soundalikes.sounds(guest)
        if not said or not guest_said:
            edits = Levenshtein.distance(letters_of(host), start + guest + end)
            return edits, edits

        def sounds_in(letters: str) -> range:
            """Letters and sounds are not aligned, so try the counts near the proportional one."""
            estimate = len(letters) * len(said) / len(host)
            return range(int(estimate), math.ceil(estimate) + 1)

        parts = {said[a : len(said) - b] for a in sounds_in(start) for b in sounds_in(end)}
        return min((differences(guest_said, part) for part in sorted(parts)), key=sum)


def _given(pieces: Sequence[Piece]) -> str:
    return letters_of("".join(piece.pattern for piece in pieces))


@lru_cache
def _guest_places(pieces: tuple[Piece, ...]) -> set[tuple[int, int]]:
    """How many letters may come before and after the guest. Hyphens, if any, mark it off."""
    starts = list(accumulate((piece.length for piece in pieces), initial=0))
    length = starts[-1]
    if len(pieces) == 1:
        return {
            (a, b) for a in range(length) for b in range(length - a - _SHORTEST_GUEST + 1) if a or b
        }
    quoted = [i for i, piece in enumerate(pieces) if piece.quoted] or range(len(pieces))
    return {(starts[i], length - starts[i + 1]) for i in quoted if pieces[i].length > 1}


def _spending(bag: str, letters: str) -> Iterator[str]:
    """The bag, and then what is left of it after each of the letters, while it has them.

    >>> list(_spending("aemt", "mast"))
    ['aemt', 'aet', 'et']
    """
    yield bag
    for letter in letters:
        if letter not in bag:
            return
        bag = bag.replace(letter, "", 1)
        yield bag
