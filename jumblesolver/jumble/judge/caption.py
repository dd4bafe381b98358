"""Ranking the best hypotheses again, by how well each one ends the cartoon's caption.

A language model scores each answer as the caption's last words, both as printed and as heard. It
also says how much the caption brings each of the answer's words to mind. A puzzle with no caption
is given one that suits any joke. The model is slow, so it reads only as many answers as fit in a
budget of tokens.
"""

import re
from collections import Counter
from functools import cache
from operator import mul
from typing import NamedTuple

from jumblesolver.jumble.judge.chance import Shortlist
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.caption.scorer import EndingScorer
from jumblesolver.words.phrases.meanings import is_content

_ANY_CAPTION = "The punchline was"  # It beat lists of idioms, of crossword answers and of titles.
_MARGIN = 10.0  # Hypotheses more than this far behind the best, in log odds, are not read.
_WAYS_PER_ANSWER = 2
_TOKENS = 120  # For all the endings together.
_RELEVANCE_PROMPT = "Related words:"
_UNREAD_NATS = -3.0  # Unread hypotheses rank at least this far behind the worst that was read.


class Fit(NamedTuple):
    """Measurements of one hypothesis against the caption."""

    odds: float = 0.0  # Its log odds without the caption.
    printed: float = 0.0  # Log probability of the answer as printed, after the caption.
    heard: float = 0.0  # The same, for what it sounds like.
    relevance: float = 0.0  # How much likelier the caption makes its words, as related words.
    phrase: float = 0.0  # The trigram model's part of the odds, which the language model replaces.
    puns: float = 0.0  # How many it has. The model underrates them as printed.
    not_found: float = 0.0

    def score(self, weights: "Fit") -> float:
        return float(sum(map(mul, self, weights)))


Fits = list[tuple[Candidate, Fit]]
ByText = dict[str, float]  # In nats.

# Printed by benchmarks/fit_weights.py, with comments as in `evidence`.
WEIGHTS = Fit(
    odds=0.69,  # Without it, log loss +12.4.
    printed=0.13,  # Without it, log loss +1.2.
    heard=0.32,  # Without it, log loss +6.4.
    relevance=0.36,  # Without it, log loss +1.6.
    phrase=-0.28,  # Without it, log loss +2.4.
    puns=0.42,  # Without it, log loss -0.0.
    not_found=-4.70,  # Without it, log loss +0.7.
)
WEIGHTS_WITH_NO_CAPTION = Fit(
    odds=0.93,  # Without it, log loss +41.8.
    printed=0.10,  # Without it, log loss +1.3.
    heard=0.18,  # Without it, log loss +2.4.
    phrase=-0.21,  # Without it, log loss +1.6.
    puns=0.90,  # Without it, log loss +0.7.
    not_found=-3.44,  # Without it, log loss +0.4.
)


def as_read(
    shortlist: Shortlist, caption: str, shape: Shape, vocabulary: Vocabulary, scorer: EndingScorer
) -> Shortlist:
    fits = measure(shortlist, caption, shape, vocabulary, scorer)
    weights = WEIGHTS if _opening(caption, vocabulary) else WEIGHTS_WITH_NO_CAPTION
    return rescored(shortlist, fits, weights) if fits else shortlist


def rescored(shortlist: Shortlist, fits: Fits, weights: Fit) -> Shortlist:
    scores = {candidate.hypothesis: fit.score(weights) for candidate, fit in fits}
    unread = min(scores.values()) + _UNREAD_NATS - shortlist.candidates[0].score
    candidates = (
        c._replace(score=scores.get(c.hypothesis, c.score + unread)) for c in shortlist.candidates
    )
    not_found = measure_not_found(shortlist).score(weights)
    return Shortlist(sorted(candidates, key=Candidate.rank), not_found)


def measure(
    shortlist: Shortlist, caption: str, shape: Shape, vocabulary: Vocabulary, scorer: EndingScorer
) -> Fits:
    """The measurements of the most promising candidates, as many as the budget allows."""
    best = shortlist.candidates
    close = [candidate for candidate in best if candidate.score > best[0].score - _MARGIN]
    if not close:
        return []
    opening = _opening(caption, vocabulary)

    @cache
    def endings(hypothesis: Hypothesis) -> list[str]:
        printed = shape.printed(hypothesis.printed)
        heard = " ".join(hypothesis.heard) if hypothesis.puns else printed
        return [_ending(text, vocabulary) for text in (printed, heard)]

    chosen = _few_for_each_answer(close)
    chosen = chosen[: scorer.affordable((endings(c.hypothesis) for c in chosen), _TOKENS)]
    words = (word for c in chosen for word in c.hypothesis.shown) if opening else ()
    content = [word for word in dict.fromkeys(words) if is_content(word, vocabulary.phrases)]
    texts = [text for c in chosen for text in endings(c.hypothesis)]
    nats, gains = _read(opening or _ANY_CAPTION, texts, content, scorer)

    def fit(candidate: Candidate) -> Fit:
        _, _, hypothesis, evidence = candidate
        printed, heard = endings(hypothesis)
        return Fit(
            odds=candidate.score,
            printed=nats[printed],
            heard=nats[heard],
            relevance=sum(gains.get(word, 0) for word in hypothesis.shown),
            phrase=evidence.phrase + evidence.ending,
            puns=evidence.pun,
        )

    return [(candidate, fit(candidate)) for candidate in chosen]


def _read(
    opening: str, endings: list[str], words: list[str], scorer: EndingScorer
) -> tuple[ByText, ByText]:
    """How likely each ending is, and how much the caption brings each word to mind."""
    if not words:
        return scorer.continuations([(opening, endings)])[0], {}
    prompt, listed = f"{opening}...\n{_RELEVANCE_PROMPT}", [f" {word}" for word in words]
    nats, after, alone = scorer.continuations(
        [(opening, endings), (prompt, listed), (_RELEVANCE_PROMPT, listed)]
    )
    return nats, {word.lstrip(): after[word] - alone[word] for word in listed}


def measure_not_found(shortlist: Shortlist) -> Fit:
    return Fit(odds=shortlist.not_found, not_found=1)


def _few_for_each_answer(candidates: list[Candidate]) -> list[Candidate]:
    taken: Counter[str] = Counter()
    chosen = []
    for candidate in candidates:
        taken[candidate.answer] += 1
        if taken[candidate.answer] <= _WAYS_PER_ANSWER:
            chosen.append(candidate)
    return chosen


def _ending(text: str, vocabulary: Vocabulary) -> str:
    text = _as_prose(text.replace('"', ""), vocabulary)
    return f" {text}" if text[-1] in ".?!" else f" {text}."


def _opening(caption: str, vocabulary: Vocabulary) -> str:
    """The caption without the dash that ends it, and in sentence case if it is in capitals."""
    caption = re.sub(r"(?:[\s_-]|\.{2,}+)+$", "", caption)
    if sum(map(str.isupper, caption)) > sum(map(str.islower, caption)):
        caption = _as_prose(caption, vocabulary)
    return re.sub(r'(?:^|[.?!]"? )"?\w', lambda start: start[0].upper(), caption)


def _as_prose(text: str, vocabulary: Vocabulary) -> str:
    def cased(word: str) -> str:
        is_proper = word == "i" or vocabulary.grade(word).kind == "name"
        return word.capitalize() if is_proper else word

    return re.sub(r"(?<!['\w])\w+", lambda word: cased(word[0]), text.lower())
