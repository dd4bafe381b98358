"""A text and its cipher, checked once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.tokenizer.alphabets import Alphabet, alphabets
from jumblesolver.tokens.tokenizer.cipher import STOP, UNKNOWN, Cipher
from jumblesolver.tokens.tokenizer.table import (
    FILLS,
    NAMED_SEPARATORS,
    Pairs,
    fewest_tokens,
    filled,
    parse_table,
)

_SOURCES = "tokens", "substitutions", "table", "alphabet"


@dataclass(frozen=True)
class TokenizeRequest:
    text: str
    cipher: Cipher
    page: slice

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        text, page = fields.text("text", limits.TEXT_CHARACTERS), fields.page()
        cipher = read_cipher(fields, library)
        if not text.strip():
            raise InputError("text", "Type or paste a text to cut into tokens.")
        return cls(text, cipher, page)


def read_cipher(fields: Fields, library: Library) -> Cipher:
    given = [name for name in _SOURCES if name in fields] or ["tokens"]
    if len(given) > 1 and given != ["tokens", "substitutions"]:
        raise InputError(given[1], f"Give either {given[0]} or {given[1]}, not both.")
    source = given[-1]
    if source == "alphabet":
        known = library.get(alphabets)
        alphabet = known[fields.choice("alphabet", known, "")]
    else:
        alphabet = Alphabet("", _pairs(fields, source), "", {})
    pairs = alphabet.pairs
    if fields.text("fill"):
        pairs = filled((token for token, _ in pairs), fields.choice("fill", FILLS, ""))
    separator = fields.text("separator")
    return Cipher(
        pairs,
        source,
        case_sensitive=fields.flag("case_sensitive"),
        reverse=fields.flag("reverse"),
        ignore=fields.text("ignore"),
        breaks=alphabet.breaks,
        same=alphabet.same,
        unknown=fields.choice("unknown", UNKNOWN, STOP),
        separator=None if separator == "auto" else NAMED_SEPARATORS.get(separator, separator),
    )


def _pairs(fields: Fields, source: str) -> Pairs:
    if source == "table":
        text, delimiter = fields.text("table", limits.REQUEST_BYTES), fields.text("delimiter")
        _check_count(fewest_tokens(text), source)
        pairs = parse_table(text, NAMED_SEPARATORS.get(delimiter, delimiter))
    else:
        pairs = _substitutions(fields)
        substituted = {token for token, _ in pairs}
        tokens = fields.texts("tokens", limits.TOKENS, limits.TOKEN_CHARACTERS)
        pairs += [(token, token) for t in tokens if (token := t.strip() or t) not in substituted]
    _check_count(len(pairs), source)
    if long := [cell for pair in pairs for cell in pair if len(cell) > limits.TOKEN_CHARACTERS]:
        limit = f"the limit of {limits.TOKEN_CHARACTERS} characters"
        raise InputError(source, f"{excerpt(long[0])} is longer than {limit}.")
    return pairs


def _substitutions(fields: Fields) -> Pairs:
    table = fields.values["substitutions"] if "substitutions" in fields else {}
    if not isinstance(table, Mapping):
        raise InputError("substitutions", "Substitutions must map each token to its output.")
    _check_count(len(table), "substitutions")
    tokens, outputs = (
        Fields({"substitutions": list(column)}).texts("substitutions", limits.TOKENS)
        for column in (table.keys(), table.values())
    )
    return [(t.strip() or t, output) for t, output in zip(tokens, outputs, strict=True)]


def _check_count(tokens: int, field: str) -> None:
    if tokens > limits.TOKENS:
        raise InputError(field, f"There are more tokens than the limit of {limits.TOKENS:,}.")
