"""What the Wordle page does to its form: a shared result, a screenshot, doubts and hints."""

import re
from functools import partial

from jumblesolver.core import limits
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, last_values
from jumblesolver.web.shared.hidden import Hidden
from jumblesolver.web.shared.pages import Page
from jumblesolver.web.shared.pictures import kept_result
from jumblesolver.web.shared.replies import library
from jumblesolver.web.wordle.board import Board
from jumblesolver.wordle.request import WordleRequest, read_marks
from jumblesolver.wordle.screenshot.result import ScreenshotResult

_SQUARES = re.compile(r"(?:[🟩🟧🟨🟦⬛⬜◼◻]\ufe0f?|:\w+_square:){2,}")
_TILE = r"([1-9]\d?)-([1-9]\d?)"  # Its row and place.


def page_for(kind: type[WordleRequest]) -> Page:
    def clues(form: Form) -> object:
        return Board(form, kind, library()).clues

    return Page(
        kind,
        actions={"read": _screenshot, "checked": _checked, "key": partial(_key, kind)},
        hidden=Hidden({"hint": clues, f"(?:doubt|repaired){_TILE}": _tile}),
        tidy=lambda sent: _with_shared_grid(last_values(sent)),
    )


def marked_tiles(form: Form, mark: str) -> list[tuple[int, int]]:
    """The row and place of each tile that has a `doubt`, or that was `repaired`."""
    matches = (re.fullmatch(mark + _TILE, name) for name, value in form.items() if value)
    return sorted((int(match[1]), int(match[2])) for match in matches if match)


def _tile(form: Form, row: str, place: str) -> str:
    """Its letter and its colour."""
    texts = (form.get(f"{part}{row}", "").strip() for part in ("guess", "marks"))
    return "".join(text[int(place) - 1 : int(place)] for text in texts).upper()


def _with_shared_grid(sent: Form) -> Form:
    """A shared result that was pasted into any box gives each row its colours."""
    form = sent.copy()
    for name in (f"{part}{n}" for part in ("guess", "marks") for n in range(1, limits.GUESSES + 1)):
        rows = _SQUARES.findall(sent.get(name, ""))[: limits.GUESSES]
        is_grid = len(rows) > 1
        if is_grid or (rows and name.startswith("guess")):
            form[name] = _SQUARES.split(sent[name].partition("Wordle")[0])[0].strip()
            first_row = 1 if is_grid else int(name.removeprefix("guess"))
            for number, row in enumerate(rows, first_row):
                form[f"marks{number}"] = read_marks(row)
    return form


def _screenshot(form: Form, key: str) -> Change:
    read = kept_result(key, ScreenshotResult)
    fields: dict[str, object] = {f"doubt{doubt.row}-{doubt.place}": 1 for doubt in read.doubts}
    for number, guess in enumerate(read.guesses, 1):
        fields |= {f"guess{number}": guess["word"], f"marks{number}": guess["marks"]}
    fields["length"] = None if read.guesses else read.length
    return Change("the screenshot", fields, is_whole=True)


def _checked(form: Form, _: str) -> Change:
    return Change("Checked", {name: None for name in form if name.startswith("doubt")})


def _key(kind: type[WordleRequest], form: Form, key: str) -> Change:
    """A key of the sound keyboard types in the open row."""
    board = Board(form, kind, library())
    sounds = board.open.typed.split()
    sounds = sounds[:-1] if key == "delete" else [*sounds, key][: board.length]
    return Change("the key", {f"guess{board.open.number}": "".join(f"{s} " for s in sounds)})
