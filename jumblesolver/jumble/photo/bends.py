"""Undoing the bends of curled or folded paper, which are left once its perspective is undone.

On flat paper the rules around the squares are level or plumb, and a square is as wide as it is
tall. Each of those says how far one point must move against another. Gaussian process regression
finds the smooth shift that does that best. Lengths are in squares, and points are complex numbers.
"""

from collections.abc import Callable

import cv2
import numpy as np

from jumblesolver.imaging.ink import Floats

_NEAR = 1.6  # A line farther than this from any square may be part of the cartoon.
_STEEPEST = 0.35  # A slope.
_MOST_SPANS = 400
_SMOOTH_OVER = 5.0
_USUAL_SHIFT = 0.4
_USUAL_ERROR = 0.02
_TOLERANCES = 0.3, 0.15, 0.08, 0.05  # A span that is off by more than these fades out, in turn.

Shift = Callable[[Floats], Floats]


def unbending(pairs: Floats, outlines: list[Floats], lines: Floats) -> Shift:
    """Where each point of the flat page is on the bent one.

    `pairs` are the centres of neighbouring squares, `outlines` has the outline of each square in
    `pairs.ravel()`, and `lines` are the ends of straight lines.
    """
    centres, first = np.unique(pairs, return_index=True)
    sizes = np.array([_size(outlines[n]) for n in first])
    width_spans = centres[:, None] + sizes[:, :1] * (-0.5, 0.5)
    spans = np.vstack([pairs, *map(_pieces, lines)])
    spans = spans[abs(spans.mean(axis=1)[:, None] - centres).min(axis=1) < _NEAR]
    steps = np.diff(spans)[:, 0]
    is_level = abs(steps.imag) < _STEEPEST * abs(steps.real)
    is_plumb = abs(steps.real) < _STEEPEST * abs(steps.imag)
    down = _fitted(spans[is_level], -steps.imag[is_level])
    across = _fitted(
        np.vstack([width_spans, spans[is_plumb]]),
        np.r_[sizes[:, 1] - sizes[:, 0], -steps.real[is_plumb]],
    )

    def source(points: Floats) -> Floats:
        bent = points
        for _ in range(2):  # The shifts are known by where a point is on the bent page.
            bent = points - across(bent) - 1j * down(bent)
        return bent

    return source


def _size(outline: Floats) -> Floats:
    """A width and a height, from the spread of the inside, which a slant hardly changes."""
    moments = cv2.moments(outline.astype(np.float32))
    return np.asarray(np.sqrt(12 * np.array([moments["mu20"], moments["mu02"]]) / moments["m00"]))


def _pieces(line: Floats) -> Floats:
    """A line in spans of about one square."""
    ends = np.linspace(line[0], line[1], max(round(abs(line[1] - line[0])), 1) + 1)
    return np.asarray(np.c_[ends[:-1], ends[1:]])


def _fitted(spans: Floats, changes: Floats) -> Shift:
    """A smooth function that changes by about so much from the start of each span to its end."""
    every = len(spans) // _MOST_SPANS + 1
    spans, changes = spans[::every], changes[::every]

    def covariance(points: Floats) -> Floats:
        start, end = (_matern(abs(points[..., None] - ends)) for ends in spans.T)
        return np.asarray(end - start)

    between = covariance(spans[:, 1]) - covariance(spans[:, 0])
    errors = changes
    for tolerance in _TOLERANCES:
        # The worse the last fit matched a span, the less it is trusted.
        noise = _USUAL_ERROR**2 * (1 + (errors / tolerance) ** 2) ** 2
        weights = np.linalg.solve(between + np.diag(noise), changes)
        errors = changes - between @ weights
    return lambda points: covariance(points) @ weights


def _matern(distance: Floats) -> Floats:
    apart = distance / _SMOOTH_OVER
    return np.asarray(_USUAL_SHIFT**2 * (1 + apart) * np.exp(-apart))
