"""From a game so far to its matches, suggestions and hints."""

from dataclasses import replace
from itertools import islice, pairwise

import numpy as np

from jumblesolver.core import limits
from jumblesolver.core.fields import Fields, takes
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.hints import Hints
from jumblesolver.wordle.openers import Openers, Rules
from jumblesolver.wordle.repairs import clues_of, find_repairs
from jumblesolver.wordle.request import LAST_HINT, IpaRequest, WordleRequest
from jumblesolver.wordle.result import (
    ColourRepair,
    Entry,
    Match,
    ReviewedGuess,
    Suggestion,
    WordleResult,
)
from jumblesolver.wordle.review import luck, skill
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
from jumblesolver.wordle.table import Rows, WordTable

_ONLY_UNUSUAL = "Only unusual words fit, so a colour may be wrong."
_TURNS_USED = "All {} turns are used, so the game is over. If yours has more, set its turns."
_FIELDS = "length turns greens yellows greys hard hint answer review no_names limit offset"
_DIGITS = 4
_AS_GOOD_AS_WON = 0.995


@takes(_FIELDS, guesses="word marks")
def solve(fields: Fields, library: Library) -> WordleResult:
    return solve_request(WordleRequest.parse(fields, library), library)


@takes(f"{_FIELDS} profile", guesses="sounds word marks")
def solve_ipa(fields: Fields, library: Library) -> WordleResult:
    return solve_request(IpaRequest.parse(fields, library), library)


def solve_request(request: WordleRequest, library: Library, wait: bool = True) -> WordleResult:
    """Without `wait`, a first guess that is not cached yet gives its `progress` instead."""
    game, clues, position = request.game, request.clues, _position(request)
    table, matches = position.table, _matches(request)
    colours = {game.show(symbol): mark for symbol, mark in clues.colours().items()}
    notes = library.notes_on(*game.word_lists)
    result = WordleResult(clues.length, colours, request.is_solved, messages=notes)
    step = LAST_HINT if request.hint is None else request.hint
    if step or not len(matches):
        result.total, result.unusual = len(matches), int(table.is_unusual[matches].sum())
    if request.is_solved:
        result.messages.append("Solved!")
    elif table.is_unusual[matches].all():
        result.messages.append(_ONLY_UNUSUAL if len(matches) else _no_match(game, table))
        result.repairs = _repairs(request, position, names_words=step == LAST_HINT)
    if request.review and (step == LAST_HINT or request.is_solved):
        with queued():
            result.review, result.progress = _review(request, library, wait)
    if not len(matches):
        return result
    if request.hint:
        result.hints = list(islice(Hints(game, clues, position, matches), request.hint))
    if step == LAST_HINT:
        result.matches = _listed(request, position, matches[request.page])
    if request.is_lost:
        result.messages.append(_TURNS_USED.format(request.turns))
    elif step == LAST_HINT:
        advice, progress = _advice(request, position, library, wait)
        result.progress = progress if result.progress is None else result.progress
        result.suggestions = [_suggestion(request, position, each) for each in advice]
        result.messages += _prospects(request, position, advice)
    return result


def every_match(request: WordleRequest) -> list[Entry]:
    words = request.game.table(request.clues.length).words
    return [request.game.entry(words[row]) for row in _matches(request)]


def _matches(request: WordleRequest) -> Rows:
    """Every word that fits: the usual ones, likeliest first, and then the others."""
    table = request.game.table(request.clues.length)
    rows = table.matches(request.clues, request.no_names)
    is_unusual = table.is_unusual[rows]
    return np.concatenate([rows[~is_unusual], rows[is_unusual]])


def _position(request: WordleRequest) -> Position:
    """Counts, chances, suggestions and the review are all about this position's answers."""
    table, clues = request.game.table(request.clues.length), request.clues
    probes = table.legal_in_hard_mode(clues) if request.hard else table.probes
    left = request.turns - len(request.guesses)
    if left < 0:
        left = limits.GUESSES  # The game is longer than we were told.
    return Position(table, table.usual(_matches(request)), probes, request.hard, left)


def _repairs(request: WordleRequest, position: Position, names_words: bool) -> list[ColourRepair]:
    if not request.guesses:
        return []
    return find_repairs(
        request.guesses,
        request.constraints,
        request.game,
        names_words,
        request.no_names,
        only_usual=len(position.answers) > 0,
    )


def _review(
    request: WordleRequest, library: Library, wait: bool
) -> tuple[list[ReviewedGuess] | None, float | None]:
    """Each guess, for as long as some word of ours fits; or else the progress on the opener."""
    game, guesses, length = request.game, request.guesses, request.clues.length
    table, rows = game.table(length).with_guesses([guess.word for guess in guesses]), []
    request = replace(request, turns=max(request.turns, len(guesses)))
    states = [
        replace(request, guesses=guesses[:turn], clues=clues_of(guesses[:turn], length, game))
        for turn in range(len(guesses) + 1)
    ]
    for guess, (state, next_state) in zip(guesses, pairwise(states), strict=True):
        before, after = _position(state), _position(next_state).answers
        if state.is_solved or not len(after):
            break
        advice, progress = _advice(state, before, library, wait)
        if progress is not None:
            return None, progress
        # The answer may turn out to be an unusual word, which was not counted before the guess.
        position = before._replace(table=table, answers=np.union1d(before.answers, after))
        own = table.words.index(guess.word)
        best = advice[0].guess if advice else own
        rows.append(
            ReviewedGuess(
                guess=game.written(guess.word),
                marks=guess.marks,
                before=len(before.answers),
                after=len(after),
                skill=round(skill(position, own, best, is_first=not state.guesses), 2),
                luck=round(luck(position, own, after), 2),
                best=game.written(table.words[best]),
            )
        )
    return rows, None


def _advice(
    request: WordleRequest, position: Position, library: Library, wait: bool
) -> tuple[list[Advice], float | None]:
    """The best guesses; or else how far the work on an opener has got."""
    if request.clues.colours():
        return best_guesses(position, HARD_MODE if request.hard else MID_GAME), None
    openers, rules = library.get(Openers), Rules(position.table, request.hard, position.left)
    opening = (openers.finished if wait else openers.opening)(rules)
    return (opening.guesses.result(), None) if opening.guesses.done() else ([], opening.progress)


def _listed(request: WordleRequest, position: Position, rows: Rows) -> list[Match]:
    table, answers = position.table, position.answers
    chances = np.zeros(len(table.weights))
    chances[answers] = table.weights[answers] / table.weights[answers].sum()
    return [
        Match(
            **vars(request.game.entry(table.words[row])),
            chance=round(float(chances[row]), _DIGITS),
            unusual=bool(table.is_unusual[row]),
        )
        for row in rows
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
    if request.is_solved or not advice or request.turn == 1:
        return []
    if request.turn > request.turns:
        return [_TURNS_USED.format(request.turns)]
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
