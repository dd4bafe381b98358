"""The `scrabble` command."""

from pathlib import Path

import click

from jumblesolver.cli import options
from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.core.files import read_file, read_stream
from jumblesolver.core.library import Library
from jumblesolver.core.output import to_csv
from jumblesolver.tokens.scrabble.request import ScrabbleRequest
from jumblesolver.tokens.scrabble.scorer import solve
from jumblesolver.tokens.scrabble.sets import tile_sets


@click.command()
@options.text_input
@click.option("-l", "--language", help="A tile set's code or language. [default: en]")
@click.option("--rubric", type=options.FILE, metavar="FILE", help="Tile values of your own.")
@click.option("--compare", is_flag=True, help="Score the text in every language.")
@click.option("--exactly", metavar="N", help="Only the languages in which it scores N.")
@click.option("--languages", is_flag=True, help="List the tile sets, and exit.")
@options.pass_library
def scrabble(
    library: Library,
    /,
    text: tuple[str, ...],
    file: Path | None,
    rubric: Path | None,
    languages: bool,
    as_csv: bool,
    as_json: bool,
    **fields: object,
) -> None:
    """Score words at face value: a row of text, score, tiles and notes for each line."""
    if languages:
        for code, tile_set in library.get(tile_sets).items():
            click.echo(f"{code}\t{tile_set.language}\t{tile_set.edition}".rstrip())
        return
    with options.open_text(text, file) as stream:
        fields["text"] = read_stream(stream, "text", limits.REQUEST_BYTES)
    fields["rubric"] = rubric and read_file(rubric, "rubric")
    result = solve(ScrabbleRequest.parse(Fields(fields), library), library)
    if as_json:
        options.print_json(result)
        return
    click.echo(to_csv(result.cells(), "," if as_csv else "\t"), nl=False)
    is_column = result.comparison is None and len(result.lines) > 1
    options.print_notes([*result.messages, *([f"Total: {result.total}"] if is_column else [])])
