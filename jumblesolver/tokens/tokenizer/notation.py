"""Rewriting a code as its alphabet spells it.

People write Morse with other symbols, pad numbers with zeros, and let word processors join dashes.
Where a text can be rewritten in several ways, the one that gives the best English wins.
"""

import re
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tokens.tokenizer.cipher import Cipher
from jumblesolver.words.phrases.english import English

_SAMPLE_CHARACTERS = 600
_LONGEST_REPEAT = 100
_UNREAD = "###"  # What a piece that is no token counts as, in choosing between spellings.
_DIGITS = re.compile(r"(?<!\w)[0-9]+(?!\w)")
# How many hyphens a word processor may have turned into an en dash, and into an em dash.
_DASHES = "–—"
_DASH_LENGTHS = (1, 1), (1, 2), (2, 3), (2, 2), (1, 3)


class _Spelling(NamedTuple):
    letters: dict[int, str]
    note: str


def _with_symbols(used: str, own: str) -> _Spelling:
    meant = dict(zip(used, own, strict=True))
    either_case = {c.swapcase()[0]: to for c, to in meant.items()} | meant | {"\ufe0f": ""}
    return _Spelling(str.maketrans(either_case), f"Read {_told(meant)}.")


def _with_dashes(dashes: list[str], lengths: tuple[int, int]) -> _Spelling:
    meant = {dash: "-" * n for dash, n in zip(_DASHES, lengths, strict=True) if dash in dashes}
    note = f"A word processor may have joined some dashes. Read {_told(meant)}; check those."
    return _Spelling(str.maketrans(meant), note)


def _told(meant: dict[str, str]) -> str:
    return " and ".join(f"{excerpt(typed)} as {excerpt(to)}" for typed, to in meant.items())


class Notation:
    """Chosen once, from the start of a text, and then applied to all of it."""

    def __init__(self, cipher: Cipher, text: str, symbols: str, library: Library) -> None:
        self._cipher = cipher
        is_numeric = not cipher.reverse and all(map(str.isdigit, cipher.groups.tokens))
        self._numbers = {t.lstrip("0"): t for t in cipher.groups.tokens} if is_numeric else {}
        self._width = max(map(len, self._numbers.values()), default=0)
        sample = text[:_SAMPLE_CHARACTERS]
        spellings = [] if cipher.reverse else self._spellings(text, symbols)
        if spellings[1:]:
            english = library.get(English)
            spellings.sort(key=lambda way: self._cost(sample.translate(way.letters), english))
        self._letters = spellings[0].letters if spellings else {}
        self.notes = [spelling.note for spelling in spellings[:1]]

    def respelled(self, text: str) -> str:
        text = tidy(text.translate(self._letters) if self._letters else text)
        if self._cipher.reverse:
            return text
        for pattern, usual in self._cipher.alphabet.repeated_rewrites:
            for _ in range(_LONGEST_REPEAT):
                if text == (text := re.sub(pattern, usual, text)):
                    break
        for pattern, usual in self._cipher.alphabet.rewrites:
            text = re.sub(pattern, usual, text)
        return self._with_usual_zeros(text) if self._numbers else text

    def _spellings(self, text: str, symbols: str) -> list[_Spelling]:
        if not (own := self._cipher.alphabet.symbols):
            return []
        if symbols:
            return [_with_symbols(symbols, own)]
        used = set(self._cipher.folded(self._cipher.clean(tidy(text))))
        others = "".join(sorted(c for c in used if c.strip() and c not in ",;/|\ufe0f"))
        if len(others) == 2 and set(others) != set(own):
            orders = (
                pair for pair in (others, others[::-1]) if pair[0] != own[1] and pair[1] != own[0]
            )
            return [_with_symbols(pair, own) for pair in orders]
        dashes = [dash for dash in _DASHES if dash in text]
        # One kind of long dash, with no sign of a word processor, is only a way to write a dash.
        if "-" in own and dashes and (dashes[1:] or re.search("[-…]", text)):
            return [_with_dashes(dashes, lengths) for lengths in _DASH_LENGTHS]
        return []

    def _cost(self, sample: str, english: English) -> float:
        entries, pieces = self._cipher.entries, []
        key = self._cipher.key(self._cipher.clean(tidy(sample)))
        for tokens, gap in self._cipher.segmenter.runs(key):
            pieces += [entries[t][0].output for t in tokens if t in entries] + [_UNREAD * bool(gap)]
        return english.cost("".join(pieces))

    def _with_usual_zeros(self, text: str) -> str:
        """People pad numbers with zeros, and spreadsheets take them off."""
        groups = self._cipher.groups
        odd = _DIGITS.findall(" ".join(groups.kinds(text) - groups.tokens)) if "0" in text else []
        usual = {digits: meant for digits in odd if (meant := self._meant(digits))}
        return _DIGITS.sub(lambda found: usual.get(found[0], found[0]), text) if usual else text

    def _meant(self, digits: str) -> str:
        """One number, or a run of padded ones, unless the digits can be cut as they are."""
        numbers = [digits]
        if (
            digits.lstrip("0") not in self._numbers
            and "0" in digits
            and not len(digits) % self._width
        ):
            numbers = [digits[n : n + self._width] for n in range(0, len(digits), self._width)]
        tokens = [self._numbers.get(number.lstrip("0"), "") for number in numbers]
        is_stuck = all(tokens) and any(
            gap for _, gap in self._cipher.segmenter.first_by_line(digits)
        )
        return " ".join(tokens) if is_stuck else ""
