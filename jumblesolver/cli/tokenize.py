"""The `tokenize` command."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Never, cast

import click
from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from jumblesolver.ciphers.cutting import FIRST_ONLY
from jumblesolver.ciphers.result import TokenizeResult, unsure_note
from jumblesolver.ciphers.solver import converting, solve
from jumblesolver.cli import options
from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.tables.files import Text, TextStream, encoding_notes, read_file

_NO_SPACE = "\u200b"  # It is dropped as the text is tidied.
_MORSE = re.compile(f"{_NO_SPACE}?[-.][-.·•_…–—/|\\s]*")


class _MorseCommand(click.Command):
    """Morse may start with a dash, but is no option."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        with_values = {o for p in self.params if not getattr(p, "is_flag", True) for o in p.opts}
        guarded: list[str] = []
        for argument in arguments:
            has_begun = any(map(_MORSE.fullmatch, guarded)) and "--" not in guarded
            is_text = _MORSE.fullmatch(argument) and (argument not in ("-", "--") or has_begun)
            is_value = bool(guarded) and guarded[-1] in with_values
            guarded.append(f"{_NO_SPACE}{argument}" if is_text and not is_value else argument)
        return super().parse_args(context, guarded)


@click.command(cls=_MorseCommand)
@options.text_input
@click.option("-t", "--tokens", help='A list, as in "a, ab, bc" or "a=1, b=2".')
@click.option("--table", type=options.FILE, metavar="FILE", help="A list, or tokens and outputs.")
@click.option("-a", "--alphabet", help="A built-in table, such as morse or a1z26; or auto.")
@click.option("--crack", is_flag=True, help="Find the letter that each token stands for.")
@options.table_layout
@click.option("--fill", help="Outputs in order: letters (A to Z, repeating), from0 or from1.")
@click.option("--reverse", is_flag=True, help="Turn outputs back into tokens.")
@click.option("--case-sensitive", is_flag=True, help="Tell capitals from small letters.")
@click.option("--separator", default="auto", help="Between outputs: any text, none, space or tab.")
@click.option("--ignore", help="Characters to remove from the text first.")
@click.option("--unknown", help="What to do with text that is no token: stop, skip or pass.")
@click.option("--cut-groups", is_flag=True, help="Let a group that you set apart be cut up.")
@click.option("--symbols", metavar="XY", help="What stands for a dot and a dash, or 0 and 1.")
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
    output: Path | None,
    as_json: bool,
    **fields: object,
) -> None:
    """Cut text into tokens, and substitute them: the best output for each line.

    Input of any size is streamed. --limit lists several parses of a single line.
    """
    if tokens and table:
        raise click.UsageError("Give either --tokens or --table, not both.")
    listed = read_file(table, "table", library.encoding) if table else Text(tokens or "")
    given = Fields(fields | {"table": listed.text if table else tokens})
    is_whole = as_json or as_csv or output
    with options.open_input(text, file) as source, _progress(file) as bar:
        counting = cast(IO[bytes], CallbackIOWrapper(bar.update, source, "read"))
        read = TextStream(counting, "text", options.encoding_of(text, library))
        blocks = iter(read)
        head = _head(blocks, limits.TEXT_CHARACTERS if is_whole else limits.LISTED_CHARACTERS)
        if len(head) > limits.LISTED_CHARACTERS and not is_whole:
            with converting(chain([head], blocks), given, library) as (stream, converted):
                _write(converted)
            notes = [*listed.notes, *encoding_notes(read.assumed), *stream.notes]
            _finish([*notes, stream.problem() or FIRST_ONLY], bool(stream.stuck_lines))
            return
    result = solve(Fields({**given.values, "text": head}), library)
    result.messages[:0] = [*listed.notes, *encoding_notes(read.assumed)]
    if as_json:
        options.print_json(result)
        return
    if result.key and result.unsure:
        result.messages.insert(0, unsure_note(result.key, result.other_letters))
    if result.key and fields["crack"]:
        result.messages.insert(0, f"Key: {', '.join(map('='.join, result.key.items()))}")
    if as_csv or output:
        options.print_cells(result.cells(), as_csv, output)
    else:
        _print(result, is_paged=bool(fields["limit"] or fields["offset"]))
    _finish(result.messages, not result.total)


def _print(result: TokenizeResult, is_paged: bool) -> None:
    if is_paged and not result.first_only:
        for parse in result.readings:
            cells = parse.output, " ".join(parse.tokens), parse.words or ""
            click.echo("\t".join(cells).rstrip())
    elif result.total or result.first_only:
        click.echo("\n".join(line.reading.output if line.reading else "" for line in result.lines))


def _finish(messages: list[str], is_stuck: bool) -> None:
    """Where the text is stuck, the last message says so."""
    options.print_notes(messages[:-1] if is_stuck else messages)
    if is_stuck:
        raise InputError("text", messages[-1])


def _progress(file: Path | None) -> "tqdm[Never]":
    size = file.stat().st_size if file and file.is_file() else None
    return tqdm(total=size, unit="B", unit_scale=True, disable=None, leave=False, delay=0.5)


def _head(blocks: Iterator[str], most: int) -> str:
    """The first blocks, up to the one that goes past `most` characters."""
    head = ""
    while len(head) <= most and (block := next(blocks, None)) is not None:
        head += block
    return head


def _write(blocks: Iterable[str]) -> None:
    block = ""
    for block in blocks:
        sys.stdout.write(block)
    if not block.endswith("\n"):
        sys.stdout.write("\n")
