"""The `scrabble` command."""

from pathlib import Path

import click

from jumblesolver.cli import command, flags
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked, fields_of
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.scrabble.scorer import solve
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.scrabble.sheet import ROWS, sheet
from jumblesolver.tables.files import read_file
from jumblesolver.tables.layout import WithTable


@click.command(cls=command.ToolCommand)
@flags.text_input
@click.option("--rubric", type=flags.FILE, metavar="FILE", help="Tile values of your own.")
@flags.of(ScrabbleRequest, "text", "rubric")
@click.option("--rows", type=click.Choice(ROWS), help="What each row of the result is for.")
@click.option("--languages", is_flag=True, help="List the tile sets, and exit.")
@flags.csv_output
@flags.as_json
@flags.encoding
@flags.pass_library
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
        flags.refuse_together("languages", "as_json")
        flags.note_ignored(" ".join([*fields_of(ScrabbleRequest), "file", "rows"]), "for a list")
        sets = library.get(tile_sets).values()
        command.print_cells(([s.code, s.language, s.edition] for s in sets), as_csv, output)
        return
    fields["text"] = command.read_input(text, file, library)
    if rubric:
        fields["rubric"] = read_file(rubric, "rubric", library.encoding)
        flags.note_ignored("language", "since your own tiles take its place")
    else:
        flags.note_ignored(" ".join(fields_of(WithTable)), "with no --rubric given")
    result = solve(checked(ScrabbleRequest, fields), library)
    if result.comparison is None:
        flags.note_ignored("sort", "with no --compare given")
    if as_json:
        flags.note_ignored("rows", "for JSON")
        command.print_json(result)
        return
    command.print_cells(sheet(result, rows or "").rows, as_csv, output)
    if result.comparison is None and len(result.lines) > 1:
        result.messages.append(f"Total: {result.total}")
    command.print_notes(result.messages)
