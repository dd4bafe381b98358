"""The colour of each tile, and which of its pixels a message covers."""

from typing import NamedTuple

import cv2
import numpy as np

from jumblesolver.imaging.ink import Box, Floats, Pixels
from jumblesolver.wordle.clues import GREEN, GREY, YELLOW
from jumblesolver.wordle.screenshot.grid import Grid

SIDE = 40  # Pixels, once a tile is cut out.
ABOVE, BELOW = 24, 8  # More is cut out, since a tile may be in mid-bounce.
MARKS = GREEN, YELLOW, GREY

_EMPTY, _COVER = len(MARKS), len(MARKS) + 1  # The other things that a pixel can be.
_RIM = slice(3, 8)  # No letter comes this near the edge.
_IS_RIM = np.pad(np.pad(np.zeros((SIDE - 16,) * 2, bool), 5, constant_values=True), 3)
_LEAST_SATURATION, _LEAST_CHROMA = 0.17, 9
# Hues, in degrees. High contrast has orange for green, and blue for yellow.
_YELLOWS, _BLUES = (35, 75), (175, 260)
_LEAST_DIFFERENCE = 7  # In level, between a grey tile and the page.
_GREYS_ON_DARK, _GREYS_ON_LIGHT = (0, 100), (60, 215)  # A message is lighter or darker.
_SAME_COLOUR = 28


class Tile(NamedTuple):
    pixels: Pixels  # With the extra above and below.
    colour: Floats
    shares: Floats  # Of its rim, for each of the marks.
    empty_share: float
    is_visible: Pixels  # For each pixel of the tile proper.


def page_colour(picture: Pixels, grid: Grid) -> Floats:
    """As it shows beside the board; or if that is cropped off, between the tiles."""
    beside = np.array([-0.62, grid.columns - 0.38]) * grid.across + grid.left
    beside = beside[(beside >= 0) & (beside < picture.shape[1] - 1)]
    xs = beside if len(beside) else grid.left + (np.arange(grid.columns - 1) + 0.5) * grid.across
    ys = (grid.top + np.linspace(-0.4, grid.rows - 0.6, 12) * grid.down).clip(0, len(picture) - 1)
    samples = picture[np.ix_(ys.astype(int), xs.round().astype(int))]
    return np.asarray(np.median(samples.reshape(-1, 3), axis=0), np.float32)


def read_tile(picture: Pixels, grid: Grid, row: int, column: int, page: Floats) -> Tile:
    (x, y), unit = grid.centre(row, column), grid.side / SIDE
    box = Box.at(
        x + 0.5, y + 0.5 + (BELOW - ABOVE) * unit / 2, grid.side, grid.side + (ABOVE + BELOW) * unit
    )
    pixels = cv2.resize(box.of(picture), (SIDE, ABOVE + SIDE + BELOW), interpolation=cv2.INTER_AREA)
    own = pixels[ABOVE:-BELOW].astype(np.float32)
    rim = own[_IS_RIM]
    rim_kinds = _kinds(rim[None], page)[0]
    shares = np.bincount(rim_kinds, minlength=_COVER + 1) / len(rim_kinds)
    is_main = rim_kinds == shares[:_EMPTY].argmax()
    colour = np.median(rim[is_main] if is_main.any() else rim, axis=0)
    is_other = abs(own - colour).max(axis=2) > _SAME_COLOUR
    return Tile(pixels, colour, shares[:_EMPTY], float(shares[_EMPTY]), ~_covered(is_other))


def _kinds(tile: Floats, page: Floats) -> Pixels:
    hue, saturation, level = cv2.split(cv2.cvtColor(tile, cv2.COLOR_RGB2HSV))
    is_page = abs(tile - page).max(axis=2) < _LEAST_DIFFERENCE
    is_coloured = (saturation > _LEAST_SATURATION) & (saturation * level > _LEAST_CHROMA)
    is_yellow = np.any([(low < hue) & (hue < high) for low, high in (_YELLOWS, _BLUES)], axis=0)
    is_coloured &= (hue < _BLUES[0]) | (level > _GREYS_ON_DARK[1] / 2) & (saturation > 0.3)
    low, high = _GREYS_ON_DARK if page.max() < _GREYS_ON_DARK[1] else _GREYS_ON_LIGHT
    is_grey = (low < level) & (level < high)
    conditions = [is_page, is_coloured & ~is_yellow, is_coloured, is_grey]
    return np.select(conditions, [_EMPTY, *range(len(MARKS))], _COVER)


def _covered(is_other: Pixels) -> Pixels:
    """A message is a rectangle, so it is where the rim is broken both across and down."""
    (left, right), (top, bottom) = (
        (strip[:, _RIM].mean(axis=1) > 0.5, strip[:, ::-1][:, _RIM].mean(axis=1) > 0.5)
        for strip in (is_other, is_other.T)
    )
    covered = (left & right)[:, None] | (left | right)[:, None] & (top | bottom)
    return cv2.dilate(covered.astype(np.uint8), np.ones((3, 3), np.uint8)).astype(bool)
