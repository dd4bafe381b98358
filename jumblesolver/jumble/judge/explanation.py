"""Saying what an answer sounds like, if it is likely that its setter meant that.

A loose sound-alike may help an answer to first place and still be no true account of it. So each of
an answer's puns is scored again, beside "no pun", which scores 0.
"""

import math
from collections import defaultdict
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.judge.hypothesis import Pun
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.idioms import core, stem
from jumblesolver.words.phrases.model import Words

_LEAST_CHANCE = 0.5
_LEAST_SHARE, _LONGEST_LEAD = -8.0, 8.0  # In nats.
_LITTLE_WORDS = frozenset(
    "a all an and as at he her his i in is it of on or that the they this to uh was we".split()  # noqa: SIM905
)


class Signs(NamedTuple):
    """Measurements of one hypothesis that has a pun."""

    pun: float = 0.0  # Always 1.
    share: float = 0.0  # Log of its share of the answer's odds.
    lead: float = 0.0  # How far it is ahead of taking the answer at its word.
    homophone: float = 0.0  # 1 if no sound differs.
    unquoted: float = 0.0  # 1 if the shape has no quotation marks.


# Printed by benchmarks/fit_weights.py, with comments as in `evidence`.
WEIGHTS = Signs(
    pun=0.80,  # Without it, log loss +0.1.
    share=0.68,  # Without it, log loss +9.6.
    lead=0.28,  # Without it, log loss +1.8.
    homophone=1.10,  # Without it, log loss +0.6.
    unquoted=-1.13,  # Without it, log loss +0.5.
)


def explanation(ways: list[Candidate]) -> Words | None:
    """`ways` are the hypotheses of one answer, best first."""
    odds: dict[Words, float] = defaultdict(float)
    for way, signs in measure(ways):
        odds[way.hypothesis.heard] += math.exp(sum(map(mul, signs, WEIGHTS)))
    total = 1 + sum(odds.values())  # "No pun" has odds of 1.
    return next((heard for heard in odds if odds[heard] / total > _LEAST_CHANCE), None)


def measure(ways: list[Candidate]) -> list[tuple[Candidate, Signs]]:
    total = ways[0].score + math.log(sum(math.exp(way.score - ways[0].score) for way in ways))
    plain = max((way.score for way in ways if not way.hypothesis.puns), default=-math.inf)
    # A variant spelling is no pun, even if it can be built as an invention too.
    variants = {h.heard for _, _, h, _ in ways if any(pun.is_variant for pun in h.puns)}

    def signs(way: Candidate) -> Signs:
        share = max(way.score - total, _LEAST_SHARE)
        lead = min(max(way.score - plain, 0), _LONGEST_LEAD)
        return Signs(1, share, lead, not way.evidence.sound, way.evidence.unquoted)

    return [(w, signs(w)) for w in ways if is_true_pun(w) and w.hypothesis.heard not in variants]


def is_true_pun(candidate: Candidate) -> bool:
    """Whether it has puns that say something new. A far sound needs some other sign of a pun."""
    hypothesis, evidence = candidate.hypothesis, candidate.evidence
    is_marked = not evidence.unquoted or hypothesis.invented
    if evidence.kind_of_sound and not (is_marked or evidence.idiom == 1 or evidence.topic > 0):
        return False
    if not hypothesis.puns or _adds_a_repeat(hypothesis.shown, hypothesis.heard):
        return False
    return all(map(_plays_on_words, hypothesis.puns))


def _adds_a_repeat(shown: Words, heard: Words) -> bool:
    were_all_different = len(set(shown)) == len(heard)
    if were_all_different and len(set(heard)) < len(heard):
        return True
    return _stutters(heard) and not _stutters(shown)


def _stutters(words: Words) -> bool:
    return any(first == second for first, second in pairwise(map(stem, words)))


def _plays_on_words(pun: Pun) -> bool:
    """Another spelling, spacing or tense is no pun. And much sounds a bit like a little word."""
    is_homophone = pun.said == pun.meant_said
    is_respaced = pun.printed == letters_of("".join(pun.meant))
    is_another_form = not (is_homophone or pun.kept) and core(pun.shown) == core(pun.meant)
    is_little = set(pun.meant) - set(pun.shown) <= _LITTLE_WORDS
    is_loose = is_little and (pun.meant[1:] or not is_homophone)
    return not (pun.is_variant or is_respaced or is_another_form or is_loose)
