"""How well each letter of the alphabet matches the glyph on a tile.

The glyph is compared with letters drawn in several weights and widths. Covered pixels do not count.
"""

from functools import cache
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from jumblesolver.imaging.ink import Box, Floats, blots
from jumblesolver.wordle.screenshot.tiles import ABOVE, BELOW, FAINTEST, MIDDLE, SIDE, Tile

_WINDOW, _CAPITAL = 28, 18  # Pixels: what is compared, and a capital's height in it.
_FONT_SIZE, _CANVAS = 100, 220
_STROKES = 1, 3, 5
_WIDTHS, _WIDTH_STEPS = (0.8, 1.12), 5
_SQUEEZED, _SQUEEZE = "MW", 0.7  # A typeface of fixed width has to squeeze its widest letters.
_SHIFTS = -1, 0, 1
_BLUR = 0.8
_HEIGHTS = 0.2 * SIDE, 0.8 * SIDE
_MOST_RISE, _MOST_DROP = 0.6 * SIDE, 0.25 * SIDE  # Of a letter in mid-bounce.
_TAILED, _TAIL_NATS = 1.18, 8.0  # A glyph that is this much taller than the others is J or Q.
# Large differences count for less, since the typeface may not be like ours.
_NATS, _SMALL_DIFFERENCE = 6.0, 5.0
_TRUST_IF_SPOTTED = 0.3  # So that the words decide, or else it is marked.


class Glyphs(NamedTuple):
    scores: Floats  # Log likelihoods, with a row for each tile.
    misfit: float  # How unlike its best letter a glyph is, on average.


def read_glyphs(tiles: list[Tile]) -> Glyphs | None:
    """There are none if the tiles have no letters."""
    inks = _inks(tiles)
    found = [_blots(ink) for ink in inks]
    middle = ABOVE + SIDE / 2
    central = [b for boxes in found for b in boxes if abs(b.y - middle) < 0.2 * SIDE]
    if 2 * len(central) < len(tiles):
        return None
    height, level = np.median([(box.height, box.y) for box in central], axis=0)
    windows, tails = [], []
    for tile, ink, boxes in zip(tiles, inks, found, strict=True):
        whole = [b for b in boxes if 0.88 * height <= b.height <= 1.35 * height]
        whole = [b for b in whole if -_MOST_RISE < b.y - level < _MOST_DROP]
        visible = np.pad(tile.is_visible, [(ABOVE, BELOW), (0, 0)]).astype(np.float32)
        x, y, has_tail = SIDE / 2, level, False
        if whole and not tile.is_spotted:
            box = min(whole, key=lambda box: abs(box.y - level))
            x, y, has_tail = box.x, box.top + height / 2, box.height > _TAILED * height
            ink, visible = ink * _inside(box.grown(1, 1), ink), np.ones_like(ink)
        windows.append([_window(part, x, y, height, tile.aspect) for part in (ink, visible)])
        tails.append([has_tail])
    differences = _differences(*np.swapaxes(windows, 0, 1))
    least = differences.min(axis=1, keepdims=True)
    scores = -_NATS * np.log1p((differences - least) / _SMALL_DIFFERENCE)
    scores += _TAIL_NATS * np.array(tails) * np.isin(list(ascii_uppercase), ["J", "Q"])
    scores[[tile.is_spotted for tile in tiles]] *= _TRUST_IF_SPOTTED
    return Glyphs(scores - scores.max(axis=1, keepdims=True), float(least.mean()))


def _inks(tiles: list[Tile]) -> list[Floats]:
    """From 0 for a tile's colour to 1 for its letter's. Tiles of one mark have the same ink."""
    levels = [t.pixels.mean(axis=2, dtype=np.float32) - np.float32(t.colour.mean()) for t in tiles]
    seen = [
        (own[ABOVE:-BELOW] * t.is_visible)[MIDDLE, MIDDLE]
        for own, t in zip(levels, tiles, strict=True)
    ]
    darkest, lightest = np.percentile(seen, [3, 97], axis=(1, 2))
    contrasts = np.where(2 * lightest > -darkest, lightest, darkest)
    marks = np.array([tile.mark for tile in tiles])
    usual = (np.median(contrasts[marks == mark]) for mark in marks)
    return [
        (own / (contrast if abs(contrast) > FAINTEST else np.inf)).clip(0, 1).astype(np.float32)
        for own, contrast in zip(levels, usual, strict=True)
    ]


def _blots(ink: Floats) -> list[Box]:
    boxes = blots((ink > 0.5).astype(np.uint8))
    sized = (b for b in boxes if _HEIGHTS[0] < b.height < _HEIGHTS[1] and b.width < 0.92 * SIDE)
    return [box for box in sized if abs(box.x - SIDE / 2) < SIDE / 6]


def _inside(box: Box, ink: Floats) -> Floats:
    rows, columns = np.indices(ink.shape)
    is_level = (box.top <= rows) & (rows < box.bottom)
    return np.asarray(is_level & (box.left <= columns) & (columns < box.right))


def _window(ink: Floats, x: float, y: float, height: float, stretch: float) -> Floats:
    """Some ink around a point, scaled so that a capital of this height has the usual one."""
    down = _CAPITAL / height
    across, middle = down * stretch, _WINDOW / 2 - 0.5
    change = np.array(
        [[across, 0, middle - (x - 0.5) * across], [0, down, middle - (y - 0.5) * down]]
    )
    smooth = cv2.GaussianBlur(ink, (0, 0), _BLUR / down)
    return cv2.warpAffine(smooth, change, (_WINDOW, _WINDOW)).ravel()


def _differences(inks: Floats, visible: Floats) -> Floats:
    """The sum of squares between each glyph and the nearest drawing of each letter."""
    letters, squares = _letters()
    weights = (visible > 0.9).astype(np.float32)
    differences = weights @ squares.T - 2 * (inks * weights) @ letters.T
    differences += (weights * inks**2).sum(axis=1, keepdims=True)
    return np.asarray(differences.reshape(len(inks), len(ascii_uppercase), -1).min(axis=2))


@cache
def _letters() -> tuple[Floats, Floats]:
    """Every way to draw each letter, as rows of pixels; and the squares of those."""
    font, windows = ImageFont.load_default(_FONT_SIZE), []

    def drawn(letter: str, stroke: int) -> tuple[Floats, Box]:
        image = Image.new("L", (_CANVAS, _CANVAS))
        centre = _CANVAS / 2, _CANVAS / 2
        ImageDraw.Draw(image).text(centre, letter, 255, font, "mm", stroke_width=stroke)
        left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
        return np.asarray(image.reduce(2), np.float32) / 255, Box(
            left / 2, top / 2, right / 2, bottom / 2
        )

    capitals = {stroke: drawn("H", stroke)[1] for stroke in _STROKES}
    for letter, stroke in product(ascii_uppercase, _STROKES):
        (ink, box), capital = drawn(letter, stroke), capitals[stroke]
        narrowest = _SQUEEZE * _WIDTHS[0] if letter in _SQUEEZED else _WIDTHS[0]
        for width in np.linspace(narrowest, _WIDTHS[1], _WIDTH_STEPS):
            window = _window(ink, box.x, capital.y, capital.height, width).reshape(_WINDOW, -1)
            windows += [
                np.roll(window, shift, (0, 1)).ravel() for shift in product(_SHIFTS, _SHIFTS)
            ]
    letters = np.array(windows, np.float32)
    return letters, letters**2
