"""Stopping the work for a request once its connection has closed."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from jumblesolver.core.jobs import Cancelled, cancelled_when


def cancelling_on_disconnect(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            with cancelled_when(environ["waitress.client_disconnected"]):
                return app(environ, start_response)
        except Cancelled:
            start_response("499 Client Closed Request", [("Content-Length", "0")])
            return []

    return serve
