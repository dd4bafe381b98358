"""The program's own flags, and its commands, each of which is imported only when it is run."""

from importlib import import_module

import click

from jumblesolver import __version__
from jumblesolver.cli import flags
from jumblesolver.core.library import Library

# Each command, and its module.
COMMANDS = {
    "jumble": "jumble",
    "anagram": "anagram",
    "make": "make",
    "wordle": "wordle",
    "ipa": "wordle",
    "scrabble": "scrabble",
    "tokenize": "tokenize",
    "download-model": "jumble",
}


class _Program(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        module = import_module(f"jumblesolver.cli.{COMMANDS[name]}")
        command: click.Command = getattr(module, name.replace("-", "_"))
        return command


@click.group(
    cls=_Program,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@flags.words
@flags.stop_words
@click.option("-p", "--port", type=click.IntRange(0, 65535), default=8012, show_default=True)
@click.option("--phone", is_flag=True, help="Show a QR code that lets a phone on your Wi-Fi in.")
@click.option("--host", help="0.0.0.0 lets anyone connect. [default: 127.0.0.1]")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in a browser.")
@click.option("-v", "--verbose", is_flag=True, help="Log each request.")
@click.option("-D", "--dump", is_flag=True, help="Print the index of words, and exit.")
@flags.model
@flags.wordle_lists
@click.version_option(__version__, message="%(prog)s %(version)s")
@flags.pass_library
def program(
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
    from jumblesolver.cli import serve

    if not library.files:
        flags.note_ignored(
            "list_delimiter list_header list_column encoding", "with no word list given"
        )
    if dump:
        flags.note_ignored("port phone host open_browser model", "for the index of words")
        serve.print_index(library)
    else:
        serve.serve(library, host, port, phone, open_browser, verbose)
