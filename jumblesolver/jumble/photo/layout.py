"""Telling which rows of a page belong to which puzzle, and which belong to none.

A puzzle's scrambles stand in a column, and its answer is below them. A stray row, such as a piece
of a crossword, is in no column.
"""

from typing import NamedTuple

from jumblesolver.imaging.ink import SQUARE, Box
from jumblesolver.jumble.photo.answer import answer_lines
from jumblesolver.jumble.photo.columns import DAILY_SCRAMBLES
from jumblesolver.jumble.photo.rows import RINGED, SquareRow
from jumblesolver.jumble.photo.scrambles import PrintedScramble
from jumblesolver.jumble.photo.upright import Upright

_COLUMN_WIDTH = 2.5 * SQUARE  # How far apart the left ends of a column's rows may be.
_CARTOON_WIDTH = 7 * SQUARE  # The answer runs on under it, usually to the right.

Column = list[PrintedScramble]


class Layout(NamedTuple):
    """One puzzle's parts on an upright page."""

    level: Upright
    scrambles: list[PrintedScramble]
    answer: list[list[list[Box]]]  # Its lines, their words, and their squares.

    @property
    def sure(self) -> int:
        return _sure(self.scrambles)

    @property
    def adds_up(self) -> bool:
        rings = sum(ring >= RINGED for scramble in self.scrambles for ring in scramble.row.rings)
        return rings == sum(len(word) for line in self.answer for word in line)

    @property
    def is_whole(self) -> bool:
        is_sure = self.sure == len(self.scrambles) >= DAILY_SCRAMBLES
        return is_sure and self.adds_up


def layouts(
    level: Upright, scrambles: list[PrintedScramble], rows: list[SquareRow]
) -> list[Layout]:
    """Each puzzle on a page. Short columns alone are taken for the halves of one puzzle."""
    columns = _columns(scrambles, [row for row in rows if row.is_all_rings and row.squares[2:]])
    columns = [column for column in columns if _sure(column) > 1] or columns
    has_full = any(len(column) >= DAILY_SCRAMBLES for column in columns)
    puzzles = columns if has_full else [[scramble for column in columns for scramble in column]]
    if level.others:  # A row that runs off the page is the end of a neighbour's.
        rows = [
            row
            for row in rows
            if SQUARE < row.box.left < row.box.right < level.page.shape[1] - SQUARE
        ]
    found = []
    areas = [Box.around(scramble.row.box for scramble in puzzle) for puzzle in puzzles if puzzle]
    for puzzle, area in zip(puzzles, areas, strict=False):
        own = [row for row in rows if _owner(row.box, areas + level.others) is area]
        as_seen, with_faint = (
            Layout(level, puzzle, answer_lines(each, [s.row for s in puzzle]))
            for each in (own, list(map(_with_faint_rings, own)))
        )
        found.append(with_faint if with_faint.adds_up and not as_seen.adds_up else as_seen)
    return found


def _with_faint_rings(row: SquareRow) -> SquareRow:
    """A row that is mostly rings may be the answer's, and have lost the rest to a fold."""
    is_mostly_rings = 2 * sum(ring >= RINGED for ring in row.rings) > len(row.rings)
    return row._replace(rings=[1.0] * len(row.rings)) if is_mostly_rings else row


def _sure(scrambles: list[PrintedScramble]) -> int:
    return sum(scramble.is_sure and scramble.row.has_rings for scramble in scrambles)


def _columns(scrambles: list[PrintedScramble], answers: list[SquareRow]) -> list[Column]:
    """From left to right. An answer that lies between two scrambles ends the upper one's column."""
    columns: list[Column] = []
    for scramble in sorted(scrambles, key=lambda scramble: scramble.row.box.y):
        box = scramble.row.box
        for column in columns:
            last = column[-1].row.box
            under = (row for row in answers if box.left < row.box.right)
            is_parted = len(column) >= DAILY_SCRAMBLES and any(
                last.bottom < row.box.y < box.top and row.box.left < box.right + _CARTOON_WIDTH
                for row in under
            )
            if abs(last.left - box.left) < _COLUMN_WIDTH and not is_parted:
                column.append(scramble)
                break
        else:
            columns.append([scramble])
    return sorted(columns, key=lambda column: round(column[-1].row.box.left / _COLUMN_WIDTH / 2))


def _owner(box: Box, columns: list[Box]) -> Box:
    """Of the columns that start above a row, that which it is under, or whose foot is nearest."""

    def remoteness(area: Box) -> tuple[bool, bool, float]:
        across = max(area.left - box.right, box.left - area.right - _CARTOON_WIDTH, 0)
        is_beside = box.right < area.left or box.left > area.right
        return box.y < area.top, is_beside, across + abs(box.y - area.bottom)

    return min(columns, key=remoteness)
