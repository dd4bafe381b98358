"""What the start files run: install jumblesolver if need be, start it, and open the browser.

It uses only the standard library, and syntax that old Pythons can read, so that it can tell their
users what to do. The program is run from this folder; only its libraries are installed.
"""

from __future__ import annotations

import hashlib
import socket
import subprocess
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

FOLDER = Path(__file__).resolve().parent.parent
ENVIRONMENT = FOLDER / ".installed"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PORTS = range(8012, 8022)
OLDEST_PYTHON = 3, 11
NO_PICTURES = (
    "Reading pictures is not available for this computer and its version of Python, so it was "
    "left out. Everything else works: type the puzzle in."
)


def main() -> int:
    if tuple(sys.version_info) < OLDEST_PYTHON:
        return fail("jumblesolver needs Python 3.11 or newer. Get it from python.org/downloads")
    for port in PORTS:
        if is_free(port):
            return start(port)
        if is_jumblesolver(port):
            print(f"jumblesolver is already running at http://localhost:{port}")
            webbrowser.open(f"http://localhost:{port}")
            return 0
    return fail("Other programs are using all of jumblesolver's ports. Restart the computer.")


def start(port: int) -> int:
    stamp = ENVIRONMENT / "installed-for"
    source = (FOLDER / "pyproject.toml").read_bytes() + (sys.version + sys.executable).encode()
    wanted = hashlib.sha256(source).hexdigest()
    if not (stamp.exists() and stamp.read_text() == wanted):
        with saying_please_wait(port):
            if problem := install():
                return fail(problem)
        stamp.write_text(wanted)
    if not run(PYTHON, "-c", "import jumblesolver.imaging as i; exit(not i.is_installed())"):
        print(NO_PICTURES)
    print("Keep this window open while you use jumblesolver.", flush=True)
    if run(PYTHON, "-m", "jumblesolver", "--open", "--port", str(port)):
        return 0
    return fail(f"jumblesolver stopped. To install it afresh, delete the folder {ENVIRONMENT}")


def install() -> str:
    """What went wrong, if anything."""
    print("Installing jumblesolver. This happens once, and takes a few minutes.", flush=True)
    if not run(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        return "Python could not set itself up in this folder. The reason is just above."
    pip = PYTHON, "-m", "pip", "install", "--only-binary", ":all:", "--disable-pip-version-check"
    if not run(*pip, "."):
        return "The download failed. Check the internet connection, and start again."
    print("Now the part that reads pictures.", flush=True)
    if not run(*pip, ".[photo]"):
        print(f"To try that part again, delete the folder {ENVIRONMENT}")
    return ""


def run(*command: str | Path) -> bool:
    return subprocess.call(command, cwd=FOLDER) == 0


def fail(message: str) -> int:
    print(f"\n{message}")
    return 1


def is_free(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.5)
        return probe.connect_ex(("127.0.0.1", port)) != 0


def is_jumblesolver(port: int) -> bool:
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
            connection.request("GET", "/manifest.webmanifest")
            return b"jumblesolver" in connection.getresponse().read(1_000)
    except (OSError, HTTPException):
        return False


class PleaseWait(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(503)
        self.end_headers()
        self.wfile.write(b"jumblesolver is being installed. It will open when it is ready.")

    def log_message(self, *arguments: object) -> None:
        """The window is for the installation's progress."""


@contextmanager
def saying_please_wait(port: int) -> Iterator[None]:
    """Hold the port, so that a second double click does not start a second installation."""
    with HTTPServer(("127.0.0.1", port), PleaseWait) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(0)
