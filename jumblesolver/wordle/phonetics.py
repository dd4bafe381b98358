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
_SPELLINGS = {"r": "ɹ", "g": "ɡ", "ɫ": "l", "ɜ˞": "ɝ", "ə˞": "ɚ"}
_TIED = re.compile("(.)[\u035c\u0361‿](.)")
_IGNORED = re.compile("[/\\[\\]ː:\u032f]")
_BREAK = re.compile(r"[ˈˌ'.,]")


class Profile(NamedTuple):
    """One game's view of which sounds are the same."""

    description: str
    merged: dict[str, str]
    taps: bool = False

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
    "heardle": Profile("Heardle, 39 sounds", {"ə": "ʌ", "ɚ": "ɝ"}),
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
    text = _IGNORED.sub("", text).strip()
    arpabet = tuple(from_arpabet(phone) for phone in text.upper().replace(",", " ").split())
    if all(arpabet):
        return [arpabet]
    spaced = " " in text
    text = _TIED.sub(r" \1\2! ", text.lower().replace("ʧ", "t‿ʃ").replace("ʤ", "d‿ʒ"))
    for spelling, sound in _SPELLINGS.items():
        text = text.replace(spelling, sound)
    parts = []
    for chunk in _BREAK.sub(" ", text).split():
        whole = chunk.removesuffix("!")
        is_one = whole in ALL and (spaced or whole != chunk)
        parts.append([(whole,)] if is_one else list(islice(_cuts(whole), 256)))
    return [sum(cuts, ()) for cuts in islice(product(*parts), 256)]


def _cuts(chunk: str) -> Iterator[Sounds]:
    pieces = re.findall("|".join([*sorted(ALL, key=len, reverse=True), "."]), chunk)
    if odd := [piece for piece in pieces if piece not in ALL]:
        raise ValueError(odd[0])
    options = [[(p,), tuple(p)] if p[1:] and ALL.issuperset(p) else [(p,)] for p in pieces]
    return (sum(cut, ()) for cut in product(*options))
