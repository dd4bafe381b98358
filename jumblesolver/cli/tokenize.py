"""The `tokenize` command."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Never, cast

import click
from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from jumblesolver.cli import options
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.files import read_blocks, read_file
from jumblesolver.core.library import Library
from jumblesolver.core.output import to_csv
from jumblesolver.tokens.tokenizer.request import TokenizeRequest, read_cipher
from jumblesolver.tokens.tokenizer.solver import FIRST_ONLY, solve
from jumblesolver.tokens.tokenizer.stream import Stream


@click.command()
@options.text_input
@click.option("-t", "--tokens", help='A list, as in "a, ab, bc" or "a=1, b=2".')
@click.option("--table", type=options.FILE, metavar="FILE", help="A list, or tokens and outputs.")
@click.option("-a", "--alphabet", help="A built-in table, such as morse, a1z26 or elements.")
@click.option("--delimiter", help="What separates the tokens in the list, if it is unusual.")
@click.option("--fill", help="Outputs in order: letters (A to Z, repeating), from0 or from1.")
@click.option("--reverse", is_flag=True, help="Turn outputs back into tokens.")
@click.option("--case-sensitive", is_flag=True, help="Tell capitals from small letters.")
@click.option("--separator", default="auto", help="Between outputs: any text, none, space or tab.")
@click.option("--ignore", help="Characters to remove from the text first.")
@click.option("--unknown", help="What to do with text that is no token: stop, skip or pass.")
@options.paging
@options.pass_library
def tokenize(
    library: Library,
    /,
    text: tuple[str, ...],
    file: Path | None,
    tokens: str | None,
    table: Path | None,
    as_csv: bool,
    as_json: bool,
    **fields: object,
) -> None:
    """Cut text into tokens, and substitute them: the best output for each line.

    Input of any size is streamed. --limit lists several readings of a single line.
    """
    if tokens and table:
        raise click.UsageError("Give either --tokens or --table, not both.")
    fields["table"] = read_file(table, "table") if table else tokens
    with options.open_text(text, file) as source, _progress(file) as bar:
        counting = cast(IO[bytes], CallbackIOWrapper(bar.update, source, "read"))
        blocks = read_blocks(counting, "text")
        head = _head(
            blocks, limits.TEXT_CHARACTERS if as_json or as_csv else limits.LISTED_CHARACTERS
        )
        if len(head) > limits.LISTED_CHARACTERS and not (as_json or as_csv):
            _stream(Stream(read_cipher(Fields(fields), library)), chain([head], blocks))
            return
    result = solve(TokenizeRequest.parse(Fields({**fields, "text": head}), library), library)
    if as_json:
        options.print_json(result)
        return
    if as_csv:
        click.echo(to_csv(result.cells()), nl=False)
    elif (fields["limit"] or fields["offset"]) and not result.first_only:
        for reading in result.readings:
            click.echo(
                "\t".join([reading.output, " ".join(reading.tokens), reading.words or ""]).rstrip()
            )
    elif result.total or result.first_only:
        click.echo("\n".join(line.reading.output if line.reading else "" for line in result.lines))
    if not result.total:
        raise InputError("text", result.messages[-1])
    options.print_notes(result.messages)


def _progress(file: Path | None) -> "tqdm[Never]":
    size = file.stat().st_size if file and file.is_file() else None
    return tqdm(total=size, unit="B", unit_scale=True, disable=None, leave=False, delay=0.5)


def _head(blocks: Iterator[str], most: int) -> str:
    """The first blocks, up to the one that goes past `most` characters."""
    head = ""
    while len(head) <= most and (block := next(blocks, None)) is not None:
        head += block
    return head


def _stream(stream: Stream, blocks: Iterator[str]) -> None:
    output = ""
    for output in stream.convert(blocks):
        sys.stdout.write(output)
    if not output.endswith("\n"):
        sys.stdout.write("\n")
    if stream.stuck_lines:
        raise InputError("text", stream.problem())
    options.print_notes([FIRST_ONLY])
