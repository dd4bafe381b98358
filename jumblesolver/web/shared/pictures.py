"""Pictures that pages upload: what was read from each is kept in memory, and nothing on disk.

A page's script posts the picture alone, and gets back an id. It then asks for the page with
`read=ID`, an action that fills in the form. With no script, the picture is posted with the form.
"""

import io
import secrets
from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import IO, Any, TypeVar

from flask import Blueprint, Request, request

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.imaging import how_to_install, is_installed
from jumblesolver.web.shared.forms import changed, sent_form
from jumblesolver.web.shared.pages import redirect_to
from jumblesolver.web.shared.replies import library

T = TypeVar("T")

blueprint = Blueprint("pictures", __name__)

_MOST_KEPT = 12


def takes_picture(path: str) -> bool:
    return path in ("/", "/wordle") or path.endswith("/picture")


class PictureRequest(Request):
    """By default, Werkzeug puts any upload of over 500 kB in a temporary file."""

    def _get_file_stream(self, *arguments: Any, **options: Any) -> IO[bytes]:
        if takes_picture(self.path):
            return io.BytesIO()
        return super()._get_file_stream(*arguments, **options)


class PictureResults:
    """The results of the last few pictures, by ids that cannot be guessed."""

    def __init__(self, library: Library) -> None:
        self._kept = OrderedDict[str, object]()
        self._lock = Lock()

    def add(self, result: object) -> str:
        with self._lock:
            self._kept[key := secrets.token_hex(8)] = result
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return key

    def get(self, key: str, kind: type[T]) -> T | None:
        result = self._kept.get(key)
        return result if isinstance(result, kind) else None


def read_upload(read: Callable[[IO[bytes], Library], T]) -> T:
    request.max_content_length = limits.UPLOAD_BYTES  # So that a large picture is refused by name.
    if not (upload := next(filter(None, request.files.getlist("picture")), None)):
        raise InputError("picture", "Choose a picture of the puzzle.")
    return read(upload.stream, library())


def keep_upload(read: Callable[[IO[bytes], Library], object]) -> str:
    """Read the request's picture, and give the id of the result."""
    return library().get(PictureResults).add(read_upload(read))


def kept_result(key: str, kind: type[T]) -> T:
    if not (result := library().get(PictureResults).get(key, kind)):
        raise InputError("picture", "That picture is no longer kept. Give it again.")
    return result


def redirect_with_picture(read: Callable[[IO[bytes], Library], object]) -> InputError:
    """Go on to the page that the posted picture fills in. This returns only if it is refused."""
    try:
        redirect_to(changed(sent_form(), {"read": keep_upload(read)}))
    except InputError as refusal:
        return refusal


@blueprint.app_context_processor
def _availability() -> dict[str, str]:
    return {"cannot_read": library().get(_why_not)}


def _why_not(library: Library) -> str:
    return "" if is_installed() else how_to_install()
