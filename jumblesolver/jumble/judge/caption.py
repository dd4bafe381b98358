"""Ranking the best hypotheses again, by how well each one ends the cartoon's caption.

A language model scores each answer as the caption's last words, both as printed and as heard. It
also says how much the caption brings each of the answer's words to mind. The model is slow, so it
reads only as many answers as fit in a budget of tokens.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from operator import mul
from typing import NamedTuple

from jumblesolver.jumble.judge.chance import Shortlist
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.caption.scorer import EndingScorer

_MARGIN = 10.0  # Hypotheses more than this far behind the best, in log odds, are not read.
_ALWAYS_READ = 6
_MOST_CONSIDERED = 300
_TOPIC_BONUS = 10.0  # Log odds by which a word on the caption's subject jumps the queue.
_WAYS_PER_ANSWER = 2
_TOKENS = 120  # For all the endings together.
_CONTENT_NATS = -7.5  # Likelier words than this say nothing of a caption's subject.
_RELEVANCE_PROMPT = "Related words:"
_RELEVANCE_WORDS = 12
_RELEVANCE_MARGIN = 5.0  # Only hypotheses this near the best, in log odds, earn relevance.
_UNREAD_NATS = -3.0  # Unread hypotheses rank at least this far behind the worst that was read.


class Fit(NamedTuple):
    """Measurements of one hypothesis against the caption."""

    odds: float = 0.0  # Its log odds without the caption.
    printed: float = 0.0  # Log probability of the answer as printed, after the caption.
    heard: float = 0.0  # The same, for what it sounds like.
    relevance: float = 0.0  # How much likelier the caption makes its words, as related words.
    pun: float = 0.0  # 1 if it is a pun.
    phrase: float = 0.0  # The trigram model's part of the odds, which the caption model replaces.
    not_found: float = 0.0

    def score(self) -> float:
        return float(sum(map(mul, self, WEIGHTS)))


Fits = list[tuple[Candidate, Fit]]
ByText = dict[str, float]  # In nats.

# Printed by benchmarks/fit_weights.py --caption. Each comment says what happens to 100 practice
# puzzles without that weight: how many right answers lose first place, and the rise in log loss.
WEIGHTS = Fit(
    odds=0.92,  # Without it: 3.9 fewer first, log loss +13.7.
    printed=0.22,  # Without it: 1.0 fewer first, log loss +2.6.
    heard=0.32,  # Without it: 0.9 fewer first, log loss +4.4.
    relevance=0.61,  # Without it: 1.1 fewer first, log loss +2.7.
    pun=1.99,  # Without it: 0.3 fewer first, log loss +0.7.
    phrase=-0.38,  # Without it: 0.3 fewer first, log loss +2.6.
    not_found=-5.01,  # Without it: 0.1 fewer first, log loss -0.5.
)


def with_caption(
    shortlist: Shortlist, caption: str, shape: Shape, scorer: EndingScorer, vocabulary: Vocabulary
) -> Shortlist:
    if not (fits := measure(shortlist, caption, shape, scorer, vocabulary)):
        return shortlist
    scores = {candidate.hypothesis: fit.score() for candidate, fit in fits}
    unread = min(scores.values()) + _UNREAD_NATS - shortlist.candidates[0].score
    candidates = (
        c._replace(score=scores.get(c.hypothesis, c.score + unread)) for c in shortlist.candidates
    )
    return Shortlist(sorted(candidates, key=Candidate.rank), measure_not_found(shortlist).score())


def measure(
    shortlist: Shortlist, caption: str, shape: Shape, scorer: EndingScorer, vocabulary: Vocabulary
) -> Fits:
    """The measurements of the most promising candidates, as many as the budget allows."""
    best = shortlist.candidates[:_MOST_CONSIDERED]
    close = [candidate for candidate in best if candidate.score > best[0].score - _MARGIN]
    if not close or not (opening := _opening(caption, vocabulary)):
        return []
    shown = (word for candidate in close for word in candidate.hypothesis.shown)
    near = nearness(caption, scorer, vocabulary, shown)

    @cache
    def endings(hypothesis: Hypothesis) -> list[str]:
        printed = shape.printed(hypothesis.printed)
        heard = " ".join(hypothesis.heard) if hypothesis.puns else printed
        return [_ending(text, vocabulary) for text in (printed, heard)]

    chosen = _few_for_each_answer(by_promise(close, near))
    chosen = chosen[: scorer.affordable((endings(c.hypothesis) for c in chosen), _TOKENS)]
    words = _content((word for c in chosen for word in c.hypothesis.shown), vocabulary)
    texts = [text for c in chosen for text in endings(c.hypothesis)]
    nats, gains = _read(opening, texts, words, scorer)

    def fit(candidate: Candidate) -> Fit:
        _, _, hypothesis, evidence = candidate
        printed, heard = endings(hypothesis)
        return Fit(
            odds=candidate.score,
            printed=nats[printed],
            heard=nats[heard],
            pun=bool(hypothesis.puns),
            phrase=evidence.phrase + evidence.ending,
        )

    return _with_relevance([(c, fit(c)) for c in chosen], gains, vocabulary)


def by_promise(candidates: list[Candidate], near: dict[str, float]) -> list[Candidate]:
    """The best few stay first. After them, a word on the caption's subject moves one up."""

    def promise(candidate: Candidate) -> float:
        topic = max(near.get(word, 0.0) for word in candidate.hypothesis.shown)
        return candidate.score + _TOPIC_BONUS * topic

    return candidates[:_ALWAYS_READ] + sorted(candidates[_ALWAYS_READ:], key=promise, reverse=True)


def _read(
    opening: str, endings: list[str], words: list[str], scorer: EndingScorer
) -> tuple[ByText, ByText]:
    """How likely each ending is, and how much the caption brings each word to mind."""
    prompt, listed = f"{opening}...\n{_RELEVANCE_PROMPT}", [f" {word}" for word in words]
    nats, after, alone = scorer.continuations(
        [(opening, endings), (prompt, listed), (_RELEVANCE_PROMPT, listed)]
    )
    return nats, {word.lstrip(): after[word] - alone[word] for word in listed}


def _with_relevance(fits: Fits, gains: ByText, vocabulary: Vocabulary) -> Fits:
    """Credit those of the leaders' words that the caption brings to mind: CENTS, and not SCENT."""
    leaders = sorted(fits, key=lambda pair: -pair[1].score())
    least = leaders[0][1].score() - _RELEVANCE_MARGIN
    shown = (word for c, fit in leaders if fit.score() > least for word in c.hypothesis.shown)
    counted = _content(shown, vocabulary)[:_RELEVANCE_WORDS]
    return [
        (c, fit._replace(relevance=sum(gains[w] for w in c.hypothesis.shown if w in counted)))
        for c, fit in fits
    ]


def _content(words: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    return [word for word in dict.fromkeys(words) if vocabulary.phrases.word(word) < _CONTENT_NATS]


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


def nearness(
    caption: str, scorer: EndingScorer, vocabulary: Vocabulary, words: Iterable[str]
) -> dict[str, float]:
    """For each meaningful word, its cosine similarity to the nearest word of the caption."""
    subject = _content(re.findall(r"[a-z]+", caption.lower()), vocabulary)
    words = _content(words, vocabulary)
    if not subject or not words:
        return {}
    cosines = scorer.meanings(words) @ scorer.meanings(subject).T
    return dict(zip(words, cosines.max(axis=1).tolist(), strict=True))


def _ending(text: str, vocabulary: Vocabulary) -> str:
    text = _as_prose(text.replace('"', ""), vocabulary)
    return f" {text}" if text[-1] in ".?!" else f" {text}."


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
