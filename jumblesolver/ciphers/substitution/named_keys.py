"""The keys that follow a rule: shifts, Atbash, affine keys, and numbers in order."""

import math
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from jumblesolver.ciphers.substitution.keys import LETTERS
from jumblesolver.core import limits

_MULTIPLIERS = [n for n in range(LETTERS) if math.gcd(n, LETTERS) == 1]
# How likely each key is, before the text is seen. A larger family has less for each of its keys.
_FAMOUS_NATS, _SHIFT_NATS, _AFFINE_NATS = -1.5, -4.0, -7.0


class NamedKey(NamedTuple):
    """A letter's token has the number `multiplier` times the letter's, plus `shift`, modulo 26."""

    name: str
    title: str
    nats: float
    multiplier: int
    shift: int

    def letters(self, numbers: Sequence[int]) -> list[int]:
        """
        >>> NamedKey("affine-5-8", "", 0, 5, 8).letters([8, 13, 18])
        [0, 1, 2]
        """
        inverse = pow(self.multiplier, -1, LETTERS)
        return [(number - self.shift) * inverse % LETTERS for number in numbers]


PLAIN = NamedKey("plain", "plain English", 0.0, 1, 0)


def named_keys(tokens: Sequence[str]) -> Iterator[tuple[NamedKey, list[int]]]:
    """Each key that the tokens can have, with its letter for each of them.

    >>> {key.title: letters for key, letters in named_keys(["34", "35"])}["numbers from 27 for A"]
    [7, 8]
    >>> {key.name: letters for key, letters in named_keys(["a", "b"])}["atbash"]
    [25, 24]
    """
    if are_letters(tokens):
        numbers = [ascii_lowercase.index(token.lower()) for token in tokens]
        keys = [_for_letters(each, shift) for each in _MULTIPLIERS for shift in range(LETTERS)]
    elif all(token.isdecimal() and len(token) <= limits.TOKEN_CHARACTERS for token in tokens):
        numbers = list(map(int, tokens))
        keys = list(_for_numbers(min(numbers), max(numbers)))
    else:
        return
    for key in keys:
        yield key, key.letters(numbers)


def are_letters(tokens: Sequence[str]) -> bool:
    return set(map(str.lower, tokens)) <= set(ascii_lowercase)


def _for_letters(multiplier: int, shift: int) -> NamedKey:
    for_a = f"with {ascii_uppercase[shift]} for A"
    match multiplier, shift:
        case 1, 0:
            return PLAIN
        case 1, 13:
            return NamedKey("rot13", f"ROT13, a shift of 13, {for_a}", _FAMOUS_NATS, 1, shift)
        case 1, _:
            return NamedKey(f"rot{shift}", f"a shift of {shift}, {for_a}", _SHIFT_NATS, 1, shift)
        case 25, 25:
            return NamedKey("atbash", f"Atbash, {for_a}", _FAMOUS_NATS, multiplier, shift)
    title = f"the affine key {multiplier}x + {shift}, {for_a}"
    return NamedKey(f"affine-{multiplier}-{shift}", title, _AFFINE_NATS, multiplier, shift)


def _for_numbers(least: int, most: int) -> Iterator[NamedKey]:
    if most - least >= LETTERS:
        return
    for spare in range(LETTERS):
        up, down = least - spare + (LETTERS if spare > least else 0), most + spare
        yield NamedKey("numbers", f"numbers from {up} for A", _SHIFT_NATS, 1, up)
        yield NamedKey("numbers", f"numbers down from {down} for A", _SHIFT_NATS, -1, down)
