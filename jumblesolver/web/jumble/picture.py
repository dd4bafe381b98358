"""A picture of a Jumble: its routes, the form that it fills in, and its doubts on the page."""

import re
from typing import NamedTuple

from flask import Blueprint, Response, abort, url_for

from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.web.jumble.lifetime import ROWS, is_same_scramble, letters_in
from jumblesolver.web.shared.modes import MODES
from jumblesolver.web.shared.pages import Form, as_undo
from jumblesolver.web.shared.pictures import Readings, keep_upload, read_upload
from jumblesolver.web.shared.replies import json_reply, library

blueprint = Blueprint("picture", __name__)

_FORGOTTEN_DOUBT = "This was hard to read in the picture. Check it against the paper."


@blueprint.post("/api/jumble/picture")
def api() -> Response:
    return json_reply(read_upload(read_picture))


@blueprint.post("/jumble/picture")
def upload() -> Response:
    return json_reply({"read": keep_upload(read_picture)})


@blueprint.get("/jumble/picture/<photo>/<part>")
def crop(photo: str, part: str) -> Response:
    if not (read := _find(photo)) or part not in read.crops:
        abort(404, "The picture is no longer kept. Take it again.")
    return Response(read.crops[part], mimetype="image/jpeg", headers={"Cache-Control": "no-store"})


def _choices(key: str) -> dict[str, PictureResult]:
    """Each Jumble of one upload, by an id of its own."""
    first = library().get(Readings).get(key, PictureResult)
    return {f"{key}-{n}": read for n, read in enumerate([first, *first.others], 1)} if first else {}


def _find(photo: str) -> PictureResult | None:
    return _choices(photo.partition("-")[0]).get(photo)


def filled_in(before: Form) -> Form:
    """The form once the picture that it names in `read` has been put into it.

    If the picture is of the puzzle that is there already, whatever it lacks is kept.
    """
    form = before.copy()
    photo = form.pop("read")
    form.poplist("choose")
    if len(choices := _choices(photo)) > 1:
        form["choose"] = photo
    elif read := _find(photo := next(iter(choices), photo)):
        rows = _matching_rows(read, form)
        if 2 * sum(map(bool, rows)) < min(len(rows), sum(bool(letters_in(form, n)) for n in ROWS)):
            rows = [0] * len(rows)
        if not any(rows):
            typed = "letters", "caption", "size", *(f"word{row}" for row in ROWS)
            is_blank = not any(map(form.get, typed))
            form = Form({name: before[name] for name in MODES if name in before})
            form["undo"] = "" if is_blank else as_undo(before)
        form["photo"] = photo
        _put(read, rows, form)
    return form


def _matching_rows(read: PictureResult, form: Form) -> list[int]:
    """For each scramble in the picture, the row of the form that has it already, or else 0."""
    typed, rows = {row: letters_in(form, row) for row in ROWS if letters_in(form, row)}, []
    for word in read.puzzle["words"]:
        letters = word["scramble"].lower()
        same = (
            row for row in typed if letters.strip(BLANK) and is_same_scramble(typed[row], letters)
        )
        rows.append(next(same, 0))
        typed.pop(rows[-1], None)
    return rows


def _put(read: PictureResult, rows: list[int], form: Form) -> None:
    """Where the picture is doubtful and something has been typed, the typing stays."""
    empty = (row for row in ROWS if not letters_in(form, row))
    doubted = {doubt.field.partition(".")[0] for doubt in read.doubts}
    doubts = []
    for index, (word, matching) in enumerate(zip(read.puzzle["words"], rows, strict=True)):
        is_doubted = f"words[{index}]" in doubted
        if not (matching and is_doubted) and (row := matching or next(empty, 0)):
            form[f"word{row}"] = word["scramble"]
            form.setlist(f"circles{row}", list(map(str, word["circles"])))
            doubts += [f"word{row}"] * is_doubted
    texts = {"size": read.puzzle["shape"].split(), "caption": [read.puzzle["caption"]]}
    for (name, values), part in zip(texts.items(), ("shape", "caption"), strict=True):
        if not (part in doubted and form.get(name)):
            form.setlist(name, values)
            doubts += [part] * (part in doubted)
    has_more = sum(bool(letters_in(form, row)) for row in ROWS) > len(rows)
    form.setlist("doubt", doubts + ["words"] * ("words" in doubted and not has_more))
    for name in ("scrambles", "answer_words", "belongs_to"):
        form.poplist(name)


class Photo(NamedTuple):
    """What the page shows of its picture. A part is `word1` and so on, `shape` or `caption`."""

    crops: dict[str, str]  # Addresses.
    doubts: dict[str, str]  # Messages, of those that have not been settled.
    choices: dict[str, tuple[str, str]]  # By id, each Jumble's address and scrambles.


def photo_of(form: Form) -> Photo:
    """After a restart the picture is gone, but the form still says which parts were doubtful."""
    photo, crops, messages = form.get("photo", ""), {}, {}
    if read := _find(photo):
        rows = enumerate(_matching_rows(read, form))
        names = {f"words[{index}]": f"word{row or index + 1}" for index, row in rows}
        crops = {names.get(part, part): _address(photo, part) for part in read.crops}
        parts = ((doubt.field.partition(".")[0], doubt.message) for doubt in read.doubts)
        messages = {names.get(part, part): message for part, message in parts}
    doubts = [part for part in form.getlist("doubt") if re.fullmatch(r"\w+", part)]
    return Photo(
        crops,
        {part: messages.get(part, _FORGOTTEN_DOUBT) for part in doubts},
        {
            key: (_address(key, "whole"), " ".join(w["scramble"] for w in each.puzzle["words"]))
            for key, each in _choices(form.get("choose", "")).items()
        },
    )


def _address(photo: str, part: str) -> str:
    return url_for("picture.crop", photo=photo, part=part)
