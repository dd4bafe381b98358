"""The main path of each page in WebKit, which is the engine of every browser on an iPhone."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from jumblesolver import imaging
from tests.browser.conftest import TIMEOUT

pytestmark = pytest.mark.browser

ENTER = "\ue007"
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The WebDriver standard's key for one.
SYSTEM_PYTHON = "/usr/bin/python3"  # The one for which Debian has WebKit's bindings.


class WebKit:
    def __init__(self, port, site):
        self.port, self.site, self.session = port, site, ""
        session = eventually(lambda: self.send("", {"capabilities": {}}))
        self.session = f"/{session['sessionId']}"

    def send(self, path, body=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, f"/session{self.session}{path}", json.dumps(body or {}))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        assert reply.status == 200, value
        return value

    def run(self, script, *arguments):
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def open(self, path):
        """The driver may return before the page's scripts have run."""
        self.send("/url", {"url": self.site + path})
        assert eventually(lambda: self.run("return document.readyState") == "complete")

    def use(self, selector, action, **body):
        found = eventually(
            lambda: self.send("/element", {"using": "css selector", "value": selector})
        )
        eventually(lambda: self.send(f"/element/{found[ELEMENT]}/{action}", body) or True)

    def type(self, selector, text):
        self.run("document.querySelector(arguments[0]).focus()", selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": keys}]})

    def shows(self, text, selector="#results"):
        script = "return document.querySelector(arguments[0]).textContent.replace(/\\s/g, '')"
        return eventually(lambda: text.replace(" ", "") in self.run(script, selector))


def eventually(attempt):
    deadline = time.monotonic() + TIMEOUT / 1000
    while time.monotonic() < deadline:
        with suppress(AssertionError, OSError):
            if result := attempt():
                return result
        time.sleep(0.1)
    return attempt()


@pytest.fixture(scope="module")
def display(missing):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        missing("WebKit's driver is not here. On Debian: apt install webkit2gtk-driver xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
            patch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # There is no graphics card.
            yield
        server.terminate()


@pytest.fixture(scope="module")
def webkit(display, site):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}"]) as driver:
        try:
            browser = WebKit(port, site)
            yield browser
            browser.send("", method="DELETE")
        finally:
            driver.terminate()


@pytest.mark.parametrize(
    ("path", "field", "keys", "result"),
    [
        ("/?size=4+4", "#word1", "ducol1235tfeht134leppa5", "COLD FEET"),
        ("/?hints=1&word1=DUCOL:1,2,3,5&size=4", "#write1-keys", "cloudcold", "You solved it"),
        ("/jumble/words", "#letters", "aellchs", "SHELLAC"),
        ("/jumble/column", "#text", "dflied", "fiddle"),
        ("/jumble/make", "#answer", "cold feet", "Change the words"),
        ("/wordle", "#guess1-keys", f"cr ane {ENTER}site  d{ENTER}", "power"),
        ("/ipa?marks1=GGB", "#guess1", "ride", "right"),
        ("/scrabble", "#text", "quiz", "22"),
        ("/tokenize", "#text", "... --- ...", "SOS"),
    ],
)
def test_typing_gives_a_result(webkit, path, field, keys, result):
    webkit.open(path)
    webkit.type(field, keys)
    assert webkit.shows(result), webkit.run(
        "return document.querySelector('#tool').dataset.address"
    )


def test_undo_and_redo(webkit):
    webkit.open("/?letters=coldfeet&size=4+4")
    webkit.use("#example", "click")
    assert webkit.shows("PURR-FECT")
    webkit.use("#undo", "click")
    assert webkit.shows("COLD FEET")
    webkit.use("#redo", "click")
    assert webkit.shows("PURR-FECT")


@pytest.mark.parametrize("paper", ["na_letter", "iso_a4"])
def test_a_sheet_prints_on_one_page(display, site, missing, tmp_path, paper):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    import pypdfium2

    address = f"{site}/jumble/make/print?answer=cold+feet&seed=1&versions=2"
    script, pdf = Path(__file__).with_name("print_in_webkit.py"), tmp_path / "sheets.pdf"
    subprocess.run([SYSTEM_PYTHON, script, address, paper, pdf], check=True, timeout=60)
    with pypdfium2.PdfDocument(pdf) as document:
        assert len(document) == 3  # Two sheets, and the key.
