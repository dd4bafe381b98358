"""The built-in token tables."""

import tomllib
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.core.paths import read_data
from jumblesolver.tokens.tokenizer.table import Pairs


class Alphabet(NamedTuple):
    title: str
    pairs: Pairs
    breaks: str  # Characters that only stand between tokens, as a space always may.
    same: dict[str, str]  # Other ways to write a character.


def alphabets(library: Library) -> dict[str, Alphabet]:
    return {
        name: Alphabet(
            entry["title"],
            [_pair(item) for item in entry["tokens"].replace("\n", " ").split(" | ")],
            entry.get("breaks", ",;"),
            entry.get("same", {}),
        )
        for name, entry in tomllib.loads(read_data("alphabets.toml")).items()
    }


def _pair(item: str) -> tuple[str, str]:
    token, _, output = item.strip().partition(" ")
    return token, output or " "
