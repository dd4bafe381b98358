"""The `jumble` command."""

from pathlib import Path

import click

from jumblesolver.anagrams.column import solve_column
from jumblesolver.cli import options
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.puzzle.request import split_scrambles
from jumblesolver.jumble.solver import solve
from jumblesolver.tables.files import Text


@click.command()
@click.argument("scrambles", nargs=-1)
@click.option("--shape", help='The final answer\'s boxes, as in "11 THE 4"; "*" for any words.')
@click.option("--caption", help="The cartoon's caption.")
@click.option("--letters", help="Letters for the answer that come from no scramble.")
@click.option("--known", help='Letters in order, with ? for the rest. With "*", [AEIOU] is a set.')
@click.option("--leave-out", help="Words to leave out of this puzzle.")
@click.option("--keep", help="Words that the answer has to contain, in any place.")
@click.option("--crude", is_flag=True, help="Rank crude words like any others.")
@click.option("--check", help="Your own final answer, to be checked.")
@click.option("--effort", metavar="N", help="From 1 to 3: how long a huge answer is searched.")
@click.option("--puns", help="Where to listen for them: anywhere (the default) or quoted.")
@click.option("--spare", is_flag=True, help='Allow more letters than boxes. With "*", list words.')
@click.option("--picture", type=options.FILE, metavar="FILE", help="Read the puzzle from a photo.")
@click.option("-f", "--file", type=options.FILE, metavar="FILE", help="Unscramble a column.")
@options.csv_output
@options.hint
@click.option(
    "--clues", metavar="N", help="With --hint: up to N gentle hints, which show no letter."
)
@options.paging
@options.as_json
@options.words
@options.stop_words
@options.model
@options.pass_library
def jumble(
    library: Library,
    /,
    scrambles: tuple[str, ...],
    picture: Path | None,
    file: Path | None,
    as_csv: bool,
    output: Path | None,
    as_json: bool,
    **fields: object,
) -> None:
    """Solve a Jumble.

    Each scramble carries its circles, as in DFLIED:5,6. A word that is already solved starts with
    an equals sign: =FIELDS:5,6. A letter that is not known is ?. Whatever you give overrules what
    is read from a picture.
    """
    if file:
        _column(options.read_text(scrambles, file, library), library, as_json, as_csv, output)
        return
    words = [part for typed in scrambles for part in split_scrambles(typed)]
    values = {**fields, "words": words, "repairs": not as_json}
    if read := _read(picture, library) if picture else None:
        values |= {name: value for name, value in read.puzzle.items() if not values[name]}
    result = solve(Fields(values), library)
    if as_json:
        options.print_json(vars(result) | (read.json_fields() if read else {}))
        return
    click.echo("\n".join(result.as_lines(first_rank=Fields(values).page().start + 1)))
    options.print_notes([*filter(None, (word.message for word in result.words)), *result.messages])


def _column(read: Text, library: Library, as_json: bool, as_csv: bool, output: Path | None) -> None:
    column = solve_column(Fields({"text": read.text}), library)
    column.messages += read.notes
    if as_json:
        options.print_json(column)
    else:
        options.print_cells(column.cells(), as_csv, output)
        options.print_notes(column.messages)


def _read(path: Path, library: Library) -> PictureResult:
    """Also print what was read, as arguments that the user can correct and run again."""
    with options.open_input((), path) as stream:
        read = read_picture(stream, library)
    options.print_notes(read.as_lines())
    return read
