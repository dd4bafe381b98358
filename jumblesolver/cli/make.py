"""The `make` command."""

from pathlib import Path

import click

from jumblesolver.cli import options
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.maker import solver
from jumblesolver.maker.levels import LEVELS


@click.command()
@click.argument("answer", nargs=-1)
@click.option("--caption", help="The joke or riddle that the answer finishes.")
@click.option("--title", help="The sheet's heading.")
@click.option("--count", metavar="N", help="How many scrambles.")
@click.option("--level", help=f"One of: {', '.join(LEVELS)}. [default: daily]")
@click.option("--words", help="Your own words, such as a spelling list.")
@click.option("--leave-out", help="Words not to use.")
@click.option("--seed", metavar="N", help="The same seed gives the same puzzle.")
@click.option("--word-bank", is_flag=True, help="List the words on the sheet.")
@click.option("--first-letters", is_flag=True, help="Fill in each word's first letter.")
@click.option("--small-letters", is_flag=True, help="Print the sheet in lower case.")
@click.option("--svg", type=options.FILE, metavar="FILE", help="Write the sheet to print.")
@options.as_json
@options.words
@options.stop_words
@options.pass_library
def make(
    library: Library, /, answer: tuple[str, ...], svg: Path | None, as_json: bool, **fields: object
) -> None:
    """Make a Jumble from its answer, your own words, or both.

    Words in [brackets] are given free.
    """
    result = solver.make(Fields({**fields, "answer": " ".join(answer)}), library)
    if svg:
        svg.write_text(result.svg(), "utf-8")
    if as_json:
        options.print_json(result)
        return
    click.echo("\n".join(result.as_lines()))
    options.print_notes(result.messages)
