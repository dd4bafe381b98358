"""Cleaning typed text (quotes, dashes, accents, case), and wording counts and quotations."""

import re
import unicodedata

_TYPOGRAPHY = {
    **dict.fromkeys("‘’‚‛′ʼ´", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", ""),
    "…": "...",
}
# Letters with a stroke, and ligatures, which Unicode does not decompose.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_SURROGATES = re.compile("[\ud800-\udfff]+")


def tidy(text: str) -> str:
    """Composed text, with straight quotes, plain hyphens and spaces, and one kind of line end.

    >>> tidy("“didn’t”")
    '"didn\\'t"'
    """
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    for fancy, plain in _TYPOGRAPHY.items():
        text = text.replace(fancy, plain)
    return unicodedata.normalize("NFC", _SURROGATES.sub(_unescaped, text))


def _unescaped(run: re.Match[str]) -> str:
    """In an ASCII locale, Python hands over an argument's UTF-8 bytes as surrogates."""
    try:
        return run[0].encode(errors="surrogateescape").decode(errors="replace")
    except UnicodeEncodeError:
        return "\ufffd"


def strip_marks(text: str) -> str:
    """The text without accents, with ligatures and presentation forms spelled out.

    >>> strip_marks("ĳsvrij Noël")
    'ijsvrij Noel'
    """
    parts = unicodedata.normalize("NFKD", text)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))


def fold(text: str, keep_accents: bool = False) -> str:
    """Text as the word games compare it: in lower case, and by default without accents.

    >>> fold("Café"), fold("AÑO", keep_accents=True)
    ('cafe', 'año')
    """
    if text.isascii():
        return text.lower()
    if keep_accents:
        return text.replace("İ", "i").lower().replace("ς", "σ")
    return strip_marks(text).casefold().translate(_PLAIN_LETTERS)


def capitals(text: str) -> str:
    """Upper case that keeps one letter to a box.

    >>> capitals("größe")
    'GRÖßE'
    """
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    return "".join(c if len(c.upper()) > 1 else c.upper() for c in text)


def whole_number(text: str) -> int | None:
    """
    >>> [whole_number(text) for text in (" 07 ", "-7", "7.5", "²", "")]
    [7, -7, None, None, None]
    """
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text := text.strip()) else None


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "box", "boxes"), counted(1200, "word")
    ('1 box', '1,200 words')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def excerpt(text: str, length: int = 30) -> str:
    """Users' text as a message quotes it: short, and on one line.

    >>> excerpt("one\\ntwo three", 7)
    '“one two…”'
    """
    shown = text[:length].replace("\n", " ")
    return f"“{shown}{'…' if len(text) > length else ''}”"
