"""A picture of a Jumble: its routes, the form that it fills in, and its doubts on the page."""

from collections.abc import Mapping
from threading import Thread
from typing import NamedTuple
from urllib.parse import parse_qs

from flask import Blueprint, Response, abort, request, url_for

from jumblesolver.jumble.photo import prepare, read_picture
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.web.shared.actions import Change
from jumblesolver.web.shared.forms import Form, changed, query
from jumblesolver.web.shared.modes import MODES, save_cookie
from jumblesolver.web.shared.pictures import PictureResults, keep_upload, kept_result, read_upload
from jumblesolver.web.shared.replies import json_reply, library

blueprint = Blueprint("picture", __name__)

_WANTS_ANSWERS = "jumblesolver-picture"  # A cookie.
_CORRECTED = "corrected_"  # Before the `photo` of a Jumble that is not on show.
_FORGOTTEN_DOUBT = "This was hard to read in the picture. Check it against the paper."


@blueprint.post("/api/jumble/picture")
def api() -> Response:
    return json_reply(read_upload(read_picture))


@blueprint.post("/jumble/picture")
def upload() -> Response:
    return json_reply({"read": keep_upload(read_picture)})


@blueprint.post("/jumble/picture/prepare")
def start_preparing() -> Response:
    """The user has reached for the camera, so there are some seconds in which to get ready."""
    Thread(target=prepare, args=[library()], daemon=True).start()
    return Response(status=204)


@blueprint.get("/jumble/picture/<photo>/<part>")
def crop(photo: str, part: str) -> Response:
    if not (read := _jumbles_beside(photo).get(photo)) or part not in read.crops:
        abort(404, "The picture is no longer kept. Take it again.")
    return Response(read.crops[part], mimetype="image/jpeg", headers={"Cache-Control": "no-store"})


def _jumbles_beside(photo: str) -> dict[str, PictureResult]:
    """Each Jumble of one upload, by its `photo`: the upload's id, a hyphen and its number."""
    key = photo.partition("-")[0]
    first = library().get(PictureResults).get(key, PictureResult)
    return {f"{key}-{n}": read for n, read in enumerate([first, *first.others], 1)} if first else {}


def fill_in(form: Form, photo: str) -> Change:
    """An upload's id alone stands for its first Jumble. One that is left keeps its corrections."""
    key = photo.partition("-")[0]
    kept_result(key, PictureResult)
    jumbles = _jumbles_beside(photo)
    photo = photo if photo in jumbles else f"{key}-1"
    corrected = {name: form[name] for name in form if name.startswith(f"{_CORRECTED}{key}")}
    if form.get("photo") in jumbles:
        own = changed(form, dict.fromkeys([*corrected, *MODES, "ask"]))
        corrected[f"{_CORRECTED}{form['photo']}"] = query(own)
        asks = "ask" in form
    else:
        asks = "hints" not in form and not request.cookies.get(_WANTS_ANSWERS)
    as_left = corrected.pop(f"{_CORRECTED}{photo}", None)
    fields = parse_qs(as_left) if as_left else _as_read(photo, jumbles[photo])
    return Change("the picture", {**fields, **corrected, "ask": asks or None}, is_whole=True)


def _as_read(photo: str, read: PictureResult) -> Mapping[str, object]:
    fields: dict[str, object] = {"photo": photo}
    for row, word in enumerate(read.puzzle["words"], 1):
        fields |= {f"word{row}": word["scramble"], f"circles{row}": word["circles"]}
    fields |= {"size": read.puzzle["shape"].split(), "caption": read.puzzle["caption"]}
    return fields | {f"doubt_{_part(doubt.field)}": 1 for doubt in read.doubts}


def choose(form: Form, choice: str) -> Change:
    """Playing turns on Hints only, which is remembered as any mode is."""
    if choice == "play":
        return Change("Play it", {"ask": None, "hints": 1})
    save_cookie(_WANTS_ANSWERS, "answers")
    return Change("Show the answer", {"ask": None})


def settle(form: Form, part: str) -> Change:
    return Change("Checked", {f"doubt_{part}": None})


def _part(field: str) -> str:
    """
    >>> _part("words[0].circles"), _part("shape")
    ('word1', 'shape')
    """
    name, _, index = field.partition("]")[0].partition("[")
    return f"word{int(index) + 1}" if index else name


class Photo(NamedTuple):
    """What the page shows of its picture. A part is `word1` and so on, `shape` or `caption`."""

    crops: dict[str, str]  # Addresses.
    doubts: dict[str, str]  # Messages, of those that have not been settled.
    choices: dict[str, tuple[str, str]]  # If there are several Jumbles: address and scrambles.

    @property
    def needs_a_look(self) -> bool:
        return bool(self.choices or self.doubts.keys() - {"caption"})


def photo_of(form: Form) -> Photo:
    """After a restart the picture is gone, but the form still says which parts were doubtful."""
    photo, crops, messages = form.get("photo", ""), {}, {}
    jumbles = _jumbles_beside(photo)
    if read := jumbles.get(photo):
        crops = {_part(field): _address(photo, field) for field in read.crops}
        messages = {_part(doubt.field): doubt.message for doubt in read.doubts}
    doubted = (k.removeprefix("doubt_") for k, v in form.items() if v and k.startswith("doubt_"))
    choices = {
        key: (_address(key, "whole"), " ".join(word["scramble"] for word in each.puzzle["words"]))
        for key, each in jumbles.items()
    }
    doubts = {part: messages.get(part, _FORGOTTEN_DOUBT) for part in doubted}
    return Photo(crops, doubts, choices if len(choices) > 1 else {})


def _address(photo: str, part: str) -> str:
    return url_for("picture.crop", photo=photo, part=part)
