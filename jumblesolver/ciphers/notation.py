"""Rewriting a code as its alphabet spells it.

People write Morse with other symbols, pad numbers with zeros, and let word processors join dashes.
Where a text can be rewritten in several ways, the one that gives the best English wins.
"""

import binascii
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from jumblesolver.ciphers.cipher import UNKNOWN_LETTER, Cipher
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.words.phrases.english import English

SAMPLE_CHARACTERS = 600  # Of a text, for judging how to read it.
_UNREAD = "#"  # What each character that is in no token counts as, in choosing a spelling.
_NO_SYMBOLS = f",;/|\ufe0f{UNKNOWN_LETTER}"
_DIGITS = re.compile(r"(?<!\w)[0-9]+(?!\w)")
# How many hyphens a word processor may have turned into an en dash, and into an em dash.
_DASHES = "–—"
_DASH_LENGTHS = (1, 1), (1, 2), (2, 3), (2, 2), (1, 3)
_WRAPPED = re.compile(r"(?<=[\w+/-]{64})\n(?=\S)")  # Mail and `base64` wrap at 64 or 76.
_FULL_LINE = re.compile(r"[\w+/-]{64}\n")
_URL_SAFE = str.maketrans("-_", "+/")


class _Spelling(NamedTuple):
    translation: dict[int, str]
    note: str


def _with_symbols(used: str, own: str) -> _Spelling:
    """A third symbol is the gap between letters."""
    meant = dict(zip(used, f"{own} ", strict=False))
    either_case = {c.swapcase()[0]: to for c, to in meant.items()} | meant | {"\ufe0f": ""}
    return _Spelling(str.maketrans(either_case), f"Read {_told(meant)}.")


def _with_dashes(dashes: list[str], lengths: tuple[int, int]) -> _Spelling:
    meant = {dash: "-" * n for dash, n in zip(_DASHES, lengths, strict=True) if dash in dashes}
    note = f"A word processor may have joined some dashes. Read {_told(meant)}; check those."
    return _Spelling(str.maketrans(meant), note)


def _told(meant: dict[str, str]) -> str:
    names = {typed: "a gap" if to == " " else excerpt(to) for typed, to in meant.items()}
    return " and ".join(f"{excerpt(typed)} as {name}" for typed, name in names.items())


class Notation:
    """Chosen once, from the start of a text, and then applied to all of it."""

    def __init__(self, cipher: Cipher, text: str, symbols: str, library: Library) -> None:
        self._cipher = cipher
        spellings = [] if cipher.options.reverse else self._spellings(text, symbols)
        if spellings[1:]:
            english, sample = library.get(English), text[:SAMPLE_CHARACTERS]
            spellings.sort(key=lambda way: self._cost(sample.translate(way.translation), english))
        self._translation = spellings[0].translation if spellings else {}
        self.notes = [spelling.note for spelling in spellings[:1]]
        self.has_other_symbols = any(chr(code) not in _DASHES for code in self._translation)

    def respelled(self, text: str) -> str:
        return self.with_usual_zeros(self.rewritten(text))

    def lines(self, text: str) -> tuple[list[str], list[str]]:
        """Each line as it was pasted, and as it is respelled."""
        if not self._cipher.alphabet.is_base64:
            pasted, respelled = text.split("\n"), self.respelled(text).split("\n")
            return (pasted if len(pasted) == len(respelled) else respelled), respelled
        pasted, respelled = [], []
        for line in _WRAPPED.sub("", text).split("\n"):  # One may hold several.
            own = self.respelled(line).split("\n")
            pasted += [line, *[""] * (len(own) - 1)]
            respelled += own
        return pasted, respelled

    def with_whole_lines(self, blocks: Iterable[str]) -> Iterator[str]:
        """Base64 may be wrapped from one block into the next."""
        held = ""
        for block in blocks:
            held += block
            if not (self._cipher.alphabet.is_base64 and _FULL_LINE.fullmatch(held[-65:])):
                yield held
                held = ""
        if held:
            yield held

    def rewritten(self, text: str) -> str:
        text = tidy(text.translate(self._translation) if self._translation else text)
        if self._cipher.options.reverse:
            return text
        if self._cipher.alphabet.is_backwards:
            return "\n".join(line[::-1] for line in text.split("\n"))
        if self._cipher.alphabet.is_base64:
            return _base64_as_hexadecimal(text)
        if respell := self._cipher.alphabet.respell:
            return respell(text)
        for pattern, usual in self._cipher.alphabet.rewrites:
            text = re.sub(pattern, usual, text)
        return text

    def with_usual_zeros(self, text: str) -> str:
        """People pad numbers with zeros, and spreadsheets take them off."""
        if not (self._numbers and "0" in text):
            return text
        groups = self._cipher.groups
        odd = _DIGITS.findall(" ".join(groups.kinds(text) - groups.tokens))
        usual = {digits: meant for digits in odd if (meant := self._meant(digits))}
        return _DIGITS.sub(lambda found: usual.get(found[0], found[0]), text) if usual else text

    def _spellings(self, text: str, symbols: str) -> list[_Spelling]:
        if not (own := self._cipher.alphabet.symbols):
            return []
        if symbols:
            return [_with_symbols(symbols, own)]
        if spellings := self._with_other_symbols(text):
            return spellings
        dashes = [dash for dash in _DASHES if dash in text]
        # One kind of long dash, with no sign of a word processor, is only a way to write a dash.
        if "-" in own and dashes and (dashes[1:] or re.search("[-…]", text)):
            return [_with_dashes(dashes, lengths) for lengths in _DASH_LENGTHS]
        return []

    def _with_other_symbols(self, text: str) -> list[_Spelling]:
        """Each of the code's own symbols keeps its meaning."""
        alphabet, own = self._cipher.alphabet, self._cipher.alphabet.symbols
        used = set(self._cipher.folded(self._cipher.without_ignored(tidy(text))))
        others = sorted(c for c in used if c.strip() and c not in _NO_SYMBOLS)
        may_have_gap_symbol = alphabet.needs_gaps and not re.search(r"\S[ \t]+\S", text)
        if len(others) == len(own) + 1:
            is_respelled = may_have_gap_symbol
        else:
            is_respelled = len(others) == len(own) and set(others) != set(own)
        if not is_respelled:
            return []
        orders = ("".join(order) for order in permutations(others))
        return [
            _with_symbols(order, own)
            for order in orders
            if all(order.index(symbol) == own.index(symbol) for symbol in own if symbol in order)
        ]

    def _cost(self, sample: str, english: English) -> float:
        outputs = []
        for run in self._cipher.apply(self._cipher.prepare(self.with_usual_zeros(tidy(sample)))):
            outputs += [each.output for each in run.substitutions if each.known]
            outputs += _UNREAD * len(run.unknown)
        return english.cost("".join(outputs))

    @cached_property
    def _numbers(self) -> dict[str, str]:
        """If the tokens are numbers, each by its digits without leading zeros."""
        tokens = self._cipher.groups.tokens - {UNKNOWN_LETTER}
        is_numeric = not self._cipher.options.reverse and all(map(str.isdigit, tokens))
        return {token.lstrip("0"): token for token in tokens} if is_numeric else {}

    def _meant(self, digits: str) -> str:
        """One number, or a run of padded ones, unless the digits can be cut as they are."""
        numbers, width = [digits], max(map(len, self._numbers.values()))
        if digits.lstrip("0") not in self._numbers and "0" in digits and not len(digits) % width:
            numbers = [digits[n : n + width] for n in range(0, len(digits), width)]
        tokens = [self._numbers.get(number.lstrip("0"), "") for number in numbers]
        is_padded = self._cipher.padded_numbers and digits[0] == "0" and len(digits) % width
        is_stuck = any(gap for _, gap in self._cipher.segmenter.first_by_line(digits))
        return " ".join(tokens) if all(tokens) and (is_padded or is_stuck) else ""


def _base64_as_hexadecimal(text: str) -> str:
    """The bytes of each line. An encoded line end starts a new line.

    >>> _base64_as_hexadecimal("SGk\\nYQpi")
    '48 69\\n61\\n62'
    """
    return "\n".join(map(_base64_line, _WRAPPED.sub("", text).split("\n")))


def _base64_line(line: str) -> str:
    bare = "".join(line.split()).rstrip("=").translate(_URL_SAFE)
    try:
        content = binascii.a2b_base64(bare + "=" * (-len(bare) % 4), strict_mode=True)
    except ValueError:
        raise InputError("text", f"{excerpt(line)} is not Base64.") from None
    if not binascii.b2a_base64(content).decode().startswith(bare):  # Bits are left over.
        raise InputError("text", f"{excerpt(line)} is not Base64, or has lost its end.")
    if not content.isascii():
        raise InputError("text", f"{excerpt(line)} is Base64, but holds more than ASCII text.")
    return "\n".join(part.hex(" ") for part in content.splitlines())
