import html
import os
import re
import struct
import sys
from urllib.parse import quote

import ifaddr
import pytest

from jumblesolver.web import create_app
from jumblesolver.web.server import phone


@pytest.fixture
def keys():
    return phone.Keys()


@pytest.fixture
def device(library, keys):
    """A browser with no cookies, on another machine unless told otherwise."""

    def make(address="192.0.2.9", keys=keys):
        client = create_app(library, {"laptop"}, phone.PhoneAccess(keys)).test_client()
        client.environ_base["REMOTE_ADDR"] = address
        return client

    return make


@pytest.mark.parametrize("path", ["/", "/?access=wrong", "/?access=é", "/manifest.webmanifest"])
def test_another_machine_needs_the_key(device, path):
    reply = device().get(path)
    assert (reply.status_code, "scan the QR code" in reply.text) == (403, True)
    assert device().post("/api/scrabble", json={"text": "a"}).status_code == 403


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
def test_this_machine_needs_none(device, address):
    assert device(address).get("/").status_code == 200


def test_the_key_becomes_a_cookie_and_leaves_the_address(device, keys):
    client = device()
    assert client.get(f"/scrabble?access={keys.link}&text=quiz").location == "/scrabble?text=quiz"
    assert client.post("/api/scrabble", json={"text": "quiz"}).json["total"] == 22


@pytest.mark.parametrize("host", ["laptop", "localhost"])
def test_a_copied_link_is_one_that_a_phone_can_open(device, keys, monkeypatch, host):
    monkeypatch.setattr(phone, "local_addresses", lambda: ["192.0.2.1"])
    page = device("127.0.0.1").get(f"http://{host}/scrabble?text=quiz").text
    home = html.unescape(re.search('data-copy-link="(.*?)"', page)[1])
    assert "localhost" not in home
    assert device().get(home, follow_redirects=True).status_code == 200


def test_a_restart_ends_the_link_but_not_the_home_screen_icon(device, keys):
    client = device()
    client.get(f"/?access={keys.link}")
    start = client.get("/manifest.webmanifest").json["start_url"]
    assert device(keys=phone.Keys()).get(f"/?access={keys.link}").status_code == 403
    assert device(keys=phone.Keys()).get(start, follow_redirects=True).status_code == 200


def test_the_icons_are_the_size_that_the_manifest_says(client, device):
    for icon in client.get("/manifest.webmanifest").json["icons"]:
        with device().get(icon["src"]) as reply:
            assert "{}x{}".format(*struct.unpack(">II", reply.data[16:24])) == icon["sizes"]


def test_the_home_network_comes_first(monkeypatch):
    networks = {
        "lo": "127.0.0.1",
        "VirtualBox Host-Only": "192.168.56.1",
        "docker0": "172.17.0.1",
        "unplugged": "169.254.3.4",
        "six": ("fe80::1", 0, 1),
        "tailscale0": "100.64.0.7",
        "lxcbr0": "10.0.3.1",
        "wlan0": "172.20.0.23",
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in networks.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert phone.local_addresses()[0] == "172.20.0.23"
    assert set(phone.local_addresses()[1:]) == {
        "192.168.56.1",
        "172.17.0.1",
        "100.64.0.7",
        "10.0.3.1",
    }


def test_a_home_screen_finds_the_icon_at_the_address_that_it_remembers(device):
    with device().get("/static/icon-192.png", follow_redirects=True) as reply:
        assert reply.mimetype == "image/png"


def test_the_button_switches_phones_on_and_off_from_the_computer_alone(library, monkeypatch):
    monkeypatch.setattr(phone, "local_addresses", lambda: ["192.0.2.5", "198.51.100.5"])
    listening = []
    app = create_app(library, access=phone.PhoneAccess(listen=listening.append))
    computer, device = app.test_client(), app.test_client()
    device.environ_base["REMOTE_ADDR"] = "192.0.2.9"
    assert ("Use on my phone" in computer.get("/").text, device.get("/").status_code) == (True, 403)

    page = computer.post("/phone", data={"on": ""}, follow_redirects=True).text
    assert page.count('class="qr"') == 2
    key = re.search(r"http://192\.0\.2\.5:80/(\?access=[\w-]+)", page)[1]
    reply = device.get(f"/{key}", follow_redirects=True)
    assert (reply.status_code, "use-phone" in reply.text) == (200, False)
    assert device.post("/phone").status_code == 403

    computer.post("/phone")
    assert (listening, device.get("/").status_code) == ([True, False], 403)


@pytest.mark.parametrize("mark", [*map(chr, range(32)), *"\x7f\x85\u2028?#%\\"])
def test_a_link_leads_to_its_own_path_whatever_is_in_that(device, keys, mark):
    path = quote(f"/{mark}a")
    reply = device().get(f"{path}?access={keys.link}")
    assert (reply.status_code, reply.location) == (303, path)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX permissions.")
def test_only_its_owner_can_read_the_lasting_key(tmp_path, monkeypatch):
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path))
    usual = os.umask(0)
    try:
        key = phone.Keys().lasting
    finally:
        os.umask(usual)
    (file,) = tmp_path.rglob("phone-key")
    assert (file.read_text(), file.stat().st_mode & 0o777) == (key, 0o600)
