"""The keys that keep the alphabet in order: shifts, offsets and Atbash."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase

from jumblesolver.core import limits


def ordered_keys(tokens: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Each key's name, and its letter for each of the tokens.

    >>> dict(ordered_keys(["34", "35"]))["numbers from 27 for A"]
    ['H', 'I']
    >>> dict(ordered_keys(["a", "b"]))["Atbash"]
    ['Z', 'Y']
    """

    def key(numbers: list[int], a: int, step: int) -> list[str]:
        return [ascii_uppercase[(number - a) * step % len(ascii_uppercase)] for number in numbers]

    if all(len(token) == 1 and token.lower() in ascii_lowercase for token in tokens):
        numbers = [ascii_lowercase.index(token.lower()) for token in tokens]
        yield "Atbash", key(numbers, -1, -1)
        for a, letter in enumerate(ascii_uppercase):
            yield f"a shift of {a}, with {letter} for A", key(numbers, a, 1)
            yield f"the alphabet backwards, with {letter} for A", key(numbers, a, -1)
    elif all(token.isdecimal() and len(token) <= limits.TOKEN_CHARACTERS for token in tokens):
        numbers = list(map(int, tokens))
        for below in (
            range(len(ascii_uppercase))
            if max(numbers) - min(numbers) < len(ascii_uppercase)
            else ()
        ):
            yield (
                f"numbers from {min(numbers) - below} for A",
                key(numbers, min(numbers) - below, 1),
            )
            yield (
                f"numbers down from {max(numbers) + below} for A",
                key(numbers, max(numbers) + below, -1),
            )
