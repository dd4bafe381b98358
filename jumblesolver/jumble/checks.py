"""Checking a player's own word or answer."""

from collections.abc import Collection

from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.words.anagrams import key_of

VERDICTS = {
    "best": "Yes! That is our best answer too.",
    "other": "That uses the right letters, but it is not our best answer.",
    "wrong_letters": "That does not use the right letters.",
}


def verdict(attempt: str, best: str, keys: Collection[str]) -> str:
    if attempt == best:
        return "best"
    return "other" if key_of(attempt) in keys else "wrong_letters"


def answer_verdict(attempt: str, best: str, shape: Shape, pools: Collection[str]) -> str:
    """The player may type the given words or leave them out."""
    if len(attempt) == shape.boxes:
        return verdict(attempt, best and shape.in_boxes(best), pools)
    given = "".join(filter(str.isalpha, shape.template))
    return verdict(attempt, best, {key_of(pool + given) for pool in pools})
