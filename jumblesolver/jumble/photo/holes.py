"""Finding holes: patches of blank paper that a printed square or circle encloses."""

from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import FAINTEST, Floats, Grey, darkness

_SIDES = 11, 260  # Pixels.
_MOST_OBLONG = 1.6
_LEAST_FILL = 0.73  # Of the smallest rectangle around it. A circle fills 0.785.
_LEAST_SOLID = 0.7  # Of its convex hull. Handwriting may have cut into it.
_NEIGHBOURS = 0.95, 1.42  # The range of distances between neighbours, in side lengths.
_NESTED = 0.25  # Nearer than this, one is inside the other.
_MOST_UNLIKE = 1.25
_MOST_HOLES = 3_000
_GRID_REACH = 3


class Hole(NamedTuple):
    x: float
    y: float
    side: float
    outline: Floats


def holes(page: Grey) -> list[Hole]:
    """The largest come first. Those of a crossword or a sudoku are left out."""
    paper = np.asarray(darkness(page) < FAINTEST, np.uint8)
    outlines, family = cv2.findContours(paper, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = (outline for n, outline in enumerate(outlines) if family[0, n, 3] < 0)
    found = sorted(filter(None, map(_hole, outer)), key=lambda hole: -hole.side)[:_MOST_HOLES]
    apart, _ = _pairwise(found)
    found = list(compress(found, np.tril(apart < _NESTED, -1).sum(axis=1) == 0))
    beside = neighbours(found)
    in_grid = beside.sum(axis=1) >= 4
    for _ in range(_GRID_REACH):
        in_grid |= beside[:, in_grid].any(axis=1)
    return list(compress(found, ~in_grid))


def _hole(outline: Floats) -> Hole | None:
    if (area := cv2.contourArea(outline)) < _SIDES[0] ** 2 / 2:
        return None
    hull = cv2.convexHull(outline)
    (x, y), sides, _ = cv2.minAreaRect(hull)
    short, long = sorted(sides)
    is_sized = _SIDES[0] <= short and long <= min(_SIDES[1], short * _MOST_OBLONG)
    is_shaped = _LEAST_FILL * short * long <= cv2.contourArea(hull) <= area / _LEAST_SOLID
    outline = hull[:, 0].astype(float)
    return Hole(x, y, (short + long) / 2, outline) if is_sized and is_shaped else None


def neighbours(found: list[Hole]) -> Floats:
    """For each pair of holes, whether they are alike and side by side."""
    apart, is_alike = _pairwise(found)
    return np.asarray(is_alike & (apart > _NEIGHBOURS[0]) & (apart < _NEIGHBOURS[1]))


def _pairwise(found: list[Hole]) -> tuple[Floats, Floats]:
    x, y, side = np.array([hole[:3] for hole in found], np.float32).reshape(-1, 3).T
    apart = np.hypot(x - x[:, None], y - y[:, None]) * 2 / (side + side[:, None])
    return apart, np.maximum.outer(side, side) < _MOST_UNLIKE * np.minimum.outer(side, side)
