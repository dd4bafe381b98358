"""Finding the board: the largest regular grid of flat squares.

An empty tile is a flat square too, so it helps. Tiles that are covered or in mid-bounce are not
found, but the grid says where they belong. A keyboard's keys have another shape and spacing.
"""

from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import Floats, Pixels

_EDGE_STRENGTHS = 12, 6, 24  # Differences in level that part two flat areas, tried in turn.
_SMALLEST_SIDE = 9  # Pixels.
_SQUARENESS = 0.12  # Sides and sizes may differ by this share.
_LEAST_FILL = 0.4
_PITCHES = 0.98, 1.6  # From one tile to the next, in sides.
_TOLERANCE = 0.15  # In pitches.
_FEWEST_TILES = 3
_MOST_SQUARES = 1_000


class Grid(NamedTuple):
    left: float  # The centre of the first tile.
    top: float
    across: float  # From one centre to the next.
    down: float
    side: float
    columns: int
    rows: int
    found: int  # How many of its tiles were seen.

    def centre(self, row: int, column: int) -> tuple[float, float]:
        return self.left + column * self.across, self.top + row * self.down


def find_grids(picture: Pixels) -> list[Grid]:
    """The likeliest first."""
    gradients = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    edges = np.maximum.reduce(cv2.split(gradients))
    grids: list[Grid] = []
    for strength in _EDGE_STRENGTHS:
        squares = _squares(edges < strength)
        for side in np.unique(np.log(squares[:, 2]).round(1)):
            alike = squares[abs(np.log(squares[:, 2]) - side) < _SQUARENESS]
            grids += filter(None, [_grid_of(alike)] if len(alike) >= _FEWEST_TILES else [])
    return sorted(grids, key=lambda grid: -grid.found * grid.side)


def _squares(is_flat: Pixels) -> Floats:
    """The centre and the side of each flat area that is square."""
    stats = cv2.connectedComponentsWithStats(is_flat.astype(np.uint8), connectivity=4)[2][1:]
    x, y, width, height, area = stats.T
    is_square = (abs(width - height) <= _SQUARENESS * width) & (width >= _SMALLEST_SIDE)
    squares = np.column_stack([x + width / 2 - 1, y + height / 2 - 1, (width + height) / 2])
    squares = squares[is_square & (area > _LEAST_FILL * width * height)]
    return np.asarray(squares[np.argsort(-squares[:, 2], kind="stable")[:_MOST_SQUARES]])


def _grid_of(squares: Floats) -> Grid | None:
    centres, side = squares[:, :2], float(np.median(squares[:, 2]))
    steps = (centres[None] - centres[:, None]) / side
    is_next = (steps > _PITCHES[0]) & (steps < _PITCHES[1]) & (abs(steps[..., ::-1]) < _TOLERANCE)
    if not is_next[..., 0].any():
        return None
    across = np.median(steps[..., 0][is_next[..., 0]])
    down = np.median(steps[..., 1][is_next[..., 1]]) if is_next[..., 1].any() else across
    steps /= [across, down]
    # Two tiles are linked if one is a whole step or two from the other.
    is_linked = ((abs(steps - steps.round()) < _TOLERANCE) & (abs(steps) < 2.5)).all(axis=2)
    anchor = is_linked.sum(axis=1).argmax()
    members = is_linked[anchor]
    while (grown := is_linked[members].any(axis=0)).sum() > members.sum():
        members = grown
    if members.sum() < _FEWEST_TILES:
        return None
    places = steps[anchor, members].round()
    places -= places.min(axis=0)
    (across, left), (down, top) = (
        _fitted(places[:, axis], centres[members, axis], pitch * side)
        for axis, pitch in enumerate([across, down])
    )
    columns, rows = places.max(axis=0).astype(int) + 1
    return Grid(left, top, across, down, side, int(columns), int(rows), int(members.sum()))


def _fitted(places: Floats, centres: Floats, pitch: float) -> tuple[float, float]:
    pitch = np.polyfit(places, centres, 1)[0] if places.any() else pitch
    return float(pitch), float(np.median(centres - pitch * places))
