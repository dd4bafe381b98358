"""Drawing a puzzle as a newspaper would print it, in SVG.

The sheet's proportions fit inside the margins of both A4 and Letter. There are no font metrics
here, so text is fitted by a generous estimate of its width.
"""

import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from jumblesolver.jumble.photo.result import Puzzle, Word
from jumblesolver.jumble.puzzle.shape import Shape

USUAL_TITLE = "Word Scramble"

_WIDTH, _HEIGHT, _MARGIN = 720, 940, 8
_TOP = 118  # Of the scrambles and the frame.
_COLUMN, _FRAME_LEFT = 320, 356
_MOST_IN_A_COLUMN = 8
_USUAL_HEIGHT = 620  # Of the scrambles together.
_SQUARE = 50  # At its largest.
_ROW_SQUARES = 2.45  # The height of a scramble, with the space under it.
_LINE_SQUARES = 1.3  # The same for a line of the answer.
_ANSWER_HEIGHT, _ANSWER_LEFT = 230, 100
_SPACE = 0.4  # Between the answer's words, in squares.
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_RULES = "Unscramble the words, one letter to each square."
_LAST_RULES = "Now arrange the circled letters", "to finish the caption."
_UNCAPTIONED_RULES = "Now arrange the circled letters", "to form the answer."

Marks = list[tuple[int, str]]  # One word of the answer, as `Shape.laid_out` gives it.


def draw_sheet(puzzle: Puzzle, title: str) -> str:
    sheet, title = _Sheet(), title or USUAL_TITLE
    sheet.text(_MARGIN, 50, title, min(46, (_WIDTH - 2 * _MARGIN) / _ems(title)), bold=True)
    sheet.add("path", d=f"M{_MARGIN} 66H{_WIDTH - _MARGIN}", stroke="#000", stroke_width=4)
    sheet.text(_MARGIN, 94, _RULES, 17)
    side, lines = _answer_lines(puzzle["shape"])
    words, room = puzzle["words"], _HEIGHT - _TOP - len(lines) * _LINE_SQUARES * side - 30
    longest = max(len(word["scramble"]) for word in words)
    columns = 1 if len(words) <= _MOST_IN_A_COLUMN else 2
    rows, width = math.ceil(len(words) / columns), _COLUMN / columns
    square = min(_SQUARE, width / longest, room / (_ROW_SQUARES * rows))
    foot = _TOP + min(room, max(_ROW_SQUARES * square * rows, _USUAL_HEIGHT))
    pitch = min((foot - _TOP) / rows, 3.3 * square)
    for n, word in enumerate(words):
        sheet.scramble(_MARGIN + n // rows * (width + 16), _TOP + n % rows * pitch, square, word)
    sheet.frame(foot - 76, puzzle["caption"])
    for n, rule in enumerate(_LAST_RULES if puzzle["caption"] else _UNCAPTIONED_RULES):
        sheet.text((_FRAME_LEFT + _WIDTH) / 2, foot - 48 + 20 * n, rule, 16, anchor="middle")
    sheet.text(_MARGIN, foot + 20 + side / 2 + 6, "Answer:", 18, bold=True)
    for n, line in enumerate(lines):
        sheet.answer_line(foot + 20 + n * _LINE_SQUARES * side, side, line)
    return tostring(sheet.root, "unicode")


def _ems(text: str) -> float:
    """About how wide some bold text is, erring on the wide side."""

    def width(mark: str) -> float:
        if mark in "MWmw@%&—" or unicodedata.east_asian_width(mark) in "WF":
            return 1.0
        return 0.3 if mark in " ,.'’!:;iIlj" else 0.74 if mark.isupper() else 0.6

    return max(sum(map(width, text)), 0.1)


def _runs(word: Marks) -> Iterator[tuple[str, float]]:
    """Each box (as no text), mark and run of given letters, with its width in squares."""
    for run in re.findall(r"[^\W_]+|.", "".join("_" if box else mark for box, mark in word)):
        yield ("", 1.0) if run == "_" else (run, 0.66 * _ems(run) + 0.24)


def _answer_lines(notation: str) -> tuple[float, list[list[Marks]]]:
    """The largest side for the answer's boxes, and the words on each line."""
    shape = Shape.parse(notation.lower())
    curly = re.sub(r'"(.*?)"', r"“\1”", shape.showing("")).replace("'", "’")
    words, side = list(shape.laid_out(curly)), _SQUARE + 1.0
    widths = [sum(width for _, width in _runs(word)) for word in words]
    while True:
        side *= 0.96
        room, used = (_WIDTH - _ANSWER_LEFT - _MARGIN) / side, 0.0
        lines: list[list[Marks]] = [[]]
        for word, width in zip(words, widths, strict=True):
            if used and used + width > room:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += width + _SPACE
        is_compact = len(lines) == 1 or side < 0.8 * _SQUARE
        if (
            is_compact
            and max(widths) <= room
            and len(lines) * _LINE_SQUARES * side <= _ANSWER_HEIGHT
        ):
            return side, lines


class _Sheet:
    def __init__(self) -> None:
        size = {"viewBox": f"0 0 {_WIDTH} {_HEIGHT}", "font-family": _FONT}
        self.root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", role="img")
        SubElement(self.root, "title").text = "The puzzle, as it will be printed"
        self.add("rect", width=_WIDTH, height=_HEIGHT, fill="#fff")

    def add(self, tag: str, **attributes: str | float) -> Element:
        written = {
            name.replace("_", "-"): value if isinstance(value, str) else f"{value:.1f}"
            for name, value in attributes.items()
        }
        return SubElement(self.root, tag, written)

    def text(
        self, x: float, y: float, text: str, size: float, bold: bool = False, anchor: str = "start"
    ) -> Element:
        weight = "bold" if bold else "normal"
        element = self.add("text", x=x, y=y, font_size=size, font_weight=weight, text_anchor=anchor)
        element.text = re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", "", text)  # XML has none.
        return element

    def outline(self, tag: str, weight: float = 2, **place: float) -> None:
        self.add(tag, fill="none", stroke="#000", stroke_width=weight, **place)

    def square(self, x: float, y: float, side: float, is_circled: bool) -> None:
        weight = min(side / 20, 2)
        self.outline("rect", weight, x=x, y=y, width=side, height=side)
        if is_circled:
            self.outline(
                "circle", weight, cx=x + side / 2, cy=y + side / 2, r=side / 2 - weight / 2
            )

    def scramble(self, left: float, top: float, side: float, word: Word) -> None:
        letters, size = word["scramble"], 0.58 * side
        width = len(letters) * 0.8 * side
        self.outline("rect", x=left, y=top, width=width, height=0.95 * side)
        label = self.text(left + width / 2, top + 0.68 * side, letters, size, True, "middle")
        label.set("letter-spacing", f"{size / 7:.1f}")
        for place in range(len(letters)):
            self.square(left + place * side, top + 0.95 * side, side, place + 1 in word["circles"])

    def frame(self, bottom: float, caption: str) -> None:
        """Room for a drawing, with the caption at its foot."""
        width, size = _WIDTH - _MARGIN - _FRAME_LEFT, 19.0
        self.outline("rect", 3, x=_FRAME_LEFT, y=_TOP, width=width, height=bottom - _TOP, rx=14)
        columns = 60
        while True:
            lines = textwrap.wrap(caption, max(columns, 1))
            if any(_ems(line) * size > width - 24 for line in lines):
                columns -= 1
            elif len(lines) * 1.25 * size > 0.55 * (bottom - _TOP):
                size, columns = size - 1, columns + 5
            else:
                break
        for n, line in enumerate(lines, 1 - len(lines)):
            self.text(
                _FRAME_LEFT + width / 2, bottom - 18 + 1.25 * size * n, line, size, True, "middle"
            )

    def answer_line(self, top: float, side: float, words: list[Marks]) -> None:
        x = float(_ANSWER_LEFT)
        for word in words:
            for text, width in _runs(word):
                if text:
                    baseline = top + side * (0.62 if text in "“”’" else 0.73)
                    self.text(x + width * side / 2, baseline, text, 0.66 * side, True, "middle")
                else:
                    self.square(x, top, side, is_circled=True)
                x += width * side
            x += _SPACE * side
