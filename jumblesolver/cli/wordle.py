"""The `wordle` and `ipa` commands."""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from jumblesolver.cli import options
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.wordle.phonetics import PROFILES
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import WordleResult
from jumblesolver.wordle.screenshot import read_screenshot
from jumblesolver.wordle.screenshot.result import ScreenshotResult
from jumblesolver.wordle.solver import solve_request

_game_options = options.together(
    click.argument("guesses", nargs=-1),
    click.option("--length", metavar="N", help="By default that of the guesses, or else 5."),
    click.option("--turns", metavar="N", help="How many guesses the game allows. [default: 6]"),
    click.option("--hard", is_flag=True, help="Suggest only what hard mode allows."),
    click.option("--green", multiple=True, metavar="PLACE:X", help="A green, as in 1:c."),
    click.option("--yellow", multiple=True, metavar="PLACE:XY", help="Yellows, as in 3:rt."),
    click.option("--grey", "greys", help="All the greys."),
    click.option("--answer", help="The secret word. Then the guesses need no colours."),
    click.option("--review", is_flag=True, help="Score each guess for skill and luck."),
    click.option("--no-names", is_flag=True, help="Leave out names and abbreviations."),
    options.hint,
    options.paging,
    options.as_json,
    options.words,
)


@click.command()
@_game_options
@click.option("--picture", type=options.FILE, metavar="FILE", help="Read a screenshot first.")
@options.wordle_lists
@options.pass_library
def wordle(library: Library, /, picture: Path | None, **values: Any) -> None:
    """Solve a Wordle of any length.

    Each guess carries its colours, as in CRANE:BYGBB: G is green, Y is yellow and B is grey.
    """
    read = None
    if picture:
        with options.open_input((), picture) as stream:
            read = read_screenshot(stream, library)
        options.print_notes(read.as_lines())
        values |= {"guesses": [*read.guesses, *values["guesses"]], "length": read.length}
    _play(library, WordleRequest, read=read, **values)


@click.command()
@_game_options
@click.option("--profile", help=f"Which sounds are told apart: {', '.join(PROFILES)}.")
@options.pass_library
def ipa(library: Library, /, **values: Any) -> None:
    """Solve a phonetic Wordle.

    A guess is IPA, ARPABET or an English word, with its colours: "ɹ aɪ t:GBY" or right:GBY.
    """
    _play(library, IpaRequest, **values)


def _play(
    library: Library,
    kind: type[WordleRequest],
    green: tuple[str, ...],
    yellow: tuple[str, ...],
    as_json: bool,
    read: ScreenshotResult | None = None,
    **values: object,
) -> None:
    values |= {"greens": _by_place(green), "yellows": _by_place(yellow)}
    request = kind.parse(Fields(values), library)
    result = _with_progress(lambda: solve_request(request, library, wait=False))
    if as_json:
        options.print_json(vars(result) | (vars(read) if read else {}))
        return
    for line in result.as_lines():
        click.echo(line)
    options.print_notes(result.messages)


def _with_progress(attempt: Callable[[], WordleResult]) -> WordleResult:
    layout = "Working out the first guess, once only: {percentage:3.0f}%|{bar}|"
    with tqdm(total=1, bar_format=layout, disable=None, leave=False, delay=0.5) as bar:
        while (result := attempt()).progress is not None:
            bar.update(result.progress - bar.n)
            time.sleep(0.2)
    return result


def _by_place(items: tuple[str, ...]) -> dict[str, str]:
    places = defaultdict[str, str](str)
    for item in items:
        if not (match := re.fullmatch(r"([1-9]\d?):(.+)", item)):
            raise click.UsageError(f"{item} needs a place and a symbol, as in 2:a.")
        places[match[1]] += f" {match[2]}"
    return places
