"""Turning scored hypotheses into answers, each with its chance of being right.

An answer's odds are the sum of those of its hypotheses. Its chance is its share of all the odds,
including those of "not found".
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.idioms import core, stem
from jumblesolver.words.phrases.model import Words

ALMOST_CERTAIN, LIKELY = 0.95, 0.7
CONTENDER = 0.03  # An answer with less chance than this is not shown as a rival.
_LEAST_FOUND = 0.5  # If all the chances add up to less, the right answer was probably missed.

# For an explanation, in log odds.
_HOMOPHONE_BONUS = 4.0  # One that sounds exactly the same beats a likelier phrase that does not.
_UNQUOTED_PENALTY = -2.0  # A loose sound-alike may help a plain answer, but seldom explains it.
_LEAST_EXPLAINED_SHARE = 0.6
_LITTLE_WORDS = frozenset(
    "a all an and as at he her his i in is it of on or that the they this to uh was we".split()  # noqa: SIM905
)


class Shortlist(NamedTuple):
    """The leading hypotheses, best first, scored in log odds beside "not found"."""

    candidates: list[Candidate]
    not_found: float


class Ranked(NamedTuple):
    """One answer."""

    hypothesis: Hypothesis  # Its best one.
    chance: float
    sounds_like: Words | None = None


def ranked(shortlist: Shortlist) -> list[Ranked]:
    ways = defaultdict(list)
    for candidate in shortlist.candidates:
        ways[candidate.answer].append(candidate)
    top = max([shortlist.not_found, *(candidate.score for candidate in shortlist.candidates[:1])])
    odds = {answer: _odds(found, top) for answer, found in ways.items()}
    total = sum(odds.values()) + math.exp(shortlist.not_found - top)
    return [
        Ranked(ways[answer][0].hypothesis, odds[answer] / total, _explanation(ways[answer]))
        for answer in sorted(odds, key=lambda answer: -odds[answer])
    ]


def chance_that(claim: Callable[[Candidate], object], shortlist: Shortlist) -> float:
    """The chance that a claim holds of the right answer."""
    top = max([shortlist.not_found, *(candidate.score for candidate in shortlist.candidates[:1])])
    total = _odds(shortlist.candidates, top) + math.exp(shortlist.not_found - top)
    return _odds(filter(claim, shortlist.candidates), top) / total


def confidence(leaders: list[Ranked]) -> str | None:
    """How sure we are of the best answer, in a word."""
    if not leaders:
        return None
    best, *others = (answer.chance for answer in leaders)
    if best >= LIKELY:
        return "certain" if best >= ALMOST_CERTAIN else "likely"
    has_rival = any(chance >= CONTENDER for chance in others)
    return "close" if has_rival and best + sum(others) >= _LEAST_FOUND else "doubtful"


def _odds(candidates: Iterable[Candidate], unit: float) -> float:
    return sum(math.exp(candidate.score - unit) for candidate in candidates)


def _explanation(ways: list[Candidate]) -> Words | None:
    """What an answer sounds like, unless it may be no pun at all or that is in doubt."""
    if not any(way.hypothesis.puns for way in ways):
        return None
    odds: dict[Words, float] = defaultdict(float)
    for way in ways:
        score, _, hypothesis, evidence = way
        is_surely_a_pun = not evidence.unquoted or bool(ways[0].hypothesis.puns)
        is_exact = bool(hypothesis.puns) and not evidence.sound and is_surely_a_pun
        is_loose = bool(evidence.unquoted and evidence.sound) and not hypothesis.invented
        bonus = _HOMOPHONE_BONUS * is_exact + _UNQUOTED_PENALTY * is_loose
        odds[hypothesis.heard] += math.exp(score - ways[0].score + bonus)
    best = max(odds, key=odds.__getitem__)
    is_sure = odds[best] >= _LEAST_EXPLAINED_SHARE * sum(odds.values())
    agreeing = [way for way in ways if way.hypothesis.heard == best]
    # A variant spelling is no pun, even if it can be built as an invention too.
    is_variant = any(pun.is_variant for way in agreeing for pun in way.hypothesis.puns)
    return best if is_sure and not is_variant and any(map(is_true_pun, agreeing)) else None


def is_true_pun(candidate: Candidate) -> bool:
    """Whether its puns are close enough in sound, and far enough in meaning, to be meant.

    With no quotation marks or invented spelling to show that there is a pun, it has to be closer.
    """
    _, _, hypothesis, evidence = candidate
    is_unmarked = evidence.unquoted and not hypothesis.invented
    most_kinds = (evidence.idiom == 1) + (not is_unmarked)
    is_close = evidence.kind_of_sound <= most_kinds
    is_lone_word = is_unmarked and evidence.sound and not hypothesis.printed[1:]
    repeats = len(set(hypothesis.heard)) < len(set(hypothesis.shown)) == len(hypothesis.heard)
    repeats |= _stutters(hypothesis.heard) and not _stutters(hypothesis.shown)
    is_likely = bool(hypothesis.puns) and is_close and not (is_lone_word or repeats)
    return is_likely and all(map(_plays_on_words, hypothesis.puns))


def _stutters(words: Words) -> bool:
    return any(first == second for first, second in pairwise(map(stem, words)))


def _plays_on_words(pun: Pun) -> bool:
    """Another spelling, spacing or tense is no pun. And much sounds a bit like a little word."""
    is_respaced = pun.printed == letters_of("".join(pun.meant))
    is_another_form = pun.sound and not pun.is_spliced and core(pun.shown) == core(pun.meant)
    unseen = set(pun.meant) - set(pun.shown)
    is_loose = unseen <= _LITTLE_WORDS and (pun.sound or pun.meant[1:])
    return not (pun.is_variant or is_respaced or is_another_form or is_loose)
