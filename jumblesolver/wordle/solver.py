"""From a game so far to its matches, suggestions and hints."""

from dataclasses import replace
from itertools import accumulate, islice, pairwise

import numpy as np

from jumblesolver.core import limits
from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.hints import Hints
from jumblesolver.wordle.openers import Openers, Rules
from jumblesolver.wordle.repairs import clues_of, find_repairs
from jumblesolver.wordle.request import LAST_HINT, WordleRequest
from jumblesolver.wordle.result import (
    ColourRepair,
    Entry,
    Match,
    ReviewedGuess,
    Suggestion,
    WordleResult,
)
from jumblesolver.wordle.review import luck, skill
from jumblesolver.wordle.state import GameState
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
_NEAREST = (
    "No usual word fits as our dictionary says it. These do, with one vowel said differently."
)
_TURNS_USED = "All {} turns are used, so the game is over. If yours has more, set its turns."
_DIGITS = 4
_AS_GOOD_AS_WON = 0.995


def solve(request: WordleRequest, library: Library) -> WordleResult:
    return solve_state(GameState.of(request, library), library)


def solve_state(state: GameState, library: Library, wait: bool = True) -> WordleResult:
    """Without `wait`, a first guess that is not cached yet gives its `progress` instead."""
    game, clues, position = state.game, state.clues, _position(state)
    table, matches = position.table, _matches(state)
    colours = {game.show(symbol): mark for symbol, mark in clues.colours().items()}
    notes = library.notes_on(*game.word_lists)
    result = WordleResult(clues.length, colours, state.is_solved, messages=notes)
    step = LAST_HINT if state.hint is None else state.hint
    if step or not len(matches):
        result.total, result.unusual = len(matches), int(table.is_unusual[matches].sum())
    if state.is_solved:
        result.messages.append("Solved!")
    elif table.is_unusual[matches].all():
        result.nearest = game.nearest(clues) if step == LAST_HINT else []
        why = _ONLY_UNUSUAL if len(matches) else _no_match(game, table)
        result.messages.append(_NEAREST if result.nearest else why)
        result.repairs = _repairs(state, position, names_words=step == LAST_HINT)
    if state.review and (step == LAST_HINT or state.is_solved):
        with queued():
            result.review, result.progress = _review(state, library, wait)
    if not len(matches):
        return result
    if state.hint:
        result.hints = list(islice(Hints(game, clues, position, matches), state.hint))
    if step == LAST_HINT:
        result.matches = _listed(state, position, matches[state.page])
    if state.is_lost:
        result.messages.append(_TURNS_USED.format(state.turns))
    elif step == LAST_HINT:
        advice, progress = _advice(state, position, library, wait)
        result.progress = progress if result.progress is None else result.progress
        result.suggestions = [_suggestion(state, position, each) for each in advice]
        result.messages += _prospects(state, position, advice)
    return result


def every_match(state: GameState) -> list[Entry]:
    words = state.game.table(state.clues.length).words
    return [state.game.entry(words[row]) for row in _matches(state)]


def _matches(state: GameState) -> Rows:
    """Every word that fits: the usual ones, likeliest first, and then the others."""
    table = state.game.table(state.clues.length)
    rows = table.matches(state.clues, state.no_names)
    is_unusual = table.is_unusual[rows]
    return np.concatenate([rows[~is_unusual], rows[is_unusual]])


def _position(state: GameState) -> Position:
    """Counts, chances, suggestions and the review are all about this position's answers."""
    table, clues = state.game.table(state.clues.length), state.clues
    probes = table.legal_in_hard_mode(clues) if state.hard else table.probes
    left = state.turns - len(state.guesses)
    if left < 0:
        left = limits.GUESSES  # The game is longer than we were told.
    return Position(table, table.usual(_matches(state)), probes, state.hard, left)


def _repairs(state: GameState, position: Position, names_words: bool) -> list[ColourRepair]:
    if not state.guesses:
        return []
    return find_repairs(
        state.guesses,
        state.constraints,
        state.game,
        names_words,
        state.no_names,
        only_usual=len(position.answers) > 0,
    )


def _review(
    state: GameState, library: Library, wait: bool
) -> tuple[list[ReviewedGuess] | None, float | None]:
    """Each guess, for as long as some word of ours fits; or else the progress on the opener."""
    game, guesses, length = state.game, state.guesses, state.clues.length
    table, rows = game.table(length).with_guesses([guess.word for guess in guesses]), []
    state = replace(state, turns=max(state.turns, len(guesses)))
    states = [
        replace(state, guesses=guesses[:turn], clues=clues_of(guesses[:turn], length, game))
        for turn in range(len(guesses) + 1)
    ]
    # Unusual words are counted only once no others fit, but they were among those left all along.
    counts = [*accumulate((len(_position(each).answers) for each in reversed(states)), max)][::-1]
    for turn, (state, next_state) in enumerate(pairwise(states)):
        before, after = _position(state), _position(next_state).answers
        if state.is_solved or not len(after):
            break
        advice, progress = _advice(state, before, library, wait)
        if progress is not None:
            return None, progress
        # The answer may turn out to be an unusual word, which was not counted before the guess.
        position = before._replace(table=table, answers=np.union1d(before.answers, after))
        guess = guesses[turn]
        own = table.words.index(guess.word)
        best = advice[0].guess if advice else own
        rows.append(
            ReviewedGuess(
                guess=game.written(guess.word),
                marks=guess.marks,
                before=counts[turn],
                after=counts[turn + 1],
                skill=round(skill(position, own, best, is_first=not state.guesses), 2),
                luck=round(luck(position, own, after), 2),
                best=game.written(table.words[best]),
            )
        )
    return rows, None


def _advice(
    state: GameState, position: Position, library: Library, wait: bool
) -> tuple[list[Advice], float | None]:
    """The best guesses; or else how far the work on an opener has got."""
    if state.clues.colours():
        return best_guesses(position, HARD_MODE if state.hard else MID_GAME), None
    openers, rules = library.get(Openers), Rules(position.table, state.hard, position.left)
    opening = (openers.finished if wait else openers.opening)(rules)
    return (opening.guesses.result(), None) if opening.guesses.done() else ([], opening.progress)


def _listed(state: GameState, position: Position, rows: Rows) -> list[Match]:
    table, answers = position.table, position.answers
    chances = np.zeros(len(table.weights))
    chances[answers] = table.weights[answers] / table.weights[answers].sum()
    return [
        Match(
            **vars(state.game.entry(table.words[row])),
            chance=round(float(chances[row]), _DIGITS),
            unusual=bool(table.is_unusual[row]),
        )
        for row in rows
    ]


def _suggestion(state: GameState, position: Position, advice: Advice) -> Suggestion:
    table, answers = position.table, position.answers
    return Suggestion(
        **vars(state.game.entry(table.words[advice.guess])),
        guesses=round(state.turn - 1 + advice.guesses, 2),
        win=round(advice.win, 2),
        expected=round(expected_remaining(table, advice.guess, answers), 2),
        possible=bool(advice.guess in answers),
    )


def _prospects(state: GameState, position: Position, advice: list[Advice]) -> list[str]:
    if state.is_solved or not advice or state.turn == 1:
        return []
    if state.turn > state.turns:
        return [_TURNS_USED.format(state.turns)]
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
