"""Rectangles of marks: setting them side by side, stacking them, and making lines and pages."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from jumblesolver.maker.drawing import WIDTH, Mark, Text, ems, moved

T = TypeVar("T")


class Block(NamedTuple):
    width: float
    height: float
    marks: list[Mark]


def gap(height: float) -> Block:
    return Block(0, height, [])


def paragraph(text: str, size: float, bold: bool = False, width: float = WIDTH) -> Block:
    columns = len(text) + 1
    while any(ems(line) * size > width for line in textwrap.wrap(text, columns)):
        columns = math.floor(0.95 * columns)
    lines = textwrap.wrap(text, columns)
    return stacked([Block(width, 1.45 * size, [Text(0, size, line, size, bold)]) for line in lines])


def wrapped(blocks: Sequence[Block], room: float, space: float = 0) -> list[list[Block]]:
    return list(_runs(((block, block.width + space) for block in blocks), room + space))


def paged(blocks: Sequence[Block], room: float) -> list[list[Block]]:
    return list(_runs(((block, block.height) for block in blocks), room))


def _runs(sized: Iterable[tuple[T, float]], room: float) -> Iterator[list[T]]:
    """
    >>> list(_runs(zip("abcd", [2, 1, 2, 9]), room=3))
    [['a', 'b'], ['c'], ['d']]
    """
    run: list[T] = []
    used = 0.0
    for item, size in sized:
        if run and round(used + size, 6) > room:
            yield run
            run, used = [], 0
        run.append(item)
        used += size
    if run:
        yield run


def side_by_side(blocks: Sequence[Block], space: float = 0) -> Block:
    marks, x = [], 0.0
    for block in blocks:
        marks += moved(block.marks, x, 0)
        x += block.width + space
    return Block(x - space, max(block.height for block in blocks), marks)


def stacked(blocks: Sequence[Block]) -> Block:
    marks, y = [], 0.0
    for block in blocks:
        marks += moved(block.marks, 0, y)
        y += block.height
    return Block(max((block.width for block in blocks), default=0), y, marks)
