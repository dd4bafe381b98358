"""From a game so far to its matches, suggestions and hints."""

from dataclasses import dataclass, field

from jumblesolver.core.library import Library
from jumblesolver.core.text import counted
from jumblesolver.wordle.game import Entry, Game
from jumblesolver.wordle.openers import Openers
from jumblesolver.wordle.request import LAST_HINT, WordleRequest
from jumblesolver.wordle.strategy import (
    HARD_MODE,
    MID_GAME,
    best_guesses,
    coverage,
    expected_remaining,
)
from jumblesolver.wordle.table import Rows, Table


@dataclass
class WordleResult:
    length: int
    colours: dict[str, str]
    total: int | None = None  # None until the first hint.
    matches: list[Entry] = field(default_factory=list)
    suggestions: list[Entry] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)
    progress: float | None = None  # Set in place of suggestions that were not waited for.


def solve(request: WordleRequest, library: Library, wait: bool = True) -> WordleResult:
    game, clues = request.game, request.clues
    table = game.table(clues.length)
    answers = table.matches(clues)
    colours = {game.show(symbol): mark for symbol, mark in clues.colours().items()}
    result = WordleResult(clues.length, colours, messages=[*library.receipts])
    if not len(answers):
        result.total = 0
        result.messages.append(_no_match(game, table))
        return result

    step = LAST_HINT if request.hint is None else request.hint
    probes = table.legal_in_hard_mode(clues) if request.hard else table.probes
    guesses: list[int] = []
    if step >= 3 and clues.colours():
        effort = HARD_MODE if request.hard else MID_GAME
        guesses = best_guesses(table, answers, probes, request.hard, request.turn, effort)
    elif step >= 3:
        openers = library.get(Openers)
        opening = (openers.finished if wait else openers.opening)(table, request.hard)
        if opening.guesses.done():
            guesses = opening.guesses.result()
        else:
            result.progress = opening.progress

    if step >= 1:
        result.total = len(answers)
    if request.hint is not None:
        result.hints = _hints(request, answers, [*guesses, *probes[:2].tolist()])[:step]
        if result.progress is not None:
            del result.hints[2:]
    if step == LAST_HINT:
        result.matches = [game.entry(table.words[row]) for row in answers[request.page]]
        result.suggestions = [_suggestion(game, table, guess, answers) for guess in guesses]
    return result


def _no_match(game: Game, table: Table) -> str:
    if not len(table.weights):
        return f"The word list has no words of {table.length} {game.unit}s."
    return f"No word fits. Check each colour, and above all those of a repeated {game.unit}."


def _suggestion(game: Game, table: Table, guess: int, answers: Rows) -> Entry:
    return game.entry(table.words[guess]) | {
        "expected": round(expected_remaining(table, guess, answers), 2),
        "possible": bool(guess in answers),
    }


def _hints(request: WordleRequest, answers: Rows, guesses: list[int]) -> list[str]:
    game, table = request.game, request.game.table(request.clues.length)
    splits, _ = coverage(table, answers)
    tried = request.clues.colours()
    untried = [
        s for s, n in table.alphabet.items() if s not in tried and table.counts[n, answers].any()
    ]
    symbol = max(untried, key=lambda s: splits[table.alphabet[s]], default="")
    other = next((table.words[guess] for guess in guesses if guess != answers[0]), "")
    return [
        f"{counted(len(answers), 'word')} still {'fits' if len(answers) == 1 else 'fit'}.",
        f"A {game.unit} worth trying: {game.show(symbol)}"
        if symbol
        else f"You have found every {game.unit} of it.",
        f"A guess worth making: {game.name(other)}" if other else "Only the answer is legal now.",
    ]
