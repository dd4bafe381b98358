"""The `scrabble` command."""

from pathlib import Path

import click

from jumblesolver.cli import options
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.scrabble.scorer import solve
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.scrabble.sheet import ROWS, sheet
from jumblesolver.tables.files import Text, read_file


@click.command()
@options.text_input
@click.option("-l", "--language", help="A tile set's code or language. [default: en]")
@click.option("--one-language", is_flag=True, help="Score a first column such as IT, NO as words.")
@click.option("--rubric", type=options.FILE, metavar="FILE", help="Tile values of your own.")
@options.table_layout
@click.option("--rows", type=click.Choice(ROWS), help="What each row of the result is for.")
@click.option("--compare", is_flag=True, help="Score the text in every language.")
@click.option("--exactly", metavar="N", help="Only the languages in which it scores N.")
@click.option("--values", help='Only those in which its tiles have these values: "4 1 2".')
@click.option("--sort", help="Order them by language, score or missing; -score reverses.")
@click.option("--languages", is_flag=True, help="List the tile sets, and exit.")
@options.pass_library
def scrabble(
    library: Library,
    /,
    text: tuple[str, ...],
    file: Path | None,
    rubric: Path | None,
    languages: bool,
    rows: str | None,
    as_csv: bool,
    output: Path | None,
    as_json: bool,
    **fields: object,
) -> None:
    """Score words at face value: a row of text, score, tiles and notes for each line."""
    if languages:
        for code, tile_set in library.get(tile_sets).items():
            click.echo(f"{code}\t{tile_set.language}\t{tile_set.edition}".rstrip())
        return
    read = options.read_text(text, file, library)
    tiles = read_file(rubric, "rubric", library.encoding) if rubric else Text("")
    fields |= {"text": read.text, "rubric": tiles.text}
    result = solve(Fields(fields), library)
    result.messages += [*read.notes, *tiles.notes]
    if as_json:
        options.print_json(result)
        return
    options.print_cells(sheet(result, rows or "").rows, as_csv, output)
    if result.comparison is None and len(result.lines) > 1:
        result.messages.append(f"Total: {result.total}")
    options.print_notes(result.messages)
