"""The built-in token tables."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from string import ascii_uppercase
from typing import Any, NamedTuple

import numpy as np

from jumblesolver.ciphers.scripts import (
    as_hiragana,
    as_katakana,
    hiragana,
    katakana,
    with_own_signs,
)
from jumblesolver.ciphers.table import Pairs
from jumblesolver.core.library import Library
from jumblesolver.core.paths import read_data

_MOSTLY = 0.85


class Alphabet(NamedTuple):
    """alphabets.toml says what each field is."""

    pairs: Pairs
    title: str = ""
    breaks: str = ",;"
    same: Mapping[str, str] = {}
    rewrites: Sequence[tuple[str, str]] = ()
    symbols: str = ""
    outputs_have_case: bool = False
    also_reads: Sequence[tuple[str, str]] = ()
    respell: Callable[[str], str] | None = None  # For rules that `rewrites` cannot state plainly.
    capital_sign: str = ""
    needs_gaps: bool = False
    may_be_in_dots: bool = False
    joins_outputs: bool = False
    fits_most_texts: bool = False
    has_names: bool = False
    is_base64: bool = False
    is_script: bool = False  # Whether it writes another language, whose outputs run together.
    table_notes: Sequence[str] = ()  # For a table of the user's own.
    is_backwards: bool = False  # For a cracked key: each line of the text is read from its end.

    @property
    def is_built_in(self) -> bool:
        return bool(self.title)


def alphabets(library: Library) -> dict[str, Alphabet]:
    tables = tomllib.loads(read_data("alphabets.toml"))
    listed = {name: _alphabet(**entry) for name, entry in tables.items()}
    symbols = [(number, symbol.upper()) for symbol, number in listed["element-numbers"].pairs]
    return listed | {
        "element-symbols": Alphabet(
            symbols,
            "Chemical elements: number to symbol",
            breaks=",;-./",
            joins_outputs=True,
            fits_most_texts=True,
        ),
        "morse": listed["morse"]._replace(respell=_in_dots_and_dashes),
        "pokemon": pokemon(),
        "braille": listed["braille"]._replace(respell=with_own_signs),
        "hiragana": Alphabet(
            hiragana(), "Hiragana to Latin letters", "", respell=as_hiragana, is_script=True
        ),
        "katakana": Alphabet(
            katakana(), "Katakana to Latin letters", "", respell=as_katakana, is_script=True
        ),
    }


def _in_dots_and_dashes(text: str) -> str:
    """Morse as it is spoken. Hyphens join the signals of a letter, or else spaces do.

    >>> _in_dots_and_dashes("di-dah dah"), _in_dots_and_dashes("dot dash, dash")
    ('.- -', '.-, -')
    """
    if "d" not in text and "D" not in text:
        return text
    joiner = "-" if re.search(r"(?i)[a-z]-d", text) else " "
    if joiner == " " and "," not in text:
        text = text.replace(" / ", "/")  # Then a slash is all that parts letters.
    signal = rf"(?i)\b(?:(dit?|dot)|(dah|dash))\b(?:{joiner}(?=d))?"
    return re.sub(signal, lambda said: "." if said[1] else "-", text)


def pokemon() -> Alphabet:
    """Each generation begins again at A. After its 26th, the letters go round."""
    generations = [part.strip().split("\n")[1:] for part in read_data("pokemon.txt").split("#")[1:]]
    pairs = [pair for names in generations for pair in zip(names, cycle(ascii_uppercase))]
    others = [(typed, to) for name, to in pairs for typed in sorted(_as_typed(name) - {name})]
    title = "Pokémon: A to Z, and round again, in each generation"
    return Alphabet(pairs, title, also_reads=others, has_names=True)


def _as_typed(name: str) -> set[str]:
    """
    >>> sorted(_as_typed("Mr. Mime"))
    ['Mr Mime', 'Mr. Mime', 'Mr.Mime', 'MrMime']
    """
    sexes = {"♀": ("F", "(F)", "Female"), "♂": ("M", "(M)", "Male")}
    if name[-1] in sexes:
        endings = name[-1], *sexes[name[-1]]
        return {name[:-1] + gap + ending for ending in endings for gap in ("", " ", "-")}
    plain = {name, name.replace("é", "e"), re.sub("[.:']", "", name), name.replace("-", " ")}
    return plain | {each.replace(" ", "") for each in plain}


def own_alphabet(pairs: Pairs, library: Library) -> Alphabet:
    """A table that has most of a built-in one's tokens may be written in the same ways."""
    tokens = {token for token, _ in pairs}
    for known in library.get(alphabets).values():
        theirs = {token for token, _ in known.pairs}
        if len(tokens & theirs) >= _MOSTLY * len(tokens | theirs):
            also_reads = known.also_reads if set(pairs) <= set(known.pairs) else ()
            return known._replace(pairs=pairs, title="", capital_sign="", also_reads=also_reads)
    return Alphabet(pairs)


def for_text(alphabet: Alphabet, text: str) -> Alphabet:
    if not (alphabet.capital_sign and alphabet.capital_sign in text):
        return alphabet
    return alphabet._replace(pairs=[(token, output.lower()) for token, output in alphabet.pairs])


def _alphabet(
    tokens: str = "", also_reads: str = "", counting: dict[str, Any] | None = None, **rest: Any
) -> Alphabet:
    pairs = _listed(tokens) + (_counted(**counting) if counting else [])
    return Alphabet(pairs, also_reads=_listed(also_reads), **rest)


def _listed(tokens: str) -> Pairs:
    items = (item.strip().partition(" ") for item in tokens.replace("\n", " ").split(" | "))
    return [(token, output or " ") for token, _, output in items if token]


def _counted(outputs: str, first: int, base: int, digits: int, rounds: int = 1) -> Pairs:
    """
    >>> _counted("A-C", 1, 2, 3)
    [('001', 'A'), ('010', 'B'), ('011', 'C')]
    """
    codes = enumerate([*range(ord(outputs[0]), ord(outputs[-1]) + 1)] * rounds, first)
    return [(np.base_repr(number, base).zfill(digits), chr(code)) for number, code in codes]
