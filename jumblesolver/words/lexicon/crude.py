"""Words that a family paper would not print."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from jumblesolver.core.paths import read_data
from jumblesolver.words.strings import WORDS_REMEMBERED

_ENDINGS = "(?:s|es|ed|ing|er|ers|y)?"
_INNOCENT = "(?!mishit|shit+ake|shitta|shittim|cushit|scunthorpe|\\w+shita|shitzu)"


def _entries() -> list[str]:
    lines = (line for line in read_data("crude.txt").splitlines() if not line.startswith("#"))
    return " ".join(lines).split()


@cache
def _pairs() -> set[tuple[str, ...]]:
    pairs = (entry for entry in _entries() if "_" in entry)
    return {tuple(f"{pair}{ending}".split("_")) for pair in pairs for ending in ("", "s", "es")}


@cache
def _crude_alone() -> set[str]:
    words = (entry[1:] for entry in _entries() if entry[0] == "?")
    return {word + ending for word in words for ending in ("", "s", "es")}


@cache
def _pattern() -> re.Pattern[str]:
    entries = _entries()
    inside = "|".join(entry[1:] for entry in entries if entry[0] == "*")
    exact = "|".join(entry[:-1] for entry in entries if entry[-1] == ".")
    stems = "|".join(filter(str.isalpha, entries))
    return re.compile(rf"\b(?:{_INNOCENT}\w*(?:{inside})|(?:{exact}|(?:{stems}){_ENDINGS})\b)")


@lru_cache(WORDS_REMEMBERED)
def is_crude(text: str) -> bool:
    """Whether any word of some lower-case text is.

    >>> [is_crude(text) for text in ("a bullshitter", "pissed", "mishit", "grape", "cocktail")]
    [True, True, False, False, False]
    """
    return bool(_pattern().search(text))


def is_crude_alone(word: str) -> bool:
    """Whether a word is crude, or would be taken so with no phrase around it.

    >>> is_crude_alone("pussy"), is_crude("pussy willow")
    (True, False)
    """
    return is_crude(word) or word in _crude_alone()


def has_crude_words(words: Sequence[str]) -> bool:
    """Whether any word is crude, alone or beside the next.

    >>> has_crude_words(["kick", "ass"]), has_crude_words(["wild", "ass"])
    (True, False)
    """
    return any(map(is_crude, words)) or not _pairs().isdisjoint(pairwise(words))


def printable(words: Sequence[str]) -> Sequence[str]:
    """The words that are not crude, unless that is none of them."""
    return [word for word in words if not is_crude(word)] or words
