"""Play every game of an answer list, always taking the first suggestion.

    python benchmarks/wordle.py ANSWERS [--guesses FILE | --accepted FILE] [--hard]
    python benchmarks/wordle.py ANSWERS --review
    python benchmarks/wordle.py --ipa
    python benchmarks/wordle.py --lengths
    python benchmarks/wordle.py --heardle TARGETS.tsv

With --guesses the solver is given both lists. Without, it knows only the shipped words.
"""

import argparse
import os
import tempfile
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

from measure import Stopwatch, peak_megabytes

from jumblesolver.api import solve_wordle
from jumblesolver.core.library import Library
from jumblesolver.wordle.clues import Clues, Guess, marks_of
from jumblesolver.wordle.game import Game
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.request import USUAL_TURNS, WordleRequest
from jumblesolver.wordle.solver import solve_state
from jumblesolver.wordle.sounds import SoundGame
from jumblesolver.wordle.state import GameState
from jumblesolver.words.lexicon.wordfile import read_words

NEVER_WON = 10
IPA_GAMES = 2_315
REVIEWS = 40


class Player:
    """Games with the same marks so far share a position, which is solved and timed once."""

    def __init__(self, library: Library, game: Game, length: int, hard: bool) -> None:
        self.library, self.game, self.length, self.hard = library, game, length, hard
        self.opening, self.suggesting, self.filtering = Stopwatch(), Stopwatch(), Stopwatch()
        self.table = game.table(length)
        self.suggested: set[str] = set()
        self.words = {game.entry(word).name: word for word in self.table.words}

    def next_guess(self, history: list[tuple[str, str]]) -> str | None:
        clues = Clues(self.length)
        for guess, marks in history:
            clues.add_guess(guess, marks)
        with self.filtering:
            self.table.matches(clues)
        request = replace(
            GameState.of(WordleRequest(hard=self.hard), self.library),
            game=self.game,
            clues=clues,
            guesses=[Guess(number, *row) for number, row in enumerate(history, 1)],
        )
        with self.suggesting if history else self.opening:
            result = solve_state(request, self.library)
        self.suggested |= {suggestion.name for suggestion in result.suggestions[:1]}
        choices = result.suggestions or result.matches  # A crude word is listed, but not suggested.
        return self.words[choices[0].name] if choices else None

    def play(self, answers: list[str], history: list[tuple[str, str]]) -> dict[str, int]:
        guess = self.next_guess(history) if len(history) < NEVER_WON else None
        if guess is None:
            return dict.fromkeys(answers, NEVER_WON)
        turns, groups = {}, defaultdict(list)
        for answer in answers:
            groups[marks_of(guess, answer)].append(answer)
        if groups.pop("G" * self.length, None):
            turns[guess] = len(history) + 1
        for marks, group in groups.items():
            turns |= self.play(group, [*history, (guess, marks)])
        return turns

    def report(self, answers: list[str]) -> None:
        turns = self.play(answers, [])
        lost = {self.game.name(word): count for word, count in turns.items() if count > USUAL_TURNS}
        print(
            f"length {self.length}, {len(turns)} games, mean {sum(turns.values()) / len(turns):.4f}"
        )
        print(
            f"  opener {self.game.name(self.next_guess([]) or '')} in {self.opening.times[0]:.1f} s"
        )
        print(f"  guesses {sorted(Counter(turns.values()).items())}; over six: {lost}")
        print(f"  suggestion: {self.suggesting}\n  filter: {self.filtering}")
        print(f"  peak memory {peak_megabytes()} MB", flush=True)


def report_words(player: Player, answers: list[str], accepted: set[str]) -> None:
    table, refused = player.table, sorted(player.suggested - accepted)
    usual = {word for word, odd in zip(table.words, table.is_unusual, strict=True) if not odd}
    unusual = sorted(set(answers) - usual)
    print(f"  suggested first: {len(player.suggested)} words; the game refuses {refused}")
    print(f"  unusual answers: {unusual}")


def time_reviews(answers: list[str]) -> None:
    """Games of a player who guesses, at random, any answer that still fits."""
    clock, chance = Stopwatch(), Random(0)
    solve_wordle()  # The opener is worked out once, and kept.
    for answer in chance.sample(answers, REVIEWS):
        left, guesses = answers, list[str]()
        while answer not in guesses:
            guesses.append(guess := chance.choice(left))
            left = [word for word in left if marks_of(guess, word) == marks_of(guess, answer)]
        with clock:
            assert solve_wordle(guesses, answer=answer, review=True).review
    print(f"a review: {clock}")


def unmatched(targets: Path) -> list[str]:
    """Each line has a word, a tab and its ARPABET."""
    game, missed = Library().get(SoundGame, "heardle"), []
    for word, arpabet in (line.split("\t") for line in targets.read_text("utf-8").splitlines()):
        sounds = game.read_symbols(arpabet, "sounds")
        table = game.table(len(sounds))
        if sounds not in table.words[: len(table.weights)] or word not in game.spellings(sounds):
            missed.append(word)
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("--guesses", type=Path)
    parser.add_argument("--accepted", type=Path, help="judge the suggestions by these guesses")
    parser.add_argument("--hard", action="store_true")
    parser.add_argument("--ipa", action="store_true", help="the likeliest five-sound words")
    parser.add_argument("--lengths", action="store_true", help="40 games at each of many lengths")
    parser.add_argument("--review", action="store_true", help="time the review of some games")
    parser.add_argument("--heardle", type=Path, help="count the targets that cannot match")
    options = parser.parse_args()
    if options.heardle:
        print(f"Heardle's targets that cannot match: {unmatched(options.heardle)}")
        return
    if options.review:
        time_reviews(options.answers.read_text().lower().split())
        return
    library = Library(
        wordle_answers=options.guesses and options.answers, wordle_guesses=options.guesses
    )
    game = library.get(SoundGame, "general") if options.ipa else library.get(LetterGame)
    for length in (2, 3, 4, 6, 7, 8, 9, 10, 12, 15, 20) if options.lengths else (5,):
        player = Player(library, game, length, options.hard)
        likeliest = player.table.words[: min(IPA_GAMES, len(player.table.weights))]
        if options.lengths:
            player.report(likeliest[:: max(len(likeliest) // 40, 1)][:40])
        elif options.ipa:
            player.report(likeliest)
        else:
            player.report(answers := read_words(library, options.answers, "answers"))
            if options.accepted:
                report_words(player, answers, set(read_words(library, options.accepted, "guesses")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUMBLESOLVER_CACHE"] = folder
        main()
