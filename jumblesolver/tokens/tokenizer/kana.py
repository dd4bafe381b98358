"""The Japanese syllabaries, with their Latin letters in Hepburn's spelling."""

from jumblesolver.tokens.tokenizer.table import Pairs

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
_LOAN_SOUNDS = (
    "ふぁ fa ふぃ fi ふぇ fe ふぉ fo てぃ ti でぃ di とぅ tu どぅ du しぇ she ちぇ che じぇ je "
    "うぃ wi うぇ we ゔぁ va ゔぃ vi ゔぇ ve ゔぉ vo"
)
_MARKS = {" ": " ", "ー": "-", "。": ".", "、": ",", "！": "!", "？": "?"}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def hiragana() -> Pairs:
    """
    >>> [dict(hiragana())[kana] for kana in ("きょ", "しゃ", "っと", "っち")]
    ['kyo', 'sha', 'tto', 'tchi']
    """
    pairs = [
        pair for row, sounds in _ROWS.items() for pair in zip(row, sounds.split(), strict=True)
    ]
    pairs += [
        (kana + small, sound[:-1] + "y" * (not sound.startswith(("sh", "ch", "j"))) + vowel)
        for kana, sound in pairs
        if sound[1:].endswith("i")
        for small, vowel in zip("ゃゅょ", "auo", strict=True)
    ]
    pairs += zip(_LOAN_SOUNDS.split()[::2], _LOAN_SOUNDS.split()[1::2], strict=True)
    doubled = [
        (f"っ{kana}", s[0].replace("c", "t") + s) for kana, s in pairs if s[0] not in "aiueonmyw"
    ]
    before_vowel = [(f"ん{kana}", f"n'{s}") for kana, s in pairs if s[0] in "aiueoy"]
    return [*pairs, *doubled, *before_vowel, *_MARKS.items()]


def katakana() -> Pairs:
    return [(kana.translate(_TO_KATAKANA), sound) for kana, sound in hiragana()]
