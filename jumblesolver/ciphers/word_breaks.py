"""Putting the word breaks back in a cracked text that came in blocks, or with no spaces."""

from dataclasses import replace
from string import ascii_uppercase

import numpy as np

from jumblesolver.ciphers.cipher import UNKNOWN_LETTER
from jumblesolver.ciphers.line import Parse
from jumblesolver.ciphers.substitution.keys import APOSTROPHE, UNKNOWN
from jumblesolver.ciphers.substitution.scoring import Scorer
from jumblesolver.ciphers.substitutions import Substitution

_LETTERS = {letter: number for number, letter in enumerate(ascii_uppercase)}
_LETTERS |= {"'": APOSTROPHE, UNKNOWN_LETTER: UNKNOWN}
_MOST_LETTERS = 3_000
_GAP = Substitution("/", " ")


def with_word_breaks(lines: list[Parse], separator: str, scorer: Scorer) -> list[Parse]:
    """From the parse of each line. With no gaps in the text, only `words` gets the breaks.

    Gaps between blocks move to the word breaks, and a word goes whole to the line where it starts.
    """
    letters = [_LETTERS[output] for line in lines for output in line.outputs if output in _LETTERS]
    if not 0 < len(letters) <= _MOST_LETTERS:
        return lines
    starts = set(scorer.word_starts(np.array(letters)))
    has_blocks = any(_GAP.output in line.outputs for line in lines)
    rows: list[list[Substitution]] = [[] for _ in lines]
    row, place = rows[0], 0
    for own_row, line in zip(rows, lines, strict=True):
        for each in _without_gaps(line):
            starts_word = each.output in _LETTERS and place in starts
            if starts_word or not has_blocks:
                row = own_row
            row += [_GAP, each] if starts_word and row and row[-1] != _GAP else [each]
            if each.output in _LETTERS:
                place += 1
    apart = [_parse(row, separator) for row in rows]
    if has_blocks:
        return apart
    return [replace(line, words=new.words) for line, new in zip(lines, apart, strict=True)]


def _without_gaps(parse: Parse) -> list[Substitution]:
    """A gap beside a number or a mark stays, since it is a part of the message."""
    pairs = enumerate(zip(parse.tokens, parse.outputs, strict=True))
    every = [Substitution(token, output, n not in parse.unknown) for n, (token, output) in pairs]
    in_blocks = {*_LETTERS, _GAP.output}
    return [
        each
        for n, each in enumerate(every)
        if each != _GAP or not in_blocks.issuperset(parse.outputs[max(n - 1, 0) : n + 2])
    ]


def _parse(row: list[Substitution], separator: str) -> Parse:
    tokens, outputs = [each.token for each in row], [each.output for each in row]
    unknown = [n for n, each in enumerate(row) if not each.known]
    return Parse(tokens, outputs, separator.join(outputs), unknown, "".join(outputs))
