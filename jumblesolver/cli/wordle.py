"""The `wordle` and `ipa` commands."""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from jumblesolver.cli import command, flags
from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import WordleResult
from jumblesolver.wordle.screenshot import read_screenshot
from jumblesolver.wordle.screenshot.result import ScreenshotResult
from jumblesolver.wordle.solver import solve_state
from jumblesolver.wordle.state import GameState


def _game_flags(declaration: type[WordleRequest]) -> flags.Decorator:
    return flags.together(
        click.argument("guesses", nargs=-1),
        click.option("--green", multiple=True, metavar="PLACE:X", help="A green, as in 1:c."),
        click.option("--yellow", multiple=True, metavar="PLACE:XY", help="Yellows, as in 3:rt."),
        flags.of(declaration, "guesses", "greens", "yellows"),
        flags.as_json,
        flags.words,
    )


@click.command(cls=command.ToolCommand)
@_game_flags(WordleRequest)
@click.option("--picture", type=flags.FILE, metavar="FILE", help="Read a screenshot first.")
@flags.wordle_lists
@flags.pass_library
def wordle(library: Library, /, picture: Path | None, **values: Any) -> None:
    """Solve a Wordle of any length.

    Each guess carries its colours, as in CRANE:BYGBB: G is green, Y is yellow and B is grey.
    """
    read = None
    if picture:
        with command.open_input((), picture) as stream:
            read = read_screenshot(stream, library)
        command.print_notes(read.as_lines())
        values["guesses"] = [*read.guesses, *values["guesses"]]
        values["length"] = values["length"] or read.length
    _play(library, WordleRequest, read=read, **values)


@click.command(cls=command.ToolCommand)
@_game_flags(IpaRequest)
@flags.pass_library
def ipa(library: Library, /, **values: Any) -> None:
    """Solve a phonetic Wordle.

    A guess is IPA, ARPABET or an English word, with its colours: "ɹ aɪ t:GBY" or right:GBY.
    """
    _play(library, IpaRequest, **values)


def _play(
    library: Library,
    declaration: type[WordleRequest],
    green: tuple[str, ...],
    yellow: tuple[str, ...],
    as_json: bool,
    read: ScreenshotResult | None = None,
    **values: object,
) -> None:
    values |= {"greens": _by_place(green), "yellows": _by_place(yellow)}
    state = GameState.of(checked(declaration, values), library)
    result = _with_progress(lambda: solve_state(state, library, wait=False))
    if as_json:
        command.print_json(result.to_dict() | (read.to_dict() if read else {}))
        return
    for line in result.as_lines():
        click.echo(line)
    command.print_notes(result.messages)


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
