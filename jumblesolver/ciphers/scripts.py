"""Braille and kana, in which a sign's meaning can depend on its neighbours."""

import re
import unicodedata
from collections.abc import Iterator

from jumblesolver.ciphers.table import Pairs

_ROWS = {
    "あいうえお": "a i u e o",
    "かきくけこがぎぐげご": "ka ki ku ke ko ga gi gu ge go",
    "さしすせそざじずぜぞ": "sa shi su se so za ji zu ze zo",
    "たちつてとだぢづでど": "ta chi tsu te to da ji zu de do",
    "なにぬねのはひふへほ": "na ni nu ne no ha hi fu he ho",
    "ばびぶべぼぱぴぷぺぽ": "ba bi bu be bo pa pi pu pe po",
    "まみむめもやゆよ": "ma mi mu me mo ya yu yo",
    "らりるれろわをんゔ": "ra ri ru re ro wa wo n vu",
}
_SOUNDS = {k: sound for row, s in _ROWS.items() for k, sound in zip(row, s.split(), strict=True)}
_FULL_SIZE = dict(zip("ぁぃぅぇぉゃゅょゎゕゖ", "あいうえおやゆよわかけ", strict=True))
# A small kana takes the place of the vowel before it. These are the kana, the small ones that can
# follow them, and the glide that is left of the vowel.
_JOINS = (
    ("きぎにひびぴみり", "ゃゅょぇ", "y"),
    ("しじちぢ", "ゃゅょぇ", ""),
    ("てでふゔ", "ゃゅょ", "y"),
    ("い", "ぇ", "y"),
    ("うくぐ", "ぁぃぇぉゎ", "w"),
    ("すずつふゔ", "ぁぃぇぉ", ""),
    ("てで", "ぃ", ""),
    ("とど", "ぅ", ""),
)
_MARKS = list(zip(" ー。、！？!?・゠「」『』〜～", ' -.,!?!? -""""~~', strict=True))
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in _TO_KATAKANA.items()}
_DIGITS = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚"
_LETTERS = f"{_DIGITS}⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
# A number runs on through a full stop or a comma, and through its own space and fraction line.
_NUMBER = re.compile(f"⠼((?:[{_DIGITS}⠲⠂]|[⠐⠌](?=[{_DIGITS}]))+)")
_IN_A_NUMBER = str.maketrans({cell: f"⠼{cell}" for cell in _DIGITS} | {"⠐": "\u2800", "⠌": "⠸⠌"})
# Three capital signs last until the terminator, and two until anything that is no letter.
_CAPITALS = re.compile(rf"(?s)⠠⠠⠠(.*?)(?:⠠⠄|\Z)|⠠⠠([{_LETTERS}]+)")
_SMALL_LETTER = re.compile(f"(?<![⠠⠼⠈])[{_LETTERS}]")
# The cell for a question mark opens a quotation if it starts a word, even after ( or a dash or '.
_OPENING_QUOTE = re.compile(r"(?<![^\s\u2800⠣⠤])((?:⠠⠦)?)⠦(?=[^\s\u2800])")
_SIGNS_WITH_NO_PRINT = re.compile("[⠠⠰]⠄|⠰")  # The terminators, and the grade 1 sign.
_WORD_OF_SEVERAL_CELLS = re.compile(f"[{_LETTERS}][⠠⠼]?[{_LETTERS}]")
_SPACE_BETWEEN_CELLS = re.compile("(?<=[⠁-⣿]) (?=[⠁-⣿])")


def _joined() -> Iterator[tuple[str, str]]:
    for row, smalls, glide in _JOINS:
        for kana in row:
            for small in smalls:
                yield kana + small, _SOUNDS[kana][:-1] + glide + _SOUNDS[_FULL_SIZE[small]][-1]


_SYLLABLES = _SOUNDS | dict(_joined()) | {"ゐ": "wi", "ゑ": "we"}
_CAN_DOUBLE = "".join(kana for kana, sound in _SOUNDS.items() if sound[0] not in "aiueon")
_HALF_WIDTH = re.compile("[\uff61-\uff9f]+")
_WITH_SMALL = re.compile(f"(.?)([{''.join(_FULL_SIZE)}])")
_SILENT_TSU = re.compile(f"っ(?![{_CAN_DOUBLE}])")


def hiragana() -> Pairs:
    """
    >>> [dict(hiragana())[kana] for kana in ("きょ", "しゃ", "ふゅ", "っと", "っち")]
    ['kyo', 'sha', 'fyu', 'tto', 'tchi']
    """
    pairs = list(_SYLLABLES.items())
    doubled = [(f"っ{k}", s[0].replace("c", "t") + s) for k, s in pairs if k[0] in _CAN_DOUBLE]
    before_vowel = [(f"ん{kana}", f"n'{s}") for kana, s in pairs if s[0] in "aiueoy"]
    return [*pairs, *doubled, *before_vowel, *_MARKS]


def katakana() -> Pairs:
    return [(kana.translate(_TO_KATAKANA), sound) for kana, sound in hiragana()]


def as_hiragana(text: str) -> str:
    """A small kana that joins nothing is made full size. A small tsu that doubles nothing goes.

    >>> as_hiragana("ねぇ、ｼﾞｮﾝッ")
    'ねえ、じょん'
    """
    text = _HALF_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = _WITH_SMALL.sub(_joined_or_full_size, text.translate(_TO_HIRAGANA))
    return _SILENT_TSU.sub("", text)


def as_katakana(text: str) -> str:
    return as_hiragana(text).translate(_TO_KATAKANA)


def _joined_or_full_size(pair: re.Match[str]) -> str:
    return pair[0] if pair[0] in _SYLLABLES else "".join(_FULL_SIZE.get(k, k) for k in pair[0])


def with_own_signs(text: str) -> str:
    """The text with a sign before each digit, capital and opening quote, so that each is a token.

    >>> with_own_signs("⠦⠠⠠⠉⠙⠠⠄⠎⠴"), with_own_signs("⠼⠉⠲⠁⠙")
    ('⠘⠦⠠⠉⠠⠙⠎⠴', '⠼⠉⠲⠼⠁⠼⠙')
    """
    text = _NUMBER.sub(lambda number: number[1].translate(_IN_A_NUMBER), text)
    text = _CAPITALS.sub(lambda run: _SMALL_LETTER.sub(r"⠠\g<0>", run[1] or run[2] or ""), text)
    text = _OPENING_QUOTE.sub(r"\1⠘⠦", text)
    if "\u2800" not in text and _WORD_OF_SEVERAL_CELLS.search(text):  # Then spaces part words.
        text = _SPACE_BETWEEN_CELLS.sub("\u2800", text)
    return _SIGNS_WITH_NO_PRINT.sub("", text)
