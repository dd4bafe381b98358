"""Checking a player's own word or answer. A verdict is `best`, `other` or `wrong_letters`."""

from collections import Counter

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.request import Scramble, can_spell
from jumblesolver.jumble.puzzle.shape import letters_of


def word_verdict(scramble: Scramble, used: str) -> str:
    if scramble.check == letters_of(used):
        return "best"
    return "other" if can_spell(scramble.letters, scramble.check) else "wrong_letters"


def may_fill_blank(scramble: Scramble, unknown: Counter[str] | None) -> bool:
    """A scramble with no letters can be checked only by the letters that the answer lacks."""
    if len(scramble.check) < max(scramble.circles, default=0):
        return False
    return unknown is None or Counter(circled(scramble.check, scramble.circles)) <= unknown


def answer_verdict(attempt: str, best: str, puzzle: FinalPuzzle) -> str:
    """The player may type the given words or leave them out."""
    shape = puzzle.shape
    if attempt in (best, shape.in_boxes(best)):
        return "best"
    letters = Counter(attempt)
    if len(attempt) == shape.length:
        letters -= Counter(letters_of(shape.template))
    fits = puzzle.pools.has("".join(letters.elements()))
    return "other" if fits and letters.total() == shape.boxes else "wrong_letters"
