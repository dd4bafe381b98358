"""What every tool's command does: check its flags against each other, read, and print."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import click

from jumblesolver.cli import flags
from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.core.results import to_json
from jumblesolver.tables.files import opened, read_text
from jumblesolver.tables.spreadsheet import Cells, to_csv, to_csv_file

_WRITTEN = {"output": ".csv", "svg": ".svg"}  # The flags that name a file to write, and its format.
_FORMATS = (
    ".csv .doc .docx .gz .htm .html .jpeg .jpg .json .numbers .ods .pdf .png .svg .tsv .xls .xlsb "
    ".xlsm .xlsx .xml .zip"
)


class ToolCommand(click.Command):
    def invoke(self, context: click.Context) -> Any:
        flags.refuse_together("as_json", "as_csv output")
        library = context.ensure_object(Library)
        values = {name: value for name, value in context.params.items() if name not in _WRITTEN}
        read = [*library.files, *(value for value in values.values() if isinstance(value, Path))]
        for name, suffix in _WRITTEN.items():
            if path := context.params.get(name):
                _check_target(path, suffix, read)
        own = {flag.name for flag in self.params}
        others = [name for name in flags.given(context.find_root()) if name not in own]
        flags.note_ignored(" ".join(others), f"since the command {self.name} has no use for that")
        if not library.files:
            flags.note_ignored("list_delimiter list_header list_column", "with no word list given")
        reads_standard_input = values.get("text") in ((), ("-",))
        if not (read or reads_standard_input):
            flags.note_ignored("encoding", "with no file given")
        return super().invoke(context)


def _check_target(path: Path, suffix: str, read: list[Path]) -> None:
    if str(path) == "-":
        raise click.UsageError("Name a file to write. For CSV on standard output, give --csv.")
    if path.suffix.lower() in set(_FORMATS.split()) - {suffix}:
        raise click.UsageError(
            f"{path} would hold {suffix[1:].upper()}. Name it {path.with_suffix(suffix)}."
        )
    if path.is_file() and any(os.path.samestat(path.stat(), each) for each in _statuses(read)):
        raise click.UsageError(f"{path} is an input, and would be overwritten. Name another file.")


def _statuses(files: list[Path]) -> Iterator[os.stat_result]:
    """Standard input may be a file too."""
    yield from (file.stat() for file in files if file.exists())
    with suppress(OSError):
        yield os.fstat(sys.stdin.fileno())


@contextmanager
def open_input(text: tuple[str, ...], file: Path | None) -> Iterator[IO[bytes]]:
    """What to work on: the arguments, a file, or else standard input."""
    if text and file:
        raise click.UsageError("Give either a text or --file, not both.")
    if file and str(file) != "-":
        with opened(file, "text") as stream:
            yield stream
    elif text and text != ("-",):
        yield io.BytesIO(" ".join(text).encode(errors="surrogateescape"))
    elif sys.stdin.isatty() and not (file or text):
        raise click.UsageError("Give a text, --file FILE, or standard input.")
    else:
        yield sys.stdin.buffer


def read_input(text: tuple[str, ...], file: Path | None, library: Library) -> str:
    with open_input(text, file) as stream:
        return read_text(stream, "text", encoding_of(text, library), limits.REQUEST_BYTES)


def encoding_of(text: tuple[str, ...], library: Library) -> str:
    return "" if text and text != ("-",) else library.encoding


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
