"""The real program, on a loopback port of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a POSIX signal.")


@pytest.fixture
def server(file_of, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "jumblesolver", "-v", "-p", "0", "-d", file_of("team")],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        # A shell makes its background jobs ignore Ctrl-C, and their children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.port = int(re.search(r"http://localhost:(\d+)", process.stdout.readline())[1])
        yield process
        process.kill()


def status_of(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def test_it_serves_and_logs_until_ctrl_c(server):
    assert status_of(server.port, "/?word1=aemt") == 200
    server.send_signal(signal.SIGINT)
    _, errors = server.communicate(timeout=60)
    assert server.returncode == 0
    assert re.fullmatch(r"[\d:]+ GET '/' 200\n", errors)


def test_a_dropped_upload_leaves_no_file(server, tmp_path):
    head = b"POST /tokenize/file HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50000000\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(head + b"a" * 5_000_000)
    assert status_of(server.port, "/tokenize") == 200
    assert list(tmp_path.iterdir()) == []
