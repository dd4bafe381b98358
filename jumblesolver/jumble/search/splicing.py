"""The tables for setting one word (the guest) inside another (the host), as in PANDA-MONIUM.

A bag of letters has two summaries here. Its bits count how many letters it shares with another bag,
which finds hosts. Its sum, of a random number for each letter, can be subtracted from: the sum of a
bag less those of a host's start and end is the sum of any guest that uses up the bag.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.core.strings import Strings
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.anagrams import Codes, Indices, spread
from jumblesolver.words.lexicon.grades import UNGRADED
from jumblesolver.words.sounds.soundalikes import Soundalikes

Summaries = NDArray[np.uint64]

SHORTEST, LONGEST = 4, 18  # Letters in an invented spelling.
_MOST_STRETCH = 3  # Letters by which it may be longer or shorter than its host.
_MOST_CHANGES = 7  # Letters that it adds to its host, plus those that it takes away.
_MOST_FOREIGN = 3  # Letters of a host that none of the bags has.
_MOST_HOSTS = 40  # For one guest in one bag.
_WIDTH = LONGEST + _MOST_STRETCH
_LONG_HOST = 8  # Letters.
# SCOWL sizes. A long word is recognised even when it is rare.
_RAREST_GUEST, _RAREST_HOST, _RAREST_LONG_HOST = 60, 40, 60
# The letters that have a bit for their first, second, third and fourth copies: 63 in all.
_COPIES = "abcdefghijklmnopqrstuvwxyz", "abcdefghiklmnoprstuvwyz", "aeilnoprst", "aeis"


def _bit_table() -> Summaries:
    """By an ASCII code, and by how many copies of that letter come before."""
    table = np.zeros((128, _WIDTH), np.uint64)
    pairs = ((ord(c), copy) for copy, letters in enumerate(_COPIES) for c in letters)
    for bit, pair in enumerate(pairs):
        table[pair] = 1 << bit
    return table


_BITS = _bit_table()


class Splices(NamedTuple):
    """Ways to spell some bags, with a row for each."""

    pairs: Indices  # Which of the (bag, host) pairs it is for.
    before: Indices  # How many letters of the host's start are kept.
    after: Indices  # How many of its end.
    guests: Indices


class SpliceTables:
    """Hosts are numbered in order of length."""

    def __init__(self, library: Library) -> None:
        vocabulary, soundalikes = library.get(Vocabulary), library.get(Soundalikes)
        entry = CacheEntry(__name__, "splices", vocabulary.key, soundalikes.key)
        arrays = entry.get(lambda: _build(vocabulary, soundalikes))
        self.hosts, self.guests = Strings(part("hosts", arrays)), Strings(part("guests", arrays))
        self.host_likelihoods = arrays["host_likelihoods"]
        self._host_bits, self._host_lengths = arrays["host_bits"], arrays["host_lengths"]
        self._host_codes, self._guest_sums = arrays["host_codes"], arrays["guest_sums"]

    def near_hosts(self, bags: Sequence[str]) -> tuple[Indices, Indices, Indices]:
        """Pairs of a bag and a host with nearly its letters, and how many letters differ.

        The bags must all have one length.
        """
        length, bits = len(bags[0]), _bits(_padded(bags))
        lengths = [length - _MOST_STRETCH, length + _MOST_STRETCH + 1]
        first, last = self._host_lengths.searchsorted(lengths)
        foreign = np.bitwise_count(self._host_bits[first:last] & ~np.bitwise_or.reduce(bits))
        rows = first + np.flatnonzero(foreign <= _MOST_FOREIGN)
        hosts = self._host_bits[rows]
        changes = np.array([np.bitwise_count(hosts ^ bag) for bag in bits])
        is_close = changes <= min(length // 2 + 1, _MOST_CHANGES)
        bag, column = np.divmod(np.flatnonzero(is_close), max(len(rows), 1))
        return bag, rows[column], changes[bag, column].astype(np.intp)

    def hosts_with(
        self, bags: Sequence[str], wholes: Sequence[str], length: int
    ) -> tuple[Indices, Indices]:
        """Pairs of a bag and a host of about this length that starts or ends with its letters.

        `wholes` are the bags with their guests' letters. Of many hosts, those are kept that are
        common and have the most of these.
        """
        first, last = self._host_lengths.searchsorted(
            [length - _MOST_STRETCH, length + _MOST_STRETCH + 1]
        )
        codes, lengths = self._host_codes[first:last], self._host_lengths[first:last]
        pairs = [np.zeros((0, 2), np.intp)]
        whole_bits = _bits(_padded(wholes))
        for number, (bag, bits) in enumerate(zip(bags, _bits(_padded(bags)), strict=True)):
            (rows,) = (self._host_bits[first:last] & bits == bits).nonzero()
            rows = rows[lengths[rows] > len(bag)]
            places, key = np.arange(len(bag)), sorted(map(ord, bag))
            ends = codes[rows[:, None], lengths[rows, None] - len(bag) + places]
            fits = [(np.sort(part) == key).all(axis=1) for part in (codes[rows, : len(bag)], ends)]
            hosts = first + rows[fits[0] | fits[1]]
            changes = np.bitwise_count(self._host_bits[hosts] ^ whole_bits[number])
            hosts = hosts[(changes - self.host_likelihoods[hosts]).argsort(kind="stable")]
            hosts = hosts[:_MOST_HOSTS]
            pairs.append(np.column_stack([np.full(len(hosts), number), hosts]))
        numbers, hosts = np.concatenate(pairs).T
        return numbers, hosts

    def splices(self, bags: Sequence[str], hosts: Indices, places: Indices) -> Splices:
        """The guests that use up each bag inside the host beside it.

        Each row of `places` is a choice of how many letters come before and after the guest.
        """
        before, after = places.T
        lengths = self._host_lengths[hosts][:, None]
        starts = np.zeros((len(hosts), _WIDTH + 1), np.uint64)
        starts[:, 1:] = _letter_values(self._host_codes[hosts]).cumsum(axis=1)
        ends = starts[:, -1:] - np.take_along_axis(starts, (lengths - after).clip(0), axis=1)
        wanted = _letter_values(_padded(bags)).sum(axis=1, keepdims=True) - starts[:, before] - ends
        pairs, place = ((before <= lengths) & (after <= (lengths - before - 1).clip(0))).nonzero()
        wanted = wanted[pairs, place]
        first = self._guest_sums[:-1].searchsorted(wanted)
        (rows,) = (self._guest_sums[first] == wanted).nonzero()
        first, last = first[rows], self._guest_sums.searchsorted(wanted[rows], "right")
        found, guests = spread(first, last - first)
        pairs, place = pairs[rows[found]], place[rows[found]]
        return Splices(pairs, before[place], after[place], guests)


def _padded(words: Sequence[str]) -> Codes:
    return np.array(words, f"U{_WIDTH}").view(np.uint32).reshape(-1, _WIDTH)


def _bits(codes: Codes) -> Summaries:
    """A bit for each copy of each letter."""
    codes = np.sort(codes.clip(0, len(_BITS) - 1))
    is_first = np.diff(codes, prepend=0) != 0
    places = np.arange(_WIDTH)
    copies = places - np.maximum.accumulate(is_first * places, axis=1)
    bits: Summaries = _BITS[codes, copies].sum(axis=1)
    return bits


def _letter_values(codes: Codes) -> Summaries:
    """A number for each letter that looks random, and 0 for padding."""
    values = codes * np.uint64(0x9E3779B97F4A7C15)
    values ^= values >> np.uint64(29)
    values *= np.uint64(0xBF58476D1CE4E5B9)
    values ^= values >> np.uint64(32)
    return np.asarray(values)


def _build(vocabulary: Vocabulary, soundalikes: Soundalikes) -> Arrays:
    graded = vocabulary.grades.items()
    sizes = {word: grade.size for word, grade in graded if grade.size <= _RAREST_GUEST}
    known = {
        *filter(str.isalpha, soundalikes.targets),
        *(word for word, size in sizes.items() if _is_known_host(word, size)),
        *(word for word in vocabulary.punctuated if "-" in word),
    }
    usable = (word for word in known - vocabulary.stop_words if SHORTEST <= len(word) <= _WIDTH)
    hosts = sorted(sorted(usable), key=lambda host: len(host) - host.count("-"))
    codes = _padded(list(map(letters_of, hosts)))
    guests = [
        w for w in sizes if w.isalpha() and len(w) <= LONGEST and w not in vocabulary.stop_words
    ]
    sums = _letter_values(_padded(guests)).sum(axis=1)
    order = sums.argsort(kind="stable")
    phrases = vocabulary.phrases
    host_sizes = np.array([sizes.get(host, UNGRADED.size) for host in hosts], np.int64)
    return {
        **prefixed("hosts", Strings.arrays(hosts)),
        **prefixed("guests", Strings.arrays([guests[place] for place in order.tolist()])),
        "host_codes": codes.astype(np.uint16),
        "host_bits": _bits(codes),
        "host_lengths": np.count_nonzero(codes, axis=1),
        "host_likelihoods": phrases.alone(phrases.terms_in_bulk(hosts, host_sizes)),
        "guest_sums": np.append(sums[order], np.iinfo(np.uint64).max),
    }


def _is_known_host(word: str, size: int) -> bool:
    return size <= (_RAREST_LONG_HOST if len(word) >= _LONG_HOST else _RAREST_HOST)
