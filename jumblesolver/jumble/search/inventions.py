"""Spellings that are in no dictionary: a real word spliced into another, as in "PANDA-MONIUM"."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np
from rapidfuzz.distance import Levenshtein

from jumblesolver.core.library import Library
from jumblesolver.jumble.hypothesis import Pun
from jumblesolver.jumble.puzzle.shape import BOX, Piece, letters_of
from jumblesolver.jumble.search.lattice import Leftover
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of
from jumblesolver.words.phrases import Words
from jumblesolver.words.soundalikes import Soundalikes, differences

_SHORTEST = 4
_MOST_CHANGES = 7  # Letters that the splice adds to the host, plus those that it takes away.
_MOST_STRETCH = 3  # Letters by which the splice is longer or shorter than the host.
_MOST_FOREIGN = 3  # Letters of the host that no leftovers have.
_MOST_HOSTS = 150
_NATS_PER_CHANGE = -2.5
_SHORTEST_GUEST = 3  # Where no hyphen marks it off.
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


def _is_known(host: str, size: int) -> bool:
    return size <= (_RAREST_LONG_HOST if len(host) >= _LONG_HOST else _RAREST_HOST)


def _bits(letters: str) -> int:
    return sum(_BITS.get((c, letters.count(c, 0, i)), 0) for i, c in enumerate(letters))


class Inventor:
    """Splices a guest word into a host word so as to spend a given bag of letters."""

    def __init__(self, library: Library) -> None:
        vocabulary = library.get(Vocabulary)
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
        self, leftovers: Sequence[Leftover], pieces: Sequence[Piece]
    ) -> Iterator[tuple[Leftover, Pun]]:
        """Splices that fill the pieces, each with the leftover letters that it spends."""
        if not leftovers or sum(piece.length for piece in pieces) < _SHORTEST:
            return
        matches = re.compile("".join(p.known for p in pieces).replace("'", "").replace(BOX, "."))
        given = letters_of("".join(piece.pattern for piece in pieces))
        places = _guest_places(pieces)
        for leftover, host in self._hosts_for(leftovers, given):
            bag = leftover.letters + given
            for start, guest, end in self._splices(bag, letters_of(host), places):
                spelling = start + guest + end
                if matches.fullmatch(spelling) and (spelling != host or len(pieces) > 1):
                    sound, kind = self._differences(host, start, guest, end)
                    unmarked = len(pieces) == 1
                    yield leftover, Pun(spelling, (guest,), (host,), sound, kind, True, unmarked)

    def _hosts_for(
        self, leftovers: Sequence[Leftover], given: str
    ) -> Iterator[tuple[Leftover, str]]:
        """The best pairs of some leftovers and a host that has nearly the same letters."""
        bits = np.array([_bits(leftover.letters + given) for leftover in leftovers], np.uint64)
        length = len(leftovers[0].letters + given)
        foreign = np.bitwise_count(self._bits & ~np.bitwise_or.reduce(bits))
        is_near = (abs(self._lengths - length) <= _MOST_STRETCH) & (foreign <= _MOST_FOREIGN)
        rows = np.flatnonzero(is_near)
        hosts = self._bits[rows]
        changes = np.array([np.bitwise_count(hosts ^ bag) for bag in bits])
        most = min(length // 2 + 1, _MOST_CHANGES)
        bag, column = np.divmod(np.flatnonzero(changes <= most), max(len(rows), 1))
        estimates = np.array([leftover.estimate for leftover in leftovers])[bag]
        estimates += self._likelihoods[rows[column]] / 2
        estimates += _NATS_PER_CHANGE * changes[bag, column]
        for i in np.argsort(-estimates, kind="stable")[:_MOST_HOSTS].tolist():
            yield leftovers[bag[i]], self._hosts[rows[column[i]]]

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


def _guest_places(pieces: Sequence[Piece]) -> set[tuple[int, int]]:
    """How many letters may come before and after the guest. Hyphens, if any, mark it off."""
    starts = list(accumulate((piece.length for piece in pieces), initial=0))
    length = starts[-1]
    if len(pieces) == 1:
        return {
            (a, b) for a in range(length) for b in range(length - a - _SHORTEST_GUEST + 1) if a or b
        }
    quoted = [i for i, piece in enumerate(pieces) if piece.quoted and piece.length > 1]
    return {(starts[i], length - starts[i + 1]) for i in quoted}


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
