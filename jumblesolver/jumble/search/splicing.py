"""The table for setting one word (the guest) inside another (the host), as in PANDA-MONIUM.

It lists every way to keep a host's start and end, by the sum of the letters kept, where each letter
stands for a random number. A bag of letters less a guest leaves a sum, so one lookup gives all the
hosts that the rest of the bag can be. A bag's bits, one for each copy of each letter, tell which
guests it has and how like a host it is.
"""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary, rarity_of
from jumblesolver.words.lexicon.anagrams import Codes, Indices, spread
from jumblesolver.words.lexicon.grades import UNGRADED
from jumblesolver.words.sounds.soundalikes import Soundalikes
from jumblesolver.words.strings import Strings

Bits = NDArray[np.uint64]

SHORTEST, LONGEST = 4, 18  # Letters in an invented spelling, and in a host.
_LEAST_KEPT = 2  # Letters of a host.
_MOST_REPLACED, _MOST_REPLACED_INSIDE = 7, 5
_RAREST_SPOKEN = -15.0  # A log probability. It lets in guests that SCOWL underrates, as ORCA.
_RAREST_WORD = 60  # A SCOWL size.
_CLIPPED_RARITY = 3.0  # A guest that has lost its E counts as this much rarer.
# The letters that have a bit for their first, second, third and fourth copies: 63 in all.
_COPIES = "abcdefghijklmnopqrstuvwxyz", "abcdefghiklmnoprstuvwyz", "aeilnoprst", "aeis"


class Guests(NamedTuple):
    """Pairs of a bag and a guest that is in it, with a row for each."""

    bags: Indices
    words: Indices
    rests: Codes  # The sum of the bag's other letters.


class Matches(NamedTuple):
    """Pairs of a bag and a guest whose other letters some hosts keep, with a row for each."""

    bags: Indices
    guests: Indices
    first: Indices  # Where those hosts begin in the table.
    counts: Indices


class Splices(NamedTuple):
    """Ways to spell some bags, with a row for each."""

    matches: Indices
    hosts: Indices
    before: Indices  # How many letters of the host's start are kept.
    after: Indices  # How many of its end.
    changes: Indices  # How many letters the bag and the host do not share.


class SpliceTables:
    """A guest may have lost its silent E, as in HORS-PITAL. Then it is shorter than its word."""

    def __init__(self, library: Library) -> None:
        vocabulary, soundalikes = library.get(Vocabulary), library.get(Soundalikes)
        entry = CacheEntry("splices", vocabulary.key, soundalikes.key, format_number=2)
        self._arrays = arrays = entry.get(lambda: _build(vocabulary, soundalikes))
        self.hosts, self.guests = Strings(part("hosts", arrays)), Strings(part("guests", arrays))
        self.host_terms, self.guest_terms = arrays["host_terms"], arrays["guest_terms"]
        self.guest_lengths, self.guest_rarities = arrays["guest_lengths"], arrays["guest_rarities"]

    def spelling(self, guest: int) -> str:
        return self.guests[guest][: self.guest_lengths[guest]]

    def guests_in(self, bags: Sequence[str], lengths: Sequence[int]) -> Guests:
        arrays, codes = self._arrays, _padded(bags)
        bits, guest_bits = _bits(codes), arrays["guest_bits"]
        in_no_bag = guest_bits & ~np.bitwise_or.reduce(bits)
        (usable,) = (in_no_bag == 0).nonzero()
        usable = usable[np.isin(self.guest_lengths[usable], lengths)]
        lacking = guest_bits[usable] & ~bits[:, None]
        rows, columns = (lacking == 0).nonzero()
        guests = usable[columns]
        rests = sums_of(bags)[rows] - arrays["guest_sums"][guests]
        return Guests(rows, guests, rests)

    def matches(self, guests: Guests) -> Matches:
        sums = self._arrays["sums"]
        first = sums[:-1].searchsorted(guests.rests)
        (found,) = (sums[first] == guests.rests).nonzero()
        last = sums[:-1].searchsorted(guests.rests[found], "right")
        return Matches(guests.bags[found], guests.words[found], first[found], last - first[found])

    def splices(self, bags: Sequence[str], matches: Matches) -> Splices:
        """Two sums are equal by chance now and then, so the caller must check the letters."""
        rows, entries = spread(matches.first, matches.counts)
        hosts, places = np.divmod(self._arrays["cuts"][entries].astype(np.intp), LONGEST**2)
        differing = self._arrays["host_bits"][hosts] ^ _bits(_padded(bags))[matches.bags[rows]]
        changes = np.bitwise_count(differing).astype(np.intp)
        return Splices(rows, hosts, *np.divmod(places, LONGEST), changes)


def sums_of(bags: Sequence[str]) -> Codes:
    return np.asarray(_values(_padded(bags)).sum(axis=1, dtype=np.uint32))


def _padded(words: Sequence[str]) -> Codes:
    return np.array(words, f"U{LONGEST}").view(np.uint32).reshape(-1, LONGEST)


def _bit_table() -> Bits:
    """By an ASCII code, and by how many copies of that letter come before."""
    table = np.zeros((128, LONGEST), np.uint64)
    pairs = ((ord(c), copy) for copy, letters in enumerate(_COPIES) for c in letters)
    for bit, pair in enumerate(pairs):
        table[pair] = 1 << bit
    return table


_BITS = _bit_table()


def _bits(codes: Codes) -> Bits:
    codes = np.sort(codes.clip(0, len(_BITS) - 1))
    is_first = np.diff(codes, prepend=0) != 0
    places = np.arange(LONGEST)
    copies = places - np.maximum.accumulate(np.where(is_first, places, 0), axis=1)
    bits: Bits = _BITS[codes, copies].sum(axis=1)
    return bits


def _values(codes: Codes) -> Codes:
    """A number for each letter that looks random, and 0 for padding."""
    values = codes * np.uint32(0x9E3779B1)
    values ^= values >> 15
    values *= np.uint32(0x85EBCA6B)
    return np.asarray(values ^ values >> 13)


def _build(vocabulary: Vocabulary, soundalikes: Soundalikes) -> Arrays:
    graded = vocabulary.grades.items()
    grades = {word: grade for word, grade in graded if grade.size <= _RAREST_WORD}
    phrases = vocabulary.phrases
    known = {*soundalikes.targets, *(grades.keys() & phrases.known_words)} - vocabulary.stop_words
    spoken = (w for w in phrases.known_words if w in vocabulary.grades and len(w) >= SHORTEST)
    grades |= {
        word: vocabulary.grade(word) for word in spoken if phrases.word(word) > _RAREST_SPOKEN
    }
    hosts = sorted(word for word in known if "'" not in word and SHORTEST <= len(word) <= LONGEST)
    codes = _padded(list(map(letters_of, hosts)))

    words = [w for w in grades if w.isalpha() and 1 < len(w) <= LONGEST]
    words = [word for word in words if word not in vocabulary.stop_words]
    clipped = [word for word in words if word.endswith("e") and len(word) > SHORTEST]
    guests = [*ascii_lowercase, *words, *clipped]
    spellings = _padded([*ascii_lowercase, *words, *(word[:-1] for word in clipped)])
    guest_grades = [grades.get(guest) or vocabulary.grade(guest) for guest in guests]
    sizes = np.array([grade.size for grade in guest_grades])
    rarities = np.array(list(map(rarity_of, guest_grades)), "f4")
    rarities[len(guests) - len(clipped) :] += _CLIPPED_RARITY
    return {
        **prefixed("hosts", Strings.arrays(hosts)),
        "host_bits": _bits(codes),
        "host_terms": phrases.terms_in_bulk(hosts, np.full(len(hosts), UNGRADED.size)).astype("i4"),
        **_cuts(codes),
        **prefixed("guests", Strings.arrays(guests)),
        "guest_terms": phrases.terms_in_bulk(guests, sizes).astype("i4"),
        "guest_bits": _bits(spellings),
        "guest_sums": _values(spellings).sum(axis=1, dtype=np.uint32),
        "guest_lengths": np.count_nonzero(spellings, axis=1).astype(np.int8),
        "guest_rarities": rarities,
    }


def _cuts(hosts: Codes) -> Arrays:
    """Each host and how much is kept of its start and end, as one number, in order of `sums`."""
    lengths = np.count_nonzero(hosts, axis=1)
    starts = np.pad(_values(hosts).cumsum(axis=1, dtype=np.uint32), [(0, 0), (1, 0)])
    entries = [np.array([np.iinfo(np.uint64).max], np.uint64)]  # So that any search ends on a row.
    for before, after in np.ndindex(LONGEST, LONGEST):
        replaced = lengths - before - after
        most = _MOST_REPLACED_INSIDE if before and after else _MOST_REPLACED
        if before + after >= _LEAST_KEPT:
            (rows,) = ((replaced >= 1) & (replaced <= most)).nonzero()
            sums = starts[rows, before] + starts[rows, -1] - starts[rows, lengths[rows] - after]
            cuts = (rows * LONGEST + before) * LONGEST + after
            entries.append(sums.astype(np.uint64) << 32 | cuts.astype(np.uint64))
    table = np.sort(np.concatenate(entries))
    return {"sums": (table >> 32).astype(np.uint32), "cuts": table.astype(np.uint32)}
