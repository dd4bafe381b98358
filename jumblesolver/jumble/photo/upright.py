"""Undoing a photo's tilt and perspective, so that rows are level and squares have one size."""

import cv2
import numpy as np

from jumblesolver.imaging.ink import SQUARE, Floats, Grey, scaled
from jumblesolver.jumble.photo.holes import Hole, holes, neighbours

_FEWEST_PAIRS = 3
_SIZES_ALIKE = 1.5
_MARGIN = 12  # Squares to keep around those that were found, for the cartoon and the answer.
_FARTHEST = 24  # Squares from their middle.
_UNIT = 10  # Squares, about the puzzle's radius: the unit in which lines are fitted.
_SLOPE_TOLERANCES = 0.2, 0.1, 0.05, 0.02, 0.01, 0.01
_FLAT_PRIOR = 0.02


def upright(page: Grey, side: int) -> Grey | None:
    """The part of a page that has rows of squares, sought at one size. It may be upside down."""
    zoom = side / max(page.shape)
    small = scaled(page, zoom)
    if len(pairs := _pairs(holes(small))) < _FEWEST_PAIRS:
        return None
    centres = np.array([[(hole.x, hole.y) for hole in pair] for pair in pairs])
    steps = (centres[:, 1] - centres[:, 0]) @ (1, 1j)
    pitch = float(np.median(abs(steps)))
    turn = _level(steps) / (pitch * _UNIT)
    level = np.array([[turn.real, turn.imag, 0], [-turn.imag, turn.real, 0], [0, 0, 1]])
    level[:2, 2] = -level[:2, :2] @ np.median(centres, axis=(0, 1))
    flat = _unslanting(small, level, pitch) @ level
    outlines = [_mapped(hole.outline, flat) for pair in pairs for hole in pair]
    wide, tall = np.median([np.ptp(outline, axis=0) for outline in outlines], axis=0)
    across = SQUARE / np.median(abs(np.diff(_mapped(centres, flat)[..., 0])))
    squared = np.diag([across, across * wide / tall, 1]) @ flat
    found = _mapped(centres, squared).reshape(-1, 2) / SQUARE
    low = np.maximum(found.min(axis=0) - _MARGIN, -_FARTHEST) * SQUARE
    high = np.minimum(found.max(axis=0) + _MARGIN, _FARTHEST) * SQUARE
    squared[:2] -= np.outer(low, squared[2])
    source = min(zoom * SQUARE / pitch, 1)  # A warp does not average, so any shrinking comes first.
    warp = squared @ np.diag([zoom / source, zoom / source, 1])
    size = np.maximum(high - low, 1).astype(int).tolist()
    return cv2.warpPerspective(
        scaled(page, source), warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )


def _pairs(found: list[Hole]) -> list[tuple[Hole, Hole]]:
    """Neighbours of about the size that covers most of the page."""
    beside = neighbours(found)
    # Two holes side by side may be the OO of a word. Squares come in longer rows.
    in_row = beside.sum(axis=1) >= 2
    beside &= in_row | in_row[:, None]
    pairs = [(found[a], found[b]) for a, b in np.argwhere(np.triu(beside))]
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
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2), matrix).reshape(points.shape)


def _unslanting(page: Grey, level: Floats, pitch: float) -> Floats:
    """The map that makes parallel the lines which are nearly level, and those nearly plumb."""
    shrink = min(SQUARE / 2 / pitch, 1)
    found = cv2.createLineSegmentDetector().detect(scaled(page, shrink))[0]
    if found is None:
        return np.eye(3)
    ends = _mapped(found.reshape(-1, 2, 2).astype(float) / shrink, level)
    is_long = np.hypot(*(ends[:, 1] - ends[:, 0]).T) > 0.6 / _UNIT
    ends = ends[is_long & (abs(ends).max(axis=(1, 2)) < 1.3)]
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
