"""Which well-known words sound like a given run of sounds."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist, cpdist

from jumblesolver.core.library import Library
from jumblesolver.words.lexicon import lexicon
from jumblesolver.words.phrases import Phrases
from jumblesolver.words.pronunciations import Pronunciations

# One ASCII character a sound, so that edit distance counts sounds, and counts them fast. Vowels are
# small letters, and a consonant that ARPABET writes with one letter keeps it. The weak vowels are
# all @, and ER is such a vowel and an R.
_ARPABET = "AA AE AH AO AW AY EH ER EY IH IH0 IY OW OY UH UW CH DH HH JH NG SH TH ZH"
_WRITTEN = "a  x  @  a  w  y  h  @R e  l  @   i  o  j  v  u  C  6  H  J  9  $  0  3"
_CHARACTERS = dict(zip(_ARPABET.split(), _WRITTEN.split(), strict=True))
# What a pun swaps most freely: any two vowels, voiced and voiceless consonants, and a dropped H.
_KINDS = str.maketrans("x@wyheliojvuBDGVZ63JC9M", "aaaaaaaaaaaaPTKFS0$$$NN", "H")
_ENDINGS = {"s": "Z", "d": "D", "ed": "D", "r": "R", "er": "@R", "ing": "@9", "y": "i", "ly": "Li"}
_RAREST_TARGET = -15.6  # In nats; about the 40,000th word.
_MOST_ALIKE = 36


class Alike(NamedTuple):
    words: tuple[str, ...]
    sound: int
    kind_of_sound: int


def differences(one: str, other: str) -> tuple[int, int]:
    """How many sounds differ, and how many of them by more than a close swap."""
    distance = Levenshtein.distance
    return distance(one, other), distance(one.translate(_KINDS), other.translate(_KINDS))


class Soundalikes:
    def __init__(self, library: Library) -> None:
        self._pronunciations = library.get(Pronunciations)
        self.sounds = lru_cache(1 << 16)(self._sounds)
        phrases, grades = library.get(Phrases), library.get(lexicon)
        known = [w for w in self._pronunciations if phrases.knows(w) and (w in grades or "'" in w)]
        likelihoods = zip(known, phrases.alone(phrases.terms(known)).tolist(), strict=True)
        self.targets = {word: nats for word, nats in likelihoods if nats > _RAREST_TARGET}
        entries = sorted(
            {(sounds, word) for word in self.targets for sounds in self._variants(word)},
            key=lambda entry: (len(entry[0]), -self.targets[entry[1]], entry),
        )
        self._said = [sounds for sounds, _ in entries]
        self._words = [word for _, word in entries]
        self._kinds = [sounds.translate(_KINDS) for sounds in self._said]
        self._likelihoods = np.array([self.targets[word] for word in self._words])
        self._commonest = dict(reversed(entries))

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
        for cut in range(len(word) - 1, 2, -1):
            head, tail = word[:cut], word[cut:]
            ending = _ENDINGS.get(tail) or (len(tail) > 2 and next(self._variants(tail), ""))
            if ending and (start := next(self._variants(head), "")):
                return start + ending
        return ""

    def alike(self, queries: Iterable[str]) -> dict[str, list[Alike]]:
        """For each run of sounds, the words and pairs of words that it might be taken for."""
        found = {}
        for length, group in groupby(sorted(set(queries) - {""}, key=len), len):
            batch = list(group)
            slack, stretch = min(1 + length // 4, 4), 1 if length < 8 else 2
            start = bisect_left(self._said, length - stretch, key=len)
            stop = bisect_left(self._said, length + stretch + 1, key=len)
            distances = cdist(
                batch, self._said[start:stop], scorer=Levenshtein.distance, dtype=np.uint8
            )
            for sounds, row in zip(batch, distances, strict=True):
                near = np.flatnonzero(row <= slack)
                found[sounds] = [*self._closest(sounds, near + start, row[near].tolist())]
                found[sounds] += self._pairs(sounds)
        return found

    def _closest(self, sounds: str, rows: np.ndarray, sound: Sequence[int]) -> Iterator[Alike]:
        if not len(rows):
            return
        kinds = [self._kinds[row] for row in rows.tolist()]
        kind = cpdist([sounds.translate(_KINDS)] * len(kinds), kinds, scorer=Levenshtein.distance)
        distance = 2 * (kind + np.array(sound)) - self._likelihoods[rows] / 2
        for i in distance.argsort(kind="stable")[:_MOST_ALIKE].tolist():
            yield Alike((self._words[rows[i]],), sound[i], int(kind[i]))

    def _pairs(self, sounds: str) -> Iterator[Alike]:
        """ATOLL is "a toll"."""
        for cut in range(1, len(sounds) - 1):
            first, second = self._commonest.get(sounds[:cut]), self._commonest.get(sounds[cut:])
            if first and second:
                yield Alike((first, second), 0, 0)


@lru_cache
def _character(arpabet: str) -> str:
    return _CHARACTERS.get(arpabet) or _CHARACTERS.get(arpabet.rstrip("012"), arpabet)
