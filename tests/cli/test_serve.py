"""The real program, on a loopback port of its own."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from jumblesolver.core import limits

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals or limits.")


@pytest.fixture
def serve(start_program, file_of, tmp_path):
    def start(*arguments):
        environment = {**os.environ, "TMPDIR": str(tmp_path)}
        return start_program("-p", 0, "-d", file_of("team"), *arguments, env=environment)

    return start


def status_of(port, path, host="127.0.0.1"):
    with closing(HTTPConnection(host, port, timeout=60)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def upload(port, megabytes):
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    parts = [head, *[b"1" * 999_999 + b"\n"] * megabytes, b"\r\n--x--\r\n"]
    headers = {
        "Content-Type": "multipart/form-data; boundary=x",
        "Content-Length": sum(map(len, parts)),
        "Accept": "application/json",
    }
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("POST", "/tokenize/file", parts, headers)
        reply = connection.getresponse()
        return reply.status, json.load(reply)["error"]["message"]


@posix_only
def test_it_serves_and_logs_until_ctrl_c(serve):
    server = serve("-v")
    assert status_of(server.port(), "/?word1=aemt") == 200
    server.send_signal(signal.SIGINT)
    _, errors = server.communicate(timeout=60)
    assert server.returncode == 0
    assert re.fullmatch(r"[\d:]+ GET '/' 200\n", errors)


@posix_only
def test_ctrl_c_during_the_imports_prints_nothing(start_program, tmp_path):
    (tmp_path / "click.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    program = start_program(env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (program.communicate(timeout=60), program.returncode) == (("", ""), 130)


@posix_only
def test_it_serves_while_the_browser_that_it_opened_is_running(start_program, file_of, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\nread -r _')  # Until its input closes.
    browser.chmod(0o755)
    options = {"env": {**os.environ, "BROWSER": str(browser)}, "stdin": subprocess.PIPE}
    port = start_program("-p", 0, "-d", file_of("team"), "--open", **options).port()
    assert eventually(lambda: opened.exists() and f":{port}" in opened.read_text())
    assert status_of(port, "/tokenize") == 200


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return True


@pytest.mark.skipif(sys.platform != "linux", reason="It looks for nameless files in /proc.")
def test_a_dropped_upload_leaves_no_file(serve, tmp_path):
    server = serve()

    def open_files():
        links = Path(f"/proc/{server.pid}/fd").iterdir()
        return [link for link in links if os.path.realpath(link).startswith(str(tmp_path))]

    head = b"POST /tokenize/file HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50000000\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port())) as connection:
        connection.sendall(head + b"a" * 5_000_000)
        assert eventually(open_files)
    assert eventually(lambda: not open_files())
    assert list(tmp_path.iterdir()) == []


def test_the_real_server_cancels_work_when_its_connection_closes(start_program, tmp_path):
    script = """if True:
        import time
        from jumblesolver.core.jobs import Cancelled, checkpoint
        from jumblesolver.scrabble import scorer
        from jumblesolver.cli import main

        def endless(*arguments):
            print("started", flush=True)
            try:
                for _ in range(2_000):
                    checkpoint()
                    time.sleep(0.01)
                print("finished", flush=True)
            except Cancelled:
                print("cancelled", flush=True)
                raise

        scorer.score_word = endless
        main(["-p", "0"])
    """
    server = start_program(script=script)
    with closing(HTTPConnection("127.0.0.1", server.port())) as connection:
        connection.request("POST", "/api/scrabble", json.dumps({"text": "a"}))
        assert server.stdout.readline() == "started\n"
    assert server.stdout.readline() == "cancelled\n"


def test_a_vast_upload_is_told_the_real_limit(serve):
    message = f"That is more than the limit of {limits.UPLOAD_BYTES:,} bytes."
    assert upload(serve().port(), megabytes=220) == (413, message)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process.")
def test_an_upload_with_no_room_on_disk_names_the_folder(serve, tmp_path):
    import resource

    server = serve()
    port = server.port()
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (2_000_000, 2_000_000))
    status, message = upload(port, megabytes=5)
    assert (status, f"no room left in the temporary folder, {tmp_path}" in message) == (507, True)
    assert status_of(port, "/tokenize") == 200


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_every_ipv6_address_includes_ipv4(serve):
    assert status_of(serve("--host", "::").port(), "/", "127.0.0.1") == 200


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has all of 127.0.0.0/8.")
def test_it_listens_on_one_loopback_address_unless_the_phone_button_is_on(start_program):
    script = """if True:
        from jumblesolver.cli import main
        from jumblesolver.web.server import phone

        phone.local_addresses = lambda: ["127.0.0.2"]
        main(["-p", "0"])
    """
    port = start_program(script=script).port()
    for button in (None, "on", "off", "on"):
        if button:
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                kind = {"Content-Type": "application/x-www-form-urlencoded"}
                connection.request("POST", "/phone", f"{button}=", kind)
                assert connection.getresponse().status == 303
        with socket.socket() as probe:
            assert (probe.connect_ex(("127.0.0.2", port)) == 0) == (button == "on")
        assert status_of(port, "/phone") == 200


def test_the_tables_are_built_before_any_puzzle_asks(start_program, file_of, tmp_path):
    environment = {**os.environ, "JUMBLESOLVER_CACHE": str(tmp_path)}
    start_program("-p", 0, "-d", file_of("team"), env=environment).port()
    assert eventually(lambda: list(tmp_path.glob("tables/splices.*")))
