"""Scoring a hypothesis: its measurements, and the weight of each.

A score is the weighted sum of the measurements. Its unit, a point, is one nat of the phrase's log
probability. "Not found" is scored too: it stands for a right answer that the search missed, and is
the bar that an answer has to clear before we are sure of it.
"""

from collections.abc import Iterable, Sequence
from operator import add, mul
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from jumblesolver.core.jobs import checkpoint
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.phrases.model import Words
from jumblesolver.words.phrases.trigrams import Nats

_ECHO_LETTERS = 4
_RHYME_LETTERS = 3
_USUAL_GUEST_LETTERS = 4
_LONG_MEANT_LETTERS = 10


class Evidence(NamedTuple):
    """Measurements of one hypothesis."""

    # Of the words as they are heard.
    phrase: float = 0.0  # Their log probability under the trigram model.
    ending: float = 0.0  # Log probability that a sentence stops there.
    frequency: float = 0.0  # Log probability of the words one by one. `phrase` overrates it.
    rarest: float = 0.0  # That of the rarest word. A punchline is seldom all little words.
    idiom: float = 0.0  # The share of the phrase that has a dictionary entry.
    echo: float = 0.0  # Two words begin alike or end alike: BETTER BETTOR, WEAR AND TEAR.
    # Of the words as they are printed.
    rarity: float = 0.0  # How far the printed words are from everyday ones.
    hyphens: float = 0.0  # How many the answer has that the shape does not.
    apostrophes: float = 0.0  # Likewise.
    source: float = 0.0  # Log score of the scrambles' readings; 0 for the first ones.
    # Of each pun.
    unquoted: float = 0.0  # 1 if the shape has no quotation marks.
    more_words: float = 0.0  # How many printed words it has after the first.
    meant_letters: float = 0.0  # Length of the word meant. Short words sound alike by chance.
    sound: float = 0.0  # How many sounds differ.
    kind_of_sound: float = 0.0  # How many of those are not close sounds.
    spelling: float = 0.0  # The share of letters that differ.
    spliced: float = 0.0  # 1 if one word is set inside another, as in PANDA-MONIUM.
    guest: float = 0.0  # -1, 0 or 1 as that inner word is short, usual or long.
    # Of "not found".
    not_found: float = 0.0  # Always 1.
    not_found_letters: float = 0.0  # The length of the answer.

    def score(self) -> float:
        return float(sum(map(mul, self, WEIGHTS)))

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(add, self, other))


# Printed by benchmarks/fit_weights.py. Each comment says what happens to 100 practice puzzles
# without that weight: how many right answers lose first place, and how much the log loss rises.
WEIGHTS = Evidence(
    phrase=1.00,  # Without it: 13.8 fewer first, log loss +54.4.
    ending=1.11,  # Without it: 1.4 fewer first, log loss +4.2.
    frequency=-0.19,  # Without it: -0.3 fewer first, log loss +0.7.
    rarest=-0.37,  # Without it: 1.0 fewer first, log loss +2.7.
    idiom=2.38,  # Without it: 0.4 fewer first, log loss +2.7.
    echo=3.87,  # Without it: 0.3 fewer first, log loss +1.0.
    rarity=-0.45,  # Without it: 0.6 fewer first, log loss +2.5.
    hyphens=-4.19,  # Without it: 0.1 fewer first, log loss +3.6.
    apostrophes=-1.75,  # Without it: 0.0 fewer first, log loss +0.3.
    source=0.52,  # Without it: 2.3 fewer first, log loss +7.1.
    unquoted=-3.21,  # Without it: 0.4 fewer first, log loss +3.1.
    more_words=-2.28,  # Without it: 0.3 fewer first, log loss +1.3.
    meant_letters=0.32,  # Without it: 0.4 fewer first, log loss +1.0.
    sound=-2.22,  # Without it: 1.6 fewer first, log loss +4.7.
    kind_of_sound=-1.65,  # Without it: 0.5 fewer first, log loss +1.4.
    spelling=-3.16,  # Without it: 0.2 fewer first, log loss +0.9.
    spliced=-3.93,  # Without it: 0.9 fewer first, log loss +3.1.
    guest=0.94,  # Without it: 0.2 fewer first, log loss +0.2.
    not_found=-9.98,  # Without it: 0.1 fewer first, log loss +3.3.
    not_found_letters=-0.69,  # Without it: 0.5 fewer first, log loss +1.8.
)
LOG_ODDS_PER_POINT = 0.88  # A lead of one point makes an answer e**0.88 times as likely.


def weigh(**columns: NDArray[Any]) -> Nats:
    """The score of some of the evidence, for many hypotheses at once."""
    return np.asarray(sum(column * getattr(WEIGHTS, name) for name, column in columns.items()))


class Candidate(NamedTuple):
    """A hypothesis with its evidence."""

    score: float
    answer: str  # What all the hypotheses for one answer share.
    hypothesis: Hypothesis
    evidence: Evidence

    def rank(self) -> tuple[float, str]:
        return -self.score, self.answer


def judge(
    hypotheses: Sequence[Hypothesis], puzzle: FinalPuzzle, vocabulary: Vocabulary
) -> list[Candidate]:
    """The hypotheses with their evidence, best first."""
    is_free = puzzle.shape.is_free
    candidates = (
        Candidate(evidence.score(), h.answer(is_free), h, evidence)
        for h, evidence in zip(hypotheses, measure(hypotheses, puzzle, vocabulary), strict=True)
    )
    return sorted(candidates, key=Candidate.rank)


def measure(
    hypotheses: Sequence[Hypothesis], puzzle: FinalPuzzle, vocabulary: Vocabulary
) -> Iterable[Evidence]:
    phrases, shape = vocabulary.phrases, puzzle.shape
    likelihoods = np.column_stack(phrases.sentences([h.heard for h in hypotheses])).tolist()
    has_hyphens, apostrophes = "-" in shape.template, shape.template.count("'")
    for hypothesis, (run, ending, alone, rarest) in zip(hypotheses, likelihoods, strict=True):
        checkpoint()
        heard, printed = hypothesis.heard, "".join(hypothesis.printed)
        evidence = Evidence(
            phrase=run,
            ending=ending,
            frequency=alone,
            rarest=rarest,
            idiom=vocabulary.idioms.share(heard),
            echo=_has_echo(heard),
            rarity=sum(map(vocabulary.rarity, hypothesis.shown)),
            hyphens=0 if has_hyphens else printed.count("-"),
            apostrophes=max(printed.count("'") - apostrophes, 0),
            source=puzzle.source_of(hypothesis.letters).score,
            unquoted=0 if shape.has_quotes else len(hypothesis.puns),
        )
        for pun in hypothesis.puns:
            evidence = evidence.plus(measure_pun(pun))
        yield evidence


def measure_pun(pun: Pun) -> Evidence:
    """The evidence of one pun that does not depend on the words around it."""
    meant, guest = "".join(pun.meant), len(pun.shown[0]) - _USUAL_GUEST_LETTERS
    return Evidence(
        more_words=len(pun.shown) - 1,
        meant_letters=min(len(meant), _LONG_MEANT_LETTERS),
        sound=pun.sound,
        kind_of_sound=pun.kind_of_sound,
        spelling=Levenshtein.normalized_distance(pun.printed, meant),
        spliced=pun.is_spliced,
        guest=min(max(guest, -1), 1) if pun.is_spliced else 0,
    )


def measure_not_found(shape: Shape) -> Evidence:
    """Longer answers score lower, so the bar that they have to clear falls with length."""
    return Evidence(not_found=1, not_found_letters=shape.length)


def _has_echo(words: Words) -> bool:
    """
    >>> _has_echo(("better", "bettor")), _has_echo(("wear", "and", "tear"))
    (True, True)
    """
    long = [word for word in words if len(word) >= _ECHO_LETTERS]
    if len(long) < 2:
        return False
    starts = {word[:_ECHO_LETTERS] for word in long}
    ends = {word if word.endswith("ing") else word[-_RHYME_LETTERS:] for word in long}
    return min(len(starts), len(ends)) < len(long)
