"""The last step: taking out of a finished result whatever the hints still hide."""

import re
from dataclasses import replace

from jumblesolver.jumble.puzzle.request import LAST_HINT, JumbleRequest, Scramble
from jumblesolver.jumble.puzzle.shape import BOX, Shape, letters_of
from jumblesolver.jumble.result import Answer, JumbleResult, WordResult

_LEAST_HALF = 3  # Letters: one more than the step before showed.


def concealed(result: JumbleResult, request: JumbleRequest) -> JumbleResult:
    shown = [_is_shown(scramble.hint) for scramble in request.scrambles]

    def answer(found: Answer) -> Answer:
        pairs = zip(found.readings, shown, strict=True)
        return replace(found, readings=[word if is_shown else "" for word, is_shown in pairs])

    result = replace(
        result,
        words=list(map(_concealed_word, result.words, request.scrambles)),
        pools=result.pools if all(shown) else [],
        answers=list(map(answer, result.answers)),
        best=result.best and answer(result.best),
    )
    if request.hint is None or not request.shape:
        return result
    hint = hinted_answer(result.best.text, request.shape, request.hint) if result.best else None
    result = replace(result, hint=hint, repairs=[replace(r, answer=None) for r in result.repairs])
    return result if _is_shown(request.hint) else replace(result, answers=[], best=None)


def _concealed_word(word: WordResult, scramble: Scramble) -> WordResult:
    if _is_shown(scramble.hint):
        return word
    if scramble.as_is or not word.word:
        return replace(word, readings=[], familiar=0)
    shown = hinted(word.word, [len(word.word)], scramble.hint or 0)
    return replace(word, readings=[], familiar=0, word=shown)


def _is_shown(hint: int | None) -> bool:
    return hint in (None, LAST_HINT)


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
    word = range(sizes[0] if sizes[1:] else max((len(letters) + 1) // 2, _LEAST_HALF))
    shown = {place for places in [[0], [second], word][:step] for place in places}
    if len(shown) >= len(letters) > 1:  # Only the last step gives all away.
        shown.discard(len(letters) - 1)
    return "".join(letter if place in shown else BOX for place, letter in enumerate(letters))


def hinted_answer(text: str, shape: Shape, step: int) -> str:
    letters = letters_of(text)
    if shape.is_free and step:  # Where the spaces fall is part of the first hint.
        shape = Shape(re.sub(r"\w", BOX, text))
    sizes = [piece.pattern.count(BOX) for piece in shape.pieces if BOX in piece.pattern]
    return shape.showing(hinted(shape.in_boxes(letters), sizes, step))
