"""The command line. Serving is the default command, and each tool has one more."""

import io
import sys

import click

from jumblesolver.cli import jumble, make, model, scrabble, serve, tokenize, wordle
from jumblesolver.core.errors import InputError
from jumblesolver.words.caption.model_files import ModelError

COMMANDS = (
    jumble.jumble,
    make.make,
    wordle.wordle,
    wordle.ipa,
    scrabble.scrabble,
    tokenize.tokenize,
    model.download_model,
)

program = serve.serve
for command in COMMANDS:
    program.add_command(command)


def main(arguments: list[str] | None = None) -> None:
    """Run the program. An error that the user can fix is one line, never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows has no IPA by default.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # On Windows, Click would turn a word with blanks, such as "do??", into a file's name.
        program.main(arguments, "jumblesolver", standalone_mode=False, windows_expand_args=False)
    except click.Abort:
        sys.exit(130)
    except click.ClickException as error:
        _fail(error.format_message())
    except (InputError, ModelError, OSError) as error:
        _fail(str(error))


def _fail(message: str) -> None:
    click.echo(f"jumblesolver: {' '.join(message.splitlines())}", err=True)
    sys.exit(2)
