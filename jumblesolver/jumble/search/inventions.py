"""Inventing spellings such as PANDA-MONIUM, where a guest word is set inside a host word.

Real words fill the rest of the shape and leave some letters over. Every guest in those letters is
tried, with every host whose start and end are the remainder. The spellings that look most like
their hosts are then said aloud, and scored as the judge scores any pun. A guest with a usual start
or ending is also said aloud at once, since it may sound like a host whose letters it lacks.
"""

import heapq
import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from operator import attrgetter
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import WEIGHTS, measure_pun, weigh
from jumblesolver.jumble.judge.hypothesis import Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.readings import pairs_of
from jumblesolver.jumble.puzzle.shape import BOX, Piece, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.lattice import Leftover, largest
from jumblesolver.jumble.search.splicing import (
    LONGEST,
    SHORTEST,
    Guests,
    Matches,
    SpliceTables,
    sums_of,
)
from jumblesolver.words.lexicon.anagrams import Indices, key_of
from jumblesolver.words.phrases.model import NOTHING, Terms
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.affixes import AFFIXES, Affix
from jumblesolver.words.sounds.soundalikes import Soundalikes, SoundMatches
from jumblesolver.words.sounds.speech import Speech, differences

# How a spelling looks, in points. They only choose which spellings are said aloud and scored.
_PER_CHANGE = -2.1  # For each letter that it and its host do not share.
_PER_GUEST_LETTER, _TELLING_GUEST = 1.0, 5  # For each of the guest's letters, up to so many.
_PER_GUEST_RARITY, _INNER_GUEST = -1.3, -2.4
_GUEST_TOPIC, _HOST_TOPIC = 17.0, 13.0
_HOST_WEIGHT = 0.45  # Of a host's log probability, which the words around it will raise.
_SOUND_WEIGHT = 1.3  # Of the judge's own cost for sounds that differ, as it has more of them.
_SHORTEST_GUEST = 3  # Letters, where no hyphen marks the guest off.
_SHORTEST_COMPOUND = 5
# How many of each are tried, for each invention that is wanted.
_LEFTOVERS_EACH, _LOOKED_AT_EACH, _SAID_EACH, _COMPOUNDS_EACH = 6, 2_000, 5, 0.3
_HEARD_EACH = 8
_UNMARKED_EACH = 0.5
_DROPPED_G_LEFTOVERS = 100

_STAMMER = re.compile(r"([^aeiou])\1")

FindLeftovers = Callable[[range, int], list[Leftover]]  # The best so many, for a run of pieces.


class Invention(NamedTuple):
    """An invented spelling for a run of pieces."""

    estimate: float  # Of the whole answer.
    run: range
    state: int  # The lattice's state for the leftovers that it uses.
    printed: str
    pun: Pun | None = None


class _Room(NamedTuple):
    """A run of pieces, the letters that may be left for it, and the guests in those."""

    run: range
    pieces: tuple[Piece, ...]
    leftovers: list[Leftover]
    bags: list[str]  # The same, with any letters that the pieces give.
    is_place: NDArray[np.bool_]
    guests: Guests


class _Splice(NamedTuple):
    spelling_score: float
    room: _Room
    bag: int
    host: int
    guest: int
    before: int  # How many letters of the host are kept before the guest.
    after: int


class _Affixed(NamedTuple):
    score: float
    room: _Room
    bag: int
    guest: int
    affix: Affix
    said: str


_AFFIX_SUMS = sums_of([affix.start + affix.end for affix in AFFIXES])
_AFFIX_STARTS, _AFFIX_ENDS = np.array([(len(a.start), len(a.end)) for a in AFFIXES]).T


class Inventor:
    def __init__(self, library: Library, puzzle: FinalPuzzle, leftovers: FindLeftovers) -> None:
        self._vocabulary, self._speech = library.get(Vocabulary), library.get(Speech)
        self._soundalikes = library.get(Soundalikes)
        self._tables, self._puzzle, self._leftovers = library.get(SpliceTables), puzzle, leftovers

    def invent(self, runs: list[range], wanted: int) -> list[Invention]:
        """The best spellings for some runs of pieces, from what the other words can leave."""
        per_run, most_to_say = math.ceil(wanted / len(runs)), _SAID_EACH * wanted
        rooms = [room for run in runs if (room := self._room(run, _LEFTOVERS_EACH * per_run))]
        splices = (
            splice for room in rooms for splice in self._by_letters(room, per_run, most_to_say)
        )
        best = heapq.nlargest(most_to_say, splices, attrgetter("spelling_score"))
        spliced = [self._invention(s.room, s.bag, pun) for s in best if (pun := self._pun(s))]
        spliced += self._by_sound(rooms, _HEARD_EACH * wanted, wanted)
        most_compounds = math.ceil(_COMPOUNDS_EACH * per_run)
        unmarked = (each for run in runs for each in self._unmarked(run, most_compounds))
        # The estimates of the two kinds are on different scales, so each has places of its own.
        return [
            *heapq.nlargest(wanted, spliced, attrgetter("estimate")),
            *heapq.nlargest(math.ceil(_UNMARKED_EACH * wanted), unmarked, attrgetter("estimate")),
        ]

    def _host_scores(self, terms: Terms) -> Nats:
        likelihoods = _HOST_WEIGHT * self._vocabulary.phrases.alone(terms)
        return np.asarray(likelihoods + _HOST_TOPIC * self._puzzle.topic.of_terms(terms))

    def _pieces(self, run: range) -> tuple[Piece, ...]:
        return self._puzzle.shape.pieces[run.start : run.stop]

    def _room(self, run: range, most_leftovers: int) -> _Room | None:
        checkpoint()
        pieces = self._pieces(run)
        length = sum(piece.length for piece in pieces)
        if not (
            SHORTEST <= length <= LONGEST and (leftovers := self._leftovers(run, most_leftovers))
        ):
            return None
        bags, is_place = [each.letters + _given(pieces) for each in leftovers], _places(pieces)
        guest_lengths = length - np.add(*is_place.nonzero())
        guests = self._tables.guests_in(bags, guest_lengths.tolist())
        return _Room(run, pieces, leftovers, bags, is_place, guests)

    def _by_letters(self, room: _Room, wanted: int, most: int) -> Iterator[_Splice]:
        """The spellings that look most like their hosts."""
        matches = self._tables.matches(room.guests)
        guest_scores = self._guest_scores(room, matches.bags, matches.guests)
        order = (-guest_scores).argsort(kind="stable")
        order = order[matches.counts[order].cumsum() <= _LOOKED_AT_EACH * wanted]
        matches = Matches._make(column[order] for column in matches)

        rows, hosts, before, after, changes = self._tables.splices(room.bags, matches)
        scores = guest_scores[order][rows] + self._host_scores(self._tables.host_terms[hosts])
        scores += _PER_CHANGE * changes + _INNER_GUEST * ((before > 0) & (after > 0))
        (fitting,) = room.is_place[before, after].nonzero()
        best = fitting[largest(scores[fitting], most)]
        columns = scores, matches.bags[rows], hosts, matches.guests[rows], before, after
        for score, *numbers in zip(*(each[best].tolist() for each in columns), strict=True):
            yield _Splice(score, room, *numbers)

    def _by_sound(self, rooms: list[_Room], most_heard: int, wanted: int) -> Iterator[Invention]:
        """So many hosts have a usual start or ending that those are found by their sound."""
        every = (each for room in rooms for each in self._affixed(room, most_heard))
        heard = heapq.nlargest(most_heard, every, attrgetter("score"))
        matches = self._soundalikes.alike([each.said for each in heard])
        matches = SoundMatches._make(column[matches.terms[:, 1] == NOTHING] for column in matches)
        hosts = matches.terms[:, 0]
        scores = np.array([each.score for each in heard])[matches.runs] + self._host_scores(hosts)
        scores += weigh(sound=matches.sound, kind_of_sound=matches.kind_of_sound) * _SOUND_WEIGHT
        for row in largest(scores, 2 * wanted).tolist():
            _, room, bag, guest, affix, said = heard[matches.runs[row]]
            (host,) = self._vocabulary.phrases.words(hosts[row : row + 1])
            spelling = affix.start + self._tables.spelling(guest) + affix.end
            if self._is_new(spelling, host, room, bag) and host != self._tables.guests[guest]:
                kept = len(affix.start), len(affix.end)
                shown = (self._tables.guests[guest],)
                pun = Pun(spelling, shown, (host,), said, self._speech.sounds(host), kept)
                yield self._invention(room, bag, pun)

    def _affixed(self, room: _Room, most: int) -> Iterator[_Affixed]:
        """The best guests whose bags have nothing else but a usual start or ending."""
        bags, guests, rests = room.guests
        (near,) = np.isin(rests, _AFFIX_SUMS).nonzero()
        rows, affixes = (rests[near, None] == _AFFIX_SUMS).nonzero()
        is_fitting = room.is_place[_AFFIX_STARTS[affixes], _AFFIX_ENDS[affixes]]
        rows, affixes = near[rows[is_fitting]], affixes[is_fitting]
        scores = self._guest_scores(room, bags[rows], guests[rows])
        for n in largest(scores, most).tolist():
            guest, affix = guests[rows[n]], AFFIXES[affixes[n]]
            if said := self._speech.sounds(self._tables.guests[guest]):
                yield _Affixed(scores[n], room, bags[rows[n]], guest, affix, affix.said_with(said))

    def _guest_scores(self, room: _Room, bags: Indices, guests: Indices) -> Nats:
        tables = self._tables
        near = self._puzzle.topic.of_terms(tables.guest_terms[guests])
        scores = _PER_GUEST_RARITY * tables.guest_rarities[guests] + _GUEST_TOPIC * near
        scores += np.array([each.estimate for each in room.leftovers])[bags]
        lengths = tables.guest_lengths[guests].clip(None, _TELLING_GUEST)
        return np.asarray(scores + _PER_GUEST_LETTER * lengths)

    def _invention(self, room: _Room, bag: int, pun: Pun) -> Invention:
        phrases, topic, (guest,) = self._vocabulary.phrases, self._puzzle.topic, pun.shown
        score = measure_pun(pun, topic, phrases).score() + WEIGHTS.unquoted
        score += WEIGHTS.rarity * self._vocabulary.rarity(guest)
        score += WEIGHTS.topic * topic.of_term(phrases.term(guest))
        score += _HOST_WEIGHT * phrases.word(pun.meant[0]) + room.leftovers[bag].estimate
        return Invention(score, room.run, room.leftovers[bag].state, pun.printed, pun)

    def _pun(self, splice: _Splice) -> Pun | None:
        """None, if the spelling does not fit the boxes or is only the host's own."""
        tables = self._tables
        host, guest = tables.hosts[splice.host], tables.guests[splice.guest]
        plain = letters_of(host)
        start, end = plain[: splice.before], plain[len(plain) - splice.after :]
        spelling = start + tables.spelling(splice.guest) + end
        if not self._is_new(spelling, host, splice.room, splice.bag):
            return None
        said, meant_said = self._sounds(host, start, guest, end)
        meant, kept = tuple(host.split("-")), (splice.before, splice.after)
        return Pun(spelling, (guest,), meant, said, meant_said, kept)

    def _is_new(self, spelling: str, host: str, room: _Room, bag: int) -> bool:
        """Whether it fits its boxes, and is a joke: not the host itself, and no stammer."""
        known = "".join(piece.known for piece in room.pieces).replace("'", "").replace(BOX, ".")
        if not (key_of(spelling) == key_of(room.bags[bag]) and re.fullmatch(known, spelling)):
            return False
        return bool(room.pieces[1:]) or (spelling != host and not _STAMMER.match(spelling))

    def _sounds(self, host: str, start: str, guest: str, end: str) -> tuple[str, str]:
        """Those of the invention and of its host; or their letters, if the sounds are not known."""
        said, guest_said = self._speech.sounds(host), self._speech.sounds(guest)
        if not said or not guest_said:
            return start + guest + end, letters_of(host)

        def sounds_in(letters: str) -> range:
            """Letters and sounds are not aligned, so try the counts near the proportional one."""
            estimate = len(letters) * len(said) / len(host)
            return range(int(estimate), math.ceil(estimate) + 1)

        ways = (
            said[:a] + guest_said + said[len(said) - b :]
            for a in sounds_in(start)
            for b in sounds_in(end)
        )
        return min(ways, key=lambda way: sum(differences(way, said))), said

    def _unmarked(self, run: range, most: int) -> Iterator[Invention]:
        """What the paper would have marked: a lone letter, a dropped G, or a hyphen in a word."""
        piece, *others = self._pieces(run)
        if others or self._puzzle.shape.has_quotes or piece.known.strip(BOX):
            return
        phrases, leftovers = self._vocabulary.phrases, self._leftovers
        if piece.length == 1:
            for letter, estimate, state in leftovers(run, len(ascii_lowercase)):
                if letter:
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
        ]
        scores = phrases.sentences([pair for pair, _ in compounds]).runs + WEIGHTS.hyphens
        for score, (pair, leftover) in zip(scores.tolist(), compounds, strict=True):
            yield Invention(score + leftover.estimate, run, leftover.state, "-".join(pair))


def _given(pieces: Sequence[Piece]) -> str:
    return letters_of("".join(piece.pattern for piece in pieces))


def _places(pieces: tuple[Piece, ...]) -> NDArray[np.bool_]:
    """By the letters before and after it, whether a guest may stand there. Hyphens mark it off."""
    starts = list(accumulate((piece.length for piece in pieces), initial=0))
    if len(pieces) == 1:
        kept = np.indices((LONGEST, LONGEST)).sum(axis=0)
        return np.asarray(kept <= starts[-1] - _SHORTEST_GUEST)
    is_place = np.zeros((LONGEST, LONGEST), bool)
    for n in [n for n, piece in enumerate(pieces) if piece.quoted] or range(len(pieces)):
        is_place[starts[n], starts[-1] - starts[n + 1]] = True
    return is_place
