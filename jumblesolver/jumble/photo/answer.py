"""The final answer's shape: its rings, and whatever is printed between them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from jumblesolver.imaging.ink import Box, Grey, blots, print_in
from jumblesolver.imaging.ocr import Ocr
from jumblesolver.jumble.photo.rows import SquareRow, words_of

# Lengths are in the sides of one of the answer's squares.
_MARGIN = 5  # How far to look beyond each end of a line.
_WIDEST_GAP = 6
_WIDEST_SPACE = 1.0
_NARROWEST_SPACE = 0.17
_NARROWEST_BREAK = 0.2  # Less room between two words may be only a square that a fold stretched.
_SPECK = 0.06
_LOWEST_QUOTE = -0.12  # From the middle of the boxes. A hyphen is level with that, or below.
_SURE = 0.8
_TICK = "'"  # One stroke of a quotation mark, or an apostrophe.


class AnswerRow(NamedTuple):
    shape: str
    boxes: int
    area: Box
    is_sure: bool


class _Mark(NamedTuple):
    """A word or a mark."""

    text: str
    box: Box
    chance: float = 1.0


def answer_lines(found: list[SquareRow], scrambles: list[SquareRow]) -> list[list[list[Box]]]:
    """The words of each line: the widest line of rings, and any that goes on from it."""
    top = min((row.box.top for row in scrambles), default=0)
    rings = [row for row in found if row.is_all_rings and row not in scrambles and row.box.y > top]
    if not (rings := sorted(rings, key=lambda row: -row.box.width)) or not rings[0].squares[1:]:
        return []
    kept, side = rings[:1], rings[0].squares[0].height
    for _ in range(2):  # A far word may be reached only through a nearer one.
        for row in rings:
            reach = Box.around(other.box for other in kept).grown(_WIDEST_GAP * side, 1.6 * side)
            is_near = reach.holds(row.box.left, row.box.y) or reach.holds(row.box.right, row.box.y)
            if row not in kept and is_near and abs(row.squares[0].height - side) < side / 5:
                kept.append(row)
    lines: list[list[list[Box]]] = []
    for row in sorted(kept, key=lambda row: row.box.y):
        if not lines or row.box.y > lines[-1][-1][0].bottom:
            lines.append([])
        lines[-1] += words_of(row)
    return list(map(sorted, lines))


def read_answer(page: Grey, lines: list[list[list[Box]]], ocr: Ocr) -> AnswerRow:
    side = lines[0][0][0].height
    prints = [list(_line(page, words, ocr)) for words in lines]
    shape = _punctuated(" ".join("".join(_spaced(line, side)) for line in prints))
    squares = [square for words in lines for word in words for square in word]
    is_clear = all(item.text and item.chance >= _SURE for line in prints for item in line)
    is_clear &= not re.search(r"'(?![12]\b)", shape)  # A lone stroke may be anything.
    gaps = (
        after[0].left - before[-1].right for words in lines for before, after in pairwise(words)
    )
    is_clear &= all(gap > _NARROWEST_BREAK * side for gap in gaps)
    is_paired = shape.count('"') % 2 == 0
    area = Box.around(item.box for line in prints for item in line).grown(side, side / 2)
    shape = shape if is_paired else " ".join(shape.replace('"', "").split())
    return AnswerRow(shape, len(squares), area, is_clear and is_paired)


def _line(page: Grey, words: list[list[Box]], ocr: Ocr) -> Iterator[_Mark]:
    side, boxes = words[0][0].height, list(map(Box.around, words))
    first, last = words[0][0], words[-1][-1]
    before = first.moved(-_MARGIN * side - first.width, 0)
    yield from reversed(_nearest(_between(page, before, first, ocr)[::-1], first))
    for word, box, following in zip(words, boxes, [*words[1:], None], strict=True):
        yield _Mark(str(len(word)), box)
        if following:
            between = _between(page, word[-1], following[0], ocr)
            yield from (item._replace(text=_capitals(item.text)) for item in between)
    yield from _nearest(_between(page, last, last.moved(_MARGIN * side + last.width, 0), ocr), last)


def _capitals(text: str) -> str:
    return re.sub("[^A-Z'\",?! -]", "", text.translate(str.maketrans("l10", "IIO")).upper())


def _nearest(prints: list[_Mark], square: Box) -> list[_Mark]:
    """Those of the things in a margin, from the squares outwards, that belong to the answer."""
    kept, last = [], square
    for item in prints:
        space = max(item.box.left - last.right, last.left - item.box.right)
        _, colon, rest = item.text.rpartition(":")
        if space > _WIDEST_SPACE * square.height or not re.fullmatch("[A-Z'\",?! -]+", rest):
            break
        if re.search("ANSWER|HERE", rest) or (item.chance < _SURE / 2):
            break
        if rest == "-" and item.box.width > square.height:  # A rule, or the picture's edge.
            break
        kept.append(item._replace(text=rest.strip()))
        if colon:
            break
        last = item.box
    return kept


def _between(page: Grey, left: Box, right: Box, ocr: Ocr) -> list[_Mark]:
    side, level = left.height, (left.y + right.y) / 2
    gap = Box(left.right, level, right.left, level).grown(-side / 12, 0.72 * side)
    if gap.width < 2 * _SPECK * side:
        return []
    # The squares are looked at too, to know how dark print is here.
    wider = gap.grown(round(side), 0)
    part = wider.of(page)
    ink = print_in(part)[:, round(side) : -round(side)]
    marks = [b.moved(gap.left, gap.top) for b in blots(ink.copy())]
    marks = [mark for mark in marks if _is_print(mark, gap, side)]
    groups: list[list[Box]] = []
    for mark in marks:
        if not groups or mark.left - max(b.right for b in groups[-1]) > _NARROWEST_SPACE * side:
            groups.append([])
        groups[-1].append(mark)
    return [item for group in groups for item in _read(page, group, level, side, ocr)]


def _is_print(mark: Box, gap: Box, side: float) -> bool:
    """Not a speck, nor a stroke from a square beside the gap or from a line above or below it."""
    at_side = mark.left <= gap.left + 0.5 or mark.right >= gap.right - 1
    at_end = mark.top <= gap.top + 0.5 or mark.bottom >= gap.bottom - 1
    is_sliver = mark.width < 1.5 * _SPECK * side or mark.height > 0.8 * side
    return (
        max(mark.width, mark.height) > _SPECK * side * 1.4
        and not at_end
        and not (at_side and is_sliver)
    )


def _read(page: Grey, group: list[Box], level: float, side: float, ocr: Ocr) -> list[_Mark]:
    """Words are read by the model. It is bad at punctuation, so that is told by its position."""
    marks = _with_strokes_paired([_Mark(_mark(box, level, side), box) for box in group])
    letters = [n for n, mark in enumerate(marks) if not mark.text]
    whole = Box.around(group)
    if (letters and whole.height > 0.95 * side) or (not letters and len(group) > 4):
        return [_Mark(":", whole)]  # A label on two lines.
    if not letters:
        return marks
    text, chance = ocr.text(whole.grown(side / 5, side / 8).of(page))
    if text in ("?", "!"):  # Its dot is no mark of its own.
        return [_Mark(text, whole, chance)]
    if ":" in text and not text.rpartition(":")[2].strip():
        return [_Mark(text, whole)]
    word = Box.around(group[letters[0] : letters[-1] + 1])
    if word != whole:
        text, chance = ocr.text(word.grown(side / 16, side / 8).of(page))
    return [*marks[: letters[0]], _Mark(text, word, chance), *marks[letters[-1] + 1 :]]


def _mark(box: Box, level: float, side: float) -> str:
    """The punctuation mark that a blot of ink is, or nothing if it is a letter."""
    top, bottom = (box.top - level) / side, (box.bottom - level) / side
    middle, height = (top + bottom) / 2, bottom - top
    is_flat = box.width > 1.25 * box.height and height < 0.22
    if is_flat and _LOWEST_QUOTE < middle < 0.2:
        return "-"
    if bottom < 0.04 and height < 0.48:
        return _TICK * (2 if box.width > 0.9 * box.height else 1)
    if top > 0.0 and bottom - top < 0.4:
        return "," if box.height > 1.1 * box.width else "."
    return ""


def _with_strokes_paired(marks: list[_Mark]) -> list[_Mark]:
    """Like blots side by side are the two strokes of one quotation mark, however squat they are."""
    strokes = {
        mark
        for pair in pairwise(marks)
        if all(each.text.startswith(_TICK) for each in pair)
        and max(each.box.width for each in pair) < 1.5 * min(each.box.width for each in pair)
        for mark in pair
    }
    return [mark._replace(text=_TICK) if mark in strokes else mark for mark in marks]


def _spaced(line: list[_Mark], side: float) -> Iterator[str]:
    yield line[0].text
    for before, after in pairwise(line):
        is_close = after.box.left - before.box.right < _NARROWEST_SPACE * side
        yield (
            after.text if is_close and {*before.text, *after.text} == {_TICK} else f" {after.text}"
        )


def _punctuated(text: str) -> str:
    """Marks, each with a space on both sides, joined to the words that they belong to.

    >>> _punctuated("'' 4 - 4 , '' THE 4 ' 1 ?"), _punctuated("' 4 '' 5")
    ('"4-4," THE 4\\'1?', '"4" 5')
    """
    text = re.sub(r"'{4,}", '" "', text).replace("'''", "' ''").replace("''", '"').replace(" .", "")
    text = " ".join(text.split()).strip(" ,.-")
    if text.count('"') % 2:  # The strokes of a quotation mark may have run together.
        text = re.sub(r"^'|'$|'(?! [12]\b)", '"', text, count=1)
    text = re.sub(r'" ?([^"]*?) ?"', r'"\1"', text)
    text = re.sub(r'"[^"]*"', lambda quote: quote[0] if re.search(r"\w", quote[0]) else "", text)
    text = text.strip(" ,'-")  # Those are from the print beside the puzzle.
    return re.sub(r" ?(-|'(?= [12]\b)) ?| ([,?!'])", r"\1\2", " ".join(text.split()))
