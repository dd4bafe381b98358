"""Reading and checking the fields of a tokenizer request."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jumblesolver.ciphers.alphabets import Alphabet, alphabets, for_text, own_alphabet
from jumblesolver.ciphers.cipher import PASS, STOP, UNKNOWN_CHOICES, Cipher, Options
from jumblesolver.ciphers.notation import Notation
from jumblesolver.ciphers.table import (
    FILLS,
    Pairs,
    Sample,
    TokenTable,
    fewest_tokens,
    filled,
    parse_table,
)
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tables.cells import NAMED_SEPARATORS
from jumblesolver.tables.layout import Layout
from jumblesolver.words.phrases.english import English

AUTO = "auto"  # The name of whichever alphabet fits the text.
SAMPLE_CHARACTERS = 600  # Of a text, for judging how to read it.
NO_TEXT = "Type or paste a text to cut into tokens."

_SOURCES = "tokens", "substitutions", "table", "alphabet"


@dataclass(frozen=True)
class TokenizeRequest:
    text: str
    cipher: Cipher
    page: slice
    notes: list[str]  # How the table and the text were read.
    has_other_symbols: bool  # Than the alphabet's own.
    is_respelled: bool  # With those, or with zeros added or dropped.

    @classmethod
    def parse(cls, fields: Fields, library: Library, alphabet: Alphabet | None = None) -> Self:
        """An `alphabet` takes the place of the one that the fields give."""
        typed, page = fields.lines("text"), fields.page()
        cipher = read_cipher(fields, library, typed, alphabet)
        notation = Notation(cipher, typed, read_symbols(fields), library)
        rewritten = notation.rewritten(typed)
        if not (text := notation.with_usual_zeros(rewritten)).strip():
            raise InputError("text", NO_TEXT)
        notes, has_other_symbols = [*cipher.notes(), *notation.notes], notation.has_other_symbols
        return cls(
            text, cipher, page, notes, has_other_symbols, has_other_symbols or text != rewritten
        )


def read_symbols(fields: Fields) -> str:
    symbols = "".join(fields.text("symbols").replace("\ufe0f", "").split())
    if symbols and not len(symbols) == len(set(symbols)) == 2:
        raise InputError("symbols", "Give two different symbols: that for a dot, then a dash.")
    return symbols


def source_of(fields: Fields) -> str:
    """The field that gives the tokens."""
    given = [name for name in _SOURCES if name in fields] or ["tokens"]
    if len(given) > 1 and given != ["tokens", "substitutions"]:
        raise InputError(given[1], f"Give either {given[0]} or {given[1]}, not both.")
    return given[-1]


def is_auto(fields: Fields) -> bool:
    return source_of(fields) == "alphabet" and fields.text("alphabet").strip().lower() == AUTO


def read_alphabet(fields: Fields, library: Library, text: str) -> Alphabet:
    if source_of(fields) == "alphabet":
        known = library.get(alphabets)
        alphabet = for_text(known[fields.choice("alphabet", known, "")], text)
    else:
        table = read_own_table(fields, library, text)
        alphabet = own_alphabet(table.pairs, library)._replace(table_notes=table.table_notes)
        if (
            fields.choice("unknown", UNKNOWN_CHOICES, STOP) == PASS
        ):  # Then commas are passed through too.
            alphabet = alphabet._replace(breaks="")
    if not (fields.text("fill") and alphabet.pairs):
        return alphabet
    pairs = filled((token for token, _ in alphabet.pairs), fields.choice("fill", FILLS, ""))
    note = f"{excerpt(pairs[0][0])} became {pairs[0][1]}."
    if source_of(fields) == "table":
        note += " If it is a header and no token, set the header to yes."
    notes = [*alphabet.table_notes, note]
    return alphabet._replace(pairs=pairs, table_notes=notes, also_reads=())


def read_cipher(
    fields: Fields, library: Library, text: str = "", alphabet: Alphabet | None = None
) -> Cipher:
    """The `text` helps to read a table."""
    source, unknown = source_of(fields), fields.choice("unknown", UNKNOWN_CHOICES, STOP)
    alphabet = alphabet or read_alphabet(fields, library, text)
    separator = fields.text("separator")
    if alphabet.is_base64 and fields.flag("reverse"):
        raise InputError("alphabet", "Base64 can be read here, but not written.")
    options = Options(
        case_sensitive=fields.flag("case_sensitive"),
        reverse=fields.flag("reverse"),
        ignore=fields.text("ignore"),
        unknown=unknown,
        cut_groups=fields.flag("cut_groups"),
        separator=None if separator == "auto" else NAMED_SEPARATORS.get(separator, separator),
    )
    return Cipher(alphabet, source, options)


def read_own_table(fields: Fields, library: Library, text: str) -> TokenTable:
    if (source := source_of(fields)) == "table":
        typed = fields.text("table", limits.REQUEST_BYTES)
        _check_count(fewest_tokens(typed), source)
        start = tidy(text[:SAMPLE_CHARACTERS])
        sample = Sample(start, fields.flag("reverse"), lambda text: library.get(English).cost(text))
        table = parse_table(typed, Layout.parse(fields), sample)
        pairs = table.pairs
    else:
        table = TokenTable(pairs := _substitutions(fields), [])
        substituted = {token for token, _ in pairs}
        tokens = fields.texts("tokens", limits.TOKENS, limits.TOKEN_CHARACTERS)
        pairs += [(token, token) for t in tokens if (token := t.strip() or t) not in substituted]
    _check_count(len(pairs), source)
    if long := [cell for pair in pairs for cell in pair if len(cell) > limits.TOKEN_CHARACTERS]:
        limit = f"the limit of {limits.TOKEN_CHARACTERS} characters"
        raise InputError(source, f"{excerpt(long[0])} is longer than {limit}.")
    return table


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
