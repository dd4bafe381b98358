"""The default command: serve the pages."""

import io
import os
import signal
import webbrowser
from contextlib import closing
from threading import Thread

import click

from jumblesolver import __version__
from jumblesolver.cli import options
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary, stop_words
from jumblesolver.jumble.solver import load_tables
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.lexicon.grades import lexicon

_NO_LOGIN = "Warning: there is no login. Anyone who can reach this computer can use this page."


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@options.words
@options.stop_words
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=8012, show_default=True)
@click.option("--phone", is_flag=True, help="Show a QR code that lets a phone on your Wi-Fi in.")
@click.option("--host", help="0.0.0.0 lets anyone connect. [default: 127.0.0.1]")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in a browser.")
@click.option("-v", "--verbose", is_flag=True, help="Log each request.")
@click.option("-D", "--dump", is_flag=True, help="Print the index of words, and exit.")
@options.model
@options.wordle_lists
@click.version_option(__version__, message="%(prog)s %(version)s")
@options.pass_library
def serve(
    library: Library,
    port: int,
    phone: bool,
    host: str | None,
    open_browser: bool,
    verbose: bool,
    dump: bool,
) -> None:
    """Solve the newspaper Jumble, and other puzzles. With no command, serve the pages."""
    if click.get_current_context().invoked_subcommand:
        return
    if dump:
        index = sorted(library.get(Vocabulary).index.as_dict().items())
        click.echo("\n".join(f"{key}: {' '.join(sorted(words))}" for key, words in index))
        options.print_notes(library.list_notes)
        return
    from jumblesolver.web.server.serving import Server  # No other command needs Flask.

    with closing(Server(library, host, port, verbose, phone)) as server:
        _check_files(library)
        Thread(target=load_tables, args=[library], daemon=True).start()
        options.print_notes(library.list_notes)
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


def _invite(links: list[str]) -> None:
    """The likeliest address comes last, so that its code is the one left on the screen."""
    import segno

    for link in reversed(links):
        where = "On a phone on the same Wi-Fi" if link == links[0] else "On another network"
        click.echo(f"{where}, point the camera at this code, or open {link}")
        segno.make_qr(link).terminal(code := io.StringIO(), compact=True, border=2)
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
