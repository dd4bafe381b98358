"""Cross-checking what was read, and reporting the fields that fail the checks.

A scramble must spell a word, and there must be as many circles as the answer has boxes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.text import counted
from jumblesolver.imaging.ink import SQUARE, Box, Grey, data_url
from jumblesolver.jumble.photo.answer import AnswerRow
from jumblesolver.jumble.photo.caption import Caption
from jumblesolver.jumble.photo.result import Doubt, PictureResult, Puzzle, Word
from jumblesolver.jumble.photo.rows import RINGED, UNCLEAR
from jumblesolver.jumble.photo.scrambles import PrintedScramble, above

_USUAL_COUNTS = 4, 6


class PageReading(NamedTuple):
    page: Grey
    scrambles: list[PrintedScramble]
    answer: AnswerRow | None
    caption: Caption | None


def report(reading: PageReading) -> PictureResult:
    _, scrambles, answer, caption = reading
    least = _least_ring(scrambles, answer)
    words = [_word(scramble, least) for scramble in scrambles]
    puzzle = Puzzle(
        words=words,
        shape=answer.shape if answer else "",
        caption=caption.text[: limits.CAPTION_CHARACTERS] if caption else "",
    )
    return PictureResult(puzzle, list(_doubts(reading, words, least)))


def _least_ring(scrambles: list[PrintedScramble], answer: AnswerRow | None) -> float:
    """There are as many rings as the answer has boxes, which settles any that are unclear."""
    rings = sorted((ring for scramble in scrambles for ring in scramble.row.rings), reverse=True)
    if answer and answer.boxes < len(rings):
        last, following = rings[answer.boxes - 1 : answer.boxes + 1]
        if last > UNCLEAR[0] and following < UNCLEAR[1]:
            return last
    return RINGED


def _word(scramble: PrintedScramble, least: float) -> Word:
    """Letters that could not be read are left as blanks, which the solver takes."""
    circles = [place for place, ring in enumerate(scramble.row.rings, 1) if ring >= least]
    squares = len(scramble.letters) if scramble.is_word else len(scramble.row.squares)
    letters = scramble.letters if scramble.chance > 0.01 else ""
    return Word(scramble=letters[:squares].ljust(max([squares, *circles]), "?"), circles=circles)


def _doubts(reading: PageReading, words: list[Word], least: float) -> Iterator[Doubt]:
    page, scrambles, answer, caption = reading
    circled = sum(len(word["circles"]) for word in words)
    adds_up = bool(answer and answer.boxes == circled)
    for index, scramble in enumerate(scrambles):
        row = scramble.row
        area = Box.around([row.box, above(row)]).grown(SQUARE / 2, SQUARE / 5)
        unclear = [ring for ring in row.rings if UNCLEAR[0] < ring < UNCLEAR[1]]
        if not scramble.is_sure:
            message = "These letters were hard to read. Check them, and their circles."
            yield Doubt(f"words[{index}].scramble", message, data_url(area.of(page)))
        elif not row.has_rings or any(
            not adds_up or (ring >= least) != (ring >= RINGED) for ring in unclear
        ):
            message = "These circles were hard to see. Check them."
            yield Doubt(f"words[{index}].circles", message, data_url(area.of(page)))
    if len(words) not in _USUAL_COUNTS and not adds_up:
        found = counted(len(words), "scramble")
        yield Doubt("words", f"The picture showed {found}. Add any that are missing.")
    if not answer:
        yield Doubt("shape", "The picture showed no boxes for the answer. Give each word's size.")
    elif not adds_up:
        counts = f"{counted(circled, 'circle')}, but {counted(answer.boxes, 'box', 'boxes')} here"
        yield Doubt(
            "shape", f"The picture showed {counts}. Check both.", data_url(answer.area.of(page))
        )
    elif not answer.is_sure:
        message = "What is printed between the boxes was hard to read. Check it."
        yield Doubt("shape", message, data_url(answer.area.of(page)))
    if not caption:
        yield Doubt("caption", "The picture showed no caption. It is optional, but it helps.")
    elif not caption.is_sure:
        yield Doubt("caption", "The caption was hard to read.", data_url(caption.area.of(page)))
