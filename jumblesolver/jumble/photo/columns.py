"""Finding the puzzles on a page that may be tilted, before anything is read.

Each puzzle has a column of scrambles: four or more rows of like squares, one below another.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.jumble.photo.holes import Hole

Pair = tuple[Hole, Hole]  # Two squares side by side.

DAILY_SCRAMBLES = 4

_SIZES_ALIKE = 1.2

# Distances between two pairs, in squares.
_SAME_ROW = 0.5
_ROW_GAP = 1.7, 3.7
_MOST_SHIFT = 2.2  # Sideways, between the middles of two rows of a column.
_MOST_MISSING = 3.2  # Along a row, where handwriting has spoilt some squares.


def columns(pairs: list[Pair]) -> list[list[Pair]]:
    """The pairs of each column. Beside a whole one, a column that has lost a row counts too."""
    rows = _groups(_in_one_row(*_offsets([[pair] for pair in pairs])))
    row_pairs = [[pairs[n] for n in row] for row in rows]
    stacks = _groups(_in_one_column(*_offsets(row_pairs)))
    if all(len(stack) < DAILY_SCRAMBLES for stack in stacks):
        return []
    tall = (stack for stack in stacks if len(stack) >= DAILY_SCRAMBLES - 1)
    return [[pair for row in stack for pair in row_pairs[row]] for stack in tall]


def _offsets(groups: list[list[Pair]]) -> tuple[NDArray[Any], NDArray[Any]]:
    """How far each group is from each other, along its own row and across it, if they are alike."""
    points = [np.array([[complex(h.x, h.y) for h in pair] for pair in group]) for group in groups]
    middles = np.array([each.mean() for each in points])
    steps = np.sqrt([(np.diff(each) ** 2).mean() for each in points])  # Either way along the row.
    offsets = (middles - middles[:, None]) / steps[:, None]
    ratios = abs(steps / steps[:, None])
    offsets[np.maximum(ratios, ratios.T) > _SIZES_ALIKE] = np.inf
    return abs(offsets.real), abs(offsets.imag)


def _in_one_row(along: NDArray[Any], across: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((along < _MOST_MISSING) & (across < _SAME_ROW))


def _in_one_column(along: NDArray[Any], across: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((along < _MOST_SHIFT) & (across > _ROW_GAP[0]) & (across < _ROW_GAP[1]))


def _groups(is_linked: NDArray[Any]) -> list[list[int]]:
    """The connected parts of a graph.

    >>> _groups(np.array([[0, 0, 1], [0, 0, 0], [0, 0, 0]], bool))
    [[0, 2], [1]]
    """
    labels = np.arange(len(is_linked))
    for first, second in np.argwhere(is_linked).tolist():
        labels[labels == labels[second]] = labels[first]
    return [np.flatnonzero(labels == label).tolist() for label in dict.fromkeys(labels.tolist())]
