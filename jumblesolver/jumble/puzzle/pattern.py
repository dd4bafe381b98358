"""A pattern, as people type it: an answer's letters in order, with some unknown."""

import re
from dataclasses import replace
from itertools import accumulate, chain
from string import ascii_lowercase

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import counted, excerpt
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import FREE, Pattern, Shape

_PLACE = re.compile(r"\[[^]]*]?|\S")
_WORD = re.compile(r"(?:\[[^]]*]?|\S)+")
_SIZES = re.compile(r"[\s(]*+(?:[0-9]{1,2}\b[-,\s]*+)++[)\s]*+")


class UnfinishedPatternError(InputError):
    """A pattern that ends inside a set, as it does while the set is being typed."""


def read_pattern(text: str) -> list[Pattern]:
    """The places of each of its words. The text is in small letters.

    >>> read_pattern("[b-d]a_ [a, o].")
    [('[bcd]', 'a', '?'), ('[ao]', '?')]
    >>> read_pattern("(1,2)")
    [('?',), ('?', '?')]
    """
    if _SIZES.fullmatch(text):
        text = " ".join(BLANK * int(size) for size in re.findall(r"\d+", text))
    words = [tuple(map(_place, _PLACE.findall(word))) for word in _WORD.findall(text)]
    if (places := sum(map(len, words))) > limits.ANSWER_LETTERS:
        message = f"The pattern has {places:,} places; the limit is {limits.ANSWER_LETTERS}."
        raise InputError("known", message)
    return words


def _place(typed: str) -> str:
    if typed.startswith("["):
        return f"[{_letters_in_set(typed)}]"
    if typed in (BLANK, "_", "."):
        return BLANK
    if not typed.isalpha() and typed != FREE:
        message = f"A pattern takes letters, ?, * and sets such as [aeiou], not {excerpt(typed)}."
        raise InputError("known", message)
    return typed


def _letters_in_set(typed: str) -> str:
    """
    >>> _letters_in_set("[^a-w]")
    'xyz'
    """
    if not typed.endswith("]"):
        raise UnfinishedPatternError("known", "Close the set of letters with ], as in [aeiou].")
    inside = re.sub(r"[\s,]", "", typed[1:-1].removeprefix("^"))
    letters = re.sub("([a-z])-([a-z])", _spelt_out, inside)
    if odd := [mark for mark in letters if not mark.isalpha()]:
        message = f"A set takes letters, as in [aeiou], [a-m] or [^aeiou], not {excerpt(odd[0])}."
        raise InputError("known", message)
    if letters and typed.startswith("[^"):
        letters = "".join(letter for letter in ascii_lowercase if letter not in letters)
    if not letters:
        raise InputError("known", "A set needs some letters, as in [aeiou].")
    return letters


def _spelt_out(ends: re.Match[str]) -> str:
    first, last = sorted(map(ascii_lowercase.index, ends.groups()))
    return ascii_lowercase[first : last + 1]


def free_shape(words: list[Pattern], letters: int, spare: bool) -> Shape:
    """With `spare`, the pattern is for single words. Without, it is for the first boxes."""
    pattern = tuple(chain(*words))
    if words[1:] and (spare or FREE in pattern):
        message = "A space is a word break, but * and spare letters are only for single words."
        raise InputError("known", message)
    if spare:
        longest = limits.ANSWER_LETTERS if FREE in pattern else len(pattern)
        return replace(Shape.free(letters or longest), pattern=pattern)
    if FREE in pattern:
        message = "For a phrase, give a ? for each letter. * is only for a list of single words."
        raise InputError("known", message)
    shape = Shape.free(letters or len(pattern))
    if letters and set(pattern) <= {BLANK} and not words[1:]:
        return shape
    if len(pattern) > shape.boxes:
        have = f"there {'is' if letters == 1 else 'are'} only {counted(letters, 'letter')}"
        raise InputError("known", f"The pattern has {len(pattern)} places, but {have}.")
    padded = pattern + (BLANK,) * (shape.boxes - len(pattern))
    return replace(shape, pattern=padded, breaks=tuple(accumulate(map(len, words[:-1]))))
