"""The options and ways of printing that the commands share."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import click

from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.core.output import Cells, to_csv, to_json
from jumblesolver.core.text import tidy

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
text_input = together(
    click.argument("text", nargs=-1),
    click.option("-f", "--file", type=FILE, metavar="FILE", help="Read the text from a file."),
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each line."),
    as_json,
)


@contextmanager
def open_text(text: tuple[str, ...], file: Path | None) -> Iterator[IO[bytes]]:
    """The text to work on: the arguments, a file, or else standard input."""
    if text and file:
        raise click.UsageError("Give either a text or --file, not both.")
    if file and str(file) != "-":
        with file.open("rb") as stream:
            yield stream
    elif text and text != ("-",):
        yield io.BytesIO(tidy(" ".join(text)).encode())
    elif sys.stdin.isatty() and not (file or text):
        raise click.UsageError("Give a text, --file FILE, or standard input.")
    else:
        yield sys.stdin.buffer


def print_json(result: object) -> None:
    click.echo(to_json(result, indent=2))


def print_table(
    result: object, cells: Cells, notes: Iterable[str], as_json: bool, as_csv: bool
) -> None:
    if as_json:
        print_json(result)
    else:
        click.echo(to_csv(cells, "," if as_csv else "\t"), nl=False)
        print_notes(notes)


def print_notes(notes: Iterable[str]) -> None:
    """Notes go to standard error, so that what is piped on is only the result."""
    for note in notes:
        click.echo(note, err=True)
