"""A token table with its options, ready to be applied to text."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.segmenter import Segmenter
from jumblesolver.tokens.tokenizer.table import Pairs

STOP, PASS = "stop", "pass"
UNKNOWN = STOP, "skip", PASS


class Entry(NamedTuple):
    token: str
    output: str
    known: bool = True


class Cipher:
    """Text is matched by its `key`: a copy of the same length, without case unless that counts."""

    def __init__(
        self,
        pairs: Pairs,
        field: str,
        *,
        case_sensitive: bool = False,
        reverse: bool = False,
        ignore: str = "",
        breaks: str = "",
        same: Mapping[str, str] = {},
        unknown: str = STOP,
        separator: str | None = "",
    ) -> None:
        """A `separator` of None is a space between outputs longer than a character."""
        self.pairs, self.unknown = pairs, unknown
        self._case_sensitive = case_sensitive
        self._ignored = set(ignore if case_sensitive else ignore + ignore.swapcase()) - {"\n"}
        self._same = {} if reverse else same
        self.entries: dict[str, Entry] = {}
        self.shares_outputs = False
        for token, output in pairs:
            self._add(Entry(output, token) if reverse else Entry(token, output), field, reverse)
        if not self.entries:
            raise InputError(field, "There are no tokens. List some, or choose an alphabet.")
        spaces = set(" \t\n" + breaks) - self.entries.keys()
        self.segmenter = Segmenter([*self.entries, *sorted(spaces)])
        self.substitutes = any(entry.token != entry.output for entry in self.entries.values())
        if separator is None:
            is_text = self.substitutes and all(len(p.output) <= 1 for p in self.entries.values())
            separator = "" if is_text else " "
        self.separator = separator

    def _add(self, entry: Entry, field: str, reverse: bool) -> None:
        if not (key := self.key(self.clean(entry.token))):
            if entry.token or reverse:  # It is wholly ignored, or is an output of nothing.
                return
            raise InputError(
                field,
                f"The token for {excerpt(entry.output)} is empty."
                if entry.output
                else "One of the tokens is empty.",
            )
        if "\n" in key:
            raise InputError(field, f"The token {excerpt(entry.token)} holds a line break.")
        first = self.entries.setdefault(key, entry)
        if first.output == entry.output or (first.token, entry.token) == (
            first.output,
            entry.output,
        ):
            return
        if not reverse:
            outputs = f"{excerpt(first.output)} and {excerpt(entry.output)}"
            cure = "" if first.token == entry.token else " If case tells them apart, match case."
            raise InputError(
                field, f"The token {excerpt(entry.token)} has two outputs: {outputs}.{cure}"
            )
        self.shares_outputs = True

    def clean(self, text: str) -> str:
        for character in self._ignored:
            text = text.replace(character, "")
        return text

    def key(self, text: str) -> str:
        if not self._case_sensitive:
            # İ is the only letter whose lower case is longer, and Σ the only one to have two.
            text = text.replace("İ", "i").lower().replace("ς", "σ")
        for other, usual in self._same.items():
            text = text.replace(other, usual)
        return text

    def runs(self, key: str) -> Iterator[tuple[list[str], range]]:
        return (self.segmenter.first_by_line if self.unknown == STOP else self.segmenter.runs)(key)
