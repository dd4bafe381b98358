"""The default command: serve the pages."""

import gc
import io
import os
import signal
import webbrowser
from contextlib import closing

import click

from jumblesolver import __version__
from jumblesolver.cli import options
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.words.caption.model import CaptionModel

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

    if host is None:
        host = "0.0.0.0" if phone else "127.0.0.1"
    with closing(Server(library, host, port, verbose, phone)) as server:
        _load(library)
        options.print_notes(library.list_notes)
        signal.signal(signal.SIGINT, lambda *_: _stop(library))
        if server.is_open_to_all:
            click.echo(_NO_LOGIN, err=True)
        click.echo(f"jumblesolver is ready at {server.address} (Ctrl-C stops it)")
        if phone:
            _invite(*server.phone_links)
        if open_browser:
            webbrowser.open(server.address)
        server.run()


def _invite(link: str, *others: str) -> None:
    import segno

    segno.make_qr(link).terminal(code := io.StringIO(), compact=True, border=2)
    click.echo(f"On a phone on the same Wi-Fi, point the camera at this code, or open {link}")
    for line in code.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")  # The same in a light terminal.
    click.echo("If it does not open, let Python through this computer's firewall.")
    for other in others:
        click.echo(f"On another of this computer's networks, it is {other}")


def _stop(library: Library) -> None:
    """Requests store nothing, so there is no reason to wait for those in flight."""
    library.get(CaptionModel).cancel_download()
    os._exit(0)


def _load(library: Library) -> None:
    """Read the Jumble's words, and every file that the user named, so that faults show at once."""
    # The words last as long as the program, so the garbage collector need never walk them.
    gc.disable()
    try:
        for part in (Vocabulary, LetterGame):
            library.get(part)
    finally:
        gc.freeze()
        gc.enable()
