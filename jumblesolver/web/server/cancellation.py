"""Stopping the work for a request once its connection has closed."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from jumblesolver.core.jobs import Abandoned, wanted_until


def stopping_when_abandoned(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            with wanted_until(environ["waitress.client_disconnected"]):
                return app(environ, start_response)
        except Abandoned:
            start_response("499 Client Closed Request", [("Content-Length", "0")])
            return []

    return serve
