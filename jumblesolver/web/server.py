"""Serving the app through waitress."""

import ctypes
import errno
import logging
import mimetypes
import socket
import sys
from contextlib import suppress

from flask import Response, request
from waitress.server import create_server

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.web import create_app
from jumblesolver.web.guard import is_loopback

_THREADS = 32  # More than a team's heavy requests can tie up while they wait their turn.
_SLICE_SECONDS = 0.001  # How long a light request waits behind a heavy one, each time it yields.
_M_ARENA_MAX = -8
_EVERYWHERE = "0.0.0.0", "::"


class Server:
    """Takes its port when it is made, so that a busy one is reported before any slow loading."""

    def __init__(self, library: Library, host: str, port: int, verbose: bool) -> None:
        self._socket = _listen(host, port)
        self.is_shared = not is_loopback(host)
        machine = socket.gethostname().lower()
        name = {"127.0.0.1": "localhost", **dict.fromkeys(_EVERYWHERE, machine)}.get(host, host)
        self.address = (
            f"http://{f'[{name}]' if ':' in name else name}:{self._socket.getsockname()[1]}"
        )
        names = {host.lower(), machine, f"{machine}.local"} if self.is_shared else set()
        self._app = create_app(library, names)
        # The Windows registry may call scripts plain text, which a browser then refuses to run.
        mimetypes.add_type("text/javascript", ".js")
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        if verbose:
            self._app.logger.setLevel(logging.INFO)
            self._app.after_request(self._log)

    def _log(self, response: Response) -> Response:
        self._app.logger.info("%s %r %s", request.method, request.path, response.status_code)
        return response

    def run(self) -> None:
        """Serve until Ctrl-C."""
        _share_one_heap()
        sys.setswitchinterval(_SLICE_SECONDS)
        create_server(
            self._app,
            sockets=[self._socket],
            threads=_THREADS,
            recv_bytes=1 << 18,
            # Waitress's own refusal is plain text, so the app gets to refuse all but the absurd.
            max_request_body_size=2 * limits.UPLOAD_BYTES,
        ).run()

    def close(self) -> None:
        self._socket.close()


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would keep its largest search's memory."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. Stop that program, or choose another with -p."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {error}"
        raise InputError("port", message) from None
