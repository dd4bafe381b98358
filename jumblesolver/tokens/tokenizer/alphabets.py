"""The built-in token tables."""

import tomllib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from jumblesolver.core.library import Library
from jumblesolver.core.paths import read_data
from jumblesolver.tokens.tokenizer.table import Pairs


class Alphabet(NamedTuple):
    """alphabets.toml says what each field is."""

    pairs: Pairs
    title: str = ""
    breaks: str = ",;"
    same: Mapping[str, str] = {}
    rewrites: Sequence[tuple[str, str]] = ()
    symbols: str = ""
    outputs_have_case: bool = False
    table_notes: Sequence[str] = ()  # For a table of the user's own.


def alphabets(library: Library) -> dict[str, Alphabet]:
    tables = tomllib.loads(read_data("alphabets.toml"))
    return {name: _alphabet(**entry) for name, entry in tables.items()}


def _alphabet(tokens: str = "", counting: dict[str, Any] | None = None, **rest: Any) -> Alphabet:
    items = (item.strip().partition(" ") for item in tokens.replace("\n", " ").split(" | "))
    listed = [(token, output or " ") for token, _, output in items if token]
    return Alphabet(listed + (_counted(**counting) if counting else []), **rest)


def _counted(outputs: str, first: int, base: int, digits: int) -> Pairs:
    """
    >>> _counted("A-C", 1, 2, 3)
    [('001', 'A'), ('010', 'B'), ('011', 'C')]
    """
    codes = enumerate(range(ord(outputs[0]), ord(outputs[-1]) + 1), first)
    return [(np.base_repr(number, base).zfill(digits), chr(code)) for number, code in codes]
