import html
import os
import re
import struct
import sys
from pathlib import Path
from urllib.parse import quote

import ifaddr
import pytest
import segno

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
    assert client.get(f"/scrabble?access={keys.code}&text=quiz").location == "/scrabble?text=quiz"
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
    client.get(f"/?access={keys.code}")
    start = client.get("/manifest.webmanifest").json["start_url"]
    assert device(keys=phone.Keys()).get(f"/?access={keys.code}").status_code == 403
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


class Run:
    """One run of the program, in which the button has been pressed."""

    def __init__(self, library):
        self.listening = []
        self.access = phone.PhoneAccess(listen=self.listening.append)
        self.app = create_app(library, access=self.access)
        self.computer = self.app.test_client()
        self.press("on")

    def press(self, button):
        return self.computer.post("/phone", data={button: ""}, follow_redirects=True)

    def device(self, link=None, cookies_of=None):
        """A browser on another machine, which has opened a link or been to another run."""
        client = self.app.test_client()
        client.environ_base["REMOTE_ADDR"] = "192.0.2.9"
        if link:
            assert client.get(path_of(link), follow_redirects=True).status_code == 200
        for name in ("access", "guest"):
            if cookies_of and (cookie := cookies_of.get_cookie(name)):
                client.set_cookie(name, cookie.value)
        return client

    def code(self):
        return self.access.links("192.0.2.5", 80).in_code

    def lets_in(self, device):
        return self.device(cookies_of=device).get("/").status_code == 200

    def opens(self, link):
        return self.device().get(path_of(link), follow_redirects=True).status_code == 200


def path_of(link):
    return link.removeprefix("http://192.0.2.5:80")


def copied_link(client):
    page = client.get("/scrabble?text=quiz").text
    return html.unescape(re.search('data-copy-link="(.*?)"', page)[1])


def icon_link(client):
    return client.get("/manifest.webmanifest").json["start_url"]


@pytest.fixture
def start(library, monkeypatch, tmp_path):
    monkeypatch.setattr(phone, "local_addresses", lambda: ["192.0.2.5", "198.51.100.5"])
    monkeypatch.setattr(phone, "cache_folder", lambda: tmp_path)
    return lambda: Run(library)


def test_the_button_switches_phones_on_and_off_from_the_computer_alone(start):
    run = start()
    device = run.device(run.code())
    assert ["use-phone" in client.get("/").text for client in (run.computer, device)] == [
        True,
        False,
    ]
    assert (device.get("/phone").status_code, device.post("/phone").status_code) == (403, 403)
    assert "Use on my phone" in run.press("off").text
    assert (run.listening, device.get("/").status_code) == ([True, False], 403)


def test_the_page_has_a_code_for_each_network_and_no_lasting_key_as_text(start):
    run = start()
    page, keys = run.computer.get("/phone").text, run.access.keys
    for host in phone.local_addresses():
        code = segno.make_qr(f"http://{host}:80/?access={keys.code}")
        assert code.svg_data_uri(light="white") in html.unescape(page)
    assert [key in page for key in (keys.guest, keys.code, keys.lasting)] == [True, False, False]


WAYS_IN = {  # Each gives a link, and says whether that earns a lasting cookie.
    "the code": (Run.code, True),
    "a phone's icon": (lambda run: icon_link(run.device(run.code())), True),
    "copied on the computer": (lambda run: copied_link(run.computer), False),
    "copied on a phone": (lambda run: copied_link(run.device(run.code())), False),
    "copied by a guest": (lambda run: copied_link(run.device(copied_link(run.computer))), False),
    "a guest's icon": (lambda run: icon_link(run.device(copied_link(run.computer))), False),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_only_the_code_earns_a_cookie_that_outlives_the_run(start, way):
    run, (link_from, lasts) = start(), WAYS_IN[way]
    link = link_from(run)
    assert ("Max-Age" in run.device().get(path_of(link)).headers["Set-Cookie"]) == lasts
    device, next_run = run.device(link), start()
    assert (run.lets_in(device), next_run.lets_in(device)) == (True, lasts)
    assert next_run.opens(link) == (way == "a phone's icon")


@pytest.mark.parametrize("way", WAYS_IN)
@pytest.mark.parametrize("then", ["stay off", "turn on", "restart"])
def test_turning_it_off_shuts_out_everyone_for_good(start, way, then):
    run = start()
    device = run.device(link := WAYS_IN[way][0](run))
    run.press("off")
    if then == "turn on":
        run.press("on")
    elif then == "restart":
        run = start()
    assert (run.lets_in(device), run.opens(link)) == (False, False)


def test_a_phone_that_scans_after_turning_off_and_on_is_remembered(start):
    run = start()
    run.press("off")
    run.press("on")
    assert start().lets_in(run.device(run.code()))


def test_the_button_on_a_page_left_from_an_earlier_run_ends_its_key(start, library):
    run = start()
    device = run.device(run.code())
    create_app(library, access=phone.PhoneAccess(listen=print)).test_client().post("/phone")
    assert not start().lets_in(device)


def test_a_key_that_cannot_be_deleted_is_reported_and_not_used_again(start, monkeypatch):
    def refuse(path):
        raise PermissionError

    run = start()
    device = run.device(run.code())
    monkeypatch.setattr(Path, "unlink", refuse)
    assert re.search("To keep them out, delete .*phone-key", run.press("off").text)
    run.press("on")
    assert (run.listening, run.lets_in(device)) == ([True, False, True], False)


def test_no_reply_shows_a_guest_a_better_key(start):
    run = start()
    guest, keys = run.device(copied_link(run.computer)), run.access.keys
    for rule in run.app.url_map.iter_rules():
        for query in ("", f"?access={keys.guest}", "?text=quiz"):
            reply = guest.get(rule.rule + query)
            said = f"{reply.headers}{reply.text}"
            assert (keys.code in said, keys.lasting in said) == (False, False), rule


def test_a_phone_stays_remembered_after_it_opens_a_copied_link(start):
    run = start()
    device = run.device(run.code())
    device.get(path_of(copied_link(run.computer)))
    assert (start().lets_in(device), start().opens(icon_link(device))) == (True, True)


def test_a_saved_key_is_the_value_of_a_cookie_called_access(start, tmp_path):
    """Phones hold this cookie for 400 days, so neither it nor the file may change its form."""
    (tmp_path / "phone-key").write_text("0123456789abcd-_")
    device = start().device()
    device.set_cookie("access", "0123456789abcd-_")
    assert device.get("/").status_code == 200


def test_an_ended_key_leaves_the_address_too(start):
    run = start()
    for client in (run.computer, run.device(run.code())):
        reply = client.get("/scrabble?text=quiz&access=ended")
        assert (reply.location, "Set-Cookie" in reply.headers) == ("/scrabble?text=quiz", False)


@pytest.mark.parametrize("kind", ["code", "guest"])
def test_a_cookie_is_kept_from_scripts_and_from_other_sites(device, keys, kind):
    cookie = device().get(f"/?access={getattr(keys, kind)}").headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))


@pytest.mark.parametrize("mark", [*map(chr, range(32)), *"\x7f\x85\u2028?#%\\"])
def test_a_link_leads_to_its_own_path_whatever_is_in_that(device, keys, mark):
    path = quote(f"/{mark}a")
    reply = device().get(f"{path}?access={keys.code}")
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
