"""Taking out of a finished result whatever the player's hints have not yet shown.

This is the solver's last step, so nothing that is hidden can reach a page or a reply.
"""

import re
from collections.abc import Set
from dataclasses import replace
from itertools import accumulate, pairwise

from jumblesolver.core.text import capitals
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.request import LAST_HINT, Scramble
from jumblesolver.jumble.puzzle.shape import BOX, Shape, letters_of
from jumblesolver.jumble.result import Answer, JumbleResult, Repair, WordResult

UNSURE = "We are not sure of the final answer, so the hints for it may mislead."

_LEAST_HALF = 3  # The third step shows at least this many letters, one more than the second.


def concealed(result: JumbleResult, jumble: Jumble) -> JumbleResult:
    shown = [_is_shown(scramble.hint) for scramble in jumble.scrambles]
    if jumble.hint is None and all(shown):
        return result

    def answer(found: Answer) -> Answer:
        pairs = zip(found.readings, shown, strict=True)
        return replace(found, readings=[word if is_shown else "" for word, is_shown in pairs])

    def repair(found: Repair) -> Repair:
        is_word_shown = bool(jumble.shape) or found.word is None or shown[found.word]
        return found if jumble.hint is None and is_word_shown else replace(found, answer=None)

    result = replace(
        result,
        words=list(map(_concealed_word, result.words, jumble.scrambles)),
        pools=result.pools if all(shown) else [],
        answers=list(map(answer, result.answers)),
        best=result.best and answer(result.best),
        repairs=list(map(repair, result.repairs)),
    )
    if jumble.hint is None:
        return result
    tiles = "".join(map(_tiles, result.words, jumble.scrambles)) + capitals(jumble.letters)
    result = replace(result, tiles=letters_of(tiles))
    if not jumble.shape:
        return result
    messages = result.messages
    if result.confidence in ("close", "doubtful") and not _is_shown(jumble.hint):
        messages = [UNSURE, *messages]
    result = replace(
        result,
        hint=hinted_answer(result.best.text, jumble.shape, jumble.hint) if result.best else None,
        clues=result.clues[: jumble.gentle_hints],
        more_clues=len(result.clues) > jumble.gentle_hints,
        messages=messages,
    )
    return result if _is_shown(jumble.hint) else replace(result, answers=[], best=None)


def _concealed_word(word: WordResult, scramble: Scramble) -> WordResult:
    if _is_shown(scramble.hint):
        return word
    is_earned = scramble.as_is or word.check == "best"
    shown = word.word if is_earned else hinted(word.word, [len(word.word)], scramble.hint or 0)
    return replace(word, readings=[], familiar=0, word=shown)


def _tiles(word: WordResult, scramble: Scramble) -> str:
    letters = capitals(scramble.check) if word.close else word.word
    return circled(letters, scramble.circles) if letters else ""


def _is_shown(hint: int | None) -> bool:
    return hint in (None, LAST_HINT)


def next_step(step: int, hidden: int) -> int:
    """The hint to offer next. With one letter still hidden, that is the whole solution."""
    return step + 1 if hidden > 1 else LAST_HINT


def hinted(letters: str, sizes: list[int], step: int, known: Set[int] = frozenset()) -> str:
    """What a step shows of words of these sizes: a letter, another, one word, and then all.

    Of a single word, the third step shows half. A step that would show nothing new moves on to the
    next letter or word.

    >>> [hinted("coldfeet", [4, 4], step) for step in range(5)]
    ['________', 'c_______', 'c___f___', 'coldf___', 'coldfeet']
    >>> [hinted("pigsty", [6], step) for step in range(1, 4)]
    ['p_____', 'pi____', 'pig___']
    >>> hinted("alotofwork", [1, 3, 2, 4], 3)
    'alot______'
    """
    if step >= LAST_HINT:
        return letters
    starts = list(accumulate(sizes, initial=0))
    singles = [{place} for place in range(len(letters))]
    words = [set(range(*ends)) for ends in pairwise(starts)]
    if len(words) == 1:
        words = [set(range(min(max((len(letters) + 1) // 2, _LEAST_HALF), len(letters))))]
    initials = [{start} for start in starts[1:-1]]
    shown = set(known)
    for choices in [singles, initials + singles, words + singles][:step]:
        new = next((sorted(places - shown) for places in choices if places - shown), [])
        shown.update(new[: len(letters) - len(shown) - 1])
    return "".join(letter if place in shown else BOX for place, letter in enumerate(letters))


def hinted_answer(text: str, shape: Shape, step: int) -> str:
    letters = letters_of(text)
    if shape.is_free and step:  # Where the spaces fall is part of the first hint.
        shape = Shape(re.sub(r"\w", BOX, text))
    sizes = [piece.pattern.count(BOX) for piece in shape.pieces if BOX in piece.pattern]
    known = {place for place, letter in enumerate(shape.known) if letter != BOX}
    return shape.showing(hinted(shape.in_boxes(letters), sizes, step, known))
