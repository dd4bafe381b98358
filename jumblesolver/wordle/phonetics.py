"""The sounds of General American, and the ways in which people write them down."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

Sounds = tuple[str, ...]


class Sound(NamedTuple):
    ipa: str
    arpabet: str
    example: str


def _sounds(table: str) -> list[Sound]:
    return [Sound(*row.split()) for row in table.split(",")]


VOWELS = _sounds(
    """i IY see, ɪ IH sit, eɪ EY day, ɛ EH bed, æ AE cat, ɑ AA hot, ɔ AO law, oʊ OW go, ʊ UH book,
    u UW too, ʌ AH cup, ə AH0 about, ɝ ER bird, ɚ ER0 letter, aɪ AY my, aʊ AW now, ɔɪ OY boy"""
)
CONSONANTS = _sounds(
    """p P pen, b B bad, t T tea, d D dog, ɾ DX city, k K key, ɡ G get, tʃ CH chin, dʒ JH jam,
    f F fan, v V van, θ TH thin, ð DH this, s S sun, z Z zoo, ʃ SH she, ʒ ZH vision, h HH hat,
    m M man, n N no, ŋ NG sing, l L leg, ɹ R red, w W wet, j Y yes"""
)
TAP = "ɾ"
ALL = {sound.ipa for sound in VOWELS + CONSONANTS}

_FROM_ARPABET = {sound.arpabet: sound.ipa for sound in VOWELS + CONSONANTS}
_EXTENDED_ARPABET = {
    "AX": "AH0", "AXR": "ER0", "IX": "IH", "UX": "UW", "EL": "AH0 L", "EM": "AH0 M", "EN": "AH0 N",
    "NX": "N", "HV": "HH", "WH": "W",
}  # fmt: skip
# What dictionaries print, and what it is here. They are applied in this order.
_SPELLINGS = {
    "r": "ɹ", "g": "ɡ", "ɫ": "l", "(.)[\u0329\u030d]": r"ə\1", "ɜ[˞ɹ]?": "ɝ", "ə˞": "ɚ", "ᵊ": "ə",
    "ɒ": "ɑ", "əʊ": "oʊ", "ɐ": "ʌ", "[ᵻɨ]": "ɪ", "ʍ": "w", "ə[ˈˌ'.]ɹ": "əɹ",
}  # fmt: skip
_CENTRAL_R = "əɹ"  # Two sounds in AROUND, but one in RECORD.
_LONE_E = re.compile("e(?![ɪ\u035c\u0361‿])")
_TIED = re.compile("(.)[\u035c\u0361‿](.)")
_IGNORED = re.compile("[/\\\\\\[\\]()ːˑ:ʰ\u032f\u032c\u0334\u031a]")
_BREAK = re.compile(r"[ˈˌ'.,]")


class Profile(NamedTuple):
    """One game's view of which sounds are the same."""

    description: str
    merged: dict[str, str]
    taps: bool = False
    is_older: bool = False  # Whether it takes its words from CMUdict 0.7b.

    def has(self, sound: str) -> bool:
        return sound not in self.merged and (self.taps or sound != TAP)

    def transcriptions(self, arpabet: list[str]) -> Iterator[Sounds]:
        """How one of CMUdict's pronunciations appears in this game.

        >>> list(PROFILES["gramle"].transcriptions(["S", "IH1", "T", "IY0"]))
        [('s', 'ɪ', 't', 'i'), ('s', 'ɪ', 'ɾ', 'i')]
        """
        options = []
        for before, phone, after in zip(
            ["-", *arpabet], arpabet, [*arpabet[1:], "-"], strict=False
        ):
            sound = from_arpabet(phone)
            tapped = phone in ("T", "D") and before[-1] in "012R" and after[-1] == "0"
            options.append(
                [sound, TAP] if self.taps and tapped else [self.merged.get(sound, sound)]
            )
        return product(*options)


PROFILES = {
    "general": Profile("General American, 41 sounds", {}),
    "heardle": Profile("Heardle, 39 sounds", {"ə": "ʌ", "ɚ": "ɝ"}, is_older=True),
    "gramle": Profile("Gramle, with the tap ɾ", {}, taps=True),
}


def from_arpabet(phone: str) -> str:
    """The IPA of an ARPABET phone, or nothing.

    >>> from_arpabet("AH0"), from_arpabet("AH1"), from_arpabet("XX")
    ('ə', 'ʌ', '')
    """
    return _FROM_ARPABET.get(phone) or _FROM_ARPABET.get(phone.rstrip("012"), "")


def ways_to_read(text: str) -> list[Sounds]:
    """What typed IPA or ARPABET can mean, longest sounds first. A ValueError holds what is not one.

    >>> ways_to_read("/ˈraɪt/"), ways_to_read("R AY1 T"), ways_to_read("tʃu")
    ([('ɹ', 'aɪ', 't')], [('ɹ', 'aɪ', 't')], [('tʃ', 'u'), ('t', 'ʃ', 'u')])
    """
    is_ipa = not (text.isascii() and text.isalpha())  # Plain letters may be a misspelt word.
    text = _IGNORED.sub("", text).strip()
    if all(arpabet := _as_arpabet(text)):
        return [arpabet]
    text = _LONE_E.sub("ɛ", text) if is_ipa else text
    spaced = " " in text
    text = _TIED.sub(r" \1\2! ", text.lower().replace("ʧ", "t‿ʃ").replace("ʤ", "d‿ʒ"))
    for spelling, sound in _SPELLINGS.items():
        text = re.sub(spelling, sound, text)
    parts = []
    for chunk in _BREAK.sub(" ", text).split():
        whole = chunk.removesuffix("!")
        is_one = whole in ALL and (spaced or whole != chunk)
        parts.append([(whole,)] if is_one else list(islice(_cuts(whole), 256)))
    return [sum(cuts, ()) for cuts in islice(product(*parts), 256)]


def _as_arpabet(text: str) -> Sounds:
    typed = text.upper().replace(",", " ").split()
    phones = " ".join(_EXTENDED_ARPABET.get(phone.rstrip("012"), phone) for phone in typed)
    return tuple(map(from_arpabet, phones.split()))


def _cuts(chunk: str) -> Iterator[Sounds]:
    pieces = re.findall("|".join([_CENTRAL_R, *sorted(ALL, key=len, reverse=True), "."]), chunk)
    return (sum(cut, ()) for cut in product(*map(_meanings, pieces)))


def _meanings(piece: str) -> list[Sounds]:
    if piece == _CENTRAL_R:
        return [tuple(piece), ("ɚ",)]
    if piece not in ALL:
        raise ValueError(piece)
    return [(piece,), tuple(piece)] if piece[1:] and ALL.issuperset(piece) else [(piece,)]
