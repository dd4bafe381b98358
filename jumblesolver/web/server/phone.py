"""Letting a phone in: the address to give it, and the keys that keep other machines out."""

import ipaddress
import os
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import ifaddr
import segno
from flask import Flask, abort, g, redirect, request
from werkzeug.wrappers import Response as Redirect

from jumblesolver.core.errors import InputError
from jumblesolver.core.paths import cache_folder
from jumblesolver.web.server.guard import is_loopback
from jumblesolver.web.shared import forms, pages

_KEY = "access"  # Its name in a link.
# With two cookies, a copied link never replaces the lasting key of a phone that opens it.
_LASTING_COOKIE, _GUEST_COOKIE = "access", "guest"
_LASTING_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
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


def _key_file() -> Path:
    return cache_folder() / "phone-key"


def _lasting_key() -> str:
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{16}", key := _key_file().read_text("ascii")):
            return key
    return _new_lasting_key()


def _new_lasting_key() -> str:
    key, path = _new_key(), _key_file()
    with suppress(OSError):  # Then a phone has to scan again after each start.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(key, "ascii")
    return key


def _delete_lasting_key() -> None:
    try:
        _key_file().unlink()
    except OSError:
        if os.path.exists(_key_file()):  # noqa: PTH110, as Path.exists may raise.
            message = f"Phones are shut out for now. To keep them out, delete {_key_file()}."
            raise InputError("phone", message) from None


def _is_among(sent: str, *keys: str) -> bool:
    return any(secrets.compare_digest(sent.encode(), key.encode()) for key in keys)


@dataclass(frozen=True)
class Keys:
    """Only `lasting` outlives the run. Whoever holds only `guest` is never shown the other two."""

    guest: str = field(default_factory=_new_key)  # In copied links, and the cookie that they earn.
    code: str = field(default_factory=_new_key)  # In the QR code. It earns the lasting cookie.
    lasting: str = field(default_factory=_lasting_key)  # In that cookie, and a home-screen icon.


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
    _was_turned_off: bool = False

    def turn_on(self) -> None:
        assert self.listen
        network_addresses()
        if not self.keys:
            self.listen(True)
            # The old key's file is still there if it could not be deleted.
            self.keys = Keys(lasting=_new_lasting_key()) if self._was_turned_off else Keys()

    def turn_off(self) -> None:
        """End every key, even if phones are off already: an earlier run's may still be saved."""
        assert self.listen
        was_on, self.keys, self._was_turned_off = bool(self.keys), None, True
        try:
            _delete_lasting_key()
        finally:
            if was_on:
                self.listen(False)

    def links(self, host: str, port: int | str) -> "Links":
        assert self.keys
        home = http_address(host, port)
        return Links(home + _front_page(self.keys.code), home + _front_page(self.keys.guest))


class Links(NamedTuple):
    in_code: str  # What a QR code holds. It is never shown as text, which could be copied.
    to_type: str


def _front_page(key: str) -> str:
    return f"/?{_KEY}={key}"


def http_address(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def install(app: Flask, access: PhoneAccess, is_shared: bool) -> None:
    """`is_shared` is whether the server was started on an address that other machines reach."""

    def can_switch() -> bool:
        return bool(access.listen) and is_loopback(request.remote_addr or "")

    def shared_home() -> str:
        """The front page as another machine opens it, or nothing if none can."""
        path = _front_page(access.keys.guest) if access.keys else "/"
        if not is_loopback(urlsplit(request.url).hostname or ""):
            return request.host_url.rstrip("/") + path
        hosts = local_addresses() if access.keys or (is_shared and not access.listen) else []
        return http_address(hosts[0], request.environ["SERVER_PORT"]) + path if hosts else ""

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
            _, refusal = pages.attempt(access.turn_on if "on" in request.form else access.turn_off)
            if not refusal:
                return redirect(request.path, 303)
        port = request.environ["SERVER_PORT"]
        codes = {
            host: segno.make_qr(access.links(host, port).in_code).svg_data_uri(light="white")
            for host in local_addresses()
            if access.keys
        }
        return pages.render("shared/phone.html", pages.Page().read(), refusal, codes=codes)

    @app.before_request
    def ask_for_a_key() -> Redirect | None:
        keys = access.keys
        sent = request.args.get(_KEY) if request.method == "GET" else None
        if keys and sent and _is_among(sent, keys.code, keys.lasting):
            return _with_cookie(_LASTING_COOKIE, keys.lasting, _LASTING_SECONDS)
        if keys and sent and _is_among(sent, keys.guest):
            return _with_cookie(_GUEST_COOKIE, keys.guest, None)
        if not is_loopback(request.remote_addr or ""):
            if keys:
                _ask_for_a_cookie(keys)
            elif access.listen:
                abort(403, _SWITCHED_OFF)
        # No key stays in a page's address, from which Copy link would pass it on.
        return None if sent is None else _without_key()


def _without_key() -> Redirect:
    rest = forms.changed(request.args, {_KEY: None})
    return redirect(forms.address(quote(request.path), rest), 303)


def _with_cookie(name: str, key: str, seconds: int | None) -> Redirect:
    onward = _without_key()
    onward.set_cookie(name, key, seconds, httponly=True, samesite="Lax")
    return onward


def _ask_for_a_cookie(keys: Keys) -> None:
    # A phone fetches the icon for its home screen without the browser's cookies.
    if request.path.startswith("/static/icons/"):
        return
    for name, key in (_LASTING_COOKIE, keys.lasting), (_GUEST_COOKIE, keys.guest):
        if _is_among(request.cookies.get(name, ""), key):
            g.home_key = {_KEY: key}  # The manifest gives back only the key that was shown.
            return
    abort(403, _NO_KEY)
