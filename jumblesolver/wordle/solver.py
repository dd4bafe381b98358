"""From a game so far to its matches, suggestions and hints."""

from itertools import islice

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.hints import Hints
from jumblesolver.wordle.openers import Openers, Rules
from jumblesolver.wordle.request import LAST_HINT, IpaRequest, WordleRequest
from jumblesolver.wordle.result import Entry, Match, Suggestion, WordleResult
from jumblesolver.wordle.strategy import (
    HARD_MODE,
    LATE,
    MID_GAME,
    Advice,
    Position,
    best_guesses,
    expected_remaining,
    losses,
)
from jumblesolver.wordle.table import WordTable

_DIGITS = 4
_AS_GOOD_AS_WON = 0.995


def solve(fields: Fields, library: Library) -> WordleResult:
    return solve_request(WordleRequest.parse(fields, library), library)


def solve_ipa(fields: Fields, library: Library) -> WordleResult:
    return solve_request(IpaRequest.parse(fields, library), library)


def solve_request(request: WordleRequest, library: Library, wait: bool = True) -> WordleResult:
    """Without `wait`, a first guess that is not cached yet gives its `progress` instead."""
    game, clues, position = request.game, request.clues, _position(request)
    table, answers = position.table, position.answers
    colours = {game.show(symbol): mark for symbol, mark in clues.colours().items()}
    result = WordleResult(
        clues.length, colours, bool(request.solution), messages=[*library.list_notes]
    )
    step = LAST_HINT if request.hint is None else request.hint
    if step or not len(answers):
        result.total, result.unusual = len(answers), int(table.is_unusual[answers].sum())
    if request.solution:
        result.messages.append("Solved!")
    elif not len(answers):
        result.messages.append(_no_match(game, table))
    if not len(answers):
        return result
    result.hints = list(islice(Hints(game, clues, position), request.hint)) if request.hint else []
    if step == LAST_HINT:
        advice, result.progress = _advice(request, position, library, wait)
        result.matches = _matches(request, position)
        result.suggestions = [_suggestion(request, position, each) for each in advice]
        result.messages += _prospects(request, position, advice)
    return result


def every_match(request: WordleRequest) -> list[Entry]:
    table = request.game.table(request.clues.length)
    return [request.game.entry(table.words[row]) for row in table.matches(request.clues)]


def _position(request: WordleRequest) -> Position:
    """Someone who plays on past the last turn is taken to have all the time that they need."""
    table, clues = request.game.table(request.clues.length), request.clues
    probes = table.legal_in_hard_mode(clues) if request.hard else table.probes
    left = request.turns - request.turn + 1
    return Position(
        table, table.matches(clues), probes, request.hard, left if left > 0 else limits.GUESSES
    )


def _advice(
    request: WordleRequest, position: Position, library: Library, wait: bool
) -> tuple[list[Advice], float | None]:
    """The best guesses; or else how far the work on an opener has got."""
    if request.clues.colours():
        return best_guesses(position, HARD_MODE if request.hard else MID_GAME), None
    openers, rules = library.get(Openers), Rules(position.table, request.hard, position.left)
    opening = (openers.finished if wait else openers.opening)(rules)
    return (opening.guesses.result(), None) if opening.guesses.done() else ([], opening.progress)


def _matches(request: WordleRequest, position: Position) -> list[Match]:
    table, answers = position.table, position.answers
    whole = table.weights[answers].sum()
    return [
        Match(
            **vars(request.game.entry(table.words[row])),
            chance=round(float(table.weights[row] / whole), _DIGITS),
            unusual=bool(table.is_unusual[row]),
        )
        for row in answers[request.page]
    ]


def _suggestion(request: WordleRequest, position: Position, advice: Advice) -> Suggestion:
    table, answers = position.table, position.answers
    return Suggestion(
        **vars(request.game.entry(table.words[advice.guess])),
        guesses=round(request.turn - 1 + advice.guesses, 2),
        win=round(advice.win, 2),
        expected=round(expected_remaining(table, advice.guess, answers), 2),
        possible=bool(advice.guess in answers),
    )


def _prospects(request: WordleRequest, position: Position, advice: list[Advice]) -> list[str]:
    if request.solution or not advice or request.turn == 1:
        return []
    if request.turn > request.turns:
        return [f"All {request.turns} turns are used. If your game has more, set its turns."]
    if advice[0].win < _AS_GOOD_AS_WON:
        chance = f"With the best play, its chance is about {advice[0].win:.0%}."
        return [f"A win is no longer certain. {chance}"]
    if position.left <= LATE and losses(position, advice[0].guess):
        return ["A win is no longer certain, but only a rare word can beat you."]
    return []


def _no_match(game: Game, table: WordTable) -> str:
    if not len(table.weights):
        return f"The word list has no words of {table.length} {game.unit}s."
    return f"No word fits. Check each colour, and above all those of a repeated {game.unit}."
