"""Gentle hints: true things about an answer that give away none of its letters."""

from collections.abc import Iterator

from jumblesolver.jumble.judge.chance import Ranked
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.words.phrases.idioms import Idioms


def gentle_hints(best: Ranked, shape: Shape, idioms: Idioms) -> Iterator[str]:
    hypothesis = best.hypothesis
    is_pun = bool(hypothesis.puns) and (bool(best.sounds_like) or hypothesis.invented)
    if is_pun and hypothesis.invented:
        yield "It is a pun, with a made-up spelling that has a real word inside it."
    elif is_pun:
        yield "It is a pun: part of it sounds like something else."
    elif not (shape.has_quotes or hypothesis.puns or hypothesis.invented):
        yield "Every word of it has its ordinary spelling."
    if is_pun and not shape.has_quotes and len(shape.chains) > 1:
        yield f"The pun begins in word {_punning_word(hypothesis, shape)}."
    if idioms.share(hypothesis.heard) == 1:
        yield f"It {'plays on' if hypothesis.puns else 'is'} a well-known phrase."


def _punning_word(hypothesis: Hypothesis, shape: Shape) -> int:
    """Which of the shape's words the first pun starts in, counting from 1."""
    words = [letters_of(word) for word in shape.showing(shape.in_boxes(hypothesis.letters)).split()]
    tails = ["".join(words[start:]).lower() for start in range(len(words))]
    pun = hypothesis.puns[-1].printed
    starting = [number for number, tail in enumerate(tails, 1) if tail.startswith(pun)]
    return starting[0] if starting else sum(pun in tail for tail in tails)
