"""Telling which parts of a puzzle the picture's edge cuts through.

A whole puzzle may be cropped to within a hair of its print, so being near the edge is not enough.
"""

from jumblesolver.imaging.ink import FAINTEST, SQUARE, Box, Grey, darkness
from jumblesolver.jumble.photo.scrambles import PrintedScramble, above
from jumblesolver.jumble.photo.upright import Upright

_CLEAR_OF_RULE = 0.15 * SQUARE
_LETTERS_TOP = 0.8 * SQUARE  # Above their squares.
_ANSWER_ROOM = 0.5 * SQUARE  # With its own margin, enough for one more square or line.


def is_scramble_cut(scramble: PrintedScramble, level: Upright) -> bool:
    """Its row runs on out of the picture, or its letters may."""
    row = scramble.row
    first, last = row.squares[0], row.squares[-1]
    if _runs_out(first, -1, level) or _runs_out(last, 1, level):
        return True
    letters = Box(first.x, first.top - _LETTERS_TOP, row.box.x, first.top)
    return not _is_in_view(letters if scramble.is_sure else above(row), level.in_view)


def is_answer_at_edge(area: Box, in_view: Grey) -> bool:
    """The edge may fall between two of its words or lines, and leave no trace."""
    return not _is_in_view(area.grown(_ANSWER_ROOM, _ANSWER_ROOM), in_view)


def is_caption_cut(area: Box, in_view: Grey) -> bool:
    """A whole one has the cartoon's frame around it, with room for another line below."""
    return not _is_in_view(area._replace(bottom=area.bottom + SQUARE / 4), in_view)


def _runs_out(end: Box, way: int, level: Upright) -> bool:
    """There is no room for a square beyond a row's end, and the rule under the row goes on."""
    if _is_in_view(end.moved(way * end.width, 0).grown(_CLEAR_OF_RULE, 0), level.in_view):
        return False
    across = end.x + way * (end.width / 2 + 1.5 * _CLEAR_OF_RULE)
    rule = Box.at(across, end.bottom, _CLEAR_OF_RULE, 2 * _CLEAR_OF_RULE)
    dark = darkness(rule.grown(SQUARE, SQUARE).of(level.page))[SQUARE:-SQUARE, SQUARE:-SQUARE]
    return bool(dark.max(axis=0).min() > FAINTEST)


def _is_in_view(area: Box, in_view: Grey) -> bool:
    return bool(area.of(in_view).all())
