"""The colour of each tile, and which of its pixels a message or confetti covers."""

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
MIDDLE = slice(SIDE // 4, -SIDE // 4)
_IS_RIM = np.pad(np.pad(np.zeros((SIDE - 16,) * 2, bool), 5, constant_values=True), 3)
_LEAST_SATURATION, _LEAST_CHROMA = 0.17, 9
_LEAST_BLUE_SATURATION, _LEAST_BLUE_CHROMA = 0.3, 42  # Many greys are bluish.
# Hues, in degrees. High contrast has orange for green, and blue for yellow.
_YELLOWS, _BLUES = (35, 75), (175, 260)
_LEAST_DIFFERENCE = 7  # In level, between a grey tile and the page.
_SAME_COLOUR = 28
_SPOT_CHROMA = 40  # From any mix of a tile's colour with black or white.
FAINTEST = 12  # The least difference in level between a letter and its tile.
_LEAST_INK = 0.05  # The share of a tile's middle that a letter takes.
_LEAST_PLAIN = 0.7  # The share of a rim that has one colour, if nothing covers it.


class Palette(NamedTuple):
    page: Floats
    empty: Floats
    grey: Floats | None  # No tile may have it yet.


class Tile(NamedTuple):
    pixels: Pixels  # With the extra above and below.
    aspect: float  # Its width over its height, before it was made square.
    colour: Floats
    shares: Floats  # Of its rim, for each of the marks.
    empty_share: float
    is_visible: Pixels  # For each pixel of the tile proper.
    is_spotted: bool  # Whether confetti touches its letter.

    @property
    def mark(self) -> str:
        return MARKS[self.shares.argmax()]

    @property
    def has_letter(self) -> bool:
        return _has_letter(self.pixels[ABOVE:-BELOW])


def find_palette(picture: Pixels, grid: Grid) -> Palette:
    """Any shade can be a theme's grey, so it is the commonest among tiles that have been played."""
    page = _page_colour(picture, grid)
    places = np.ndindex(grid.rows, grid.columns)
    tiles = np.array([_cut(picture, grid, *place)[ABOVE:-BELOW] for place in places], np.float32)
    rims = tiles[:, _IS_RIM]
    colours = np.median(rims, axis=1)
    is_plain = _is_near(rims, colours[:, None], _SAME_COLOUR).mean(axis=1) > _LEAST_PLAIN
    kinds = _kinds(colours[None], Palette(page, page, None))[0]
    has_letter = np.array([_has_letter(tile) for tile in tiles])
    is_coloured = kinds.reshape(grid.rows, -1) < MARKS.index(GREY)
    is_played = np.repeat(is_coloured.any(axis=1), grid.columns)
    blanks = colours[~is_played & ~has_letter]
    empty = np.median(blanks, axis=0) if 2 * len(blanks) > grid.columns else page
    is_played |= has_letter & ~_is_near(colours, empty, _LEAST_DIFFERENCE)
    greys = colours[is_played & is_plain & (kinds == _COVER)]
    if not len(greys):
        return Palette(page, empty, None)
    grey = greys[_is_near(greys, greys[:, None], _LEAST_DIFFERENCE).sum(axis=1).argmax()]
    return Palette(page, page if _is_near(grey, empty, _LEAST_DIFFERENCE) else empty, grey)


def _page_colour(picture: Pixels, grid: Grid) -> Floats:
    """As it shows beside the board; or if that is cropped off, between the tiles."""
    beside = np.array([-0.62, grid.columns - 0.38]) * grid.across + grid.left
    inside = beside[(beside >= 0) & (beside < picture.shape[1] - 1)]
    between = grid.left + (np.arange(max(grid.columns - 1, 1)) + 0.5) * grid.across
    xs = inside if len(inside) else between.clip(0, picture.shape[1] - 1)
    ys = (grid.top + np.linspace(-0.4, grid.rows - 0.6, 12) * grid.down).clip(0, len(picture) - 1)
    samples = picture[np.ix_(ys.astype(int), xs.round().astype(int))]
    return np.asarray(np.median(samples.reshape(-1, 3), axis=0), np.float32)


def read_tile(picture: Pixels, grid: Grid, row: int, column: int, palette: Palette) -> Tile:
    pixels = _cut(picture, grid, row, column)
    own = pixels[ABOVE:-BELOW].astype(np.float32)
    rim = own[_IS_RIM]
    rim_kinds = _kinds(rim[None], palette)[0]
    shares = np.bincount(rim_kinds, minlength=_COVER + 1) / len(rim_kinds)
    is_main = rim_kinds == shares[:_EMPTY].argmax()
    colour = np.median(rim[is_main] if is_main.any() else rim, axis=0)
    spots = _spots(own, colour)
    is_visible = ~(_covered(~_is_near(own, colour, _SAME_COLOUR)) | spots)
    aspect, empty_share = grid.width / grid.height, float(shares[_EMPTY])
    is_spotted = bool(spots[MIDDLE, MIDDLE].any())
    return Tile(pixels, aspect, colour, shares[:_EMPTY], empty_share, is_visible, is_spotted)


def _cut(picture: Pixels, grid: Grid, row: int, column: int) -> Pixels:
    (x, y), unit = grid.centre(row, column), grid.height / SIDE
    height = ABOVE + SIDE + BELOW
    box = Box.at(x + 0.5, y + 0.5 + (BELOW - ABOVE) * unit / 2, grid.width, height * unit)
    return cv2.resize(box.of(picture), (SIDE, height), interpolation=cv2.INTER_AREA)


def _is_near(pixels: Floats, colour: Floats, difference: float) -> Pixels:
    return np.asarray(abs(pixels - colour).max(axis=-1) < difference)


def _has_letter(tile: Pixels) -> bool:
    levels = tile[MIDDLE, MIDDLE].mean(axis=2)
    return bool((abs(levels - np.median(levels)) > FAINTEST).mean() > _LEAST_INK)


def _kinds(tile: Floats, palette: Palette) -> Pixels:
    hue, saturation, level = cv2.split(cv2.cvtColor(tile, cv2.COLOR_RGB2HSV))
    chroma = saturation * level
    is_empty = _is_near(tile, palette.page, _LEAST_DIFFERENCE)
    is_empty |= _is_near(tile, palette.empty, _LEAST_DIFFERENCE)
    is_coloured = np.where(
        hue < _BLUES[0],
        (saturation > _LEAST_SATURATION) & (chroma > _LEAST_CHROMA),
        (saturation > _LEAST_BLUE_SATURATION) & (chroma > _LEAST_BLUE_CHROMA),
    )
    is_yellow = np.any([(low < hue) & (hue < high) for low, high in (_YELLOWS, _BLUES)], axis=0)
    is_grey = np.zeros_like(is_empty)
    if palette.grey is not None:
        is_grey = _is_near(tile, palette.grey, _SAME_COLOUR)
    conditions = [is_empty, is_coloured & ~is_yellow, is_coloured, is_grey]
    return np.select(conditions, [_EMPTY, *range(len(MARKS))], _COVER)


def _covered(is_other: Pixels) -> Pixels:
    """A message is a rectangle, so it is where the rim is broken both across and down."""
    (left, right), (top, bottom) = (
        (strip[:, _RIM].mean(axis=1) > 0.5, strip[:, ::-1][:, _RIM].mean(axis=1) > 0.5)
        for strip in (is_other, is_other.T)
    )
    covered = (left & right)[:, None] | (left | right)[:, None] & (top | bottom)
    return cv2.dilate(covered.astype(np.uint8), np.ones((3, 3), np.uint8)).astype(bool)


def _spots(tile: Floats, colour: Floats) -> Pixels:
    """Letters have no hue, so where the hue is not the tile's, something lies over it."""
    tints, own = tile - tile.mean(axis=2, keepdims=True), colour - colour.mean()
    shares = (tints @ own / max(own @ own, 1)).clip(0, 1)
    is_other = np.linalg.norm(tints - shares[..., None] * own, axis=2) > _SPOT_CHROMA
    solid = cv2.erode(is_other.astype(np.uint8), np.ones((2, 2), np.uint8))
    return cv2.dilate(solid, np.ones((5, 5), np.uint8)).astype(bool)
