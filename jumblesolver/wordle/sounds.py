"""Wordle over the sounds of English."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import compress, islice, product

from jumblesolver.core import limits
from jumblesolver.core.errors import AmbiguousError, Choice, InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, fold
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.clues import Clues
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.phonetics import Sounds
from jumblesolver.wordle.prior import Prior, likeliest_first
from jumblesolver.wordle.request import Row
from jumblesolver.wordle.result import Entry
from jumblesolver.wordle.table import WordFlags, WordTable
from jumblesolver.words.lexicon.crude import printable
from jumblesolver.words.sounds.pronunciations import OLDER, Pronunciations

# The engine compares characters, so each sound, however it is written, stands as a single one.
_CHARACTER = {sound: chr(0x100 + n) for n, sound in enumerate(sorted(phonetics.ALL))}
_SOUND = {character: sound for sound, character in _CHARACTER.items()}
_R_VOWELS = {"ɝ", "ɚ"}
_VOWELS = [sound.ipa for sound in phonetics.VOWELS]
_MOST_CHOICES = _MOST_NEAREST = 8
_SAYABLE = re.compile("[aio]|(?=.*[aeiouy])[a-z-]{2,}")


class SoundGame(Game):
    unit = "sound"
    guess_field = "sounds"

    def __init__(self, library: Library, profile: str) -> None:
        super().__init__()
        self.profile = phonetics.PROFILES[profile]
        self._library = library
        self._dictionaries = [library.get(Pronunciations)]
        if self.profile.is_older:
            self._dictionaries.append(library.get(Pronunciations, OLDER))
        self._spellings: dict[str, list[str]] = {}

    def _build_table(self, length: int) -> WordTable:
        prior = self._library.get(Prior)
        spellings: dict[str, dict[str, float]] = defaultdict(dict)
        entries = (entry for dictionary in self._dictionaries for entry in dictionary.items())
        has_length = re.compile(rf"(?:^|,)(?:\w+ ){{{length - 1}}}\w+(?:,|$)").search
        for word in dict.fromkeys(word for word, sounds in entries if has_length(sounds)):
            if prior.allows(word) and _SAYABLE.fullmatch(word):
                for sounds in self._said(word, length):
                    spellings[_encode(sounds)][word] = prior.weight(word)
        self._spellings |= {said: _worth_listing(words, prior) for said, words in spellings.items()}
        weights = likeliest_first({said: max(words.values()) for said, words in spellings.items()})
        flags = {said: _flags(self._spellings[said], prior) for said in weights}
        probes = [said for said, own in flags.items() if not (own.is_unusual or own.is_crude)]
        return WordTable(length, weights, probes, flags.__getitem__)

    def nearest(self, clues: Clues) -> list[Entry]:
        """Dictionaries differ mostly in their vowels: Heardle has ɪ in PALLID, and ours has ə."""
        table, vowels = self.table(clues.length), _encode(filter(self.profile.has, _VOWELS))
        absent = {s for s, most in clues.most.items() if not most} - set(vowels)
        present = clues.least.keys() - set(vowels)
        usual = compress(table.words[: len(table.weights)], ~table.is_unusual)
        variants = (
            (word, word[:place] + vowel + word[place + 1 :])
            for word in usual
            if absent.isdisjoint(word) and present <= set(word)
            for place in range(len(word))
            if word[place] in vowels
            for vowel in vowels
        )
        fitting = {word: variant for word, variant in variants if clues.allows(variant)}
        return [
            Entry(ipa=self.written(variant), spellings=self._spellings[word])
            for word, variant in islice(fitting.items(), _MOST_NEAREST)
        ]

    def _said(self, word: str, length: int | None = None) -> list[Sounds]:
        variants = (
            v for each in self._dictionaries for v in each.of(word) if length in (None, len(v))
        )
        return [sounds for variant in variants for sounds in self.profile.transcriptions(variant)]

    def row_of(self, typed: str) -> Row:
        """An English word if it can be one, and otherwise sounds."""
        text = typed.strip()
        is_english = text.isascii() and text not in phonetics.ALL and self._said(fold(text))
        return Row(word=typed) if is_english else Row(sounds=typed)

    def read_guess(self, row: Row, length: int | None) -> str:
        field = "word" if "word" in row and "sounds" not in row else "sounds"
        text = row.get("sounds", row.get("word", "")).strip()
        ways = self._said(fold(text)) if field == "word" else self._ways(text, field)
        if not ways:
            raise InputError(
                field, f"No pronunciation of {excerpt(text)} is known. Give its sounds."
            )
        fitting = [way for way in ways if len(way) == length]
        choices = list(dict.fromkeys(fitting or (ways[:1] if length else ways)))
        if len(choices) > 1:
            written = [" ".join(choice) for choice in choices[:_MOST_CHOICES]]
            message = f"{excerpt(text)} can be /{'/ or /'.join(written)}/. Which do you mean?"
            raise AmbiguousError(field, message, [Choice(way, {"sounds": way}) for way in written])
        is_printed = field == "sounds" and " " not in text
        return self._with_true_stress(choices[0]) if is_printed else _encode(choices[0])

    def _with_true_stress(self, sounds: Sounds) -> str:
        """Dictionaries may print ɝ for ɚ, or the other way, so the one that makes a word wins."""
        options = [[s, *_R_VOWELS - {s}] if s in _R_VOWELS else [s] for s in sounds]
        ways = list(map(_encode, islice(product(*options), _MOST_CHOICES)))
        if ways[1:] and len(sounds) <= limits.WORDLE_LENGTH:
            self.table(len(sounds))
        return next((way for way in ways if way in self._spellings), ways[0])

    def read_symbols(self, text: str, field: str) -> str:
        return _encode(self._ways(text, field)[0])

    def _ways(self, text: str, field: str) -> list[Sounds]:
        try:
            ways = phonetics.ways_to_read(text)
        except ValueError as odd:
            message = f"{excerpt(str(odd))} in {excerpt(text)} is not a sound on the keyboard."
            raise InputError(field, message) from None
        if phonetics.TAP in ways[0] and not self.profile.taps:
            raise InputError(field, "Only the gramle profile has the tap ɾ. Use t or d.")
        return [tuple(self.profile.merged.get(sound, sound) for sound in way) for way in ways]

    def show(self, symbol: str) -> str:
        return _SOUND[symbol]

    def name(self, word: str) -> str:
        return f"/{self.written(word)}/ ({', '.join(self._spellings[word])})"

    def written(self, word: str) -> str:
        return " ".join(map(self.show, word))

    def spellings(self, word: str) -> list[str]:
        return self._spellings[word]

    def entry(self, word: str) -> Entry:
        return Entry(ipa=self.written(word), spellings=self._spellings[word])


def _flags(spellings: list[str], prior: Prior) -> WordFlags:
    """A pronunciation has a fault only if all its spellings have it."""
    return WordFlags._make(map(all, zip(*map(prior.flags, spellings), strict=True)))


def _worth_listing(spellings: dict[str, float], prior: Prior) -> list[str]:
    """An unusual spelling is dropped if it is rarer than every usual spelling."""
    uses = {
        word: prior.frequencies.get(word, 0.0) for word in printable([*likeliest_first(spellings)])
    }
    usual = [n for word, n in uses.items() if not prior.flags(word).is_unusual]
    least = min(usual, default=0.0)
    return [word for word, n in uses.items() if n >= least]


def _encode(sounds: Iterable[str]) -> str:
    return "".join(_CHARACTER[sound] for sound in sounds)
