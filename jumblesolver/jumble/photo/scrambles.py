"""Reading the letters above a row of squares.

Of the spellings that the OCR model finds likely, the best is one that makes a word and fills the
squares.
"""

import heapq
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import SQUARE, Box, Grey, blots, is_light_on_dark, print_in
from jumblesolver.imaging.ocr import Glyph, Ocr
from jumblesolver.jumble.photo.rows import SquareRow

SQUARES = range(4, 9)  # How many a scramble may have.

_LOOKALIKES = str.maketrans("l1|!058", "IIIIOSB")
_LETTER_HEIGHTS = 0.25 * SQUARE, 0.88 * SQUARE
_SMUDGE = SQUARE // 4 | 1
_SPELLINGS_TRIED = 60
_UNLIKELY = 0.002  # The chance of a glyph that is no letter at all, whatever the model says.
_PLAIN, _SURE, _RIVAL = 0.7, 0.5, 0.1  # Chances: of one letter, of them all, and of a rival.
_STRETCH = 1.5  # Wide letters are read more by their look, and less by what English would have.
_NO_WORD, _WRONG_LENGTH = 0.002, 0.00001  # How much less likely each makes a spelling.


class PrintedScramble(NamedTuple):
    row: SquareRow
    letters: str
    chance: float  # That the letters are what is printed, going by their look alone.
    is_word: bool
    is_doubtful: bool = False  # Whether they are smudged, or could as well spell another word.
    legible: str = ""  # The letters that are plain to see, with ? for any other mark.

    @property
    def fits(self) -> bool:
        return self.is_word and len(self.letters) == len(self.row.squares)

    @property
    def is_sure(self) -> bool:
        return self.fits and self.chance >= _SURE and not self.is_doubtful


def above(row: SquareRow) -> Box:
    """Where a row's letters may be. A row of five is set one square in from its letters."""
    first, last = row.squares[0], row.squares[-1]
    slope, top = (last.y - first.y) / max(last.x - first.x, 1), (first.top + last.top) / 2
    return Box(first.left - 1.1 * SQUARE, top - 1.35 * SQUARE, last.right, top, slope)


def read_scramble(
    page: Grey, row: SquareRow, ocr: Ocr, spells: Callable[[str], bool]
) -> PrintedScramble:
    part = _dark_on_light(above(row).of(page))
    smudges = _smudges(part)
    line = _letters_alone(_wiped(part, smudges))
    glyphs = ocr.glyphs(line) if line is not None else []
    found = [
        PrintedScramble(row, letters, chance, spells(letters))
        for letters, chance in _spellings(glyphs)
    ]

    def likelihood(scramble: PrintedScramble) -> float:
        chance = scramble.chance
        if not scramble.is_word:
            chance *= _NO_WORD
        if len(scramble.letters) != len(row.squares):
            chance *= _WRONG_LENGTH
        return chance

    best = max(found, key=likelihood)
    rivals = (s for s in found if s.letters != best.letters and s.fits and s.chance > _RIVAL)
    return best._replace(
        is_doubtful=any(rivals) or bool(smudges.any()), legible="".join(map(_plainly, glyphs))
    )


def _plainly(glyph: Glyph) -> str:
    letter, chance = _spellings([glyph])[0]
    return letter if chance >= _PLAIN else "?"


def _dark_on_light(part: Grey) -> Grey:
    is_inverted = part.mean() > np.median(part) and is_light_on_dark(part)
    return cv2.bitwise_not(part) if is_inverted else part


def _wiped(part: Grey, mask: Grey) -> Grey:
    return np.where(mask, np.percentile(part, 75), part).astype(np.uint8)


def _letters_alone(part: Grey) -> Grey | None:
    """The lowest line of capitals, without the frame around it."""
    ink = print_in(part)
    rules = [np.ones(shape, np.uint8) for shape in ((1, SQUARE), (round(_LETTER_HEIGHTS[1]), 1))]
    frame = np.maximum(*(cv2.morphologyEx(ink, cv2.MORPH_OPEN, rule) for rule in rules))
    frame = cv2.dilate(frame, np.ones((3, 3), np.uint8))
    letters = [
        b
        for b in blots(cv2.subtract(ink, frame))
        if _LETTER_HEIGHTS[0] < b.height < _LETTER_HEIGHTS[1]
    ]

    def in_line_with(one: Box) -> list[Box]:
        return [
            b for b in letters if abs(b.y - one.y) + abs(b.height - one.height) < one.height / 3
        ]

    lines = list(map(in_line_with, letters))
    if not lines:
        return None
    line = Box.around(max(lines, key=lambda boxes: sum(b.width * b.height * b.y for b in boxes)))
    bare = _wiped(part, frame)
    return cv2.resize(
        line.grown(line.height / 3, line.height / 4).of(bare), None, fx=_STRETCH, fy=1
    )


def _smudges(part: Grey) -> Grey:
    """Ink far thicker than any stroke, with what is left of the letters that it touches."""
    ink, disc = print_in(part), cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (_SMUDGE, _SMUDGE))
    thick = cv2.morphologyEx(ink, cv2.MORPH_OPEN, disc, borderValue=(0,))
    thick[:, :SQUARE] = thick[: SQUARE // 2] = 0  # The margins may have a drawing in them.
    _, labels = cv2.connectedComponents(ink)
    return cv2.dilate(np.isin(labels, labels[thick > 0]).astype(np.uint8), np.ones((3, 3)))


def _spellings(glyphs: list[Glyph]) -> list[tuple[str, float]]:
    """The likeliest runs of letters that some glyphs may be.

    >>> _spellings([{"0": 0.5, "Q": 0.25}, {"]": 1.0}])[:2]
    [('O', 0.5), ('Q', 0.25)]
    """
    best = [("", 1.0)]
    for glyph in glyphs:
        letters: dict[str, float] = {"": 0.0}
        for character, chance in glyph.items():
            letter = character.translate(_LOOKALIKES).upper() if character != "É" else "E"
            letter = letter if letter.isalpha() else ""
            letters[letter] = letters.get(letter, 0.0) + chance
        letters[""] = max(letters[""], _UNLIKELY)
        longer = ((start + letter, a * b) for start, a in best for letter, b in letters.items())
        best = heapq.nlargest(_SPELLINGS_TRIED, longer, key=lambda spelling: spelling[1])
    return best
