"""Cross-checking what was read, and reporting the fields that fail the checks.

A scramble must spell a word, there must be as many circles as the answer has boxes, and no part may
run out of the picture. A whole puzzle may be cropped to within a hair of its print, so being near
the edge is not enough.
"""

from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.text import counted
from jumblesolver.imaging.ink import FAINTEST, SQUARE, Box, Grey, as_jpeg, darkness
from jumblesolver.jumble.photo.answer import AnswerRow
from jumblesolver.jumble.photo.caption import Caption
from jumblesolver.jumble.photo.result import Doubt, PictureResult, Puzzle
from jumblesolver.jumble.photo.rows import RINGED, UNCLEAR
from jumblesolver.jumble.photo.scrambles import PrintedScramble, above
from jumblesolver.jumble.photo.upright import Upright
from jumblesolver.jumble.puzzle.request import Word

_DAILY_SCRAMBLES, _SUNDAY_SCRAMBLES = 4, 6
_SUNDAY_SQUARES = 6  # A daily puzzle has some shorter scrambles too.
_RETAKE = "Take it again with the whole puzzle in view, or type the rest."

_CLEAR_OF_RULE = 0.15 * SQUARE
_LETTERS_TOP = 0.8 * SQUARE  # Above their squares.
_ANSWER_ROOM = 0.5 * SQUARE  # With its own margin, enough for one more square or line.
_MARGIN = 1.5 * SQUARE


class PrintedPuzzle(NamedTuple):
    level: Upright
    scrambles: list[PrintedScramble]
    answer: AnswerRow | None
    caption: Caption | None


def report(printed: PrintedPuzzle) -> PictureResult:
    _, scrambles, answer, caption = printed
    least = _least_ring(scrambles, answer)
    words = [_word(scramble, least) for scramble in scrambles]
    puzzle = Puzzle(
        words=words,
        shape=answer.shape if answer else "",
        caption=caption.text[: limits.CAPTION_CHARACTERS] if caption else "",
    )
    crops = {name: as_jpeg(area.of(printed.level.page)) for name, area in _areas(printed).items()}
    doubts = [
        Doubt(field, message, _data_url(crops.get(field.partition(".")[0])))
        for field, message in _doubts(printed, words, least)
    ]
    return PictureResult(puzzle, doubts, crops)


def _areas(printed: PrintedPuzzle) -> dict[str, Box]:
    _, scrambles, answer, caption = printed
    rows = (Box.around([scramble.row.box, above(scramble.row)]) for scramble in scrambles)
    areas = {f"words[{n}]": row.grown(SQUARE / 5, SQUARE / 8) for n, row in enumerate(rows)}
    areas |= {name: part.area for name, part in (("shape", answer), ("caption", caption)) if part}
    return areas | {"whole": Box.around(areas.values()).grown(SQUARE / 3, SQUARE / 3)}


def _data_url(jpeg: bytes | None) -> str | None:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}" if jpeg else None


def _least_ring(scrambles: list[PrintedScramble], answer: AnswerRow | None) -> float:
    """There are as many rings as the answer has boxes, which settles any that are unclear."""
    rings = sorted((ring for scramble in scrambles for ring in scramble.row.rings), reverse=True)
    if answer and answer.boxes < len(rings):
        last, following = rings[answer.boxes - 1 : answer.boxes + 1]
        if last > UNCLEAR[0] and following < UNCLEAR[1]:
            return last
    return RINGED


def _word(scramble: PrintedScramble, least: float) -> Word:
    """The squares say how long a scramble is. A letter that was not read is given as `?`."""
    circles = [place for place, ring in enumerate(scramble.row.rings, 1) if ring >= least]
    squares = len(scramble.row.squares)
    letters = scramble.letters if scramble.fits else scramble.legible
    letters = letters.replace("?", "", max(len(letters) - squares, 0))
    return Word(scramble=letters[:squares].ljust(squares, "?"), circles=circles)


def _doubts(printed: PrintedPuzzle, words: list[Word], least: float) -> Iterator[tuple[str, str]]:
    level, scrambles, answer, caption = printed
    circled = sum(len(word["circles"]) for word in words)
    adds_up = bool(answer and answer.boxes == circled)
    cut = [_is_scramble_cut(scramble, level) for scramble in scrambles]
    lacks_caption_part = bool(caption and _is_caption_cut(caption.area, level.in_view))
    is_complete = adds_up and not any(cut)
    for index, scramble in enumerate(scrambles):
        unclear = [ring for ring in scramble.row.rings if UNCLEAR[0] < ring < UNCLEAR[1]]
        if cut[index]:
            yield f"words[{index}].scramble", f"This scramble looks cut off. {_RETAKE}"
        elif not scramble.is_sure:
            message = "These letters were hard to read. Check them, and their circles."
            yield f"words[{index}].scramble", message
        elif not scramble.row.has_rings or any(
            not adds_up or (ring >= least) != (ring >= RINGED) for ring in unclear
        ):
            yield f"words[{index}].circles", "These circles were hard to see. Check them."
    if not is_complete and _may_lack_scrambles(words, answer.boxes - circled if answer else 0):
        found = f"The picture showed {counted(len(words), 'scramble')}, and more may be cut off."
        yield "words", f"{found} {_RETAKE}"
    if message := _shape_doubt(printed, circled, any(cut) or lacks_caption_part):
        yield "shape", message
    if not caption:
        yield "caption", "The picture showed no caption. It is optional, but it helps to type it."
    elif lacks_caption_part:
        yield "caption", f"The caption looks cut off. {_RETAKE}"
    elif not caption.is_sure:
        yield "caption", "The caption was hard to read. Check it."


def _shape_doubt(printed: PrintedPuzzle, circled: int, is_cut_elsewhere: bool) -> str:
    if not (answer := printed.answer):
        return "The bottom looks cut off. Take it again, or type the size of each word."
    is_at_edge = _is_answer_at_edge(answer.area, printed.level.in_view)
    is_cut = is_at_edge and (is_cut_elsewhere or answer.boxes < circled)
    is_cut = is_cut or _may_lack_given_word(answer.area, printed)
    advice = f"The answer's boxes or marks may be cut off. {_RETAKE}" if is_cut else ""
    if answer.boxes != circled:
        counts = f"{counted(circled, 'circle')}, but {counted(answer.boxes, 'box', 'boxes')} here"
        return f"The picture showed {counts}. {advice or 'Check both.'}"
    if is_cut or answer.is_sure:
        return advice
    return "What is printed between the boxes was hard to read. Check it."


def _may_lack_scrambles(words: list[Word], spare_boxes: int) -> bool:
    is_sunday = all(len(word["scramble"]) >= _SUNDAY_SQUARES for word in words)
    is_daily_count = len(words) == _DAILY_SCRAMBLES and not is_sunday
    return spare_boxes > 1 or not (is_daily_count or len(words) == _SUNDAY_SCRAMBLES)


def _is_scramble_cut(scramble: PrintedScramble, level: Upright) -> bool:
    """Its row runs on out of the picture, or its letters may."""
    row = scramble.row
    first, last = row.squares[0], row.squares[-1]
    if _runs_out(first, -1, level) or _runs_out(last, 1, level):
        return True
    letters = Box(first.x, first.top - _LETTERS_TOP, row.box.x, first.top)
    return not _is_in_view(letters if scramble.is_sure else above(row), level.in_view)


def _is_answer_at_edge(area: Box, in_view: Grey) -> bool:
    """The edge may fall between two of its words or lines, and leave no trace."""
    return not _is_in_view(area.grown(_ANSWER_ROOM, _ANSWER_ROOM), in_view)


def _may_lack_given_word(answer: Box, printed: PrintedPuzzle) -> bool:
    """The picture ends right after the answer, though its margin shows that it was not cropped."""
    in_view = printed.level.in_view
    rows = Box.around([scramble.row.box for scramble in printed.scrambles])
    left = rows.left
    if printed.caption:  # The cartoon may be on the left, centred on its caption.
        left = min(left, 2 * printed.caption.area.x - rows.left)
    has_margin = _is_in_view(rows._replace(left=left - _MARGIN), in_view)
    after = Box.at(answer.right, answer.y, 2 * _ANSWER_ROOM, _CLEAR_OF_RULE)
    return has_margin and not _is_in_view(after, in_view)


def _is_caption_cut(area: Box, in_view: Grey) -> bool:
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
