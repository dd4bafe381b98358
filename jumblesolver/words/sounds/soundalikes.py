"""Which well-known words, or pairs of words, sound like a given run of sounds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.phrases.model import NOTHING, Phrases, Terms
from jumblesolver.words.sounds.neighbours import Neighbours
from jumblesolver.words.sounds.pronunciations import Pronunciations

# One ASCII character a sound, so that edit distance counts sounds, and counts them fast. Vowels are
# small letters, and a consonant that ARPABET writes with one letter keeps it. The weak vowels are
# all @, and ER is such a vowel and an R.
_ARPABET = "AA AE AH AO AW AY EH ER EY IH IH0 IY OW OY UH UW CH DH HH JH NG SH TH ZH"
_WRITTEN = "a  x  @  a  w  y  h  @R e  l  @   i  o  j  v  u  C  6  H  J  9  $  0  3"
_CHARACTERS = dict(zip(_ARPABET.split(), _WRITTEN.split(), strict=True))
_VOWELS = "ax@wyheliojvu"
# What a pun swaps most freely: any two vowels, voiced and voiceless consonants, and a dropped H.
_KINDS = str.maketrans(_VOWELS + "BDGVZ63JC9M", "a" * len(_VOWELS) + "PTKFS0$$$NN", "H")
_WEAK_R = re.compile("aR(?!a)")
_ENDINGS = {
    "s": "Z",
    "d": "D",
    "ed": "D",
    "r": "R",
    "er": "@R",
    "or": "@R",
    "ing": "@9",
    "y": "i",
    "ly": "Li",
    "ish": "@$",
    "ic": "@K",
    "est": "@ST",
}
# Little words as they are said in the middle of a phrase.
_WEAK_FORMS = {"and": "@N", "her": "@R", "him": "@M", "them": "@M", "of": "@", "you": "Y@"}

_RAREST_TARGET = -15.6  # In nats; about the 40,000th word.
_COMMON_PAIRS = 6_000
_WORDS_PER_HALF = 3
_LEAST_FOR_LOOSE_KINDS = 6  # Sounds. A shorter run is one kind of sound away from too many words.
_NATS_PER_DIFFERENCE = -4.0
_MOST_ALIKE = 30


class SoundMatches(NamedTuple):
    """What some runs of sounds might be taken for, with a row for each, in the runs' order."""

    runs: Indices
    terms: Terms  # Two columns; the second is NOTHING for a single word.
    sound: Indices  # How many sounds differ.
    kind_of_sound: Indices  # How many differ by more than a close swap.


def differences(one: str, other: str) -> tuple[int, int]:
    """How many sounds differ, and how many of them by more than a close swap."""
    distance = Levenshtein.distance
    return distance(one, other), distance(_kinds_of(one), _kinds_of(other))


def _kinds_of(sounds: str) -> str:
    """The sounds as a pun hears them. An R that only colours a vowel may go: SOFA, "so far".

    >>> _kinds_of("SoF@") == _kinds_of("SoFaR")
    True
    """
    return _WEAK_R.sub("a", sounds.translate(_KINDS))


class Soundalikes:
    def __init__(self, library: Library) -> None:
        self._pronunciations = library.get(Pronunciations)
        self.sounds = lru_cache(1 << 16)(self._sounds)
        phrases, grades = library.get(Phrases), library.get(lexicon)
        known = [w for w in self._pronunciations if phrases.knows(w) and (w in grades or "'" in w)]
        likelihoods = zip(known, phrases.alone(phrases.terms(known)).tolist(), strict=True)
        self.targets = {word: nats for word, nats in likelihoods if nats > _RAREST_TARGET}

        entries = [
            (sounds, phrases.term(word), NOTHING)
            for word in sorted(self.targets, key=self.targets.__getitem__, reverse=True)
            for sounds in dict.fromkeys(self._variants(word))
        ]
        halves = defaultdict[str, list[int]](list)
        for word, weak in _WEAK_FORMS.items():
            halves[weak].append(phrases.term(word))
        for sounds, term, _ in entries:
            halves[sounds].append(term)
        self._halves = {sounds: terms[:_WORDS_PER_HALF] for sounds, terms in halves.items()}
        entries += [
            (self.together(pair), phrases.term(pair[0]), phrases.term(pair[1]))
            for pair in phrases.commonest_pairs(_COMMON_PAIRS)
            if all(word in self.targets for word in pair)
        ]
        said = [sounds for sounds, _, _ in entries]
        kinds = list(map(_kinds_of, said))
        self._said, self._kinds = np.array(said, object), np.array(kinds, object)
        self._terms = np.array([entry[1:] for entry in entries], np.int64).reshape(-1, 2)
        self._likelihoods = phrases.alone(self._terms).sum(axis=1)
        self._by_sound = Neighbours(said)
        self._by_kind = Neighbours(kinds, _LEAST_FOR_LOOSE_KINDS)

    def _variants(self, word: str) -> Iterator[str]:
        for variant in self._pronunciations.of(word):
            yield "".join(map(_character, variant))

    def _sounds(self, word: str) -> str:
        """A word's sounds, from its parts if it has no entry; empty where they are not known."""
        if found := next(self._variants(word), ""):
            return found
        if word.endswith("in'") and (whole := self.sounds(word[:-1] + "g")):
            return whole[:-1] + "N"
        if "'" in word:
            return self.sounds(word.replace("'", ""))
        if "-" in word:
            return self.together(word.split("-"))
        for cut in range(len(word) - 1, 2, -1):
            head, tail = word[:cut], word[cut:]
            ending = _ENDINGS.get(tail) or _ENDINGS.get(tail.removeprefix(head[-1]))
            ending = ending or (next(self._variants(tail), "") if len(tail) > 2 else "")
            if ending and (start := next(self._variants(head), "")):
                return start + ending
        return ""

    def together(self, words: Sequence[str]) -> str:
        """A consonant that ends one word and starts the next is said once: EXPERT-TEASE."""
        parts = [self.sounds(word) for word in words]
        said = ""
        for part in parts:
            said += part if said[-1:].islower() else part.removeprefix(said[-1:])
        return said if all(parts) else ""

    def alike(self, runs: Sequence[str]) -> SoundMatches:
        """The likeliest words that each run of sounds might be taken for."""
        found = zip(self._near(runs), self._in_halves(runs), strict=True)
        matches = SoundMatches._make(map(np.concatenate, found))
        order = matches.runs.argsort(kind="stable")
        return SoundMatches._make(column[order] for column in matches)

    def _near(self, said: Sequence[str]) -> SoundMatches:
        kinds = list(map(_kinds_of, said))
        near = zip(self._by_sound.near(said), self._by_kind.near(kinds), strict=True)
        runs, rows = map(np.concatenate, near)
        count = max(len(self._said), 1)
        pairs = np.sort(runs * count + rows)
        runs, rows = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], count)
        sound = _distances(np.array(said, object)[runs], self._said[rows])
        kind = _distances(np.array(kinds, object)[runs], self._kinds[rows])
        scores = _NATS_PER_DIFFERENCE * (sound + kind) + self._likelihoods[rows]
        sizes = np.bincount(runs, minlength=len(said))
        _, best = spread(sizes.cumsum() - sizes, np.minimum(sizes, _MOST_ALIKE))
        best = np.lexsort([-scores, runs])[best]
        return SoundMatches(runs[best], self._terms[rows[best]], sound[best], kind[best])

    def _in_halves(self, said: Sequence[str]) -> SoundMatches:
        """ATOLL is "a toll"."""
        halves = self._halves.get
        rows = [
            (run, *pair)
            for run, sounds in enumerate(said)
            for cut in range(1, len(sounds) - 1)
            if (first := halves(sounds[:cut]))
            for pair in product(first, halves(sounds[cut:], ()))
        ]
        table, same = np.array(rows, np.int64).reshape(-1, 3), np.zeros(len(rows), np.intp)
        return SoundMatches(table[:, 0], table[:, 1:], same, same)


def _distances(some: NDArray[np.object_], others: NDArray[np.object_]) -> Indices:
    return cpdist(some.tolist(), others.tolist(), scorer=Levenshtein.distance, dtype=np.int64)


@lru_cache
def _character(arpabet: str) -> str:
    return _CHARACTERS.get(arpabet) or _CHARACTERS.get(arpabet.rstrip("012"), arpabet)
