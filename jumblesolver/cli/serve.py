"""The default command: serve the pages."""

import gc
import webbrowser
from contextlib import closing

import click

from jumblesolver import __version__
from jumblesolver.cli import options
from jumblesolver.core.library import Library
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.words.idioms import Idioms

_NO_LOGIN = "Warning: there is no login. Anyone who can reach this computer can use this page."


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@options.words
@options.stop_words
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=8012, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others connect.")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in a browser.")
@click.option("-v", "--verbose", is_flag=True, help="Log each request.")
@click.option("-D", "--dump", is_flag=True, help="Print the index of words, and exit.")
@options.model
@options.wordle_lists
@click.version_option(__version__, message="%(prog)s %(version)s")
@options.pass_library
def serve(
    library: Library, port: int, host: str, open_browser: bool, verbose: bool, dump: bool
) -> None:
    """Solve the newspaper Jumble, and other puzzles. With no command, serve the pages."""
    if click.get_current_context().invoked_subcommand:
        return
    if dump:
        index = sorted(library.get(Vocabulary).index.as_dict().items())
        click.echo("\n".join(f"{key}: {' '.join(sorted(words))}" for key, words in index))
        return
    from jumblesolver.web.server import Server  # No other command needs Flask.

    with closing(Server(library, host, port, verbose)) as server:
        _load(library)
        if server.is_shared:
            click.echo(_NO_LOGIN, err=True)
        click.echo(f"jumblesolver is ready at {server.address} (Ctrl-C stops it)")
        if open_browser:
            webbrowser.open(server.address)
        server.run()


def _load(library: Library) -> None:
    """Read the Jumble's words, and every file that the user named, so that faults show at once."""
    # The words last as long as the program, so the garbage collector need never walk them.
    gc.disable()
    try:
        for part in (Vocabulary, Idioms, LetterGame):
            library.get(part)
    finally:
        gc.freeze()
        gc.enable()
