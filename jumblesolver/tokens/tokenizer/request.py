"""Reading and checking the fields of a tokenizer request."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.tables.cells import NAMED_SEPARATORS
from jumblesolver.core.tables.reader import Layout
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.tokenizer.alphabets import Alphabet, alphabets
from jumblesolver.tokens.tokenizer.cipher import PASS, STOP, UNKNOWN, Cipher
from jumblesolver.tokens.tokenizer.notation import Notation
from jumblesolver.tokens.tokenizer.table import (
    FILLS,
    Pairs,
    TokenTable,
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
    notes: list[str]  # How the table and the text were read.

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        typed, page = fields.lines("text"), fields.page()
        cipher = read_cipher(fields, library)
        notation = Notation(cipher, typed, read_symbols(fields), library)
        if not (text := notation.respelled(typed)).strip():
            raise InputError("text", "Type or paste a text to cut into tokens.")
        return cls(text, cipher, page, [*cipher.notes(), *notation.notes])


def read_symbols(fields: Fields) -> str:
    symbols = "".join(fields.text("symbols").replace("\ufe0f", "").split())
    if symbols and not len(symbols) == len(set(symbols)) == 2:
        raise InputError("symbols", "Give two different symbols: that for a dot, then a dash.")
    return symbols


def read_cipher(fields: Fields, library: Library) -> Cipher:
    given = [name for name in _SOURCES if name in fields] or ["tokens"]
    if len(given) > 1 and given != ["tokens", "substitutions"]:
        raise InputError(given[1], f"Give either {given[0]} or {given[1]}, not both.")
    source, unknown = given[-1], fields.choice("unknown", UNKNOWN, STOP)
    if source == "alphabet":
        known = library.get(alphabets)
        alphabet = known[fields.choice("alphabet", known, "")]
    else:
        pairs, table_notes = _table(fields, source)
        # Where unknown text is passed through, commas are too.
        alphabet = Alphabet(pairs, breaks="" if unknown == PASS else ",;", table_notes=table_notes)
    if fields.text("fill"):
        tokens = (token for token, _ in alphabet.pairs)
        alphabet = alphabet._replace(pairs=filled(tokens, fields.choice("fill", FILLS, "")))
    separator = fields.text("separator")
    return Cipher(
        alphabet,
        source,
        case_sensitive=fields.flag("case_sensitive"),
        reverse=fields.flag("reverse"),
        ignore=fields.text("ignore"),
        unknown=unknown,
        cut_groups=fields.flag("cut_groups"),
        separator=None if separator == "auto" else NAMED_SEPARATORS.get(separator, separator),
    )


def _table(fields: Fields, source: str) -> TokenTable:
    if source == "table":
        text = fields.text("table", limits.REQUEST_BYTES)
        _check_count(fewest_tokens(text), source)
        pairs, table_notes = parse_table(text, Layout.parse(fields))
    else:
        pairs, table_notes = _substitutions(fields), []
        substituted = {token for token, _ in pairs}
        tokens = fields.texts("tokens", limits.TOKENS, limits.TOKEN_CHARACTERS)
        pairs += [(token, token) for t in tokens if (token := t.strip() or t) not in substituted]
    _check_count(len(pairs), source)
    if long := [cell for pair in pairs for cell in pair if len(cell) > limits.TOKEN_CHARACTERS]:
        limit = f"the limit of {limits.TOKEN_CHARACTERS} characters"
        raise InputError(source, f"{excerpt(long[0])} is longer than {limit}.")
    return TokenTable(pairs, table_notes)


def _substitutions(fields: Fields) -> Pairs:
    table = fields.values["substitutions"] if "substitutions" in fields else {}
    if not isinstance(table, Mapping):
        raise InputError("substitutions", "Substitutions must map each token to its output.")
    _check_count(len(table), "substitutions")
    pairs = [(t, o) for t, own in table.items() for o in (own if isinstance(own, list) else [own])]
    tokens, outputs = (
        Fields({"substitutions": [pair[n] for pair in pairs]}).texts("substitutions", limits.TOKENS)
        for n in (0, 1)
    )
    return [(t.strip() or t, output) for t, output in zip(tokens, outputs, strict=True)]


def _check_count(tokens: int, field: str) -> None:
    if tokens > limits.TOKENS:
        raise InputError(field, f"There are more tokens than the limit of {limits.TOKENS:,}.")
