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
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread

FOLDER = Path(__file__).resolve().parent.parent
ENVIRONMENT = FOLDER / ".installed"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# The names of two files in ENVIRONMENT.
RECORD = "installed-for"  # The source's hash, then every file that was installed, one a line.
HAS_PICTURES = "has-pictures"
PORTS = range(8012, 10_000, 100)  # Windows reserves ports in blocks of 100.
OLDEST_PYTHON = 3, 11
PIP = "-m", "pip", "install", "--only-binary", ":all:", "--disable-pip-version-check"
# Where pictures cannot be read, this prints the reason and fails.
CHECK_PICTURES = "import sys, jumblesolver.imaging as i; sys.exit(i.why_not_installable() or 0)"
PICTURES_FAILED = (
    "The part that reads pictures could not be installed, and will be tried again at the next "
    "start. Everything else works: type the puzzle in."
)


def main() -> int:
    if tuple(sys.version_info) < OLDEST_PYTHON:
        return fail("This Python is too old: get Python 3.13 from python.org/downloads")
    for port in PORTS:
        if is_free(port):
            return start(port)
        if is_jumblesolver(port):
            print(f"jumblesolver is already running at http://localhost:{port}")
            webbrowser.open(f"http://localhost:{port}")
            return 0
    return fail("Other programs are using all of jumblesolver's ports. Restart the computer.")


def start(port: int) -> int:
    with saying_please_wait(port):
        if not is_installed() and (problem := install()):
            return fail(problem)
        if not (ENVIRONMENT / HAS_PICTURES).exists() and succeeds(PYTHON, "-c", CHECK_PICTURES):
            install_pictures()
    print("Keep this window open while you use jumblesolver.", flush=True)
    if succeeds(PYTHON, "-m", "jumblesolver", "--open", "--port", str(port)):
        return 0
    return fail(f"jumblesolver stopped. To install it afresh, delete the folder {ENVIRONMENT}")


def install() -> str:
    """What went wrong, if anything."""
    print("Installing jumblesolver. This happens once, and takes a few minutes.", flush=True)
    if not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        return "Python could not set itself up in this folder. The reason is just above."
    if not succeeds(PYTHON, *PIP, "."):
        return "The download failed. Check the internet connection, and start again."
    record_installation()
    return ""


def install_pictures() -> None:
    print("Installing the part that reads pictures.", flush=True)
    if succeeds(PYTHON, *PIP, ".[photo]"):
        (ENVIRONMENT / HAS_PICTURES).touch()
        record_installation()
    else:
        print(PICTURES_FAILED)


def source_hash() -> str:
    source = (FOLDER / "pyproject.toml").read_bytes() + (sys.version + sys.executable).encode()
    return hashlib.sha256(source).hexdigest()


def record_installation() -> None:
    paths = (path.relative_to(ENVIRONMENT) for path in ENVIRONMENT.rglob("*"))
    names = [str(path) for path in paths if "__pycache__" not in path.parts]
    (ENVIRONMENT / RECORD).write_text("\n".join([source_hash(), *names]), "utf-8")


def is_installed() -> bool:
    """For this pyproject.toml and this Python, with no file deleted since."""
    try:
        recorded_hash, *names = (ENVIRONMENT / RECORD).read_text("utf-8").splitlines()
    except (OSError, ValueError):
        return False
    return recorded_hash == source_hash() and all((ENVIRONMENT / name).exists() for name in names)


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, cwd=FOLDER) == 0


def fail(message: str) -> int:
    print(f"\n{message}")
    return 1


def is_free(port: int) -> bool:
    """Both tests are needed: Windows and macOS let us bind a port that another program serves."""
    with socket.socket() as probe:
        probe.settimeout(0.5)
        if probe.connect_ex(("127.0.0.1", port)) == 0:
            return False
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def is_jumblesolver(port: int) -> bool:
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
            connection.request("GET", "/manifest.webmanifest")
            return b"jumblesolver" in connection.getresponse().read(1_000)
    except (OSError, HTTPException):
        return False


class PleaseWait(BaseHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # Browsers drop the connections that they did not need.
            super().handle()

    def do_GET(self) -> None:
        self.send_response(503)
        self.send_header("Refresh", "3")
        self.end_headers()
        self.wfile.write(b"jumblesolver is being installed. It will open when it is ready.")

    def log_message(self, *arguments: object) -> None:
        """The window is for the installation's progress."""


class PleaseWaitServer(ThreadingTCPServer):
    """HTTPServer would look up this machine's name before it listens, which can stall a Mac."""

    daemon_threads = True  # An idle connection must not hold up the start.
    # A closed connection must not keep the port. On Windows none does, and this would share it.
    allow_reuse_address = sys.platform != "win32"


@contextmanager
def saying_please_wait(port: int) -> Iterator[None]:
    """Hold the port, so that a second double click does not start a second installation."""
    with PleaseWaitServer(("127.0.0.1", port), PleaseWait) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(0)
