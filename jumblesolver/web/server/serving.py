"""Serving the app through waitress.

The server has one listening socket. "Use on my phone" swaps a loopback one for one on every
address.
"""

import errno
import logging
import mimetypes
import socket
import sys
from collections.abc import Iterable
from concurrent.futures import Future
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response, request
from waitress.server import BaseWSGIServer, create_server

from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import Cancelled, cancelled_when
from jumblesolver.core.library import Library
from jumblesolver.core.memory import configure_heap
from jumblesolver.web import create_app
from jumblesolver.web.server import phone
from jumblesolver.web.server.guard import is_loopback
from jumblesolver.web.server.uploads import Channel

_THREADS = 32  # Enough that heavy requests which wait in the queue do not tie up them all.
_SLICE_SECONDS = 0.001  # Threads take turns this often, so light requests stay quick.
_LOOPBACK = "127.0.0.1"
_EVERYWHERE = "0.0.0.0", "::"


class Server:
    """Takes its port when it is made, so that a busy one is reported before any slow loading."""

    def __init__(
        self, library: Library, host: str | None, port: int, verbose: bool, for_phone: bool
    ) -> None:
        configure_heap()  # Before any thread starts, and takes a heap of its own.
        access = phone.PhoneAccess(phone.Keys() if for_phone else None)
        if host is None:
            host, access.listen = _EVERYWHERE[0] if for_phone else _LOOPBACK, self._listen_again
        phone_hosts = _phone_hosts(host) if for_phone else []
        self._socket = _listen(host, port)
        self._port = self._socket.getsockname()[1]
        self.phone_links = [access.links(name, self._port) for name in phone_hosts]
        self.is_open_to_all = not (is_loopback(host) or for_phone)
        self._names = set() if is_loopback(host) else {host.lower(), *_machine_names()}
        if host == _LOOPBACK or (for_phone and host in _EVERYWHERE):
            host = "localhost"
        shown = _machine_names()[0] if host in _EVERYWHERE else host
        self.address = phone.http_address(shown, self._port)
        self._app = create_app(library, self._names, access)
        self._channels: dict[int, Any] = {}  # Everything that waitress's loop watches.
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
        """Serve for ever."""
        sys.setswitchinterval(_SLICE_SECONDS)
        server = create_server(
            cancelling_on_disconnect(self._app),
            map=self._channels,
            sockets=[self._socket],
            threads=_THREADS,
            channel_request_lookahead=1,  # It keeps reading, and so sees a connection close.
            recv_bytes=1 << 18,
            max_request_body_size=sys.maxsize,  # The channel and the app keep the limits.
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = Channel
        self._listener: Any = server
        server.run()

    def _listen_again(self, everywhere: bool) -> None:
        """Swap the socket, in the thread of waitress's loop. Open connections carry on."""
        swapped = Future[None]()

        def swap() -> None:
            listener, old_host = self._listener, self._socket.getsockname()[0]
            listener.del_channel()
            self._socket.close()
            try:
                self._socket = _listen(_EVERYWHERE[0] if everywhere else _LOOPBACK, self._port)
                swapped.set_result(None)
            except InputError as error:
                swapped.set_exception(error)
                self._socket = _listen(old_host, self._port)
            self._socket.setblocking(False)
            listener.set_socket(self._socket, self._channels)

        self._listener.trigger.pull_trigger(swap)
        swapped.result()
        self._names.clear()
        self._names.update(_machine_names() if everywhere else ())

    def close(self) -> None:
        self._socket.close()


def cancelling_on_disconnect(app: WSGIApplication) -> WSGIApplication:
    """Stop the work for a request once its connection has closed."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            with cancelled_when(environ["waitress.client_disconnected"]):
                return app(environ, start_response)
        except Cancelled:
            start_response("499 Client Closed Request", [("Content-Length", "0")])
            return []

    return serve


def _machine_names() -> list[str]:
    machine = socket.gethostname().lower()
    return [machine, f"{machine}.local"]


def _phone_hosts(host: str) -> list[str]:
    if is_loopback(host):
        raise InputError("host", f"A phone cannot reach {host}. Leave out --host.")
    return phone.network_addresses() if host in _EVERYWHERE else [host]


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use. Stop that program, or choose another with -p."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {error}"
        raise InputError("port", message) from None
