"""A token table with its options, and the one way to apply it to a text.

`prepare` drops what is ignored, folds case, and marks the gaps between words. `apply` then cuts
that text, longest token first, and substitutes each token.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Final, NamedTuple

from jumblesolver.ciphers.alphabets import Alphabet
from jumblesolver.ciphers.groups import BOUND_SPACE, WORD_GAP, Groups
from jumblesolver.ciphers.substitutions import (
    Substitution,
    Substitutions,
    by_folded_output,
    by_folded_token,
)
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt
from jumblesolver.segmenter.first import Segmenter
from jumblesolver.segmenter.parses import has_other_parse

STOP: Final = "stop"
SKIP: Final = "skip"
PASS: Final = "pass"
UNKNOWN_LETTER = "?"

_LETTERS_TO_SPELL = 13
_LINE_END = Substitution("\n", "\n")


class Options(NamedTuple):
    case_sensitive: bool = False
    reverse: bool = False
    ignore: str = ""
    unknown: str = STOP  # What becomes of text that is no token.
    separator: str | None = None  # None is a space, unless the outputs are single characters.
    cut_groups: bool = False


class Prepared(NamedTuple):
    """Two texts of one length."""

    typed: str  # Without what is ignored.
    marked: str  # The same, folded, and with the marks of `groups`. Tokens are looked for here.

    def lines(self) -> list["Prepared"]:
        return list(map(Prepared, self.typed.split("\n"), self.marked.split("\n")))

    def part(self, start: int, stop: int | None = None) -> "Prepared":
        return Prepared(self.typed[start:stop], self.marked[start:stop])


class Run(NamedTuple):
    """As much of a text as can be cut at one go."""

    pieces: list[str]  # Of the marked text: tokens and separators.
    substitutions: list[Substitution]  # For its tokens and line ends, and any text passed through.
    unknown: range  # The places after it that are in no token.


class Cipher:
    def __init__(self, alphabet: Alphabet, field: str, options: Options) -> None:
        """`field` is the one to blame for a fault in the alphabet."""
        self.alphabet, self.options = alphabet, options
        self._table, self._shares_outputs = self._folded_table(field)
        if not self._table:
            raise InputError(field, "There are no tokens. List some, or choose an alphabet.")

    def prepare(self, text: str) -> Prepared:
        typed = self.without_ignored(text)
        return Prepared(typed, self.groups.marked(self.folded(typed)))

    def apply(self, text: Prepared) -> Iterator[Run]:
        """The first parse. If unknown text stops a line, the rest of that line is unknown too."""
        cut = self.segmenter.first_by_line if self.options.unknown == STOP else self.segmenter.runs
        for pieces, unknown in cut(text.marked):
            substitutions = list(filter(None, map(self._first_choices.get, pieces)))
            if unknown:
                substitutions += self.for_unknown(text.typed[unknown.start : unknown.stop])
            yield Run(pieces, substitutions, unknown)

    def is_settled(self, text: Prepared) -> bool:
        """Whether the first parse is the best, as far as a quick look can tell."""
        if not self.spells:
            return True
        if self.choices:
            return False
        return not self.segmenter.prefixes or self.groups.are_all_tokens(text.marked)

    def has_other_parse(self, run: Run) -> bool:
        has_choices = bool(self.choices) and not self.choices.keys().isdisjoint(run.pieces)
        return has_choices or has_other_parse(self.segmenter, run.pieces)

    def for_unknown(self, typed: str) -> list[Substitution]:
        """Punctuation is expected in a cryptogram, so there it counts as known."""
        if self.options.unknown != PASS:
            return []
        is_expected = self._is_cryptogram and not any(map(str.isalnum, typed))
        return [Substitution(typed, typed, known=is_expected)]

    def without_ignored(self, text: str) -> str:
        for character in self._ignored:
            text = text.replace(character, "")
        return text

    def folded(self, text: str) -> str:
        alphabet, options = self.alphabet, self.options
        if not (options.case_sensitive or (options.reverse and alphabet.outputs_have_case)):
            # İ is the only letter whose lower case is longer, and Σ the only one to have two.
            text = text.replace("İ", "i").lower().replace("ς", "σ")
        for other, usual in () if options.reverse else alphabet.same.items():
            text = text.replace(other, usual)
        return text

    def notes(self) -> Iterator[str]:
        yield from self.alphabet.table_notes
        if self._shares_outputs:
            yield "Several tokens share an output, so the first of them is used."
        if several := next((alike for alike in self._table.values() if alike[1:]), None):
            outputs = excerpt(" or ".join(each.output for each in several))
            yield f"A token may have several outputs: {excerpt(several[0].token)} is {outputs}."

    @cached_property
    def spells(self) -> bool:
        """Whether its outputs are letters."""
        outputs = (each.output for each in self._listed)
        return self._substitutes and not self.alphabet.is_script and _are_letters(outputs)

    @property
    def is_code(self) -> bool:
        """Whether its tokens stand for the letters of a message."""
        return self.spells and not self.options.reverse

    @cached_property
    def separator(self) -> str:
        """What stands between outputs."""
        if self.options.separator is not None:
            return self.options.separator
        joins = self.alphabet.is_script or (self.alphabet.joins_outputs and self.is_code)
        joins |= all(_is_one_character(each.output) for each in self._listed)
        return "" if self._substitutes and joins else " "

    @cached_property
    def substitutions(self) -> Substitutions:
        """For each piece that a marked text can be cut into, but for plain separators."""
        found = dict(self._full_table)
        found |= {
            token.replace(" ", BOUND_SPACE): found[token]
            for token in self.groups.tokens_with_spaces
        }
        if self.groups.keeps_word_gaps:
            gap = " " if self.is_code or not self.separator else "/"
            found[WORD_GAP] = [Substitution("/", gap)]
        return found

    @cached_property
    def choices(self) -> dict[str, int]:
        """How many outputs each token has, of those with several."""
        return {token: len(alike) for token, alike in self.substitutions.items() if alike[1:]}

    @cached_property
    def groups(self) -> Groups:
        return Groups(
            self._full_table,
            breaks=" \t\n" + self.alphabet.breaks,
            gaps=self._word_gaps(),
            is_code=self.is_code,
            may_cut=self.options.cut_groups,
            passes_text=self.options.unknown == PASS and not self.alphabet.is_built_in,
        )

    @cached_property
    def segmenter(self) -> Segmenter:
        separators = sorted(self.groups.separators - self.substitutions.keys())
        return Segmenter([*self.substitutions, *separators])

    def _folded_table(self, field: str) -> tuple[Substitutions, bool]:
        def fold(token: str) -> str:
            return self.folded(self.without_ignored(token))

        if self.options.reverse:
            return by_folded_output(self.alphabet.pairs, fold, field)
        pairs = chain(self.alphabet.pairs, self.alphabet.also_reads)
        return by_folded_token(pairs, fold, field), False

    @cached_property
    def _full_table(self) -> Substitutions:
        """To decode, `?` is added as a token, and 05 for 5. To encode, the space is."""
        table = self._table | self.padded_numbers
        if (
            self.is_code
            and self.options.unknown != SKIP
            and UNKNOWN_LETTER not in "".join(self._table)
        ):
            return table | {UNKNOWN_LETTER: [Substitution(UNKNOWN_LETTER, UNKNOWN_LETTER)]}
        tokens = [each.token for each in self._listed]
        if self.options.reverse and _are_letters(tokens) and all(map(_is_one_character, tokens)):
            gap = " " if self.spells and not self.separator else "/"
            return {" ": [Substitution(" ", gap)]} | table
        return table

    @cached_property
    def padded_numbers(self) -> Substitutions:
        """In a run of digits, only English can tell 12 05 from 1 20 5."""
        tokens = self._table.keys()
        is_counted = self.is_code and "10" in tokens and all(map(str.isdigit, tokens))
        if not is_counted or any(token[0] == "0" for token in tokens):
            return {}
        return {f"0{token}": alike for token, alike in self._table.items() if not token[1:]}

    def _word_gaps(self) -> str:
        """What may part words. ASCII has a code for the space, so there a wide gap does not."""
        if self.is_code:
            return "/|" if self.alphabet.outputs_have_case else "/| "
        return "" if self.options.unknown == PASS else "/|"

    @cached_property
    def _first_choices(self) -> dict[str, Substitution]:
        return {piece: alike[0] for piece, alike in self.substitutions.items()} | {"\n": _LINE_END}

    @cached_property
    def _listed(self) -> list[Substitution]:
        return list(chain.from_iterable(self._table.values()))

    @cached_property
    def _is_cryptogram(self) -> bool:
        return self.is_code and all(len(token) == 1 and token.isalpha() for token in self._table)

    @cached_property
    def _substitutes(self) -> bool:
        return any(each.token != each.output for each in self._listed)

    @cached_property
    def _ignored(self) -> set[str]:
        ignore = self.options.ignore
        return set(ignore if self.options.case_sensitive else ignore + ignore.swapcase()) - {"\n"}


def _is_one_character(text: str) -> bool:
    """One of Morse's procedure signs, such as <SK>, counts as one."""
    return bool(re.fullmatch(r"(?s).?|<[A-Z]{2}>", text))


def _are_letters(outputs: Iterable[str]) -> bool:
    every = list(outputs)
    letters = [output for output in every if re.fullmatch("[A-Za-z]{1,2}", output)]
    singles = {letter for letter in letters if not letter[1:]}
    return 2 * len(letters) > len(every) or len(singles) > _LETTERS_TO_SPELL
