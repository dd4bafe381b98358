"""What the program does with no command: serve the pages, or print the index of words."""

import io
import os
import signal
import webbrowser
from contextlib import closing
from threading import Thread

import click
import segno

from jumblesolver.cli.command import print_notes
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary, stop_words
from jumblesolver.jumble.solver import load_tables
from jumblesolver.web.server.phone import Links
from jumblesolver.web.server.serving import Server
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.lexicon.grades import lexicon

_NO_LOGIN = "Warning: there is no login. Anyone who can reach this computer can use this page."


def print_index(library: Library) -> None:
    index = sorted(library.get(Vocabulary).index.as_dict().items())
    click.echo("\n".join(f"{key}: {' '.join(sorted(words))}" for key, words in index))
    print_notes(library.list_notes)


def serve(
    library: Library, host: str | None, port: int, phone: bool, open_browser: bool, verbose: bool
) -> None:
    with closing(Server(library, host, port, verbose, phone)) as server:
        _check_files(library)
        Thread(target=load_tables, args=[library], daemon=True).start()
        print_notes(library.list_notes)
        signal.signal(signal.SIGINT, lambda *_: _stop(library))
        if server.is_open_to_all:
            click.echo(_NO_LOGIN, err=True)
        click.echo(f"jumblesolver is ready at {server.address} (Ctrl-C stops it)")
        if phone:
            _invite(server.phone_links)
        if open_browser:
            # This waits for a browser that BROWSER names, or one that runs in the terminal.
            Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.run()


def _invite(links: list[Links]) -> None:
    """The likeliest address comes last, so that its code is the one left on the screen."""
    for link in reversed(links):
        where = "On a phone on the same Wi-Fi" if link == links[0] else "On another network"
        click.echo(f"{where}, point the camera at this code, or open {link.to_type}")
        segno.make_qr(link.in_code).terminal(code := io.StringIO(), compact=True, border=2)
        for line in code.getvalue().splitlines():
            click.secho(line, fg="bright_white", bg="black")  # The same in a light terminal.
    click.echo("If it does not open, let Python through this computer's firewall.")


def _stop(library: Library) -> None:
    """Requests store nothing, so there is no reason to wait for those in flight."""
    library.get(CaptionModel).cancel_download()
    os._exit(0)


def _check_files(library: Library) -> None:
    """Read every file that the user named, so that a fault in one shows at once."""
    if library.word_files:
        library.get(lexicon)
    library.get(stop_words)
    library.get(LetterGame)
