"""Finding the caption among all the print around a puzzle."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from rapidfuzz.fuzz import partial_ratio

from jumblesolver.core.text import tidy
from jumblesolver.imaging.ink import SQUARE, Box, Grey
from jumblesolver.imaging.ocr import Ocr

# What is printed around every puzzle.
_BOILERPLATE = (
    "now arrange the circled letters to form the surprise answer, as suggested by the above",
    "suggested by the above cartoon",
    "print your answer in the circles below",
    "print answer here",
    "unscramble these four jumbles, one letter to each square, to form four ordinary words",
    "unscramble these jumbles, one letter to each square, to form six ordinary words",
    "tribune content agency, llc all rights reserved",
    "tribune media services, inc. all rights reserved",
    "that scrambled word game",
    "(answers tomorrow)",
    # And around our own.
    "now arrange the circled letters to finish the caption.",
    "now arrange the circled letters to answer the riddle.",
    "now arrange the circled letters to form the answer.",
    "draw the joke",
)
_ALIKE = 82  # Out of 100.
_ZOOM = 0.7
_MOST_PASSAGES = 9
_MOST_LINES = 8
_SHORTEST_TOP_LINE = 6  # Characters. A shorter line is the date, or the artist's name.
_DASHES = "-", "—", "–", "_", "..", "…"
_FEWEST_WORDS = 3
_SURE = 0.5


class Caption(NamedTuple):
    text: str
    area: Box
    is_sure: bool


def read_caption(
    page: Grey, scrambles: list[Box], answer: Box | None, ocr: Ocr, is_word: Callable[[str], bool]
) -> Caption | None:
    """It is the lowest passage in the cartoon that is not printed around every puzzle."""
    read, found = cache(lambda line: ocr.text(line.of(page))), list[Caption]()
    for area, cartoon in _areas(Box.around(scrambles), answer):
        lines = [
            b for b in ocr.lines(page, area, _ZOOM) if not any(s.holds(b.x, b.y) for s in scrambles)
        ]
        lines = sorted((b for b in lines if b.height < 1.1 * SQUARE), key=lambda b: -b.y)
        for passage in islice(
            _passages(lines, cartoon, lambda line: read(line)[0]), _MOST_PASSAGES
        ):
            texts = [read(line)[0] for line in passage]
            text = _joined(texts, is_word)
            words = re.findall("[A-Za-z]{2,}", text)
            if len(words) >= _FEWEST_WORDS and not re.search("(?i)jumbles:|answer:", text):
                is_sure = all(map(is_word, words)) or all(read(b)[1] > _SURE for b in passage)
                found.append(
                    Caption(text, Box.around(passage).grown(SQUARE / 4, SQUARE / 4), is_sure)
                )
                if text.isupper() or texts[-1].endswith(_DASHES):
                    return found[-1]
                break
    return found[0]._replace(is_sure=False) if found else None


def _areas(column: Box, answer: Box | None) -> Iterator[tuple[Box, Box]]:
    """Where to look, and where the middle of the cartoon would be: right, left, or anywhere."""
    bottom = answer.top + SQUARE / 2 if answer else column.bottom + 3 * SQUARE
    top, reach = min(column.bottom, bottom) - 7 * SQUARE, 9 * SQUARE
    right = Box(column.right, top, column.right + reach, bottom)
    left = Box(column.left - reach, top, column.left, bottom)
    sides = [(right, right._replace(right=right.x)), (left, left._replace(left=left.x))]
    yield from sides[::-1] if answer and answer.x < column.left + SQUARE else sides
    whole = Box(left.left, column.top - 4 * SQUARE, right.right, bottom + 3 * SQUARE)
    yield whole, whole


def _passages(lines: list[Box], cartoon: Box, text_of: Callable[[Box], str]) -> Iterator[list[Box]]:
    """From the bottom up. Boilerplate gives an empty one."""
    taken: list[Box] = []
    for n, line in enumerate(lines):
        if line not in taken and line.left < cartoon.right and cartoon.left < line.right:
            taken += (passage := _passage(lines[n:], text_of))
            yield passage


def _is_boilerplate(text: str) -> bool:
    is_long = len(text) >= 10
    return is_long and any(partial_ratio(text.lower(), usual) > _ALIKE for usual in _BOILERPLATE)


def _is_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) >= sum(map(str.islower, text))


def _passage(lines: list[Box], text_of: Callable[[Box], str]) -> list[Box]:
    """The first of some lines, with those that stand close above it, from top to bottom."""
    if _is_boilerplate(text_of(lines[0])):
        return []
    passage = lines[:1]
    for line in lines[1:]:
        last, whole = passage[-1], Box.around(passage)
        size = max(line.height, last.height)
        is_near = (
            last.y - line.y < 1.35 * size
            and whole.left - size < line.right
            and line.left < whole.right + size
        )
        is_over = (
            abs(line.x - whole.x) < max(line.width, whole.width) / 2 or last.y - line.y < size / 3
        )
        if (
            is_near
            and is_over
            and len(passage) < _MOST_LINES
            and re.search("[A-Za-z]", text_of(line))
        ):
            said = "".join(map(text_of, passage))
            if len(said) > 8 and _is_capitals(said) and not _is_capitals(text_of(line)):
                break
            is_scribble = len(text_of(line)) < _SHORTEST_TOP_LINE and last.y - line.y > size / 3
            if not is_scribble and not _is_boilerplate(text_of(line)):
                passage.append(line)
    return sorted(passage, key=lambda b: b.y + b.left * 0.08)


def _joined(lines: Iterable[str], is_word: Callable[[str], bool]) -> str:
    """A hyphen at the end of a line goes if it breaks a word, and so does the closing dash.

    >>> _joined(["A THREE-", "PIECE SUIT BE-", "CAUSE OF ---"], {"BECAUSE"}.__contains__)
    'A THREE-PIECE SUIT BECAUSE OF'
    """

    def mend(parts: re.Match[str]) -> str:
        return parts[1] + ("" if is_word(parts[1] + parts[2]) else "-") + parts[2]

    text = re.sub(r"(\w+) ?-\n(\w+)", mend, tidy("\n".join(lines)))
    text = " ".join(re.sub(r"[\s_.~=-]+$", "", text).split())
    return text.upper() if _is_capitals(text) else text
