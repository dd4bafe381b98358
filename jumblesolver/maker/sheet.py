"""Laying a puzzle out on pages. Every length is in millimetres.

A sheet is a stack of blocks, each as wide as the page, and a page ends only between two of them.
Each size of square is tried with each number of columns, and the best arrangement is taken.
"""

import math
import re
from itertools import count, product
from typing import NamedTuple

from jumblesolver.jumble.puzzle.request import Circles
from jumblesolver.jumble.puzzle.shape import BOX
from jumblesolver.maker.blocks import (
    Block,
    gap,
    paged,
    paragraph,
    side_by_side,
    stacked,
    wrapped,
)
from jumblesolver.maker.drawing import (
    HEIGHT,
    WIDTH,
    Frame,
    Label,
    Line,
    Mark,
    Page,
    Square,
    Text,
    ems,
    moved,
)

USUAL_TITLE = "Word Scramble"

_LARGEST_SQUARE = 13
_MOST_COLUMNS = 3
_NUMBER_WIDTH = 9  # Before each scramble.
_GUTTER = 3
_NARROWEST_FRAME, _LOWEST_FRAME = 80, 50
_ROOM = HEIGHT - 6  # The rest is for the footer.
_PRINT_SIZE, _CAPTION_SIZE, _TITLE_SIZE = 4.4, 5.2, 10
# These are in squares.
_WORD_SPACE = 0.45
_LABEL_HEIGHT = 0.8
_LETTER_SIZE = 0.55
_ROW_SPACE = 0.4


class Style(NamedTuple):
    smallest_square: int
    word_bank: bool = False
    first_letters: bool = False
    small_letters: bool = False
    frame: bool = False  # Whether there is one even when it takes another page.


class PrintedRow(NamedTuple):
    scramble: str
    boxes: str  # Its squares, as in ___'_.
    circles: Circles
    spelling: str


class Sheet(NamedTuple):
    title: str
    rows: list[PrintedRow]
    caption: str
    answer: str  # Its boxes; a plain sheet has none.
    style: Style
    footer: str = ""

    def cased(self, text: str) -> str:
        return text.lower() if self.style.small_letters else text


class Arrangement(NamedTuple):
    pages: list[Page]
    wide_words: int  # How many take more than one column.
    side: int

    @property
    def cost(self) -> tuple[int, int, bool, int]:
        has_frame = any(isinstance(mark, Frame) for page in self.pages for mark in page)
        return len(self.pages), self.wide_words, not has_frame, -self.side


def lay_out(sheet: Sheet) -> list[Page]:
    """As few pages as can be; then even columns, then a frame, and then the largest squares."""
    sides = range(sheet.style.smallest_square, _LARGEST_SQUARE + 1)
    tried = (_arranged(sheet, *each) for each in product(sides, range(1, _MOST_COLUMNS + 1)))
    pages = min(tried, key=lambda arrangement: arrangement.cost).pages
    for number, page in enumerate(pages, 1):
        paging = f"Page {number} of {len(pages)}" if pages[1:] else ""
        if footer := " · ".join(filter(None, [sheet.footer, paging])):
            page.append(Text(WIDTH / 2, HEIGHT - 1, footer, 3.2, centred=True))
    return pages


def _arranged(sheet: Sheet, side: int, columns: int) -> Arrangement:
    scrambles = [_scramble(sheet, number, side) for number in range(1, len(sheet.rows) + 1)]
    column = WIDTH / columns
    cells = [b._replace(width=math.ceil(b.width / column) * column) for b in scrambles]
    lines = [side_by_side(line) for line in wrapped(cells, WIDTH)]
    head, answer = _head(sheet), _answer(sheet, side)
    spare = _ROOM - sum(block.height for block in [head, *lines, answer])
    if columns == 1 and (middle := _beside_frame(sheet, scrambles, spare)):
        blocks = [head, middle, answer]
    else:
        ending = stacked([gap(2), _caption(sheet, WIDTH), answer])  # These stay on one page.
        blocks = [head, *lines, ending]
        blocks += _frame_below(sheet, blocks)
    pages = [stacked(page).marks for page in paged(blocks, _ROOM)]
    return Arrangement(pages, sum(block.width > column for block in scrambles), side)


def _head(sheet: Sheet) -> Block:
    title = sheet.title or USUAL_TITLE
    name_and_date: list[Mark] = [
        *(Text(0, 5, "Name", _PRINT_SIZE), Line(14, 5.5, 100)),
        *(Text(120, 5, "Date", _PRINT_SIZE), Line(132, 5.5, WIDTH - 132)),
    ]
    blocks = [
        Block(WIDTH, 9, name_and_date),
        paragraph(title, max(min(_TITLE_SIZE, WIDTH / ems(title)), _CAPTION_SIZE), bold=True),
        paragraph("Unscramble the words, one letter to each square.", _PRINT_SIZE),
    ]
    if sheet.style.word_bank:
        blocks.append(_word_bank(sheet))
    return stacked([*blocks, gap(4)])


def _word_bank(sheet: Sheet) -> Block:
    spellings = sorted((row.spelling for row in sheet.rows), key=str.casefold)
    words = ", ".join(spelling.replace(" ", "\N{NO-BREAK SPACE}") for spelling in spellings)
    return paragraph(f"Word bank: {words}", _PRINT_SIZE, bold=True)


def _scramble(sheet: Sheet, number: int, side: int) -> Block:
    """Its letters in an outline, over the squares for its word."""
    row, room = sheet.rows[number - 1], WIDTH - _NUMBER_WIDTH - _GUTTER
    letters, height = sheet.cased(row.scramble), _LABEL_HEIGHT * side
    ems_wide = ems(letters) + 0.14 * len(letters) + 0.8
    size = min(_LETTER_SIZE * side, room / ems_wide)
    width = size * ems_wide
    text = Text(
        width / 2,
        (height + 0.7 * size) / 2,
        letters,
        size,
        bold=True,
        centred=True,
        spacing=size / 7,
    )
    first = sheet.cased(row.spelling[0].upper()) if sheet.style.first_letters else ""
    squares = _squares(row.boxes, row.circles, side, room, first)
    block = stacked([Block(width, height, [Label(0, 0, width, height), text]), *squares])
    marks = [
        Text(0, 0.72 * height, f"{number}.", _PRINT_SIZE),
        *moved(block.marks, _NUMBER_WIDTH, 0),
    ]
    return Block(_NUMBER_WIDTH + block.width + _GUTTER, block.height + _ROW_SPACE * side, marks)


def _caption(sheet: Sheet, width: float) -> Block:
    """With what to do next, as a newspaper has it."""
    blocks = [paragraph(sheet.caption, _CAPTION_SIZE, bold=True, width=width)]
    if sheet.answer:
        task = "finish the caption" if sheet.caption else "form the answer"
        if sheet.caption.endswith("?"):
            task = "answer the riddle"
        rule = f"Now arrange the circled letters to {task}."
        blocks += [gap(2), paragraph(rule, _PRINT_SIZE, width=width)]
    return stacked(blocks)


def _answer(sheet: Sheet, largest_side: int) -> Block:
    """Its boxes are smaller than the scrambles' squares if that saves a line."""
    boxes = re.sub(r'"(.*?)"', r"“\1”", sheet.cased(sheet.answer))
    every_box = tuple(range(1, boxes.count(BOX) + 1))
    sides = range(largest_side, sheet.style.smallest_square - 1, -1)
    lines = min((_squares(boxes, every_box, side, WIDTH) for side in sides), key=len)
    return stacked([block for line in lines for block in (gap(3), line)])


def _beside_frame(sheet: Sheet, scrambles: list[Block], spare: float) -> Block | None:
    """One column of scrambles, spread out, with the frame and the caption beside it."""
    left = max(block.width for block in scrambles)
    if spare < 0 or (width := WIDTH - left) < _NARROWEST_FRAME:
        return None
    caption, least = _caption(sheet, width), sum(block.height for block in scrambles)
    height = least + min(spare, max(least / 2, width))
    if (frame_height := height - caption.height - 2 * _GUTTER) < _LOWEST_FRAME:
        return None
    frame = Frame(0, 0, width, frame_height, _frame_purpose(sheet))
    space = gap(min(height - least, least / 2) / len(scrambles))
    column = stacked([block for scramble in scrambles for block in (scramble, space)])
    beside = stacked([Block(width, frame_height, [frame]), gap(_GUTTER), caption, gap(_GUTTER)])
    return side_by_side([column, beside])


def _frame_below(sheet: Sheet, blocks: list[Block]) -> list[Block]:
    """It has what is left of the last page, if that is enough."""
    left = _ROOM - sum(block.height for block in paged(blocks, _ROOM)[-1])
    if left < _LOWEST_FRAME and not sheet.style.frame:
        return []
    height = left if left >= _LOWEST_FRAME else _ROOM / 2
    frame = Frame(0, 2 * _GUTTER, WIDTH, height - 2 * _GUTTER, _frame_purpose(sheet))
    return [Block(WIDTH, math.floor(height), [frame])]


def _frame_purpose(sheet: Sheet) -> str:
    return "Draw the joke" if sheet.answer else "Draw one of the words"


def _squares(boxes: str, circles: Circles, side: int, room: float, first: str = "") -> list[Block]:
    """Lines of squares, with punctuation and given words, and perhaps a first letter."""
    size, places = 0.66 * side, count(1)

    def square(place: int) -> Block:
        marks: list[Mark] = [Square(0, 0, side, place in circles)]
        if first and place == 1:
            marks.append(Text(side / 2, 0.73 * side, first, size, centred=True))
        return Block(side, side, marks)

    def printed(character: str) -> Block:
        width = size * (ems(character) + (0.05 if character.isalpha() else 0.25))
        return Block(
            width, side, [Text(width / 2, 0.73 * side, character, size, bold=True, centred=True)]
        )

    words: list[Block] = []
    for word in boxes.replace("'", "’").split():
        pieces = [square(next(places)) if c == BOX else printed(c) for c in word]
        words += map(side_by_side, wrapped(pieces, room))  # A word may be wider than the page.
    space = _WORD_SPACE * side
    return [side_by_side(line, space) for line in wrapped(words, room, space)]
