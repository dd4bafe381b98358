"""Reading a board: find its grid, look at each tile, and let the words settle what is unclear."""

import math
from itertools import chain, count, dropwhile, islice, takewhile
from operator import not_

import cv2
import numpy as np

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.imaging.files import pages
from jumblesolver.imaging.ink import Pixels, scaled
from jumblesolver.wordle.clues import GREEN, GREY
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.screenshot.glyphs import read_glyphs
from jumblesolver.wordle.screenshot.grid import Grid, find_grids
from jumblesolver.wordle.screenshot.result import ScreenshotResult
from jumblesolver.wordle.screenshot.settling import SeenRow, settled
from jumblesolver.wordle.screenshot.tiles import Palette, Tile, find_palette, read_tile
from jumblesolver.words.lexicon.standing import Standings

NO_BOARD = "No Wordle board was found in the picture. Take a screenshot that shows all its rows."
NO_LETTERS = "The tiles in the picture have no letters. Take a screenshot of the game itself."

_LONGEST_SIDE = 1_500  # Pixels.
_FEWEST_EMPTY_TILES = 12
_LEAST_FILLED = 0.3  # The share of a tile's rim that has a mark's colour.
_TURNED_MISFIT = 0.7  # A picture is turned only if that cuts its letters' misfit to this share.
_TILES_TO_TURN = 10  # Enough to tell which way is up.


def read(content: bytes, library: Library) -> ScreenshotResult:
    picture = _shrunk(next(pages(content, colour=True)))
    grid = next(filter(_is_board_sized, find_grids(picture)), None)
    if not grid:
        raise InputError("picture", NO_BOARD)
    picture, grid = _upright(picture, grid)
    if not _is_within_limits(grid.columns, grid.rows):
        raise InputError("picture", NO_BOARD)
    if not (rows := _played_rows(picture, grid)):
        if grid.found < max(_FEWEST_EMPTY_TILES, 0.9 * grid.rows * grid.columns):
            raise InputError("picture", NO_BOARD)
        return ScreenshotResult([], [], grid.columns)
    if not (glyphs := read_glyphs([tile for row in rows for tile in row])):
        raise InputError("picture", NO_LETTERS if rows[1:] else NO_BOARD)
    seen = [
        SeenRow(letters, np.array([tile.shares for tile in row]))
        for letters, row in zip(np.split(glyphs.scores, len(rows)), rows, strict=True)
    ]
    table = library.get(LetterGame).table(grid.columns)
    return settled(seen, table, library.get(Standings).is_playable)


def _shrunk(picture: Pixels) -> Pixels:
    factor = _LONGEST_SIDE / max(picture.shape)
    return scaled(picture, factor) if factor < 1 else picture


def _is_board_sized(grid: Grid) -> bool:
    is_dense = 2 * grid.found > grid.columns * grid.rows
    sides = grid.columns, grid.rows
    return is_dense and (_is_within_limits(*sides) or _is_within_limits(*reversed(sides)))


def _is_within_limits(columns: int, rows: int) -> bool:
    return 1 < columns <= limits.WORDLE_LENGTH and rows <= limits.GUESSES


def _upright(picture: Pixels, grid: Grid) -> tuple[Pixels, Grid]:
    """Of the four ways up, the one in which the glyphs look most like letters."""
    palette = find_palette(picture, grid)
    best, least = (picture, grid), _TURNED_MISFIT * _misfit(picture, grid, palette)
    for _ in range(3):
        picture, grid = (
            cv2.rotate(picture, cv2.ROTATE_90_COUNTERCLOCKWISE),
            grid.turned(picture.shape[1]),
        )
        if (misfit := _misfit(picture, grid, palette)) < least:
            best, least = (picture, grid), misfit
    return best


def _misfit(picture: Pixels, grid: Grid, palette: Palette) -> float:
    checkpoint()
    places = np.ndindex(grid.rows, grid.columns)
    tiles = (read_tile(picture, grid, row, column, palette) for row, column in places)
    lettered = (tile for tile in tiles if tile.has_letter and tile.shares.sum() > _LEAST_FILLED)
    sample = list(islice(lettered, _TILES_TO_TURN))
    glyphs = read_glyphs(sample) if sample else None
    return glyphs.misfit if glyphs else math.inf


def _played_rows(picture: Pixels, grid: Grid) -> list[list[Tile]]:
    """Down to the first row that has no colours. One more may bounce below the grid."""
    palette = find_palette(picture, grid)

    def if_played(row: int) -> list[Tile]:
        checkpoint()
        tiles = [read_tile(picture, grid, row, column, palette) for column in range(grid.columns)]
        if row in range(grid.rows):
            return tiles if _is_played(tiles) else []
        is_green = all(tile.shares[0] > _LEAST_FILLED for tile in tiles)
        is_in_view = 0 < grid.centre(row, 0)[1] < len(picture)
        return tiles if is_in_view and (is_green if row >= 0 else _is_tiled(tiles)) else []

    above = list(takewhile(bool, map(if_played, count(-1, -1))))
    lines = chain(reversed(above), map(if_played, range(grid.rows + 1)))
    rows = []
    for tiles in takewhile(bool, dropwhile(not_, lines)):
        rows.append(tiles)
        if all(tile.mark == GREEN for tile in tiles):
            break
    return rows


def _is_played(tiles: list[Tile]) -> bool:
    filled = [tile.shares.sum() > _LEAST_FILLED > tile.empty_share - 0.3 for tile in tiles]
    has_letters = 2 * sum(tile.has_letter for tile in tiles) > len(tiles)
    is_blank = not has_letters and all(tile.mark == GREY for tile in tiles)
    return 2 * sum(filled) > len(tiles) and not is_blank


def _is_tiled(tiles: list[Tile]) -> bool:
    """Whether a row above the grid is one that a message, confetti or an edge has spoilt."""
    is_solid = 2 * sum(tile.shares.max() > 0.7 for tile in tiles) > len(tiles)
    return is_solid and read_glyphs(tiles) is not None
