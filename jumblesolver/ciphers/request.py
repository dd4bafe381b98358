"""A request to cut a text into tokens, and substitute them."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from msgspec import Meta

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.requests import LongText, Paged, Parts, Text, about, as_text
from jumblesolver.tables.layout import WithTable

AUTO = "auto"  # The name of whichever alphabet fits the text.

Fill = Literal["letters", "from0", "from1"]
Unknown = Literal["stop", "skip", "pass"]
Token = Annotated[str, Meta(max_length=limits.TOKEN_CHARACTERS)]
Tokens = Annotated[Sequence[Token], Meta(max_length=limits.TOKENS)]
Outputs = Annotated[Mapping[Token, Token | Sequence[Token]], Meta(max_length=limits.TOKENS)]
Table = Annotated[str, Meta(max_length=limits.REQUEST_BYTES)]


@dataclass(frozen=True)
class TokenizeRequest(WithTable, Paged):
    text: Annotated[
        LongText | Parts, about("A pasted column gives one result a line", as_typed=True)
    ] = ""
    _: KW_ONLY
    alphabet: Annotated[Text | None, about("A built-in table, such as morse; or auto")] = None
    table: Annotated[Table | None, about("A list, or a spreadsheet's tokens and outputs")] = None
    tokens: Annotated[Tokens | None, about("Tokens that stand for themselves")] = None
    substitutions: Annotated[Outputs | None, about("Each token's output, or outputs")] = None
    crack: Annotated[bool, about("Crack it: find the key")] = False
    reverse: Annotated[bool, about("Run in reverse, to encode")] = False
    fill: Annotated[Fill | None, about("Outputs in order: A to Z repeating, or numbers")] = None
    unknown: Annotated[Unknown | None, about("What becomes of text that is no token")] = None
    separator: Annotated[
        Text, about("Between outputs: any text, or none, space, tab, auto", as_typed=True)
    ] = AUTO
    ignore: Annotated[Text, about("Characters to remove from the text first")] = ""
    symbols: Annotated[Text, about("The two that stand for a dot and a dash, or 0 and 1")] = ""
    cut_groups: Annotated[bool, about("Cut groups, even those that are set apart")] = False
    case_sensitive: Annotated[bool, about("Match case")] = False

    @property
    def typed(self) -> str:
        """With one kind of line end, as a file has once it is read."""
        return as_text(self.text).replace("\r\n", "\n").replace("\r", "\n")

    @property
    def source(self) -> str:
        """The field that gives the tokens."""
        names = "tokens", "substitutions", "table", "alphabet"
        given = [name for name in names if getattr(self, name) is not None] or ["tokens"]
        if len(given) > 1 and given != ["tokens", "substitutions"]:
            raise InputError(given[1], f"Give either {given[0]} or {given[1]}, not both.")
        return given[-1]

    @property
    def alphabet_name(self) -> str:
        return (self.alphabet or "").strip().lower()

    @property
    def is_auto(self) -> bool:
        if self.source == "tokens" and self.tokens is None:  # Nothing is chosen.
            return not self.crack
        return self.source == "alphabet" and self.alphabet_name == AUTO
