"""The `make` command."""

from pathlib import Path

import click

from jumblesolver.cli import command, flags
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked
from jumblesolver.maker import solver
from jumblesolver.maker.request import MakeRequest


@click.command(cls=command.ToolCommand)
@click.argument("answer", nargs=-1)
@flags.of(MakeRequest, "answer")
@click.option("--svg", type=flags.FILE, metavar="FILE", help="Write the sheet to print.")
@flags.as_json
@flags.words
@flags.stop_words
@flags.pass_library
def make(
    library: Library, /, answer: tuple[str, ...], svg: Path | None, as_json: bool, **fields: object
) -> None:
    """Make a Jumble from its answer, your own words, or both.

    Words in [brackets] are given free.
    """
    result = solver.make(checked(MakeRequest, fields | {"answer": " ".join(answer)}), library)
    if svg:
        svg.write_text(result.svg(), "utf-8")
    else:
        flags.note_ignored("word_bank first_letters small_letters frame", "with no --svg to print")
    if as_json:
        command.print_json(result)
        return
    click.echo("\n".join(result.as_lines()))
    command.print_notes(result.messages)
