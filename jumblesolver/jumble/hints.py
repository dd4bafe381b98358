"""Giving an answer away a little at a time, and checking a player's own."""

from collections.abc import Collection

from jumblesolver.jumble.request import LAST_HINT
from jumblesolver.jumble.shape import BOX, Shape
from jumblesolver.words.anagrams import key_of

VERDICTS = {
    "best": "Yes! That is our best answer too.",
    "other": "That uses the right letters, but it is not our best answer.",
    "wrong_letters": "That does not use the right letters.",
}


def hinted(letters: str, sizes: list[int], step: int) -> str:
    """What a step shows of words of these sizes: a letter, another, one word, and then all.

    Of a single word, the third step shows half.

    >>> [hinted("coldfeet", [4, 4], step) for step in range(5)]
    ['________', 'c_______', 'c___f___', 'coldf___', 'coldfeet']
    >>> [hinted("pigsty", [6], step) for step in range(1, 4)]
    ['p_____', 'pi____', 'pig___']
    """
    if step >= LAST_HINT:
        return letters
    second = sizes[0] if sizes[1:] else 1
    word = range(sizes[0] if sizes[1:] else max((len(letters) + 1) // 2, 3))
    shown = {place for places in [[0], [second], word][:step] for place in places}
    if len(shown) >= len(letters) > 1:  # Only the last step gives all away.
        shown.discard(len(letters) - 1)
    return "".join(letter if place in shown else BOX for place, letter in enumerate(letters))


def hinted_answer(letters: str, shape: Shape, step: int) -> str:
    sizes = [piece.pattern.count(BOX) for piece in shape.pieces if BOX in piece.pattern]
    return shape.showing(hinted(shape.in_boxes(letters), sizes, step))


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
