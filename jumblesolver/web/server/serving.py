"""Serving the app through waitress."""

import ctypes
import errno
import logging
import mimetypes
import socket
import sys
from contextlib import suppress

from flask import Response, request
from waitress.server import BaseWSGIServer, create_server

from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.web import create_app
from jumblesolver.web.server import phone
from jumblesolver.web.server.cancellation import cancelling_on_disconnect
from jumblesolver.web.server.guard import is_loopback
from jumblesolver.web.server.uploads import Channel

_THREADS = 32  # Enough that heavy requests which wait in the queue do not tie up them all.
_SLICE_SECONDS = 0.001  # Threads take turns this often, so light requests stay quick.
_M_ARENA_MAX = -8
_EVERYWHERE = "0.0.0.0", "::"


class Server:
    """Takes its port when it is made, so that a busy one is reported before any slow loading."""

    def __init__(
        self, library: Library, host: str, port: int, verbose: bool, for_phone: bool
    ) -> None:
        phone_hosts = _phone_hosts(host) if for_phone else []
        self._socket = _listen(host, port)
        port, keys = self._socket.getsockname()[1], phone.Keys() if for_phone else None
        machine = socket.gethostname().lower()
        names = set() if is_loopback(host) else {host.lower(), machine, f"{machine}.local"}
        self.is_open_to_all = bool(names and not keys)
        if host == "127.0.0.1" or (keys and host in _EVERYWHERE):
            host = "localhost"
        self.address = _address(machine if host in _EVERYWHERE else host, port)
        self.phone_links = [
            f"{_address(name, port)}/?{phone.KEY}={keys.link}" for name in phone_hosts if keys
        ]
        self._app = create_app(library, names, keys)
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
        _share_one_heap()
        sys.setswitchinterval(_SLICE_SECONDS)
        server = create_server(
            cancelling_on_disconnect(self._app),
            sockets=[self._socket],
            threads=_THREADS,
            channel_request_lookahead=1,  # It keeps reading, and so sees a connection close.
            recv_bytes=1 << 18,
            max_request_body_size=sys.maxsize,  # The channel and the app keep the limits.
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = Channel
        server.run()

    def close(self) -> None:
        self._socket.close()


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _phone_hosts(host: str) -> list[str]:
    if is_loopback(host):
        raise InputError("host", f"A phone cannot reach {host}. Leave out --host.")
    if hosts := phone.local_addresses() if host in _EVERYWHERE else [host]:
        return hosts
    raise InputError("phone", "This computer is on no network. Join the phone's Wi-Fi first.")


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would keep its largest search's memory."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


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
