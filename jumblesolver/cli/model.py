"""The `download-model` command."""

import click
from tqdm import tqdm

from jumblesolver.cli import options
from jumblesolver.core.library import Library
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import size_of


@click.command("download-model")
@options.model
@options.pass_library
def download_model(library: Library) -> None:
    """Download the caption model, or repair it."""
    model = library.get(CaptionModel)
    if not model.ready:
        click.echo(f"Downloading {model.name} ({size_of(model.name)}) from Hugging Face.")
    with tqdm(unit="B", unit_scale=True, disable=None, leave=False) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        model.fetch(show)
    click.echo(f"{model.name} is ready, and works offline from now on.")
