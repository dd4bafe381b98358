"""Finding the board: the largest regular grid of flat areas that have one size.

A tile may be square, oblong or round. An empty one is flat too, so it helps. Tiles that are covered
or in mid-bounce are not found, but the grid says where they belong.
"""

from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import Floats, Pixels

_EDGE_STRENGTHS = 12, 6, 24  # Differences in level that part two flat areas, tried in turn.
_SMALLEST_SIDE = 9  # Pixels.
_MOST_OBLONG = 1.5  # The longer side, in shorter sides.
_SAME_SIZE = 0.12  # Two tiles may differ by this share.
_LEAST_FILL = 0.4
_PITCHES = 0.98, 1.6  # From one tile to the next, in sides.
_TOLERANCE = 0.15  # In pitches.
_FEWEST_TILES = 3
_MOST_AREAS = 1_000
_MOST_STAGGERED = 0.4  # A share of the tiles.


class Grid(NamedTuple):
    left: float  # The centre of the first tile.
    top: float
    across: float  # From one centre to the next.
    down: float
    width: float  # Of a tile.
    height: float
    columns: int
    rows: int
    found: int  # How many of its tiles were seen.

    def centre(self, row: int, column: int) -> tuple[float, float]:
        return self.left + column * self.across, self.top + row * self.down

    def turned(self, picture_width: int) -> "Grid":
        """Where it is once its picture is turned by a quarter, anticlockwise."""
        top = picture_width - 2 - self.centre(0, self.columns - 1)[0]
        sizes = self.down, self.across, self.height, self.width
        return Grid(self.top, top, *sizes, self.rows, self.columns, self.found)


def find_grids(picture: Pixels) -> list[Grid]:
    """The likeliest first."""
    gradients = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    edges = np.maximum.reduce(cv2.split(gradients))
    grids: list[Grid] = []
    for strength in _EDGE_STRENGTHS:
        areas = _areas(edges < strength)
        sizes = np.log(areas[:, 2:])
        for size in np.unique(sizes.round(1), axis=0):
            alike = areas[(abs(sizes - size) < _SAME_SIZE).all(axis=1)]
            if len(alike) >= _FEWEST_TILES and (grid := _grid_of(alike)):
                grids.append(grid)
    return sorted(grids, key=lambda grid: -grid.found * min(grid.width, grid.height))


def _areas(is_flat: Pixels) -> Floats:
    """The centre, width and height of each flat area that could be a tile."""
    stats = cv2.connectedComponentsWithStats(is_flat.astype(np.uint8), connectivity=4)[2][1:]
    x, y, width, height, area = stats.T
    shorter, longer = np.minimum(width, height), np.maximum(width, height)
    is_shaped = (shorter >= _SMALLEST_SIDE) & (longer <= _MOST_OBLONG * shorter)
    areas = np.column_stack([x + width / 2 - 1, y + height / 2 - 1, width, height])
    areas = areas[is_shaped & (area > _LEAST_FILL * width * height)]
    return np.asarray(areas[np.argsort(-areas[:, 2], kind="stable")[:_MOST_AREAS]])


def _grid_of(areas: Floats) -> Grid | None:
    centres, size = areas[:, :2], np.median(areas[:, 2:], axis=0)
    steps = (centres[None] - centres[:, None]) / size
    is_next = (steps > _PITCHES[0]) & (steps < _PITCHES[1]) & (abs(steps[..., ::-1]) < _TOLERANCE)
    if not is_next.any():
        return None
    # A single row or column has a pitch in one direction only.
    pitches = [
        np.median(steps[..., axis][own] if (own := is_next[..., axis]).any() else steps[is_next])
        for axis in (0, 1)
    ]
    steps /= pitches
    # Two tiles are linked if one is a whole step or two from the other.
    is_linked = ((abs(steps - steps.round()) < _TOLERANCE) & (abs(steps) < 2.5)).all(axis=2)
    anchor = is_linked.sum(axis=1).argmax()
    members = is_linked[anchor]
    while (grown := is_linked[members].any(axis=0)).sum() > members.sum():
        members = grown
    if members.sum() < _FEWEST_TILES or _is_keyboard(steps[members]):
        return None
    places = steps[anchor, members].round()
    places -= places.min(axis=0)
    (across, left), (down, top) = (
        _fitted(places[:, axis], centres[members, axis], pitch * size[axis])
        for axis, pitch in enumerate(pitches)
    )
    columns, rows = places.max(axis=0).astype(int) + 1
    width, height = size
    return Grid(left, top, across, down, width, height, int(columns), int(rows), int(members.sum()))


def _is_keyboard(steps: Floats) -> bool:
    """Its rows are staggered: many keys have a neighbour that is half a step to the side."""
    is_staggered = np.all(abs(np.sort(abs(steps)) - [0.5, 1]) < 2 * _TOLERANCE, axis=2)
    return bool(np.any(is_staggered, axis=1).mean() > _MOST_STAGGERED)


def _fitted(places: Floats, centres: Floats, pitch: float) -> tuple[float, float]:
    pitch = np.polyfit(places, centres, 1)[0] if places.any() else pitch
    return float(pitch), float(np.median(centres - pitch * places))
