"""Reading a Jumble from a picture.

The puzzles on a page are found first, and each is set upright and read alone. The letters above a
row of squares are a scramble, and the row made only of rings is the answer. If that gives no whole
puzzle, the page is tried again: upside down, without shadows, inverted, larger and darker.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.imaging.files import pages
from jumblesolver.imaging.ink import SQUARE, Box, Grey, deepened, is_light_on_dark, unshaded
from jumblesolver.imaging.ocr import Ocr
from jumblesolver.jumble.photo.answer import read_answer
from jumblesolver.jumble.photo.caption import read_caption
from jumblesolver.jumble.photo.columns import DAILY_SCRAMBLES
from jumblesolver.jumble.photo.doubts import PrintedPuzzle, report
from jumblesolver.jumble.photo.layout import Layout, layouts
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.photo.rows import SquareRow, rows
from jumblesolver.jumble.photo.scrambles import SQUARES, above, read_scramble
from jumblesolver.jumble.photo.upright import Upright, uprights
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.grades import UNGRADED

NO_JUMBLE = (
    "No Jumble was found in the picture, or too much of it is cut off. Lay the paper flat in good "
    "light, hold the phone straight above it, and take it again with the whole puzzle in view."
)

_MOST_ROWS = 12
_SIDE = 1400  # Pixels.
_Attempt = tuple[
    Callable[[Grey], Grey], int
]  # A way to retouch a page, and a size to shrink it to.
_ATTEMPTS: list[_Attempt] = [
    (np.asarray, _SIDE),
    (unshaded, _SIDE),
    (cv2.bitwise_not, _SIDE),  # The print may be light on dark.
    (np.asarray, 2 * _SIDE),  # The puzzle may be a small part of the picture.
    (deepened, _SIDE),
]
_USUAL_WORD = -13.0  # A log probability. Only such words are split from one another in a caption.


class PictureReader:
    def __init__(self, library: Library) -> None:
        self._ocr, self._vocabulary = Ocr(), library.get(Vocabulary)

    def read(self, content: bytes) -> PictureResult:
        """The first Jumble in a file, with any others."""
        found: list[Layout] = []
        for page in pages(content):
            # Once a puzzle is in hand, the other pages get only the first, quick attempt.
            found += self._best_layouts(page, _ATTEMPTS[:1] if found else _ATTEMPTS)
        if not found:
            raise InputError("picture", NO_JUMBLE)
        full = [layout for layout in found if layout.sure >= DAILY_SCRAMBLES - 1]
        first, *others = (report(self._printed_puzzle(layout)) for layout in full or found[:1])
        return replace(first, others=others)

    def _best_layouts(self, page: Grey, attempts: list[_Attempt]) -> list[Layout]:
        best: list[Layout] = []
        for found in self._tries(page, attempts):
            if _merit(found) > _merit(best) and any(layout.sure for layout in found):
                best = found
            if best and all(layout.is_whole for layout in best):
                break
        return best

    def _tries(self, page: Grey, attempts: list[_Attempt]) -> Iterator[list[Layout]]:
        for retouch, side in attempts:
            checkpoint()
            yield [
                each for level in uprights(retouch(page), side) for each in self._either_way(level)
            ]

    def _either_way(self, level: Upright) -> list[Layout]:
        found = rows(level.page)
        if found and _is_light_on_dark(level.page, found):
            level = level._replace(page=cv2.bitwise_not(level.page))
            found = rows(level.page)
        puzzles = self._layouts(level, found)
        if sum(layout.sure for layout in puzzles) >= DAILY_SCRAMBLES:
            return puzzles
        turned = [row.upside_down(level.page) for row in reversed(found)]
        return max(puzzles, self._layouts(level.upside_down(), turned), key=_merit)

    def _layouts(self, level: Upright, found: list[SquareRow]) -> list[Layout]:
        others = [box.grown(SQUARE, 3 * SQUARE) for box in level.others]
        likely = [row for row in found if len(row.squares) in SQUARES and not row.is_all_rings]
        likely = [row for row in likely if not any(b.holds(row.box.x, row.box.y) for b in others)]
        likely = sorted(likely, key=lambda row: not row.has_rings)[:_MOST_ROWS]
        read = [read_scramble(level.page, row, self._ocr, self._spells) for row in likely]
        return layouts(level, [s for s in read if s.is_sure or s.row.has_rings], found)

    def _printed_puzzle(self, layout: Layout) -> PrintedPuzzle:
        level, scrambles, lines = layout
        page = level.page
        answer = read_answer(page, lines, self._ocr) if lines else None
        taken = [Box.around([s.row.box, above(s.row)]) for s in scrambles]
        caption = read_caption(page, taken, answer and answer.area, self._ocr, self._is_word)
        if caption:
            caption = caption._replace(text=re.sub("[A-Za-z]{5,}", self._apart, caption.text))
        return PrintedPuzzle(level, scrambles, answer, caption)

    def _spells(self, letters: str) -> bool:
        grades = map(self._vocabulary.grades.get, self._vocabulary.index.anagrams(letters.lower()))
        return len(letters) in SQUARES and any(g and g.size <= UNGRADED.size for g in grades)

    def _is_word(self, text: str) -> bool:
        return text.lower() in self._vocabulary.grades

    def _apart(self, run: re.Match[str]) -> str:
        """Two words that were read as one, such as THEPATIENT, with their space put back."""
        text, phrases = run[0], self._vocabulary.phrases
        if self._is_word(text) or phrases.knows(text.lower()) or text.istitle():
            return text
        pairs = [(text[:cut], text[cut:]) for cut in range(1, len(text))]
        pairs = [pair for pair in pairs if all(map(self._is_usual, pair))]
        scores = phrases.sentences([(a.lower(), b.lower()) for a, b in pairs]).runs
        return " ".join(pairs[scores.argmax()]) if pairs else text

    def _is_usual(self, text: str) -> bool:
        word, vocabulary = text.lower(), self._vocabulary
        is_sayable = vocabulary.is_familiar(word) and word not in vocabulary.stop_words
        return is_sayable and vocabulary.phrases.word(word) > _USUAL_WORD


def _merit(found: list[Layout]) -> tuple[int, int]:
    """More sure scrambles are better, and then fewer unsure ones."""
    sure = sum(layout.sure for layout in found)
    unsure = sum(len(layout.scrambles) for layout in found) - sure
    return sure + sum(layout.adds_up for layout in found), -unsure


def _is_light_on_dark(page: Grey, found: list[SquareRow]) -> bool:
    """Only the puzzle itself counts: it may be white on a dark page, or the other way round."""
    longest = sorted(found, key=lambda row: -len(row.squares))[:DAILY_SCRAMBLES]
    return 2 * sum(is_light_on_dark(above(row).of(page)) for row in longest) > len(longest)
