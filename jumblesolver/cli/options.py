"""The options and ways of printing that the commands share."""

import io
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click

from jumblesolver.core import limits
from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.core.output import Cells, to_csv, to_csv_file, to_json
from jumblesolver.tables.files import Text, TextStream

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

FILE = click.Path(path_type=Path, readable=False)  # The one file reader says what is wrong.


def _setting(*names: str, **options: Any) -> Decorator:
    """An option that goes into the `Library`, whether it comes before or after a command."""

    def keep(context: click.Context, parameter: click.Parameter, value: object) -> None:
        if value:
            setattr(context.ensure_object(Library), parameter.name or "", value)

    return click.option(*names, expose_value=False, callback=keep, **options)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


pass_library = click.make_pass_decorator(Library, ensure=True)

encoding = _setting(
    "--encoding", metavar="NAME", help="The encoding of the files, as in windows-1250."
)
words = together(
    _setting(
        "-d",
        "--dictionary",
        "word_files",
        type=FILE,
        metavar="FILE",
        multiple=True,
        help="Use this word list in place of the default ones. May be repeated.",
    ),
    _setting("--keep-accents", is_flag=True, help="Treat Ñ, Ä and so on as letters of their own."),
    _setting("--list-delimiter", metavar="TEXT", help="What separates a word list's columns."),
    _setting("--list-header", metavar="yes|no|LINE", help="Whether a word list has a header."),
    _setting("--list-column", metavar="N", help="Its column of words: a number, a name, or all."),
    encoding,
)
stop_words = _setting(
    "-s", "--stop-words", "stop_file", type=FILE, metavar="FILE", help="Words that no Jumble uses."
)
model = _setting(
    "--model", metavar="NAME_OR_FOLDER", help=f"The caption model. [default: {DEFAULT_MODEL}]"
)
wordle_lists = together(
    _setting("--wordle-answers", type=FILE, metavar="FILE", help="A Wordle game's own answers."),
    _setting("--wordle-guesses", type=FILE, metavar="FILE", help="The guesses that it accepts."),
)
paging = together(
    click.option("--limit", metavar="N", help="How many results to list."),
    click.option("--offset", metavar="N", help="How many to skip first."),
)
hint = click.option("--hint", metavar="N", help="Hide the solution but for N steps, from 0 to 4.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the JSON route's reply.")
table_layout = together(
    click.option("--delimiter", help="What separates the table's cells: any text, space or tab."),
    click.option("--header", metavar="yes|no|LINE", help="Whether the table has a header."),
    click.option("--columns", metavar="N,N", help="Its columns to use, by number or name."),
    click.option("--across", metavar="yes|no", help="Whether the table runs across, not down."),
)
csv_output = together(
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each line."),
    click.option("-o", "--output", type=FILE, metavar="FILE", help="Write CSV for a spreadsheet."),
)
text_input = together(
    click.argument("text", nargs=-1),
    click.option("-f", "--file", type=FILE, metavar="FILE", help="Read the text from a file."),
    encoding,
    csv_output,
    as_json,
)


@contextmanager
def open_input(text: tuple[str, ...], file: Path | None) -> Iterator[IO[bytes]]:
    """What to work on: the arguments, a file, or else standard input."""
    if text and file:
        raise click.UsageError("Give either a text or --file, not both.")
    if file and str(file) != "-":
        with file.open("rb") as stream:
            yield stream
    elif text and text != ("-",):
        yield io.BytesIO(" ".join(text).encode(errors="surrogateescape"))
    elif sys.stdin.isatty() and not (file or text):
        raise click.UsageError("Give a text, --file FILE, or standard input.")
    else:
        yield sys.stdin.buffer


def read_text(text: tuple[str, ...], file: Path | None, library: Library) -> Text:
    with open_input(text, file) as stream:
        return TextStream(stream, "text", encoding_of(text, library)).whole(limits.REQUEST_BYTES)


def encoding_of(text: tuple[str, ...], library: Library) -> str:
    return "utf-8" if text and text != ("-",) else library.encoding


def print_json(result: object) -> None:
    click.echo(to_json(result, indent=2))


def print_cells(cells: Cells, as_csv: bool, output: Path | None) -> None:
    """A CSV file is for a spreadsheet, and a pipe is for a program."""
    if output:
        output.write_text(to_csv_file(cells), "utf-8", "replace")
    elif as_csv and _is_output_a_new_file():
        click.echo(to_csv_file(cells), nl=False)
    else:
        click.echo(to_csv(cells, "," if as_csv else "\t"), nl=False)


def _is_output_a_new_file() -> bool:
    with suppress(OSError):
        status = os.fstat(sys.stdout.fileno())
        return stat.S_ISREG(status.st_mode) and not status.st_size
    return False


def print_notes(notes: Iterable[str]) -> None:
    """Notes go to standard error, so that what is piped on is only the result."""
    for note in notes:
        click.echo(note, err=True)
