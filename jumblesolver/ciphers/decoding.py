"""The request's settings, its table, and the decoder that they make for one text."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from jumblesolver.ciphers.alphabets import Alphabet, alphabets, for_text, own_alphabet
from jumblesolver.ciphers.cipher import PASS, STOP, Cipher, Options
from jumblesolver.ciphers.notation import SAMPLE_CHARACTERS, Notation
from jumblesolver.ciphers.request import AUTO, TokenizeRequest
from jumblesolver.ciphers.table import Pairs, TokenTable, Use, fewest_tokens, filled, parse_table
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tables.layout import NAMED_SEPARATORS, Layout
from jumblesolver.words.phrases.english import English

NO_TEXT = "Type or paste a text to decode."


@dataclass(frozen=True)
class Settings:
    """How to apply any table."""

    options: Options = Options()  # noqa: RUF009  (It cannot be changed.)
    symbols: str = ""
    field: str = "alphabet"  # The one to blame for a fault in the table.
    unknown_is_given: bool = False

    @classmethod
    def of(cls, request: TokenizeRequest) -> Self:
        symbols = "".join(request.symbols.replace("\ufe0f", "").split())
        separator = request.separator
        if symbols and not len(symbols) == len(set(symbols)) == 2:
            raise InputError("symbols", "Give two different symbols: that for a dot, then a dash.")
        options = Options(
            case_sensitive=request.case_sensitive,
            reverse=request.reverse,
            ignore=request.ignore,
            unknown=request.unknown or STOP,
            cut_groups=request.cut_groups,
            separator=None if separator == AUTO else NAMED_SEPARATORS.get(separator, separator),
        )
        return cls(options, symbols, request.source, bool(request.unknown))

    def in_either_case(self) -> Self:
        return replace(self, options=self.options._replace(case_sensitive=False))

    def for_a_key(self) -> Self:
        """Text that is no token is passed through, unless the user has chosen otherwise."""
        if self.unknown_is_given:
            return self
        return replace(self, options=self.options._replace(unknown=PASS))


class Decoder:
    """A cipher, with the way that one text writes it. The start of the text settles that."""

    def __init__(
        self, alphabet: Alphabet, settings: Settings, start: str, library: Library
    ) -> None:
        if alphabet.is_base64 and settings.options.reverse:
            raise InputError("alphabet", "Base64 can be read here, but not written.")
        self.cipher = Cipher(for_text(alphabet, start), settings.field, settings.options)
        self.notation = Notation(self.cipher, start, settings.symbols, library)
        self.notes = [*self.cipher.notes(), *self.notation.notes]


def read_alphabet(request: TokenizeRequest, library: Library, text: str) -> Alphabet:
    """The `text` helps to read a table."""
    if request.source == "alphabet":
        if request.alphabet_name not in (known := library.get(alphabets)):
            name = excerpt(request.alphabet_name)
            raise InputError("alphabet", f"Alphabet {name} is not one of: {', '.join(known)}.")
        alphabet = known[request.alphabet_name]
    else:
        table = read_own_table(request, library, text)
        alphabet = own_alphabet(table.pairs, library)._replace(table_notes=table.table_notes)
        if request.unknown == PASS:  # Then commas are passed through too.
            alphabet = alphabet._replace(breaks="")
    if not (request.fill and alphabet.pairs):
        return alphabet
    pairs = filled((token for token, _ in alphabet.pairs), request.fill)
    return alphabet._replace(pairs=pairs, also_reads=())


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
