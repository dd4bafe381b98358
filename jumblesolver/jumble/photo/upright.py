"""Undoing a photo's tilt, perspective and bends, so that rows are level and squares are square."""

from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import SQUARE, Box, Floats, Grey, scaled
from jumblesolver.jumble.photo.bends import unbending
from jumblesolver.jumble.photo.columns import Pair, columns
from jumblesolver.jumble.photo.holes import Hole, holes, neighbours

_FEWEST_PAIRS = 3
_MOST_PAIRS = 600
_SIZES_ALIKE = 1.5
_SMALL_SQUARE = 22  # Pixels. Beside smaller squares, a puzzle of half the size would be missed.
_LARGEST_SIDE = 2_000
_MARGIN = 13  # Squares to keep around those that were found, for the cartoon and the answer.
_FARTHEST = 24  # Squares from their middle.
_UNIT = 10  # Squares, about the puzzle's radius: the unit in which lines are fitted.
_SLOPE_TOLERANCES = 0.2, 0.1, 0.05, 0.02, 0.01, 0.01
_FLAT_PRIOR = 0.02


class Upright(NamedTuple):
    page: Grey
    in_view: Grey  # 0 where the page lies beyond the picture's edge, which is repeated there.
    others: list[Box]  # Where the scrambles of any other puzzles are.

    def upside_down(self) -> "Upright":
        height, width = self.page.shape
        page, in_view = (cv2.rotate(each, cv2.ROTATE_180) for each in (self.page, self.in_view))
        turned = [box.moved(width - 2 * box.x, height - 2 * box.y) for box in self.others]
        return Upright(page, in_view, turned)


def uprights(page: Grey, side: int) -> list[Upright]:
    """Each puzzle's part of a page, sought at one size. They may be upside down."""
    zoom = side / max(page.shape)
    pairs = _pairs(holes(small := scaled(page, zoom)))
    if len(usual := _of_usual_size(pairs)) < _FEWEST_PAIRS:
        return []
    if _side_of(usual) < _SMALL_SQUARE and side < _LARGEST_SIDE:
        return uprights(page, 2 * side)
    if len(found := columns(pairs)) < 2:
        return [_upright(page, zoom, small, usual, [])]
    return [
        _upright(page, zoom, small, own, [other for other in found if other is not own])
        for own in sorted(found, key=_reading_order)
    ]


def _side_of(pairs: list[Pair]) -> float:
    return float(np.median([hole.side for hole, _ in pairs]))


def _reading_order(column: list[Pair]) -> float:
    return min(hole.x + hole.y for hole, _ in column)


def _upright(
    page: Grey, zoom: float, small: Grey, pairs: list[Pair], others: list[list[Pair]]
) -> Upright:
    centres = np.array([[(hole.x, hole.y) for hole in pair] for pair in pairs])
    steps = (centres[:, 1] - centres[:, 0]) @ (1, 1j)
    pitch = float(np.median(abs(steps)))
    turn = _level(steps) / (pitch * _UNIT)
    level = np.array([[turn.real, turn.imag, 0], [-turn.imag, turn.real, 0], [0, 0, 1]])
    level[:2, 2] = -level[:2, :2] @ np.median(centres, axis=(0, 1))
    lines = _lines(small, level, pitch)
    flat = _unslanting(_mapped(lines, level)) @ level
    outlines = [_mapped(hole.outline, flat) for pair in pairs for hole in pair]
    wide, tall = np.median([np.ptp(outline, axis=0) for outline in outlines], axis=0)
    across = 1 / np.median(abs(np.diff(_mapped(centres, flat)[..., 0])))
    squared = np.diag([across, across * wide / tall, 1]) @ flat
    squares = _mapped(centres, squared).reshape(-1, 2)
    low = np.maximum(squares.min(axis=0) - _MARGIN, -_FARTHEST)
    high = np.minimum(squares.max(axis=0) + _MARGIN, _FARTHEST)
    source = unbending(
        _mapped(centres, squared) @ (1, 1j),
        [_mapped(hole.outline, squared) for pair in pairs for hole in pair],
        _mapped(lines, squared) @ (1, 1j),
    )
    xs, ys = (np.arange(start, stop + 1) for start, stop in zip(low, high, strict=True))
    bent = source(xs + 1j * ys[:, None])
    places = _mapped(np.dstack([bent.real, bent.imag]), np.linalg.inv(squared))
    shrink = min(zoom * SQUARE / pitch, 1)  # A warp does not average, so any shrinking comes first.
    corners = (np.vstack([hole.outline for pair in each for hole in pair]) for each in others)
    mapped = ((_mapped(points, squared) - low) * SQUARE for points in corners)
    boxes = [Box(*points.min(axis=0), *points.max(axis=0)) for points in mapped]
    return Upright(*_warped(scaled(page, shrink), places * shrink / zoom), boxes)


def _warped(page: Grey, places: Floats) -> tuple[Grey, Grey]:
    """`places` has one point of the page for each square."""
    fine = cv2.resize(places.astype(np.float32), None, fx=SQUARE, fy=SQUARE)
    x, y = cv2.split(fine[SQUARE // 2 : -SQUARE // 2, SQUARE // 2 : -SQUARE // 2])
    return (
        cv2.remap(page, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE),
        cv2.remap(np.ones_like(page), x, y, cv2.INTER_NEAREST),
    )


def _pairs(found: list[Hole]) -> list[Pair]:
    beside = neighbours(found)
    # Two holes side by side may be the OO of a word. Squares come in longer rows.
    in_row = beside.sum(axis=1) >= 2
    beside &= in_row | in_row[:, None]
    return [(found[a], found[b]) for a, b in np.argwhere(np.triu(beside))][:_MOST_PAIRS]


def _of_usual_size(pairs: list[Pair]) -> list[Pair]:
    """Those of about the size that covers most of the page. The largest must come first."""
    if not pairs:
        return []
    sides = np.array([first.side for first, _ in pairs])
    usual = sides[np.searchsorted(sides.cumsum(), sides.sum() / 2)]
    return [pair for pair in pairs if 1 / _SIZES_ALIKE < pair[0].side / usual < _SIZES_ALIKE]


def _level(steps: Floats) -> complex:
    """The direction that most steps take, forwards or backwards."""
    doubled = (steps / abs(steps)) ** 2
    rough = doubled.mean()
    return complex(np.exp(0.5j * np.angle(doubled[(doubled * rough.conjugate()).real >= 0].sum())))


def _mapped(points: Floats, matrix: Floats) -> Floats:
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(mapped[..., :2] / mapped[..., 2:])


def _lines(page: Grey, level: Floats, pitch: float) -> Floats:
    """The ends of the straight lines in and around the puzzle."""
    shrink = min(SQUARE / 2 / pitch, 1)
    found = cv2.createLineSegmentDetector().detect(scaled(page, shrink))[0]
    lines = np.reshape([] if found is None else found, (-1, 2, 2)).astype(float) / shrink
    ends = _mapped(lines, level)
    is_long = np.hypot(*(ends[:, 1] - ends[:, 0]).T) > 0.6 / _UNIT
    return np.asarray(lines[is_long & (abs(ends).max(axis=(1, 2)) < 1.3)])


def _unslanting(ends: Floats) -> Floats:
    """The map that makes parallel the lines which are nearly level, and those nearly plumb."""
    (rise, across), (lean, down) = _vanishing(ends), _vanishing(ends[..., ::-1])
    return np.linalg.inv([[1, lean, 0], [rise, 1, 0], [across, down, 1]])


def _vanishing(ends: Floats) -> Floats:
    """(a, p), where the nearly level lines meet at (1 / p, a / p). Stray lines fade out."""
    (run, rise), (x, y) = (ends[:, 1] - ends[:, 0]).T, ends.mean(axis=1).T
    keep = abs(rise) < abs(run) / 2
    slopes, lengths = rise[keep] / run[keep], np.minimum(abs(run[keep]), 0.4)
    terms, fit = np.c_[np.ones(len(slopes)), slopes * x[keep] - y[keep]], np.zeros(2)
    for tolerance in _SLOPE_TOLERANCES:
        weighted = terms.T * lengths / (1 + ((slopes - terms @ fit) / tolerance) ** 2)
        fit = np.linalg.solve(weighted @ terms + _FLAT_PRIOR**2 * np.eye(2), weighted @ slopes)
    return fit
