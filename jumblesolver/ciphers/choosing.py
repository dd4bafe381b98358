"""Settling how a text is to be read: by the table given, by a code that fits it, or by a key."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from jumblesolver.ciphers import shifts
from jumblesolver.ciphers.alphabets import Alphabet, alphabets
from jumblesolver.ciphers.cracking import Cracked, crack, with_named_key
from jumblesolver.ciphers.cutting import cut_text
from jumblesolver.ciphers.decoding import NO_TEXT, Decoder, Settings, read_alphabet
from jumblesolver.ciphers.detection import (
    FEWEST_JUDGED,
    first_groups_of,
    is_english,
    likely_codes,
    output_of,
)
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import Code
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.words.phrases.english import English

_FEWEST_CRACKED = 12  # Letters. A shorter text has too many keys to be cracked unasked.

Sample = Callable[[], str]  # Gives a text's start and any later tokens, which only a key needs.


@dataclass
class Choice:
    decoder: Decoder
    name: str | None = None  # Of the code or the key, if we chose it.
    notes: list[str] = field(default_factory=list)
    codes: list[Code] = field(default_factory=list)
    cracked: Cracked | None = None

    @classmethod
    def by_key(cls, cracked: Cracked) -> "Choice":
        return cls(cracked.decoder, cracked.name, list(cracked.notes), cracked=cracked)


def choose(request: TokenizeRequest, start: str, sample: Sample, library: Library) -> Choice | None:
    """None if nothing explains the text."""
    if not start.strip():
        raise InputError("text", NO_TEXT)
    settings = Settings.of(request)
    chooser = _Chooser(start, sample, settings, library)
    if request.is_auto:
        return chooser.when_asked_to_crack() if request.crack else chooser.when_nothing_is_chosen()
    alphabet = read_alphabet(request, library, start)
    if not request.crack:
        return Choice(Decoder(alphabet, settings, start, library))
    if not alphabet.pairs:
        return chooser.by_any_key()
    return Choice.by_key(crack(sample(), alphabet, settings, library))


@dataclass
class _Chooser:
    start: str
    sample: Sample
    settings: Settings
    library: Library

    def when_asked_to_crack(self) -> Choice:
        """English from a built-in code beats a key that is only a guess."""
        by_key = self.by_any_key()
        if not by_key.cracked or by_key.cracked.is_clear:
            return by_key
        by_code = self._by_code()
        if by_code and self._is_english(by_code) and self._output(by_code) != self._output(by_key):
            return by_code
        return by_key

    def when_nothing_is_chosen(self) -> Choice | None:
        """A code that explains the text; else a shift or the like; else any key."""
        if self.settings.options.reverse:
            message = "To run in reverse, choose an alphabet or give your own tokens."
            raise InputError("alphabet", message)
        by_code = self._by_code()
        if by_code and self._is_explained(by_code):
            return by_code
        if not (by_code and self._fits_separators(by_code)) and (by_rule := self._by_shift()):
            return by_rule
        return self._by_guessed_key(by_code) or by_code

    def by_any_key(self) -> Choice:
        by_rows = None if self.settings.options.case_sensitive else self._by_shift_for_each_row()
        if by_rows:
            return by_rows
        return Choice.by_key(crack(self.sample(), Alphabet([]), self.settings, self.library))

    def _by_shift(self) -> Choice | None:
        if by_rows := self._by_shift_for_each_row():
            return by_rows
        cracked = with_named_key(self.start, self.settings, self.library)
        return Choice.by_key(cracked) if cracked else None

    def _by_shift_for_each_row(self) -> Choice | None:
        english = self.library.get(English)
        found = shifts.shifts_by_row(self.start, english)
        if not found or self.settings.options.reverse:
            return None
        alphabet = shifts.by_row(english)
        decoder = Decoder(alphabet, self.settings.for_a_key(), self.start, self.library)
        return Choice(decoder, shifts.NAME, [shifts.note_on(found)])

    def _by_guessed_key(self, by_code: Choice | None) -> Choice | None:
        """Where a code has the text's form, a key has to give clear English to take its place."""
        is_in_code = by_code and self._fits_separators(by_code)
        alphabet = by_code.decoder.cipher.alphabet if by_code and is_in_code else Alphabet([])
        with suppress(InputError):
            cracked = crack(self.sample(), alphabet, self.settings, self.library)
            if cracked.letters >= _FEWEST_CRACKED and (cracked.is_clear or not by_code):
                return Choice.by_key(cracked)
        return None

    def _by_code(self) -> Choice | None:
        codes = likely_codes(self.start, self.settings, self.library) or self._below_a_header()
        if not codes:
            return None
        best = codes[0]
        notes = [f"Read as {best.alphabet} ({best.title})."]
        if ties := [code.alphabet for code in codes if code.tie]:
            notes.append(f"That is a tie with {', '.join(ties)}, which the text fits as well.")
        alphabet = self.library.get(alphabets)[best.alphabet]
        decoder = Decoder(alphabet, self.settings, self.start, self.library)
        return Choice(decoder, best.alphabet, notes, codes)

    def _below_a_header(self) -> list[Code]:
        codes = likely_codes(self.start.partition("\n")[2], self.settings, self.library)
        is_clear = codes and codes[0].english and len(codes[0].output) >= FEWEST_JUDGED
        return codes if is_clear else []

    def _is_explained(self, choice: Choice) -> bool:
        """Whether it gives English, or is a script, or some other code gives clear English."""
        english = self.library.get(English)
        if any(english.reads_well(code.output, strictly=True) for code in choice.codes):
            return True
        return choice.decoder.cipher.alphabet.is_script or self._is_english(choice)

    def _fits_separators(self, choice: Choice) -> bool:
        """Whether the user's own separators cut the text into the code's tokens."""
        cipher, notation = choice.decoder.cipher, choice.decoder.notation
        if cipher.alphabet.is_base64 or cipher.choices:
            return False
        return cipher.groups.are_tokens(cipher.prepare(notation.respelled(self.start)).marked)

    def _is_english(self, choice: Choice) -> bool:
        return bool(is_english(self._output(choice), self.library))

    def _output(self, choice: Choice) -> str:
        with suppress(InputError):
            return output_of(cut_text(first_groups_of(self.start), choice.decoder, self.library))
        return ""
