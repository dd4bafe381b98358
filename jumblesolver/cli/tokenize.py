"""The `tokenize` command."""

import re
import sys
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from typing import IO, Never, cast

import click
from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import TokenizeResult
from jumblesolver.ciphers.solver import converting, head_of, solve
from jumblesolver.cli import command, flags
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked, fields_of
from jumblesolver.tables.files import read_file, text_blocks
from jumblesolver.tables.layout import WithTable

_MORSE = re.compile(r"[-.][-.·•_…–—/|\s]*")


class _MorseCommand(command.ToolCommand):
    """Morse may start with a dash, but is no option. So the text is put last, after `--`."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        with_values = {o for p in self.params if not getattr(p, "is_flag", True) for o in p.opts}
        options, text, rest = list[str](), list[str](), iter(arguments)
        for argument in rest:
            if argument == "--" and not any(map(_MORSE.fullmatch, text)):
                text += rest
            elif _MORSE.fullmatch(argument) or not argument.startswith("-"):
                text.append(argument)
            else:
                options += [argument, *islice(rest, argument in with_values)]
        lacks_value = bool(options) and options[-1] in with_values and options[-1] == arguments[-1]
        return super().parse_args(context, options if lacks_value else [*options, "--", *text])


@click.command(cls=_MorseCommand)
@flags.text_input
@click.option("-t", "--tokens", help='A list, as in "a, ab, bc" or "a=1, b=2".')
@click.option("--table", type=flags.FILE, metavar="FILE", help="A list, or tokens and outputs.")
@flags.of(TokenizeRequest, "text", "table", "tokens", "substitutions")
@flags.csv_output
@flags.as_json
@flags.words
@flags.pass_library
def tokenize(
    library: Library,
    /,
    text: tuple[str, ...],
    file: Path | None,
    tokens: str | None,
    table: Path | None,
    as_csv: bool,
    output: Path | None,
    as_json: bool,
    **fields: object,
) -> None:
    """Decode a cipher, or cut any text into tokens: the best output for each line.

    Input of any size is streamed. --limit lists several parses of a single line.
    """
    flags.refuse_together("tokens", "table")
    fields["table"] = read_file(table, "table", library.encoding) if table else tokens
    request = checked(TokenizeRequest, fields)
    if request.table is None:
        flags.note_ignored(" ".join(fields_of(WithTable)), "with no table given")
    is_whole = as_json or as_csv or output
    with command.open_input(text, file) as source, _progress(file) as bar:
        counting = cast(IO[bytes], CallbackIOWrapper(bar.update, source, "read"))
        blocks = text_blocks(counting, "text", command.encoding_of(text, library))
        head = head_of(blocks, limits.TEXT_CHARACTERS if is_whole else limits.LISTED_CHARACTERS)
        if len(head) > limits.LISTED_CHARACTERS and not is_whole:
            with converting(chain([head], blocks), request, library) as (conversion, converted):
                _write(converted)
            flags.note_ignored("limit offset", "for a long text")
            _finish(conversion.notes, conversion.problem)
            return
    result = solve(checked(TokenizeRequest, fields | {"text": head}), library)
    if as_json:
        command.print_json(result)
        return
    notes = result.notes
    if result.key and (request.crack or not result.detected):
        notes = [f"Key: {', '.join(map('='.join, result.key.items()))}", *notes]
    if as_csv or output or result.first_only:
        flags.note_ignored("limit offset", "since each line has one row")
    if as_csv or output:
        command.print_cells(result.cells(), as_csv, output)
    else:
        _print(result, is_paged=bool(fields["limit"] or fields["offset"]))
    _finish(notes, result.problem)


def _print(result: TokenizeResult, is_paged: bool) -> None:
    if is_paged and not result.first_only:
        for parse in result.readings:
            cells = parse.output, " ".join(parse.tokens), parse.words or ""
            click.echo("\t".join(cells).rstrip())
    elif result.total or result.first_only:
        click.echo(result.as_text(), nl=False)


def _finish(notes: list[str], problem: str) -> None:
    command.print_notes(notes)
    if problem:
        raise InputError("text", problem)


def _progress(file: Path | None) -> "tqdm[Never]":
    size = file.stat().st_size if file and file.is_file() else None
    return tqdm(total=size, unit="B", unit_scale=True, disable=None, leave=False, delay=0.5)


def _write(blocks: Iterable[str]) -> None:
    block = ""
    for block in blocks:
        sys.stdout.write(block)
    if not block.endswith("\n"):
        sys.stdout.write("\n")
