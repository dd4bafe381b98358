"""The `anagram` command."""

from pathlib import Path

import click

from jumblesolver.anagrams.search import AnagramRequest, solve
from jumblesolver.cli import command, flags
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked


@click.command(cls=command.ToolCommand)
@click.argument("letters", nargs=-1)
@flags.of(AnagramRequest, "letters")
@flags.csv_output
@flags.as_json
@flags.words
@flags.stop_words
@flags.model
@flags.pass_library
def anagram(
    library: Library,
    /,
    letters: tuple[str, ...],
    as_csv: bool,
    output: Path | None,
    as_json: bool,
    **fields: object,
) -> None:
    """Find the words and phrases that use some letters, or fit a pattern."""
    result = solve(checked(AnagramRequest, fields | {"letters": " ".join(letters)}), library)
    if as_json:
        command.print_json(result)
        return
    if as_csv or output:
        command.print_cells(result.cells(), as_csv, output)
    else:
        click.echo("\n".join(result.as_lines()))
    command.print_notes(result.messages)
