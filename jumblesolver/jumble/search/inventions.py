"""Inventing spellings such as PANDA-MONIUM, where a guest word is set inside a host word.

Real words fill the rest of the shape and leave some letters over. Every guest in those letters is
tried, with every host whose start and end are the remainder. The spellings that look most like
their hosts are then said aloud, and scored as the judge scores any pun.
"""

import heapq
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from operator import attrgetter
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import WEIGHTS, measure_pun
from jumblesolver.jumble.judge.hypothesis import Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.readings import pairs_of
from jumblesolver.jumble.puzzle.shape import BOX, Piece, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.search.lattice import Leftover, largest
from jumblesolver.jumble.search.splicing import LONGEST, SHORTEST, Matches, SpliceTables
from jumblesolver.words.lexicon.anagrams import Indices, key_of
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.speech import Speech, differences

# How a spelling looks, in points. They only choose which spellings are said aloud and scored.
_PER_CHANGE = -2.1  # For each letter that it and its host do not share.
_PER_GUEST_LETTER, _TELLING_GUEST = 1.0, 5  # For each of the guest's letters, up to so many.
_PER_GUEST_RARITY, _INNER_GUEST = -1.3, -2.4
_GUEST_TOPIC, _HOST_TOPIC = 17.0, 13.0
_HOST_WEIGHT = 0.45  # Of a host's log probability, which the words around it will raise.
_SHORTEST_GUEST = 3  # Letters, where no hyphen marks the guest off.
_SHORTEST_COMPOUND = 5
# How many of each are tried, for each invention that is wanted.
_LEFTOVERS_EACH, _LOOKED_AT_EACH, _SAID_EACH, _COMPOUNDS_EACH = 6, 2_000, 5, 0.3
_UNMARKED_EACH = 0.5
_DROPPED_G_LEFTOVERS = 100

FindLeftovers = Callable[[range, int], list[Leftover]]  # The best so many, for a run of pieces.


class Invention(NamedTuple):
    """An invented spelling for a run of pieces."""

    estimate: float  # Of the whole answer.
    run: range
    state: int  # The lattice's state for the leftovers that it uses.
    printed: str
    pun: Pun | None = None


class _Splice(NamedTuple):
    spelling_score: float
    run: range
    leftover: Leftover
    host: int
    guest: int
    before: int  # How many letters of the host are kept before the guest.
    after: int


class Inventor:
    def __init__(self, library: Library, puzzle: FinalPuzzle, leftovers: FindLeftovers) -> None:
        self._vocabulary, self._speech = library.get(Vocabulary), library.get(Speech)
        self._tables, self._puzzle, self._leftovers = library.get(SpliceTables), puzzle, leftovers

    def invent(self, runs: list[range], wanted: int) -> list[Invention]:
        """The best spellings for some runs of pieces, from what the other words can leave."""
        per_run, most_to_say = math.ceil(wanted / len(runs)), _SAID_EACH * wanted
        splices = (splice for run in runs for splice in self._splices(run, per_run, most_to_say))
        best = heapq.nlargest(most_to_say, splices, attrgetter("spelling_score"))
        spliced = (self._invention(splice, pun) for splice in best if (pun := self._pun(splice)))
        most_compounds = math.ceil(_COMPOUNDS_EACH * per_run)
        unmarked = (each for run in runs for each in self._unmarked(run, most_compounds))
        # The estimates of the two kinds are on different scales, so each has places of its own.
        return [
            *heapq.nlargest(wanted, spliced, attrgetter("estimate")),
            *heapq.nlargest(math.ceil(_UNMARKED_EACH * wanted), unmarked, attrgetter("estimate")),
        ]

    @cached_property
    def _host_scores(self) -> Nats:
        terms = self._tables.host_terms
        likelihoods = _HOST_WEIGHT * self._vocabulary.phrases.alone(terms)
        return np.asarray(likelihoods + _HOST_TOPIC * self._puzzle.topic.of_terms(terms))

    def _pieces(self, run: range) -> tuple[Piece, ...]:
        return self._puzzle.shape.pieces[run.start : run.stop]

    def _splices(self, run: range, wanted: int, most: int) -> Iterator[_Splice]:
        """The spellings of one run that look best."""
        checkpoint()
        pieces = self._pieces(run)
        length = sum(piece.length for piece in pieces)
        if not SHORTEST <= length <= LONGEST:
            return
        if not (leftovers := self._leftovers(run, _LEFTOVERS_EACH * wanted)):
            return
        bags, is_place = [each.letters + _given(pieces) for each in leftovers], _places(pieces)
        kept_before, kept_after = is_place.nonzero()
        matches = self._tables.matches(bags, (length - kept_before - kept_after).tolist())
        matches, guest_scores = self._best_guests(matches, leftovers, _LOOKED_AT_EACH * wanted)

        rows, hosts, before, after, changes = self._tables.splices(bags, matches)
        scores = guest_scores[rows] + self._host_scores[hosts] + _PER_CHANGE * changes
        scores[(before > 0) & (after > 0)] += _INNER_GUEST
        (fitting,) = is_place[before, after].nonzero()
        best = fitting[largest(scores[fitting], most)]
        columns = scores, matches.bags[rows], hosts, matches.guests[rows], before, after
        for score, bag, *numbers in zip(*(each[best].tolist() for each in columns), strict=True):
            yield _Splice(score, run, leftovers[bag], *numbers)

    def _best_guests(
        self, matches: Matches, leftovers: list[Leftover], most_hosts: int
    ) -> tuple[Matches, Nats]:
        """The best matches and their scores, as far as they have so many hosts in all."""
        scores = np.array([each.estimate for each in leftovers])[matches.bags]
        scores += self._guest_scores(matches.guests)
        order = (-scores).argsort(kind="stable")
        order = order[matches.counts[order].cumsum() <= most_hosts]
        return Matches._make(column[order] for column in matches), scores[order]

    def _guest_scores(self, guests: Indices) -> Nats:
        tables = self._tables
        near = self._puzzle.topic.of_terms(tables.guest_terms[guests])
        scores = _PER_GUEST_RARITY * tables.guest_rarities[guests] + _GUEST_TOPIC * near
        lengths = tables.guest_lengths[guests].clip(None, _TELLING_GUEST)
        return np.asarray(scores + _PER_GUEST_LETTER * lengths)

    def _invention(self, splice: _Splice, pun: Pun) -> Invention:
        phrases, topic, (guest,) = self._vocabulary.phrases, self._puzzle.topic, pun.shown
        score = measure_pun(pun, topic, phrases).score() + WEIGHTS.unquoted
        score += WEIGHTS.rarity * self._vocabulary.rarity(guest)
        score += WEIGHTS.topic * topic.of_term(phrases.term(guest))
        score += _HOST_WEIGHT * phrases.word(pun.meant[0]) + splice.leftover.estimate
        return Invention(score, splice.run, splice.leftover.state, pun.printed, pun)

    def _pun(self, splice: _Splice) -> Pun | None:
        """None, if the spelling does not fit the boxes or is only the host's own."""
        tables, pieces = self._tables, self._pieces(splice.run)
        host, guest = tables.hosts[splice.host], tables.guests[splice.guest]
        plain = letters_of(host)
        start, end = plain[: splice.before], plain[len(plain) - splice.after :]
        spelling = start + guest[: tables.guest_lengths[splice.guest]] + end
        known = "".join(piece.known for piece in pieces).replace("'", "").replace(BOX, ".")
        has_letters = key_of(spelling) == key_of(splice.leftover.letters + _given(pieces))
        if not (has_letters and re.fullmatch(known, spelling)) or (
            spelling == host and not pieces[1:]
        ):
            return None
        said, meant_said = self._sounds(host, start, guest, end)
        meant, kept = tuple(host.split("-")), (splice.before, splice.after)
        return Pun(spelling, (guest,), meant, said, meant_said, kept)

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
