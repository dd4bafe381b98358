"""Scoring an answer as a puzzle hunt's, which is mostly one word, a name or a title.

As punchlines, HE CALLS would beat SHELLAC. Here each word has a cost, and there are no puns.
"""

from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

from jumblesolver.jumble.judge.caption import Fit, Fits, rescored
from jumblesolver.jumble.judge.chance import Shortlist
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.words.caption.scorer import EndingScorer

_INDEX = "Index of topics\nApollo Program\nGiraffe\nMarie Curie\nThe Odyssey\nRocking Chair"
_MOST_READ = 40
_MARGIN = 8.0  # Answers more than this far behind the best, in log odds, are not read.
_TOPIC = 10.0  # Not fitted: the hunts' answers come with no clues.


class Signs(NamedTuple):
    """Measurements of one answer. The first five are described in `evidence`."""

    phrase: float = 0.0
    ending: float = 0.0
    frequency: float = 0.0
    rarity: float = 0.0
    idiom: float = 0.0
    words: float = 0.0
    single: float = 0.0  # 1 if it is one word.
    marks: float = 0.0  # Its apostrophes and hyphens.
    not_found: float = 0.0  # Always 1, for an answer that the search missed.
    not_found_letters: float = 0.0


# Printed by benchmarks/hunt.py, which fits them on two thirds of a hunt's answers.
WEIGHTS = Signs(
    phrase=0.71,  # Without it, log loss +38.8.
    ending=0.62,  # Without it, log loss +2.4.
    frequency=-0.37,  # Without it, log loss +5.1.
    rarity=-0.10,  # Without it, log loss +0.2.
    idiom=2.84,  # Without it, log loss +5.0.
    words=-3.07,  # Without it, log loss +8.6.
    single=1.84,  # Without it, log loss +1.3.
    marks=-0.76,  # Without it, log loss +0.1.
    not_found=-12.75,  # Without it, log loss +8.6.
    not_found_letters=-0.29,  # Without it, log loss +0.5.
)
WEIGHTS_AS_READ = Fit(
    odds=0.73,  # Without it, log loss +12.0.
    printed=0.33,  # Without it, log loss +16.2.
    phrase=-0.14,  # Without it, log loss +1.0.
    not_found=-4.24,  # Without it, log loss +1.3.
)


def measure(candidate: Candidate) -> Signs:
    words, evidence = candidate.hypothesis.printed, candidate.evidence
    return Signs(
        phrase=evidence.phrase,
        ending=evidence.ending,
        frequency=evidence.frequency,
        rarity=evidence.rarity,
        idiom=evidence.idiom,
        words=len(words),
        single=len(words) == 1,
        marks=evidence.hyphens + evidence.apostrophes,
    )


def measure_not_found(letters: int) -> Signs:
    return Signs(not_found=1, not_found_letters=letters)


def as_titles(candidates: Iterable[Candidate], letters: int) -> Shortlist:
    """Scored again, in log odds."""
    scored = (c._replace(score=_score(measure(c)) + _TOPIC * c.evidence.topic) for c in candidates)
    return Shortlist(sorted(scored, key=Candidate.rank), _score(measure_not_found(letters)))


def _score(signs: Signs) -> float:
    return float(sum(map(mul, signs, WEIGHTS)))


def as_read(shortlist: Shortlist, scorer: EndingScorer) -> Shortlist:
    return rescored(shortlist, read(shortlist, scorer), WEIGHTS_AS_READ)


def read(shortlist: Shortlist, scorer: EndingScorer) -> Fits:
    """How likely the model finds each of the leaders, as the next line of an index."""
    least = shortlist.candidates[0].score - _MARGIN
    leaders = [each for each in shortlist.candidates[:_MOST_READ] if each.score > least]
    lines = ["\n" + " ".join(map(str.capitalize, c.hypothesis.printed)) + "\n" for c in leaders]
    (nats,) = scorer.continuations([(_INDEX, lines)])
    return [
        (each, Fit(odds=each.score, printed=nats[line], phrase=each.evidence.phrase))
        for each, line in zip(leaders, lines, strict=True)
    ]
