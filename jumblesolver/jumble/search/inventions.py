"""Inventing spellings such as PANDA-MONIUM, where a guest word is set inside a host word.

Real words fill the rest of the shape and leave some letters over. A host is a word with nearly
those letters. Its start and end are kept, and the letters that remain must spell the guest.

A caption proposes guests as well. Then any host will do, and only its sound counts.
"""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from operator import attrgetter
from string import ascii_lowercase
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
from jumblesolver.jumble.search.splicing import LONGEST, SHORTEST, SpliceTables
from jumblesolver.words.lexicon.anagrams import Indices
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.speech import Speech, differences

# Rough scores, by which the many spellings that could be made are narrowed down.
_NATS_PER_CHANGE = -2.5  # For each letter that a host and the leftovers do not share.
_NATS_PER_EDIT = -1.5  # For each edit between a host and the invented spelling.
_TELLING_GUEST = 5  # Each letter of a guest, up to this many, makes up for one edit.
_HOST_WEIGHT = 0.5  # Of a host's log probability, which the words around it will raise.
_SHORTEST_GUEST = 3  # Letters, where no hyphen marks the guest off.
_SHORTEST_COMPOUND = 5
# How many of each are tried, for each invention that is wanted.
_LEFTOVERS_EACH, _HOSTS_EACH, _SPLICES_EACH, _COMPOUNDS_EACH = 8, 8, 6, 0.3
_DROPPED_G_LEFTOVERS = 100
# For the inventions that a caption proposes.
_TOPICS, _TOPIC_LENGTHS, _RAREST_TOPIC = 8, range(4, 10), 2.0
_TOPIC_LEFTOVERS, _HEARD_PER_TOPIC, _PROPOSALS_PER_TOPIC = 20, 15, 3

FindLeftovers = Callable[[range, int], list[Leftover]]  # The best so many, for a run of pieces.
Nearness = Callable[[Iterable[str]], dict[str, float]]  # Of words to the caption, from 0 to 1.


class Invention(NamedTuple):
    """An invented spelling for a run of pieces."""

    estimate: float  # Of the whole answer.
    run: range
    state: int  # The lattice's state for the leftovers that it uses.
    printed: str
    pun: Pun | None = None


class _Hosts(NamedTuple):
    """For one run of pieces, pairs of some leftovers and a host with nearly those letters."""

    run: range
    leftovers: list[Leftover]
    hosts: Indices
    estimates: Nats


class _Splice(NamedTuple):
    estimate: float
    run: range
    leftover: Leftover
    host: str
    start: str  # The part of the host that is kept before the guest.
    guest: str
    end: str


class Inventor:
    def __init__(self, library: Library, puzzle: FinalPuzzle) -> None:
        self._vocabulary, self._speech = library.get(Vocabulary), library.get(Speech)
        self._tables, self._puzzle = library.get(SpliceTables), puzzle

    def invent(self, runs: list[range], leftovers: FindLeftovers, wanted: int) -> list[Invention]:
        """The best spellings for some runs of pieces, from what the other words can leave."""
        bags, hosts = _LEFTOVERS_EACH * wanted // len(runs), _HOSTS_EACH * wanted
        found = [
            self._hosts(run, leftovers(run, bags), 2 * hosts // (len(runs) + 1))
            for run in runs
            if self._has_room(run)
        ]
        estimates = sorted(estimate for each in found for estimate in each.estimates.tolist())
        least = estimates[-hosts] if len(estimates) > hosts else -math.inf
        splices = (splice for each in found for splice in self._splices(each, least))
        best = heapq.nlargest(_SPLICES_EACH * wanted, splices, attrgetter("estimate"))
        compounds = math.ceil(_COMPOUNDS_EACH * wanted / len(runs))
        inventions = [each for run in runs for each in self._unmarked(run, leftovers, compounds)]
        inventions += map(self._invention, best)
        return heapq.nlargest(wanted, inventions, attrgetter("estimate"))

    def propose(
        self, runs: list[range], leftovers: FindLeftovers, nearness: Nearness
    ) -> list[Invention]:
        """The best spellings around each of the words that are nearest the caption's subject."""
        vocabulary, letters = self._vocabulary, self._puzzle.pools.letters
        words = (w for n in _TOPIC_LENGTHS for w in vocabulary.index.within(letters, n))
        near = nearness(w for w in words if w.isalpha() and vocabulary.rarity(w) <= _RAREST_TOPIC)
        topics = heapq.nlargest(_TOPICS, near, near.__getitem__)
        by_guest = defaultdict(list)
        for run in filter(self._has_room, runs):
            for splice in self._splices(self._hosts_around(topics, run, leftovers), -math.inf):
                if splice.guest in topics:
                    by_guest[splice.guest].append(splice)
        by_estimate, proposals = attrgetter("estimate"), []
        for splices in by_guest.values():
            heard = map(self._invention, heapq.nlargest(_HEARD_PER_TOPIC, splices, by_estimate))
            proposals += heapq.nlargest(_PROPOSALS_PER_TOPIC, heard, by_estimate)
        return proposals

    def _hosts_around(self, guests: list[str], run: range, leftovers: FindLeftovers) -> _Hosts:
        """Hosts that have the letters which a guest leaves, however unlike the guest they are."""
        given, owners, rests = _given(self._pieces(run)), [], []
        for leftover in leftovers(run, _TOPIC_LEFTOVERS):
            letters = Counter(leftover.letters + given)
            for guest in guests:
                if len(guest) < letters.total() and Counter(guest) <= letters:
                    owners.append(leftover)
                    rests.append("".join((letters - Counter(guest)).elements()))
        length = sum(piece.length for piece in self._pieces(run))
        wholes = [leftover.letters + given for leftover in owners]
        rows, hosts = self._tables.hosts_with(rests, wholes, length)
        chosen = [owners[row] for row in rows.tolist()]
        return _Hosts(run, chosen, hosts, np.zeros(len(hosts)))

    def _has_room(self, run: range) -> bool:
        return SHORTEST <= sum(piece.length for piece in self._pieces(run)) <= LONGEST

    def _pieces(self, run: range) -> tuple[Piece, ...]:
        return self._puzzle.shape.pieces[run.start : run.stop]

    def _unmarked(self, run: range, leftovers: FindLeftovers, most: int) -> Iterator[Invention]:
        """What the paper would have marked: a lone letter, a dropped G, or a hyphen in a word."""
        piece, *others = self._pieces(run)
        if others or self._puzzle.shape.has_quotes or piece.known.strip(BOX):
            return
        phrases, leave_out = self._vocabulary.phrases, self._puzzle.leave_out
        if piece.length == 1:
            for letter, estimate, state in leftovers(run, len(ascii_lowercase)):
                if letter and letter not in leave_out:
                    yield Invention(estimate + phrases.word(letter), run, state, letter)
            return
        for letters, estimate, state in leftovers(run, _DROPPED_G_LEFTOVERS):
            if "i" in letters and "n" in letters:
                for word in self._vocabulary.index.anagrams(f"{letters}g"):
                    if word.endswith("ing") and self._vocabulary.is_familiar(word):
                        yield Invention(estimate + phrases.word(word), run, state, f"{word[:-1]}'")
        compounds = [
            (pair, leftover)
            for leftover in leftovers(run, most)
            if len(leftover.letters) >= _SHORTEST_COMPOUND
            for pair in sorted(pairs_of(leftover.letters, self._vocabulary))
            if leave_out.isdisjoint(pair)
        ]
        scores = phrases.sentences([pair for pair, _ in compounds]).runs + WEIGHTS.hyphens
        for score, (pair, leftover) in zip(scores.tolist(), compounds, strict=True):
            yield Invention(score + leftover.estimate, run, leftover.state, "-".join(pair))

    def _hosts(self, run: range, leftovers: list[Leftover], most: int) -> _Hosts:
        checkpoint()
        if not leftovers:
            return _Hosts(run, [], np.zeros(0, np.intp), np.zeros(0))
        given = _given(self._pieces(run))
        bags, hosts, changes = self._tables.near_hosts([each.letters + given for each in leftovers])
        estimates = np.array([leftover.estimate for leftover in leftovers])[bags]
        estimates += (
            _HOST_WEIGHT * self._tables.host_likelihoods[hosts] + _NATS_PER_CHANGE * changes
        )
        best = largest(estimates, most)
        return _Hosts(
            run, [leftovers[b] for b in bags[best].tolist()], hosts[best], estimates[best]
        )

    def _splices(self, found: _Hosts, least: float) -> Iterator[_Splice]:
        """The spellings from those of the hosts whose estimate is at least so much."""
        checkpoint()
        tables, pieces = self._tables, self._pieces(found.run)
        rows = np.flatnonzero(found.estimates >= least)
        leftovers, given = [found.leftovers[row] for row in rows.tolist()], _given(pieces)
        bags, numbers = [leftover.letters + given for leftover in leftovers], found.hosts[rows]
        splices = tables.splices(bags, numbers, _guest_places(pieces))
        hosts, likelihoods = tables.hosts.take(numbers), tables.host_likelihoods[numbers].tolist()
        known = "".join(piece.known for piece in pieces).replace("'", "").replace(BOX, ".")
        fits = re.compile(known).fullmatch
        for pair, before, after, number in np.column_stack(splices).tolist():
            host, guest, plain = hosts[pair], tables.guests[number], letters_of(hosts[pair])
            start, end = plain[:before], plain[len(plain) - after :]
            spelling = start + guest + end
            is_new = spelling != host or len(pieces) > 1
            if is_new and guest not in self._puzzle.leave_out and fits(spelling):
                edits = Levenshtein.distance(spelling, plain) - min(len(guest), _TELLING_GUEST)
                estimate = leftovers[pair].estimate + _HOST_WEIGHT * likelihoods[pair]
                estimate += _NATS_PER_EDIT * edits
                yield _Splice(estimate, found.run, leftovers[pair], host, start, guest, end)

    def _invention(self, splice: _Splice) -> Invention:
        _, run, leftover, host, start, guest, end = splice
        sound, kind = self._differences(host, start, guest, end)
        pun = Pun(start + guest + end, (guest,), tuple(host.split("-")), sound, kind, True)
        score = measure_pun(pun).score() + WEIGHTS.unquoted + self._vocabulary.phrases.word(host)
        return Invention(score + leftover.estimate, run, leftover.state, pun.printed, pun)

    def _differences(self, host: str, start: str, guest: str, end: str) -> tuple[int, int]:
        """How the guest sounds beside the part of the host that it replaces."""
        said, guest_said = self._speech.sounds(host), self._speech.sounds(guest)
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


def _guest_places(pieces: tuple[Piece, ...]) -> Indices:
    """How many letters may come before and after the guest. Hyphens, if any, mark it off."""
    starts = list(accumulate((piece.length for piece in pieces), initial=0))
    length = starts[-1]
    if len(pieces) == 1:
        room = length - _SHORTEST_GUEST + 1
        places = [(a, b) for a in range(room) for b in range(room - a) if a or b]
    else:
        quoted = [i for i, piece in enumerate(pieces) if piece.quoted] or range(len(pieces))
        places = [(starts[i], length - starts[i + 1]) for i in quoted if pieces[i].length > 1]
    return np.array(places, np.intp).reshape(-1, 2)
