"""The command line. Serving is the default command, and each tool has one more."""

import io
import sys

import click

from jumblesolver.cli.flags import as_flags
from jumblesolver.cli.program import program
from jumblesolver.core.errors import AmbiguousError, InputError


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
    except AmbiguousError as error:
        ways = [f"{flags} for {c.label}" for c in error.choices if (flags := as_flags(c.fields))]
        _fail(f"{error} Give {'; or '.join(ways)}." if ways else str(error))
    except (InputError, OSError) as error:
        _fail(str(error))


def _fail(message: str) -> None:
    click.echo(f"jumblesolver: {' '.join(message.splitlines())}", err=True)
    sys.exit(2)
