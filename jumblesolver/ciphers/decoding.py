"""From a request to the cipher that it gives, and its text as that cipher spells it."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from jumblesolver.ciphers.alphabets import Alphabet, alphabets, for_text, own_alphabet
from jumblesolver.ciphers.cipher import PASS, STOP, Cipher, Options
from jumblesolver.ciphers.notation import Notation
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.table import (
    Pairs,
    TokenTable,
    Use,
    fewest_tokens,
    filled,
    parse_table,
)
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tables.layout import NAMED_SEPARATORS, Layout
from jumblesolver.words.phrases.english import English

SAMPLE_CHARACTERS = 600  # Of a text, for judging how to read it.
NO_TEXT = "Type or paste a text to cut into tokens."


@dataclass(frozen=True)
class Decoding:
    text: str
    cipher: Cipher
    page: slice
    notes: list[str]  # How the table and the text were read.
    has_other_symbols: bool  # Than the alphabet's own.
    is_respelled: bool  # With those, or with zeros added or dropped.

    @classmethod
    def of(
        cls, request: TokenizeRequest, library: Library, alphabet: Alphabet | None = None
    ) -> Self:
        """An `alphabet` takes the place of the one that the request gives."""
        typed, page = request.typed, request.page
        cipher = read_cipher(request, library, typed, alphabet)
        notation = Notation(cipher, typed, read_symbols(request), library)
        rewritten = notation.rewritten(typed)
        if not (text := notation.with_usual_zeros(rewritten)).strip():
            raise InputError("text", NO_TEXT)
        notes, has_other_symbols = [*cipher.notes(), *notation.notes], notation.has_other_symbols
        return cls(
            text, cipher, page, notes, has_other_symbols, has_other_symbols or text != rewritten
        )


def read_symbols(request: TokenizeRequest) -> str:
    symbols = "".join(request.symbols.replace("\ufe0f", "").split())
    if symbols and not len(symbols) == len(set(symbols)) == 2:
        raise InputError("symbols", "Give two different symbols: that for a dot, then a dash.")
    return symbols


def read_alphabet(request: TokenizeRequest, library: Library, text: str) -> Alphabet:
    if request.source == "alphabet":
        if request.alphabet_name not in (known := library.get(alphabets)):
            message = (
                f"Alphabet {excerpt(request.alphabet_name)} is not one of: {', '.join(known)}."
            )
            raise InputError("alphabet", message)
        alphabet = for_text(known[request.alphabet_name], text)
    else:
        table = read_own_table(request, library, text)
        alphabet = own_alphabet(table.pairs, library)._replace(table_notes=table.table_notes)
        if request.unknown == PASS:  # Then commas are passed through too.
            alphabet = alphabet._replace(breaks="")
    if not (request.fill and alphabet.pairs):
        return alphabet
    pairs = filled((token for token, _ in alphabet.pairs), request.fill)
    return alphabet._replace(pairs=pairs, also_reads=())


def read_cipher(
    request: TokenizeRequest, library: Library, text: str = "", alphabet: Alphabet | None = None
) -> Cipher:
    """The `text` helps to read a table."""
    source, unknown = request.source, request.unknown or STOP
    alphabet = alphabet or read_alphabet(request, library, text)
    separator = request.separator
    if alphabet.is_base64 and request.reverse:
        raise InputError("alphabet", "Base64 can be read here, but not written.")
    options = Options(
        case_sensitive=request.case_sensitive,
        reverse=request.reverse,
        ignore=request.ignore,
        unknown=unknown,
        cut_groups=request.cut_groups,
        separator=None if separator == "auto" else NAMED_SEPARATORS.get(separator, separator),
    )
    return Cipher(alphabet, source, options)


def read_own_table(request: TokenizeRequest, library: Library, text: str) -> TokenTable:
    if (source := request.source) == "table":
        typed = request.table or ""
        _check_count(fewest_tokens(typed), source)
        start = tidy(text[:SAMPLE_CHARACTERS])
        use = Use(start, request.reverse, request.fill, partial(_reads_well, library))
        table = parse_table(typed, Layout.of(request), use)
        pairs = table.pairs
    else:
        table = TokenTable(pairs := _substitutions(request), [])
        substituted = {token for token, _ in pairs}
        tokens = request.tokens or ()
        pairs += [(token, token) for t in tokens if (token := t.strip() or t) not in substituted]
    _check_count(len(pairs), source)
    if long := [cell for pair in pairs for cell in pair if len(cell) > limits.TOKEN_CHARACTERS]:
        limit = f"the limit of {limits.TOKEN_CHARACTERS} characters"
        raise InputError(source, f"{excerpt(long[0])} is longer than {limit}.")
    return table


def _reads_well(library: Library, text: str, strictly: bool) -> bool:
    """English is loaded only if a table needs it."""
    return library.get(English).reads_well(text, strictly)


def _substitutions(request: TokenizeRequest) -> Pairs:
    return [
        (token.strip() or token, output)
        for token, outputs in (request.substitutions or {}).items()
        for output in ([outputs] if isinstance(outputs, str) else outputs)
    ]


def _check_count(tokens: int, field: str) -> None:
    if tokens > limits.TOKENS:
        raise InputError(field, f"There are more tokens than the limit of {limits.TOKENS:,}.")
