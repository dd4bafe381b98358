"""The script behind the start files, with stand-ins for pip and for the browser."""

import socket

import pytest

from scripts import start


@pytest.fixture
def launch(tmp_path, monkeypatch, capsys):
    """Run it with some commands failing. Gives its status, its commands and what it printed."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        monkeypatch.setattr(start, "PORTS", [probe.getsockname()[1]])
    monkeypatch.setattr(start, "ENVIRONMENT", tmp_path)

    def run(*failing):
        commands = []

        def pretend(*command):
            commands.append(" ".join(map(str, command[1:])))
            return not commands[-1].endswith(failing)

        monkeypatch.setattr(start, "run", pretend)
        return start.main(), commands, capsys.readouterr().out

    return run


def test_it_installs_only_the_first_time(launch):
    for installs in (2, 0):
        status, commands, _ = launch()
        assert (status, sum("pip install" in line for line in commands)) == (0, installs)
        assert commands[-1].startswith("-m jumblesolver --open")


def test_without_wheels_for_pictures_it_starts_and_says_so(launch):
    status, commands, printed = launch("[photo]", "is_installed())")
    assert (status, "--open" in commands[-1], start.NO_PICTURES in printed) == (0, True, True)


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
