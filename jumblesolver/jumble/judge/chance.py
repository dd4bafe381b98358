"""Turning scored hypotheses into answers, each with its chance of being right.

An answer's odds are the sum of those of its hypotheses. Its chance is its share of all the odds,
including those of "not found".
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from jumblesolver.jumble.judge.evidence import LOG_ODDS_PER_POINT, LOG_ODDS_WITH_BLANKS, Candidate
from jumblesolver.jumble.judge.explanation import explanation
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.model import Words

ALMOST_CERTAIN, LIKELY = 0.95, 0.7
CONTENDER = 0.03  # An answer with less chance than this is not shown as a rival.
_LEAST_FOUND = 0.5  # If all the chances add up to less, the right answer was probably missed.
_LEAST_TWIST = 0.005  # A chance.
_TWIST_ODDS = 0.025  # For each unknown letter. It makes the surest answers' chances true.


class Shortlist(NamedTuple):
    """The leading hypotheses, best first, scored in log odds beside "not found"."""

    candidates: list[Candidate]
    not_found: float


class Ranked(NamedTuple):
    """One answer."""

    hypothesis: Hypothesis  # Its best one.
    chance: float
    sounds_like: Words | None = None


def in_log_odds(candidates: list[Candidate], not_found: float, blanks: int) -> Shortlist:
    """From points. Unknown letters may hide a pun on the best answer, so "not found" gains too."""
    per_point = LOG_ODDS_WITH_BLANKS if blanks else LOG_ODDS_PER_POINT
    scored = [c._replace(score=per_point * c.score) for c in candidates]
    twist = scored[0].score + math.log(_TWIST_ODDS * blanks) if scored and blanks else -math.inf
    return Shortlist(scored, float(np.logaddexp(per_point * not_found, twist)))


def ranked(shortlist: Shortlist) -> list[Ranked]:
    """An answer with hardly a chance is explained only if its spelling needs it."""
    total = _log_total(shortlist)

    def answer(ways: list[Candidate]) -> Ranked:
        chance, best = _chance(ways, total), ways[0].hypothesis
        is_explained = chance >= CONTENDER or best.invented or ways[0] is shortlist.candidates[0]
        return Ranked(best, chance, explanation(ways) if is_explained else None)

    return sorted(map(answer, by_answer(shortlist).values()), key=lambda each: -each.chance)


def by_answer(shortlist: Shortlist) -> dict[str, list[Candidate]]:
    ways = defaultdict(list)
    for candidate in shortlist.candidates:
        ways[candidate.answer].append(candidate)
    return ways


def chance_that(claim: Callable[[Candidate], object], shortlist: Shortlist) -> float:
    """The chance that a claim holds of the right answer."""
    return _chance(filter(claim, shortlist.candidates), _log_total(shortlist))


def confidence(leaders: list[Ranked]) -> str | None:
    """How sure we are of the best answer, in a word."""
    if not leaders:
        return None
    best, *others = (answer.chance for answer in leaders)
    if best >= ALMOST_CERTAIN and not _may_be_twisted(leaders):
        return "certain"
    if best >= LIKELY:
        return "likely"
    has_rival = any(chance >= CONTENDER for chance in others)
    return "close" if has_rival and best + sum(others) >= _LEAST_FOUND else "doubtful"


def is_in_doubt(leaders: list[Ranked]) -> bool:
    return confidence(leaders) not in (None, "certain")


def _may_be_twisted(leaders: list[Ranked]) -> bool:
    """Whether the letters also spell a pun on the best answer, as CREPES is on CREEPS."""
    best, *others = leaders
    rivals = (each.hypothesis for each in others if each.chance >= _LEAST_TWIST)
    return any(letters_of("".join(rival.heard)) == best.hypothesis.letters for rival in rivals)


def _log_total(shortlist: Shortlist) -> float:
    scores = [shortlist.not_found, *(candidate.score for candidate in shortlist.candidates)]
    return float(np.logaddexp.reduce(scores))


def _chance(candidates: Iterable[Candidate], log_total: float) -> float:
    return min(sum(math.exp(candidate.score - log_total) for candidate in candidates), 1.0)
