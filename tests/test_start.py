"""The script behind the start files, with stand-ins for pip and for the browser."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest

from scripts import start

ROOT = Path(__file__).parent.parent
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It runs the shell's start file.")


@pytest.fixture
def launch(tmp_path, monkeypatch, capsys):
    """Run it with some commands failing. Gives its status, its commands and what it printed."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        monkeypatch.setattr(start, "PORTS", [probe.getsockname()[1]])
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    monkeypatch.setattr(start, "FOLDER", tmp_path)
    monkeypatch.setattr(start, "ENVIRONMENT", environment := tmp_path / ".installed")

    def run(*failing):
        commands = []

        def pretend(*command):
            commands.append(" ".join(map(str, command[1:])))
            if "venv" in command:
                shutil.rmtree(environment, ignore_errors=True)
                (environment / "bin").mkdir(parents=True)
                (environment / "bin/python").touch()
            if "pip" in command:
                (environment / f"library{command[-1]}").touch()
            return not commands[-1].endswith(failing)

        monkeypatch.setattr(start, "succeeds", pretend)
        return start.main(), commands, capsys.readouterr().out

    return run


def installed(commands):
    return [line.split()[-1] for line in commands if "pip install" in line]


def test_it_installs_only_the_first_time(launch):
    for expected in ([".", ".[photo]"], []):
        status, commands, _ = launch()
        assert (status, installed(commands)) == (0, expected)
        assert commands[-1].startswith("-m jumblesolver --open")


def test_it_installs_again_when_pyproject_changes(launch, tmp_path):
    launch()
    (tmp_path / "pyproject.toml").write_text("[project]")
    assert installed(launch()[1]) == [".", ".[photo]"]


def test_it_installs_again_for_another_python(launch, monkeypatch):
    launch(start.CHECK_PICTURES)
    monkeypatch.setattr(sys, "executable", "another")
    assert installed(launch()[1]) == [".", ".[photo]"]


@pytest.mark.parametrize("name", ["bin/python", "library.", "library.[photo]", start.RECORD])
def test_it_installs_again_when_a_file_was_deleted(launch, name):
    launch()
    (start.ENVIRONMENT / name).unlink()
    assert installed(launch()[1]) == [".", ".[photo]"]


def test_without_wheels_for_pictures_it_starts_and_does_not_try_them(launch):
    for expected in (["."], []):
        status, commands, _ = launch(start.CHECK_PICTURES)
        assert (status, installed(commands), "--open" in commands[-1]) == (0, expected, True)


def test_the_part_for_pictures_is_tried_again_until_it_installs(launch):
    status, commands, printed = launch("[photo]")
    assert (status, "--open" in commands[-1], start.PICTURES_FAILED in printed) == (0, True, True)
    assert [installed(launch()[1]) for _ in range(2)] == [[".[photo]"], []]


def test_a_failed_download_is_explained_and_tried_again(launch):
    status, _, printed = launch(" .")
    assert (status, "Check the internet connection" in printed) == (1, True)
    assert "Installing" in launch()[2]


def test_started_twice_it_opens_the_page_that_is_running(launch, start_program, monkeypatch):
    port, opened = start_program("-p", 0).port(), []
    monkeypatch.setattr(start, "PORTS", [port])
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert (launch()[:2], opened) == ((0, []), [f"http://localhost:{port}"])


def test_started_during_the_installation_it_does_not_install_again(launch, monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    with start.saying_please_wait(start.PORTS[0]):
        assert launch()[:2] == (0, [])


def test_a_port_that_refuses_connections_but_cannot_be_bound_is_passed_over(launch, monkeypatch):
    [free] = start.PORTS
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        monkeypatch.setattr(start, "PORTS", [reserved.getsockname()[1], free])
        assert launch()[1][-1].endswith(f"--port {free}")


def test_an_idle_connection_does_not_hold_up_the_please_wait_page(launch):
    [port], answers = start.PORTS, []

    def install():
        with start.saying_please_wait(port):
            idle.connect(("127.0.0.1", port))
            answers.append(start.is_jumblesolver(port))

    with socket.socket() as idle:
        (thread := Thread(target=install)).start()
        thread.join(30)
        assert (thread.is_alive(), answers) == (False, [True])


def test_the_please_wait_page_looks_up_no_name(launch, monkeypatch):
    for name in ("getfqdn", "gethostbyaddr"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("It may stall for 30 seconds."))
    with start.saying_please_wait(start.PORTS[0]):
        assert start.is_jumblesolver(start.PORTS[0])


def test_the_please_wait_page_takes_a_port_that_was_just_in_use(launch):
    [port] = start.PORTS
    for _ in range(2):
        with start.saying_please_wait(port), socket.create_connection(("127.0.0.1", port)) as tab:
            tab.sendall(b"GET / HTTP/1.0\r\n\r\n")
            while tab.recv(1_000):  # The side that closes first is left holding the port.
                pass


@pytest.fixture
def double_click(tmp_path):
    """Run the shell's start file with only these programs, each of which prints how it was run."""

    def run(programs, unusable=(), **environment):
        for name in ("dirname", "basename"):
            (tmp_path / name).symlink_to(shutil.which(name))
        for name in programs:
            check = f'[ -z "$2" ] || exit {int(name in unusable)}; exit'
            script = f'#!/bin/sh\nif [ "$1" = -c ]; then {check}; fi\necho {name} "$@"'
            (tmp_path / name).write_text(script)
            (tmp_path / name).chmod(0o755)
        command = ["/bin/sh", ROOT / "start-mac-linux.command"]
        environment["PATH"] = str(tmp_path)
        ran = subprocess.run(command, env=environment, input="", capture_output=True, text=True)
        assert ran.stderr == ""
        return ran.stdout

    return run


@posix_only
@pytest.mark.parametrize(
    ("pythons", "unusable", "begins"),
    [
        (["python3", "python3.15", "python3.13"], [], "python3.13 scripts"),
        (["python3", "python3.14", "python3.12"], [], "python3.12 scripts"),
        (["python3", "python3.12"], ["python3.12"], "python3 scripts"),  # It has no venv.
        (["python3", "python3.15"], ["python3"], "python3.15 scripts"),  # The default is too old.
        (["python3"], ["python3"], "python3 scripts"),  # start.py says what is wrong.
        ([], [], "jumblesolver needs Python: get Python 3.13"),
    ],
)
def test_the_start_file_prefers_a_python_for_pictures(double_click, pythons, unusable, begins):
    assert double_click(pythons, unusable).startswith(begins)


@posix_only
@pytest.mark.parametrize("terminal", ["ptyxis --", "kgx --", "gnome-terminal --", "konsole -e"])
def test_with_no_window_the_start_file_opens_one(double_click, terminal):
    printed = double_click([terminal.split()[0], "python3"], WAYLAND_DISPLAY="none")
    assert printed.startswith(terminal)
    assert printed.endswith("/start-mac-linux.command in-window\n")
