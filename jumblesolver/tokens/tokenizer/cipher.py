"""A token table with its options, ready to be applied to text."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.segmenter import Segmenter
from jumblesolver.tokens.tokenizer.alphabets import Alphabet
from jumblesolver.tokens.tokenizer.groups import WORD_GAP, Groups

STOP, PASS = "stop", "pass"
UNKNOWN = STOP, "skip", PASS

_LETTERS_TO_SPELL = 13


class Substitution(NamedTuple):
    token: str
    output: str
    known: bool = True


class Cipher:
    """Tokens are looked for in the text's `key`: a copy of equal length, usually in lower case."""

    def __init__(
        self,
        alphabet: Alphabet,
        field: str,
        *,
        case_sensitive: bool = False,
        reverse: bool = False,
        ignore: str = "",
        unknown: str = STOP,
        separator: str | None = "",
        cut_groups: bool = False,
    ) -> None:
        """A `separator` of None is a space between outputs longer than a character."""
        self.alphabet, self.unknown, self.reverse = alphabet, unknown, reverse
        self._case_sensitive = case_sensitive or (reverse and alphabet.outputs_have_case)
        self._ignored = set(ignore if case_sensitive else ignore + ignore.swapcase()) - {"\n"}
        self._same = {} if reverse else alphabet.same
        self.entries: dict[str, list[Substitution]] = {}  # A token may have several outputs.
        self._shares_outputs = False
        for token, output in [*alphabet.pairs, *(() if reverse else alphabet.also_reads)]:
            self._add(
                Substitution(output, token) if reverse else Substitution(token, output), field
            )
        if not self.entries:
            raise InputError(field, "There are no tokens. List some, or choose an alphabet.")
        every = [entry for entries in self.entries.values() for entry in entries]
        self.substitutes = any(entry.token != entry.output for entry in every)
        self.spells = (
            self.substitutes and not alphabet.is_script and _are_letters(e.output for e in every)
        )
        if separator is None:
            runs_together = alphabet.is_script or all(_is_one_sign(e.output) for e in every)
            separator = "" if self.substitutes and runs_together else " "
        self.separator = separator
        is_code = self.spells and not reverse
        if (
            reverse
            and _are_letters(e.token for e in every)
            and all(_is_one_sign(e.token) for e in every)
        ):
            # It writes plain text in code, so a space is a gap between words.
            gap = " " if self.spells and not separator else "/"
            self.entries.setdefault(" ", [Substitution(" ", gap)])
        breaks = " \t\n" + alphabet.breaks
        self.groups = Groups(set(self.entries), breaks, is_code, cut_groups, self._gaps(is_code))
        if self.groups.gap_marks:
            self.entries[WORD_GAP] = [Substitution("/", " " if is_code or not separator else "/")]
        marks = set(breaks + self.groups.gap_marks)
        self.segmenter = Segmenter([*self.entries, *sorted(marks - self.entries.keys())])

    def _gaps(self, is_code: bool) -> str:
        """What may part words. ASCII has a code for the space, so there a wide gap does not."""
        if is_code:
            return "/|" if self.alphabet.outputs_have_case else "/| "
        return "" if self.unknown == PASS else "/|"

    def _add(self, entry: Substitution, field: str) -> None:
        if not (key := self.folded(self.clean(entry.token))):
            if entry.token or self.reverse:  # All of it is ignored, or it is an empty output.
                return
            which = (
                f"The token for {excerpt(entry.output)}" if entry.output else "One of the tokens"
            )
            raise InputError(field, f"{which} is empty.")
        if "\n" in key:
            raise InputError(field, f"The token {excerpt(entry.token)} holds a line break.")
        entries = self.entries.setdefault(key, [entry])
        first = entries[0]
        is_bare = (first.token, entry.token) == (first.output, entry.output)
        if is_bare or any(other.output == entry.output for other in entries):
            return
        if self.reverse:
            self._shares_outputs = True
        elif first.token != entry.token:
            both = f"{excerpt(first.token)} and {excerpt(entry.token)} have different outputs"
            raise InputError(field, f"The tokens {both}. If case tells them apart, match case.")
        elif len(entries) == limits.TOKEN_OUTPUTS:
            many = f"more outputs than the limit of {limits.TOKEN_OUTPUTS}"
            raise InputError(field, f"The token {excerpt(entry.token)} has {many}.")
        else:
            entries.append(entry)

    @cached_property
    def choices(self) -> dict[str, int]:
        """How many outputs each token has, of those with several."""
        return {key: len(entries) for key, entries in self.entries.items() if entries[1:]}

    def notes(self) -> Iterator[str]:
        yield from self.alphabet.table_notes
        if self._shares_outputs:
            yield "Several tokens share an output, so the first of them is used."
        if key := next(iter(self.choices), ""):
            token, entries = excerpt(self.entries[key][0].token), self.entries[key]
            outputs = excerpt(" or ".join(entry.output for entry in entries))
            yield f"A token may have several outputs: {token} is {outputs}."

    def clean(self, text: str) -> str:
        for character in self._ignored:
            text = text.replace(character, "")
        return text

    def folded(self, text: str) -> str:
        if not self._case_sensitive:
            # İ is the only letter whose lower case is longer, and Σ the only one to have two.
            text = text.replace("İ", "i").lower().replace("ς", "σ")
        for other, usual in self._same.items():
            text = text.replace(other, usual)
        return text

    def key(self, text: str) -> str:
        return self.groups.marked(self.folded(text))

    def runs(self, key: str) -> Iterator[tuple[list[str], range]]:
        return (self.segmenter.first_by_line if self.unknown == STOP else self.segmenter.runs)(key)


def _is_one_sign(text: str) -> bool:
    """A character, or one of Morse's procedure signs, such as <SK>."""
    return bool(re.fullmatch(r"(?s).?|<[A-Z]{2}>", text))


def _are_letters(outputs: Iterable[str]) -> bool:
    every = list(outputs)
    letters = [output for output in every if re.fullmatch("[A-Za-z]{1,2}", output)]
    singles = {letter for letter in letters if not letter[1:]}
    return 2 * len(letters) > len(every) or len(singles) > _LETTERS_TO_SPELL
