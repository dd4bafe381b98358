"""Reordering the best answers by how well each one ends the cartoon's caption."""

import re
from typing import NamedTuple

from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.sentences import Reader

RESCORED = 20

_MARGIN = 10.0  # Nats behind the best phrase. No tuning puzzle's answer was over 8 behind.
_TOKENS = 90  # For all the endings together. Each costs about 3 ms.
_CONTENT_NATS = -7.5  # Likelier words than this say nothing of a caption's subject.


class Fit(NamedTuple):
    """Measurements of one answer against the caption."""

    phrase: float  # Its score without the caption.
    printed: float  # Log probability of the answer as printed, after the caption.
    heard: float  # The same, for what it sounds like.
    topic: float  # How near in meaning its quoted words, or else any, come to one in the caption.
    invented: float


# Near those fitted by benchmarks/fit_weights.py.
WEIGHTS = Fit(phrase=0.5, printed=0.42, heard=0.2, topic=3.0, invented=-2.0)


def reorder(
    candidates: list[Candidate], caption: str, shape: Shape, reader: Reader, vocabulary: Vocabulary
) -> list[Candidate]:
    fits = measure(candidates, caption, shape, reader, vocabulary)
    scores = [sum(x * weight for x, weight in zip(fit, WEIGHTS, strict=True)) for fit in fits]
    order = sorted(range(len(fits)), key=lambda i: -scores[i])
    return [*(candidates[i] for i in order), *candidates[len(fits) :]]


def measure(
    candidates: list[Candidate], caption: str, shape: Shape, reader: Reader, vocabulary: Vocabulary
) -> list[Fit]:
    """The fit of the first few candidates: those that stand a chance, as time allows."""
    close = [c for c in candidates if c.score > candidates[0].score - _MARGIN]
    opening = _opening(caption, vocabulary)
    if len(close) < 2 or not opening:
        return []

    def ending(text: str) -> str:
        text = _as_prose(text.replace('"', ""), vocabulary)
        return f" {text}" if text[-1] in ".?!" else f" {text}."

    def endings(candidate: Candidate) -> tuple[str, str]:
        printed = ending(shape.printed(candidate.letters))
        is_pun = candidate.hypothesis.heard != candidate.hypothesis.printed
        return printed, ending(" ".join(candidate.hypothesis.heard)) if is_pun else printed

    def content(words: list[str]) -> list[str]:
        return [word for word in words if vocabulary.phrases.word(word) < _CONTENT_NATS]

    subject = reader.meanings(content(re.findall(r"[a-z]+", caption.lower())) or ["thing"])

    def topic(candidate: Candidate) -> float:
        words = shape.words(candidate.letters)
        quoted = [word for word, piece in zip(words, shape.pieces, strict=True) if piece.quoted]
        return float((reader.meanings(content(quoted or words) or ["the"]) @ subject.T).max())

    scores = reader.continuations(opening, map(endings, close), _TOKENS)
    return [
        Fit(candidate.score, printed, heard, topic(candidate), candidate.hypothesis.invented)
        for candidate, (printed, heard) in zip(close, scores, strict=False)
    ]


def _opening(caption: str, vocabulary: Vocabulary) -> str:
    """The caption without the dash that ends it, and in sentence case if it is in capitals."""
    caption = re.sub(r"(?:[\s_-]|\.\.+)+$", "", caption)
    if sum(map(str.isupper, caption)) > sum(map(str.islower, caption)):
        caption = _as_prose(caption, vocabulary)
    return re.sub(r'(?:^|[.?!]"? )"?\w', lambda start: start[0].upper(), caption)


def _as_prose(text: str, vocabulary: Vocabulary) -> str:
    def cased(word: str) -> str:
        is_proper = word == "i" or vocabulary.grade(word).kind == "name"
        return word.capitalize() if is_proper else word

    return re.sub(r"(?<!['\w])\w+", lambda word: cased(word[0]), text.lower())
