"""Which well-known words, or pairs of words, sound like a given run of sounds.

There are two ways to find them. A word or a common pair may be within an edit or two of the sounds.
Or the sounds may split exactly into two words, as NITRATE does into "night rate".
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist

from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.lexicon.usage import unlisted
from jumblesolver.words.phrases.model import NOTHING, Phrases, Terms
from jumblesolver.words.sounds.neighbours import Neighbours
from jumblesolver.words.sounds.pronunciations import Pronunciations
from jumblesolver.words.sounds.speech import Speech, kinds_of_each, variants_of_each
from jumblesolver.words.strings import Strings

# Little words as they are said in the middle of a phrase.
_WEAK_FORMS = {"and": "@N", "her": "@R", "him": "@M", "them": "@M", "of": "@", "you": "Y@"}

_RAREST_TARGET = -15.6  # The log probability of about the 40,000th word.
_COMMON_PAIRS = 6_000
_WORDS_PER_HALF = 3
_LONGEST_HALVED = 24  # Sounds.
_LEAST_FOR_LOOSE_KINDS = 6  # Sounds. A shorter run is one kind of sound away from too many words.
_NATS_PER_DIFFERENCE = -4.0
_MOST_ALIKE = 30
_MIXER = 0x9E3779B97F4A7C15
_POWERS = np.uint64(_MIXER) ** np.arange(_LONGEST_HALVED, dtype=np.uint64)
_INVERSE_POWERS = np.uint64(pow(_MIXER, -1, 1 << 64)) ** np.arange(_LONGEST_HALVED, dtype=np.uint64)


class SoundMatches(NamedTuple):
    """What some runs of sounds might be taken for, with a row for each, in the runs' order."""

    runs: Indices
    terms: Terms  # Two columns; the second is NOTHING for a single word.
    sound: Indices  # How many sounds differ.
    kind_of_sound: Indices  # How many of those are not close sounds.


class Soundalikes:
    def __init__(self, library: Library) -> None:
        inputs = library.get(Phrases).key, library.get(Pronunciations).key
        entry = CacheEntry("soundalikes", *inputs, format_number=2)
        arrays = entry.get(lambda: _build(library))
        self.key = entry.key
        self.targets = Strings(part("targets", arrays))  # The words that a pun can be on.
        self._said, self._kinds, self._terms = arrays["said"], arrays["kinds"], arrays["terms"]
        self._likelihoods = arrays["likelihoods"]
        self._half_hashes, self._half_terms = arrays["half_hashes"], arrays["half_terms"]
        self._by_sound = Neighbours(part("by_sound", arrays))
        self._by_kind = Neighbours(part("by_kind", arrays))

    def alike(self, runs: Sequence[str]) -> SoundMatches:
        """The likeliest words that each run of sounds might be taken for."""
        found = zip(self._near(runs), self._in_halves(runs), strict=True)
        matches = SoundMatches._make(map(np.concatenate, found))
        order = matches.runs.argsort(kind="stable")
        return SoundMatches._make(column[order] for column in matches)

    def _near(self, said: Sequence[str]) -> SoundMatches:
        kinds = kinds_of_each(said)
        by_sound = self._by_sound.near(said, _MOST_ALIKE)
        near = zip(by_sound, self._by_kind.near(kinds, _MOST_ALIKE), strict=True)
        runs, rows = map(np.concatenate, near)
        count = max(len(self._said), 1)
        pairs = np.sort(runs * count + rows)
        runs, rows = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], count)
        sound = _distances(np.array(said, object)[runs], self._said[rows])
        kind = _distances(np.array(kinds, object)[runs], self._kinds[rows])
        scores = _NATS_PER_DIFFERENCE * (sound + kind) + self._likelihoods[rows]
        best = best_of_each(scores, runs, _MOST_ALIKE)
        return SoundMatches(runs[best], self._terms[rows[best]], sound[best], kind[best])

    def _in_halves(self, said: Sequence[str]) -> SoundMatches:
        heads = _prefix_hashes(said)
        tails = (heads[:, -1:] - heads[:, :-1]) * _INVERSE_POWERS[1:]
        lengths = np.fromiter(map(len, said), np.intp, len(said))[:, None]
        runs, cuts = (np.arange(1, _LONGEST_HALVED) < lengths - 1).nonzero()
        seconds = self._words_with_hash(tails[runs, cuts])
        runs, cuts, seconds = (column[seconds[:, 0] != NOTHING] for column in (runs, cuts, seconds))
        firsts = self._words_with_hash(heads[runs, cuts])
        rows, a, b = ((firsts != NOTHING)[:, :, None] & (seconds != NOTHING)[:, None]).nonzero()
        terms, same = np.column_stack([firsts[rows, a], seconds[rows, b]]), np.zeros_like(rows)
        return SoundMatches(runs[rows], terms, same, same)

    def _words_with_hash(self, hashes: NDArray[np.uint64]) -> Terms:
        """For each hash of some sounds, the likeliest few words with them, padded with NOTHING."""
        places = self._half_hashes[:-1].searchsorted(hashes)
        is_found = self._half_hashes[places] == hashes
        return np.where(is_found[:, None], self._half_terms[places], NOTHING)


def best_of_each(scores: NDArray[Any], owners: Indices, count: int) -> Indices:
    """The rows of each owner's best few scores. The rows must be in the order of their owners.

    >>> best_of_each(np.array([1.0, 3.0, 2.0, 0.5]), np.array([0, 0, 0, 1]), 2)
    array([1, 2, 3])
    """
    sizes = np.bincount(owners)
    _, places = spread(sizes.cumsum() - sizes, np.minimum(sizes, count))
    # One integer for owner, score and row sorts far quicker than three keys.
    levels = (scores * -256).astype(np.int64).clip(-(1 << 17), (1 << 17) - 1) + (1 << 17)
    keys = (owners << 18 | levels) << 24 | np.arange(len(owners))
    keys.sort()
    return np.asarray(keys[places] & (1 << 24) - 1)


def _prefix_hashes(runs: Sequence[str]) -> NDArray[np.uint64]:
    """Column n is the hash of a run's first n + 1 sounds, so the last is that of the whole run."""
    codes = np.array(runs, f"S{_LONGEST_HALVED}").view(np.uint8).reshape(-1, _LONGEST_HALVED)
    return (codes * _POWERS).cumsum(axis=1)


def _distances(some: NDArray[Any], others: NDArray[Any]) -> Indices:
    return cpdist(some.tolist(), others.tolist(), scorer=Levenshtein.distance, dtype=np.int64)


def _build(library: Library) -> Arrays:
    phrases, speech = library.get(Phrases), library.get(Speech)
    likelihoods = phrases.alone(np.arange(len(phrases.known_words))).tolist()
    common = {w: n for n, w in enumerate(phrases.known_words) if likelihoods[n] > _RAREST_TARGET}
    entries = dict(library.get(Pronunciations).items())
    variants = variants_of_each(entries.get(word, "") for word in phrases.known_words)
    spelled = {word for word in common if "'" in word}
    for word_list in (lexicon, unlisted):  # Half of "deja vu" or "Mardi Gras" is in no dictionary.
        spelled |= common.keys() & library.get(word_list)
    targets = {word: common[word] for word in entries if word in spelled}
    singles = [
        (sounds, term, NOTHING)
        for term in sorted(targets.values(), key=likelihoods.__getitem__, reverse=True)
        for sounds in dict.fromkeys(variants[term].split(","))
    ]
    pairs = [
        (speech.together(pair), targets[pair[0]], targets[pair[1]])
        for pair in phrases.commonest_pairs(_COMMON_PAIRS)
        if all(word in targets for word in pair)
    ]
    said = [sounds for sounds, _, _ in singles + pairs]
    kinds = kinds_of_each(said)
    terms = np.array([entry[1:] for entry in singles + pairs], np.int64).reshape(-1, 2)
    weak = [(sounds, phrases.term(word), NOTHING) for word, sounds in _WEAK_FORMS.items()]
    return {
        "said": np.array(said, "S"),
        "kinds": np.array(kinds, "S"),
        "terms": terms,
        "likelihoods": phrases.alone(terms).sum(axis=1),
        **_halves(weak + singles),
        **prefixed("targets", Strings.arrays(targets)),
        **prefixed("by_sound", Neighbours.arrays(said)),
        **prefixed("by_kind", Neighbours.arrays(kinds, _LEAST_FOR_LOOSE_KINDS)),
    }


def _halves(words: list[tuple[str, int, int]]) -> Arrays:
    by_sound = defaultdict(list)
    for sounds, term, _ in words:
        by_sound[sounds].append(term)
    hashes = _prefix_hashes(list(by_sound))[:, -1]
    terms = [(found + [NOTHING] * _WORDS_PER_HALF)[:_WORDS_PER_HALF] for found in by_sound.values()]
    order = hashes.argsort(kind="stable")
    return {"half_hashes": hashes[order], "half_terms": np.array(terms, np.int64)[order]}
