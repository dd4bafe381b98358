"""Gentle hints: true things about an answer that give away none of its letters.

A hint is given only if it is itself likely, counting every hypothesis and "not found".
"""

from collections.abc import Callable, Iterator

from jumblesolver.jumble.judge.chance import Shortlist, chance_that
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.judge.explanation import is_true_pun
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.shape import Shape, letters_of

_LEAST_CHANCE = 0.85
# A pun that we cannot hear looks like an odd plain phrase. So "no pun" is said only of a known
# phrase, or of one whose words are this likely, in nats for each letter.
_FLUENT = -1.45


def gentle_hints(shortlist: Shortlist, shape: Shape) -> Iterator[str]:
    def is_likely(claim: Callable[[Candidate], object]) -> bool:
        return chance_that(claim, shortlist) >= _LEAST_CHANCE

    is_pun = is_likely(is_true_pun)
    if is_pun and is_likely(lambda c: c.hypothesis.invented):
        yield "It is a pun, with a made-up spelling that has a real word inside it."
    elif is_pun:
        yield "It is a pun: part of it sounds like something else."
    elif not shape.has_quotes and is_likely(_is_plain):
        yield "Every word of it has its ordinary spelling."
    if is_pun and not shape.has_quotes and len(shape.chains) > 1:
        word = _punning_word(shortlist.candidates[0].hypothesis, shape)
        if word and is_likely(lambda c: _punning_word(c.hypothesis, shape) == word):
            yield f"The pun begins in word {word}."
    if is_likely(lambda c: c.evidence.idiom == 1):
        yield f"It {'plays on' if is_pun else 'is'} a well-known phrase."


def hedged(hint: str) -> str:
    """
    >>> hedged("It is a pun.")
    'We think it is a pun.'
    """
    return f"We think {hint[0].lower()}{hint[1:]}"


def _is_plain(candidate: Candidate) -> bool:
    _, _, hypothesis, evidence = candidate
    is_fluent = evidence.idiom == 1 or evidence.phrase >= _FLUENT * len(hypothesis.letters)
    return is_fluent and not (hypothesis.puns or hypothesis.invented)


def _punning_word(hypothesis: Hypothesis, shape: Shape) -> int:
    """Which of the shape's words the first pun starts in, counting from 1; or else 0."""
    if not hypothesis.puns:
        return 0
    words = [letters_of(word) for word in shape.showing(shape.in_boxes(hypothesis.letters)).split()]
    tails = ["".join(words[start:]).lower() for start in range(len(words))]
    pun = hypothesis.puns[-1].printed
    starting = [number for number, tail in enumerate(tails, 1) if tail.startswith(pun)]
    return starting[0] if starting else sum(pun in tail for tail in tails)
