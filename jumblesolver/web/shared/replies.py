"""JSON in and out, and the one form that refusals take."""

import errno
import json
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from flask import Blueprint, Flask, Response, current_app, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked
from jumblesolver.core.results import to_json

R = TypeVar("R")


class NoRoom(HTTPException):
    code = 507

    def __init__(self) -> None:
        folder = tempfile.gettempdir()
        super().__init__(
            f"There is no room left in the temporary folder, {folder}. Free some space."
        )


def library() -> Library:
    found: Library = current_app.config["LIBRARY"]
    return found


def queued_if_large() -> AbstractContextManager[object]:
    """A large body is heavy work to read and to answer, whatever it asks for."""
    return queued((request.content_length or 0) > limits.LISTED_CHARACTERS)


def _json_body() -> dict[str, object]:
    try:
        body = json.loads(request.get_data())
    except RecursionError:
        raise InputError("body", "The JSON is nested too deeply.") from None
    except ValueError as error:
        raise InputError("body", f"The body is not valid JSON: {error}") from None
    if not isinstance(body, dict):
        raise InputError("body", "The body must be a JSON object.")
    return body


def json_reply(result: object, status: int = 200) -> Response:
    return Response(to_json(result).encode(errors="replace"), status, mimetype="application/json")


def add_json_route(
    blueprint: Blueprint, path: str, declaration: type[R], solve: Callable[[R, Library], object]
) -> None:
    def view() -> Response:
        with queued_if_large():
            return json_reply(solve(checked(declaration, _json_body()), library()))

    blueprint.add_url_rule(path, path.replace("/", "_"), view, methods=["POST"])


def status_of(error: InputError) -> int:
    return 413 if isinstance(error, TooLargeError) else 400


def wants_json() -> bool:
    return request.path.startswith("/api/") or request.accept_mimetypes.best == "application/json"


def _refusal(error: InputError, status: int) -> Response:
    if wants_json():
        return json_reply(error.reply(), status)
    return Response(render_template("shared/refusal.html", message=error.message), status)


def install(app: Flask) -> None:
    @app.errorhandler(InputError)
    def refuse_input(error: InputError) -> Response:
        return _refusal(error, status_of(error))

    @app.errorhandler(HTTPException)
    def refuse_request(error: HTTPException) -> Response:
        message = error.description or error.name
        if isinstance(error, RequestEntityTooLarge):
            message = f"That is more than the limit of {request.max_content_length:,} bytes."
        return _refusal(InputError("body", message), error.code or 500)

    @app.errorhandler(OSError)
    def refuse_when_disk_is_full(error: OSError) -> Response:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise error
        return refuse_request(NoRoom())
