"""The `wordle` and `ipa` commands."""

import re
import time
from collections.abc import Callable, Iterator
from typing import Any

import click
from tqdm import tqdm

from jumblesolver.cli import options
from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import counted
from jumblesolver.wordle.game import Entry, Game
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.phonetics import PROFILES
from jumblesolver.wordle.request import WordleRequest, with_squares_as_marks
from jumblesolver.wordle.solver import LIKELY_MATCH, WordleResult, solve
from jumblesolver.wordle.sounds import sound_game

_game_options = options.together(
    click.argument("guesses", nargs=-1),
    click.option("--length", metavar="N", help="By default that of the guesses, or else 5."),
    click.option("--turns", metavar="N", help="How many guesses the game allows. [default: 6]"),
    click.option("--hard", is_flag=True, help="Suggest only what hard mode allows."),
    click.option("--green", multiple=True, metavar="PLACE:X", help="A green, as in 1:c."),
    click.option("--yellow", multiple=True, metavar="PLACE:XY", help="Yellows, as in 3:rt."),
    click.option("--grey", "greys", help="All the greys."),
    options.hint,
    options.paging,
    options.as_json,
    options.words,
)


@click.command()
@_game_options
@options.wordle_lists
@options.pass_library
def wordle(library: Library, /, **values: Any) -> None:
    """Solve a Wordle of any length.

    Each guess carries its colours, as in CRANE:BYGBB: G is green, Y is yellow and B is grey.
    """
    _play(library, library.get(LetterGame), **values)


@click.command()
@_game_options
@click.option("--profile", help=f"Which sounds are told apart: {', '.join(PROFILES)}.")
@options.pass_library
def ipa(library: Library, /, **values: Any) -> None:
    """Solve a phonetic Wordle.

    A guess is IPA, ARPABET or an English word, with its colours: "ɹ aɪ t:GBY" or right:GBY.
    """
    _play(library, sound_game(Fields(values), library), **values)


def _play(
    library: Library,
    game: Game,
    guesses: tuple[str, ...],
    green: tuple[str, ...],
    yellow: tuple[str, ...],
    as_json: bool,
    **values: object,
) -> None:
    rows = [with_squares_as_marks(guess).rpartition(":") for guess in guesses]
    if not all(colon for _, colon, _ in rows):
        raise click.UsageError("Give each guess with its colours, as in CRANE:BYGBB.")
    values["guesses"] = [{**game.guess_fields(typed), "marks": marks} for typed, _, marks in rows]
    values |= {"greens": _by_place(green), "yellows": _by_place(yellow)}
    request = WordleRequest.parse(Fields(values), game)
    result = _with_progress(lambda: solve(request, library, wait=False))
    if as_json:
        options.print_json(result)
        return
    for line in _lines(result):
        click.echo(line)
    options.print_notes(result.messages)


def _with_progress(attempt: Callable[[], WordleResult]) -> WordleResult:
    layout = "Working out the first guess, once only: {percentage:3.0f}%|{bar}|"
    with tqdm(total=1, bar_format=layout, disable=None, leave=False, delay=0.5) as bar:
        while (result := attempt()).progress is not None:
            bar.update(result.progress - bar.n)
            time.sleep(0.2)
    return result


def _by_place(items: tuple[str, ...]) -> list[str]:
    places = [""] * limits.WORDLE_LENGTH
    for item in items:
        match = re.fullmatch(r"([1-9]\d?):(.+)", item)
        if not match or int(match[1]) > len(places):
            raise click.UsageError(f"{item} needs a place and a symbol, as in 2:a.")
        places[int(match[1]) - 1] += f" {match[2]}"
    return places


def _lines(result: WordleResult) -> Iterator[str]:
    yield from result.hints
    if result.suggestions:
        yield "Best guesses, with the guesses expected in all:"
    for entry in result.suggestions:
        risk = f"  wins {entry['win']:.0%}" if entry["win"] < 1 else ""
        probe = "" if entry["possible"] else "  (probe)"
        yield f"  {_name(entry)}  {entry['guesses']:.2f}{risk}{probe}"
    if result.matches:
        yield f"{counted(result.total or 0, 'match', 'matches')}, likeliest first:"
    for entry in result.matches:
        chance = f"  {entry['chance']:.0%}" if LIKELY_MATCH <= entry["chance"] < 1 else ""
        yield f"  {_name(entry)}{chance}{'  (unusual)' if entry['unusual'] else ''}"


def _name(entry: Entry) -> str:
    return entry["word"] if "word" in entry else f"/{entry['ipa']}/ {', '.join(entry['spellings'])}"
