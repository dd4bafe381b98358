"""Letting a phone in: the address to give it, and the key that keeps other machines out."""

import ipaddress
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

import ifaddr
import segno
from flask import Flask, abort, g, redirect, request
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.core.paths import cache_folder
from jumblesolver.web.server.guard import is_loopback
from jumblesolver.web.shared import forms, pages

KEY = "access"  # Its name in a link, and as a cookie.

_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_VIRTUAL = re.compile(
    r"(?i)docker|^br-|bridge|veth|virbr|vmnet|vmware|virtual|vbox|tun|tap|vpn|^wg"
    r"|tailscale|zerotier|^zt|^lx[cd]|incus|podman|^cni|hamachi"
)
_SWITCHED_OFF = "To use jumblesolver here, press “Use on my phone” on the computer."
_NO_KEY = "To use jumblesolver here, scan the QR code that it shows on the computer."


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be on the home network first."""
    ranked = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (is_loopback(ip.ip) or ipaddress.ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(ranked)]


def _new_key() -> str:
    return secrets.token_urlsafe(12)


def _lasting_key() -> str:
    path = cache_folder() / "phone-key"
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{16}", key := path.read_text("ascii")):
            return key
    key = _new_key()
    with suppress(OSError):  # Then a phone has to scan again after each start.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(key, "ascii")
    return key


@dataclass(frozen=True)
class Keys:
    """The key in a link works until the server stops. The one in a cookie works in later runs."""

    link: str = field(default_factory=_new_key)
    lasting: str = field(default_factory=_lasting_key)

    def accept(self, key: str) -> bool:
        known = self.link, self.lasting
        return any(secrets.compare_digest(key.encode(), own.encode()) for own in known)


def network_addresses() -> list[str]:
    if addresses := local_addresses():
        return addresses
    raise InputError("phone", "This computer is on no network. Join the phone's Wi-Fi first.")


@dataclass
class PhoneAccess:
    """Phones are let in while there are `keys`.

    `listen` makes the server listen on every address, or on loopback alone. Without it, the user
    has chosen the address, and the page cannot switch phones on or off.
    """

    keys: Keys | None = None
    listen: Callable[[bool], None] | None = None

    def switch(self, on: bool) -> None:
        assert self.listen
        if on:
            network_addresses()
        if on != bool(self.keys):
            self.listen(on)
            self.keys = Keys() if on else None

    def link(self, host: str, port: int | str) -> str:
        assert self.keys
        return f"{http_address(host, port)}/?{KEY}={self.keys.link}"


def http_address(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def install(app: Flask, access: PhoneAccess, is_shared: bool) -> None:
    """`is_shared` is whether the server was started on an address that other machines reach."""

    def can_switch() -> bool:
        return bool(access.listen) and is_loopback(request.remote_addr or "")

    def shared_home() -> str:
        """The front page as another machine opens it, or nothing if none can."""
        key = f"/?{KEY}={access.keys.link}" if access.keys else "/"
        if not is_loopback(urlsplit(request.url).hostname or ""):
            return request.host_url.rstrip("/") + key
        hosts = local_addresses() if access.keys or (is_shared and not access.listen) else []
        return http_address(hosts[0], request.environ["SERVER_PORT"]) + key if hosts else ""

    @app.context_processor
    def surroundings() -> dict[str, object]:
        return {"phone": access if can_switch() else None, "shared_home": shared_home}

    @app.route("/phone", methods=["GET", "POST"])
    def phone_page() -> Redirect:
        if not can_switch():
            abort(
                403, "This works only on the computer itself, when it was started with no --host."
            )
        refusal = None
        if request.method == "POST":
            _, refusal = pages.attempt(lambda: access.switch("on" in request.form))
            if not refusal:
                return redirect(request.path, 303)
        port = request.environ["SERVER_PORT"]
        links = [access.link(host, port) for host in local_addresses() if access.keys]
        codes = {link: segno.make_qr(link).svg_data_uri(light="white") for link in links}
        return pages.render("shared/phone.html", pages.Page().read(), refusal, codes=codes)

    @app.before_request
    def ask_for_the_key() -> Redirect | None:
        if not (keys := access.keys):
            if access.listen and not is_loopback(request.remote_addr or ""):
                abort(403, _SWITCHED_OFF)
            return None
        if request.method == "GET" and keys.accept(request.args.get(KEY, "")):
            rest = forms.changed(request.args, {KEY: None})
            onward = redirect(forms.address(quote(request.path), rest), 303)
            onward.set_cookie(KEY, keys.lasting, _COOKIE_SECONDS, httponly=True, samesite="Lax")
            return onward
        # A phone fetches the icon for its home screen without the browser's cookies.
        if is_loopback(request.remote_addr or "") or request.path.startswith("/static/icon"):
            return None
        if not keys.accept(request.cookies.get(KEY, "")):
            abort(403, _NO_KEY)
        g.home_key = {KEY: keys.lasting}
        return None
