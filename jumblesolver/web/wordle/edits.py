"""Changes that the Wordle page's form asks for, made before it is read."""

import re

from jumblesolver.core import limits
from jumblesolver.web.shared.modes import MODES
from jumblesolver.web.shared.pages import Form, as_undo
from jumblesolver.wordle.request import read_marks
from jumblesolver.wordle.screenshot.result import ScreenshotResult

_SQUARES = re.compile(r"(?:[🟩🟧🟨🟦⬛⬜◼◻]\ufe0f?|:\w+_square:){2,}")


def with_shared_grid(sent: Form) -> Form:
    """A shared result that was pasted into any box gives each row its colours."""
    form = sent.copy()
    for name in (f"{part}{n}" for part in ("guess", "marks") for n in range(1, limits.GUESSES + 1)):
        rows = _SQUARES.findall(sent.get(name, ""))[: limits.GUESSES]
        if rows[1:] or (rows and name.startswith("guess")):
            typed = sent[name].partition("Wordle")[0]
            form[name] = "" if _SQUARES.search(typed) else typed.strip()
            for number, row in enumerate(rows, 1 if rows[1:] else int(name.removeprefix("guess"))):
                form[f"marks{number}"] = read_marks(row)
    return form


def filled_in(before: Form, read: ScreenshotResult | None) -> Form:
    """A screenshot replaces the whole game, with a way back to what was there."""
    if not read:
        return Form({name: value for name, value in before.items() if name != "read"})
    form = Form({name: before[name] for name in MODES if name in before})
    for number, guess in enumerate(read.guesses, 1):
        form[f"guess{number}"], form[f"marks{number}"] = guess["word"], guess["marks"]
    form["length"] = "" if read.guesses else str(read.length)
    form["doubts"] = " ".join(
        f"{doubt.row}-{doubt.place}-{tile_state(form, doubt.row, doubt.place)}"
        for doubt in read.doubts
    )
    form["undo"] = as_undo(before) if before.get("guess1") else ""
    return form


def tile_state(form: Form, row: int, place: int) -> str:
    parts = (form.get(f"{part}{row}", "").strip()[place - 1 : place] for part in ("guess", "marks"))
    return "".join(parts).upper()


def open_doubts(form: Form) -> list[tuple[int, int]]:
    """The doubtful tiles, by row and place. Changing a tile settles its doubt."""
    doubts = re.findall(
        r"\b(\d\d?)-([1-9]\d?)-(\w+)", "" if "checked" in form else form.get("doubts", "")
    )
    tiles = ((int(row), int(place), state) for row, place, state in doubts)
    return sorted({(r, p) for r, p, state in tiles if tile_state(form, r, p) == state})
