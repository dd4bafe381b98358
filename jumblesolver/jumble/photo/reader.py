"""Reading a Jumble from a picture.

The page is set upright, and its rows of squares are found. The letters above each row are a
scramble, and the row made only of rings is the answer. If that gives no whole puzzle, the page is
tried again: larger, darker, inverted and upside down.
"""

from collections.abc import Callable, Iterator
from threading import Semaphore
from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint, queued
from jumblesolver.core.library import Library
from jumblesolver.imaging.files import pages
from jumblesolver.imaging.ink import SQUARE, Box, Grey, deepened, is_light_on_dark, scaled
from jumblesolver.imaging.ocr import Ocr
from jumblesolver.jumble.photo.answer import answer_lines, read_answer
from jumblesolver.jumble.photo.caption import read_caption
from jumblesolver.jumble.photo.doubts import PageReading, report
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.photo.rows import RINGED, SquareRow, rows
from jumblesolver.jumble.photo.scrambles import SQUARES, PrintedScramble, above, read_scramble
from jumblesolver.jumble.photo.upright import upright
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.lexicon.grades import UNGRADED, lexicon

NO_JUMBLE = (
    "No Jumble was found in the picture. Lay the paper flat in good light, hold the phone straight "
    "above it, and fill the frame with the whole puzzle."
)

_SIDE = 1400  # Pixels.
_ATTEMPTS: list[tuple[Callable[[Grey], Grey], int]] = [
    (np.asarray, _SIDE),
    (np.asarray, 2 * _SIDE),  # The puzzle may be a small part of the picture.
    (deepened, _SIDE),
    (cv2.bitwise_not, _SIDE),  # A game may have light tiles on a dark page.
]
_DAILY_SCRAMBLES = 4


class _View(NamedTuple):
    """One way to look at a page, and what that shows."""

    page: Grey
    scrambles: list[PrintedScramble]
    answer: list[list[list[Box]]]  # Its lines, their words, and their squares.

    @property
    def sure(self) -> int:
        return sum(scramble.is_sure and scramble.row.has_rings for scramble in self.scrambles)

    @property
    def adds_up(self) -> bool:
        rings = sum(ring >= RINGED for scramble in self.scrambles for ring in scramble.row.rings)
        return rings == sum(len(word) for line in self.answer for word in line)

    @property
    def is_whole(self) -> bool:
        is_sure = self.sure == len(self.scrambles) >= _DAILY_SCRAMBLES
        return is_sure and (self.adds_up or not self.answer)

    @property
    def merit(self) -> tuple[int, int]:
        return self.sure + self.adds_up, self.sure - len(self.scrambles)


class PictureReader:
    def __init__(self, library: Library) -> None:
        self._ocr, self._words = Ocr(), library.get(lexicon)
        self._vocabulary = library.get(Vocabulary)
        self._one_at_a_time = Semaphore()  # It bounds memory, and PDFium is not safe with threads.

    def read(self, content: bytes) -> PictureResult:
        with queued(self._one_at_a_time):
            best = None
            for view in (view for page in pages(content) for view in self._views(page)):
                if view.sure and (not best or view.merit > best.merit):
                    best = view
                if best and best.is_whole:
                    break
            if not best:
                raise InputError("picture", NO_JUMBLE)
            return report(self._reading(best))

    def _views(self, page: Grey) -> Iterator[_View]:
        """The likeliest come first."""
        if is_light_on_dark(scaled(page, _SIDE / 2 / max(page.shape))):
            page = cv2.bitwise_not(page)
        for retouch, side in _ATTEMPTS:
            checkpoint()
            if (level := upright(retouch(page), side)) is not None:
                found = rows(level)
                yield (view := self._view(level, found))
                if view.sure < _DAILY_SCRAMBLES:
                    turned = [row.upside_down(level) for row in reversed(found)]
                    yield self._view(cv2.rotate(level, cv2.ROTATE_180), turned)

    def _view(self, page: Grey, found: list[SquareRow]) -> _View:
        likely = [row for row in found if len(row.squares) in SQUARES and not row.is_all_rings]
        likely = sorted(likely, key=lambda row: not row.has_rings)[: limits.SCRAMBLES]
        read = [read_scramble(page, row, self._ocr, self._spells) for row in likely]
        scrambles = _in_reading_order([s for s in read if s.is_sure or s.row.has_rings])
        return _View(page, scrambles, answer_lines(found, [s.row for s in scrambles]))

    def _reading(self, view: _View) -> PageReading:
        page, scrambles, lines = view
        answer = read_answer(page, lines, self._ocr) if lines else None
        taken = [Box.around([s.row.box, above(s.row)]) for s in scrambles]
        caption = read_caption(page, taken, answer and answer.area, self._ocr, self._is_word)
        return PageReading(page, scrambles, answer, caption)

    def _spells(self, letters: str) -> bool:
        grades = map(self._words.get, self._vocabulary.index.anagrams(letters.lower()))
        return len(letters) in SQUARES and any(g and g.size <= UNGRADED.size for g in grades)

    def _is_word(self, text: str) -> bool:
        return text.lower() in self._words


def _in_reading_order(scrambles: list[PrintedScramble]) -> list[PrintedScramble]:
    """Down each column in turn."""

    lefts = [scramble.row.box.left for scramble in scrambles]

    def place(scramble: PrintedScramble) -> tuple[float, float]:
        box = scramble.row.box
        return min(left for left in lefts if abs(left - box.left) < 3 * SQUARE), box.y

    return sorted(scrambles, key=place)
