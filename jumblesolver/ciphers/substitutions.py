"""Checking a table's pairs, and indexing them by the spelling that a text is searched for."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt


class Substitution(NamedTuple):
    token: str
    output: str
    known: bool = True  # False for text that is no token, and is passed through.


Substitutions = dict[str, list[Substitution]]  # By folded token. A token may have several outputs.


def by_folded_token(
    pairs: Iterable[tuple[str, str]], fold: Callable[[str], str], field: str
) -> Substitutions:
    """
    >>> by_folded_token([("Ab", "1"), ("Ab", "2"), ("Ab", "1")], str.lower, "table")["ab"][1:]
    [Substitution(token='Ab', output='2', known=True)]
    """
    found: Substitutions = {}
    for token, output in pairs:
        if not token:
            which = f"The token for {excerpt(output)}" if output else "One of the tokens"
            raise InputError(field, f"{which} is empty.")
        if folded := fold(token):  # Otherwise all of it is ignored.
            _check_is_on_one_line(folded, token, field)
            new = Substitution(token, output)
            if _is_another_output(new, alike := found.setdefault(folded, [new]), field):
                alike.append(new)
    return found


def by_folded_output(
    pairs: Iterable[tuple[str, str]], fold: Callable[[str], str], field: str
) -> tuple[Substitutions, bool]:
    """Outputs become tokens. Also whether some tokens share an output; the first of them wins."""
    found: Substitutions = {}
    is_shared = False
    for token, output in pairs:
        if folded := fold(output):
            _check_is_on_one_line(folded, output, field)
            (first,) = found.setdefault(folded, [Substitution(output, token)])
            maps_to_itself = (first.token, output) == (first.output, token)
            is_shared |= first.output != token and not maps_to_itself
    return found, is_shared


def _check_is_on_one_line(folded: str, token: str, field: str) -> None:
    if "\n" in folded:
        raise InputError(field, f"The token {excerpt(token)} holds a line break.")


def _is_another_output(new: Substitution, alike: list[Substitution], field: str) -> bool:
    first = alike[0]
    maps_to_itself = (first.token, new.token) == (first.output, new.output)
    if maps_to_itself or any(other.output == new.output for other in alike):
        return False
    if first.token != new.token:
        both = f"{excerpt(first.token)} and {excerpt(new.token)} have different outputs"
        raise InputError(field, f"The tokens {both}. If case tells them apart, match case.")
    if len(alike) == limits.TOKEN_OUTPUTS:
        many = f"more outputs than the limit of {limits.TOKEN_OUTPUTS}"
        raise InputError(field, f"The token {excerpt(new.token)} has {many}.")
    return True
