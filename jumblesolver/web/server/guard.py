"""Keeping other websites from using the local server."""

import ipaddress
import re
from collections.abc import Collection
from functools import lru_cache

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[\w.-]+)(?::[0-9]{1,5})?")


def is_loopback(name: str) -> bool:
    return name == "localhost" or bool((address := _address(name)) and address.is_loopback)


@lru_cache
def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def install(app: Flask, shared_as: Collection[str]) -> None:
    @app.before_request
    def refuse_other_sites() -> None:
        header = request.environ.get
        host = header("HTTP_HOST", "localhost").lower()
        name = match[1] if (match := _HOST.fullmatch(host)) else ""
        # Another site can point a name of its own at this machine, but not a bare address.
        if not (is_loopback(name) or name in shared_as or (shared_as and _address(name))):
            abort(403, "This server does not answer to that name. Use the address that it printed.")
        # Browsers send no Sec-Fetch-* to a plain-HTTP address on the network. There a POST is
        # judged by its Origin alone, and a GET is let through.
        is_foreign = header("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site")
        if request.method in ("GET", "HEAD"):
            is_foreign &= header("HTTP_SEC_FETCH_DEST", "document") != "document"  # Links are fine.
        elif origin := header("HTTP_ORIGIN"):
            is_foreign |= origin.lower().partition("://")[2] != host
        if is_foreign:
            abort(403, "Other websites may not use this server.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_HEADERS)
        return response
