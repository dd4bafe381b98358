"""The `jumble` command, and `download-model`, which fetches the language model."""

from pathlib import Path

import click

from jumblesolver.cli import command, flags
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked, fields_of
from jumblesolver.jumble.photo import read_picture
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.puzzle.request import JumbleRequest, split_scrambles
from jumblesolver.jumble.solver import solve
from jumblesolver.tables.layout import WithColumn
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import ModelError, size_of


@click.command(cls=command.ToolCommand)
@click.argument("scrambles", nargs=-1)
@flags.of(JumbleRequest, "words")
@click.option("--picture", type=flags.FILE, metavar="FILE", help="Read the puzzle from a photo.")
@click.option("-f", "--file", type=flags.FILE, metavar="FILE", help="Unscramble a column.")
@click.option(
    "--take",
    type=click.Choice(["extra", "missing", "index"]),
    help="The letter to take from each row.",
)
@flags.of(WithColumn)
@flags.csv_output
@flags.as_json
@flags.words
@flags.stop_words
@flags.model
@flags.pass_library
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
    of_column = {name: fields.pop(name) for name in [*fields_of(WithColumn), "take"]}
    if file:
        flags.refuse_together("file", "picture")
        flags.note_ignored(" ".join([*fields_of(JumbleRequest), "model"]), "for a column")
        of_column["text"] = command.read_input(scrambles, file, library)
        _column(of_column, library, as_json, as_csv, output)
        return
    flags.note_ignored(" ".join(of_column), "with no --file given")
    if as_csv or output:
        raise click.UsageError("--csv and -o are for a column of scrambles, given with --file.")
    fields["words"] = [part for typed in scrambles for part in split_scrambles(typed)]
    fields["repairs"] = fields["repairs"] or not as_json
    if read := _read(picture, library) if picture else None:
        fields |= {name: value for name, value in read.puzzle.items() if not fields[name]}
    request = checked(JumbleRequest, fields)
    if not request.shape:
        for_the_answer = "caption known keep spare puns clues check effort limit offset"
        flags.note_ignored(for_the_answer, "with no --shape given")
    elif request.hint is None:
        flags.note_ignored("clues", "with no --hint given")
    result = solve(request, library)
    if as_json:
        command.print_json(result.to_dict() | (read.to_dict() if read else {}))
        return
    click.echo("\n".join(result.as_lines(first_rank=request.offset + 1)))
    command.print_notes([*filter(None, (word.message for word in result.words)), *result.messages])


def _column(
    fields: dict[str, object], library: Library, as_json: bool, as_csv: bool, output: Path | None
) -> None:
    from jumblesolver.anagrams.column import ColumnRequest, solve_column

    column = solve_column(checked(ColumnRequest, fields), library)
    if as_json:
        command.print_json(column)
    else:
        command.print_cells(column.cells(), as_csv, output)
        command.print_notes([*column.messages, *(f"It spells: {t}" for t in column.spelled[:1])])


def _read(path: Path, library: Library) -> PictureResult:
    """Also print what was read, as arguments that the user can correct and run again."""
    with command.open_input((), path) as stream:
        read = read_picture(stream, library)
    command.print_notes(read.as_lines())
    return read


@click.command("download-model", cls=command.ToolCommand)
@flags.model
@flags.pass_library
def download_model(library: Library) -> None:
    """Download the language model, or repair it."""
    from tqdm import tqdm

    model = library.get(CaptionModel)
    if not model.ready:
        click.echo(f"Downloading {model.name} ({size_of(model.name)}) from Hugging Face.")
    with tqdm(unit="B", unit_scale=True, disable=None, leave=False) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        try:
            model.fetch(show)
        except ModelError as error:
            raise click.ClickException(str(error)) from None
    click.echo(f"{model.name} is ready, and works offline from now on.")
