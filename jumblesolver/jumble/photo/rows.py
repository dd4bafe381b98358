"""Finding the rows of squares on an upright page, and which squares have a ring in them.

Handwriting breaks up the holes, so they only say where to look. A square's outline is then slid
along each line of holes, since handwriting cannot take an outline away.
"""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from jumblesolver.imaging.ink import FAINTEST, SQUARE, Box, Floats, Grey, darkness
from jumblesolver.jumble.photo.holes import Hole, holes

# A ring's darkness, as a share of that of the squares' sides.
RINGED = 0.2
UNCLEAR = 0.08, 0.32  # In this range, a ring may or may not be there.

_SIDES = 0.4 * SQUARE, 1.6 * SQUARE
_FOUND, _FOUND_BESIDE = 0.85, 0.55  # The least share of an outline that has to show.
_MOST_INKED = 0.7  # Of its inside. More than that is part of a drawing.
_CLOSEST, _FARTHEST = 0.85, 1.4  # How far apart neighbours stand, in sides.
_MOST_LINES = 40  # Enough for two Sunday puzzles. A page of text can have hundreds.
_LINE_WIDTHS = range(1, 9)
_COST_PER_PIXEL = 0.008  # On a dark ground, a larger square would always fit as well.
_RADII = np.arange(0.34, 0.53, 0.02)
_MOST_RINGED = 0.9  # Of all the squares, those of the answer included.
_RING_WIDTH = 0.09
_DARKEST_SIDES = 0.35

# Places to look at in a square of side 1: its sides, and a ring's arcs across its corners.
_ALONG = np.linspace(-0.38, 0.38, 9)
_TURNS = 1j ** np.arange(4)[:, None]
_FRAME = (_ALONG + 0.5j) * _TURNS
_ARCS = np.exp(1j * np.radians(np.linspace(27, 63, 7))) * _TURNS
_INSIDE = np.add.outer(_ALONG, 1j * _ALONG).reshape(1, -1) * 0.7


class SquareRow(NamedTuple):
    squares: list[Box]
    rings: list[float]  # How clearly each has a ring.

    @property
    def box(self) -> Box:
        return Box.around(self.squares)

    @property
    def is_all_rings(self) -> bool:
        return sum(ring < RINGED for ring in self.rings) <= len(self.rings) // 7

    @property
    def has_rings(self) -> bool:
        return max(self.rings) >= RINGED

    def upside_down(self, page: Grey) -> "SquareRow":
        height, width = (side - 1 for side in page.shape)
        turned = [box.moved(width - 2 * box.x, height - 2 * box.y) for box in self.squares]
        return SquareRow(turned[::-1], self.rings[::-1])


def rows(page: Grey) -> list[SquareRow]:
    """From top to bottom."""
    dark, squares = darkness(page), list[Box]()
    for line in _lines(holes(page))[:_MOST_LINES]:
        squares += [box for box in _squares(dark, line) if not any(_clash(box, b) for b in squares)]
    chains = _chains(squares)
    rings = [_rings(dark, chain) for chain in chains]
    full = [r for c, r in zip(chains, rings, strict=True) if c[3:] and c[0].width > 0.8 * SQUARE]
    if not full:
        return []
    radii = _printed_radii(np.hstack(full))
    found = [
        SquareRow(c, r[radii].max(axis=0).tolist()) for c, r in zip(chains, rings, strict=True)
    ]
    return sorted(found, key=lambda row: row.box.y)


def _printed_radii(rings: Floats) -> list[int]:
    """The printed rings have one size, which tells them from an O in pen and from a tile's edge."""
    is_edge = (rings > RINGED).mean(axis=1) > _MOST_RINGED
    usual = int(np.argmax(rings.clip(0, UNCLEAR[1]).sum(axis=1) * ~is_edge))
    return [n for n in range(len(rings)) if n == usual or (abs(n - usual) <= 2 and not is_edge[n])]


def _lines(found: list[Hole]) -> list[list[Hole]]:
    """Holes of one size on one level, fullest first."""
    lines: list[list[Hole]] = []
    for hole in (hole for hole in found if _SIDES[0] < hole.side < _SIDES[1]):
        for line in lines:
            nearest = min(line, key=lambda other: abs(other.x - hole.x))
            if abs(hole.y - nearest.y) < hole.side / 3 and hole.side > 0.8 * line[0].side:
                line.append(hole)
                break
        else:
            lines.append([hole])
    return sorted(lines, key=lambda line: -sum(hole.side for hole in line))


def _look(dark: Floats, centres: Floats, pattern: Floats, width: complex, height: float) -> Floats:
    """The darkness at a pattern's places around each centre.

    Places are complex numbers, and so is a width that slopes.
    """
    at = centres[..., None, None] + pattern.real * width + 1j * pattern.imag * height
    x = at.real.round().astype(int).clip(0, dark.shape[1] - 1)
    return np.asarray(dark[at.imag.round().astype(int).clip(0, dark.shape[0] - 1), x])


def _outline(dark: Floats, centres: Floats, width: complex, height: float) -> tuple[Floats, Floats]:
    """How much of the faintest side or arc shows, and a score that peaks at the true centre."""
    frame, arcs = (_look(dark, centres, part, width, height) for part in (_FRAME, _ARCS * 0.48))
    sides, ring = ((part > FAINTEST).mean(axis=-1).min(axis=-1) for part in (frame, arcs))
    shown = np.maximum(sides, ring - 0.1)
    return shown, shown + np.maximum(frame.mean(axis=(-1, -2)), arcs.mean(axis=(-1, -2)))


def _squares(dark: Floats, line: list[Hole]) -> list[Box]:
    """Slide a square along a line, and keep the places where it fits best."""
    seeds = np.array([complex(hole.x, hole.y) for hole in line])
    inner = np.median([np.ptp(hole.outline, axis=0) for hole in line], axis=0)
    width, height = _size(dark, seeds, inner)
    xs, order = np.arange(dark.shape[1]), seeds.real.argsort()
    slope = np.polyfit(seeds.real, seeds.imag, 1)[0] if np.ptp(seeds.real) > 1.5 * width else 0.0
    level = slope * xs + np.interp(xs, seeds.real[order], (seeds.imag - slope * seeds.real)[order])
    places = (xs + 1j * level)[:, None] + 1j * np.arange(-4, 5, 2)
    shown, score = _outline(dark, places, width * complex(1, slope), height)
    best = xs, score.argmax(axis=1)
    places, shown, score = places[best], shown[best], score[best]
    is_blank = (_look(dark, places, _INSIDE, width, height) > FAINTEST).mean(
        axis=(1, 2)
    ) < _MOST_INKED
    peaks: list[int] = []
    for x in sorted(
        np.flatnonzero(is_blank & (shown >= _FOUND_BESIDE)).tolist(), key=lambda x: -score[x]
    ):
        if all(abs(x - peak) > _CLOSEST * width for peak in peaks):
            peaks.append(x)
    sure = [x for x in peaks if shown[x] >= _FOUND]
    kept = [x for x in peaks if any(abs(x - other) < 1.1 * width for other in sure)]
    return [Box.at(place.real, place.imag, width, height, slope) for place in places[kept].tolist()]


def _size(dark: Floats, seeds: Floats, inner: Floats) -> Floats:
    """The width and height of squares whose holes have these centres and this size."""

    def fit(extra: tuple[int, ...]) -> float:
        scores = _outline(dark, seeds[:, None] + _nudges(1), *(inner + extra))[1]
        return float(scores.max(axis=1).mean() - _COST_PER_PIXEL * sum(extra))

    extras = (extra for extra in product(_LINE_WIDTHS, repeat=2) if np.ptp(extra) <= 3)
    return inner + max(extras, key=fit)


def _nudges(reach: int) -> Floats:
    steps = np.arange(-reach, reach + 1)
    return np.ravel(steps[:, None] + 1j * steps)


def _clash(one: Box, other: Box) -> bool:
    is_level = abs(one.y - other.y) <= one.height / 2 + other.height / 4
    return is_level and abs(one.x - other.x) <= one.width / 2 + other.width / 4


def _chains(squares: list[Box]) -> list[list[Box]]:
    chains: list[list[Box]] = []
    for box in sorted(squares):
        for chain in chains:
            last = chain[-1]
            is_alike = abs(box.y - last.y) + abs(box.height - last.height) < box.height / 3
            if is_alike and box.x - last.x < _FARTHEST * box.width:
                chain.append(box)
                break
        else:
            chains.append([box])
    return chains


def _rings(dark: Floats, squares: list[Box]) -> Floats:
    """For each radius and square, how clearly some kind of ring shows."""
    centres = np.array([complex(box.x, box.y) for box in squares])
    size = squares[0].width * complex(1, squares[0].slope), squares[0].height
    sides = np.median(_look(dark, centres, _FRAME, *size)).clip(2 * FAINTEST, _DARKEST_SIDES)
    inside, on, outside = (
        np.array([_look(dark, centres[:, None] + _nudges(2), _ARCS * r, *size) for r in radii])
        for radii in (_RADII - _RING_WIDTH, _RADII, _RADII + _RING_WIDTH)
    )
    dark_ring, disc, light_ring = on, on - outside, np.minimum(inside, outside) - on
    weakest = np.percentile([dark_ring, disc, light_ring], 30, axis=-1).min(axis=-1)
    return np.asarray(weakest.max(axis=(0, 3)) / sides)


def words_of(row: SquareRow) -> list[list[Box]]:
    """A row's squares, parted wherever there is more room between two than is usual.

    A square with hardly a trace of a ring is such a gap, with print in it.
    """
    squares = [box for box, ring in zip(*row, strict=True) if ring > np.median(row.rings) / 3]
    steps = [after.x - before.x for before, after in pairwise(squares)]
    usual = np.median(steps) if len(steps) > 2 else squares[0].width
    words = [squares[:1]]
    for step, square in zip(steps, squares[1:], strict=True):
        if step > 1.13 * usual:
            words.append([])
        words[-1].append(square)
    return words
