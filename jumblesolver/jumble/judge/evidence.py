"""Scoring a hypothesis: its measurements, and the weight of each.

A score is the weighted sum of the measurements. Its unit, a point, is one nat of the phrase's log
probability. "Not found" is scored too: it stands for a right answer that the search missed, and is
the bar that an answer has to clear before we are sure of it.
"""

import math
from collections.abc import Iterable, Sequence
from operator import add, mul
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from jumblesolver.core.jobs import checkpoint
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.phrases.model import Words
from jumblesolver.words.phrases.trigrams import Nats

_TYPICAL_SAYING = -15.0  # A log probability.
_TELLING_LETTERS = 11  # With fewer of its letters known, a saying often fits by chance.
_ECHO_LETTERS = 4
_RHYME_LETTERS = 3
_USUAL_GUEST_LETTERS = 4
_USUAL_MEANT_LETTERS, _LONG_MEANT_LETTERS = 5, 10
_MOST_BLANKS = 4


class Evidence(NamedTuple):
    """Measurements of one hypothesis."""

    # Of the words as they are heard.
    phrase: float = 0.0  # Their log probability under the trigram model.
    ending: float = 0.0  # Log probability that a sentence stops there.
    frequency: float = 0.0  # Log probability of the words one by one. `phrase` overrates it.
    rarest: float = 0.0  # That of the rarest word. A punchline is seldom all little words.
    idiom: float = 0.0  # The share of the phrase that has a dictionary entry.
    saying_rarity: float = 0.0  # If it is a known phrase, how much the trigrams underrate it.
    short_saying: float = 0.0  # That, times how many more letters it would take to be sure of it.
    echo: float = 0.0  # Two words begin alike or end alike: BETTER BETTOR, WEAR AND TEAR.
    rhyme: float = 0.0  # Two words that matter rhyme, or are the same: HOCUS POCUS, SO FAR SO GOOD.
    plural_first: float = 0.0  # 1 if the first of several words ends in -s, as in YEARS NEIGH.
    # Of the words as they are printed.
    lone_invention: float = 0.0  # 1 if a spelling is invented, though it is no pun.
    rarity: float = 0.0  # How far the printed words are from everyday ones.
    hyphens: float = 0.0  # How many the answer has that the shape does not.
    apostrophes: float = 0.0  # Likewise.
    source: float = 0.0  # Log score of the scrambles' readings; 0 for the first ones.
    splits: float = 0.0  # Log of the ways to choose the unknown letters from among its own.
    # Of each pun.
    unquoted: float = 0.0  # 1 if the shape has no quotation marks.
    more_words: float = 0.0  # How many printed words it has after the first.
    meant_letters: float = 0.0  # Length of the word meant. Short words sound alike by chance.
    sound: float = 0.0  # How many sounds differ.
    kind_of_sound: float = 0.0  # How many of those are not close sounds.
    spelling: float = 0.0  # The share of letters that differ.
    spliced: float = 0.0  # 1 if one word is set inside another, as in PANDA-MONIUM.
    inner_guest: float = 0.0  # 1 if that word is at neither end of the other.
    guest: float = 0.0  # -1, 0 or 1 as that inner word is short, usual or long.
    # Of "not found".
    not_found: float = 0.0  # Always 1.
    not_found_letters: float = 0.0  # The length of the answer.
    not_found_blanks: float = 0.0  # How many of its letters are unknown.

    def score(self, has_blanks: bool = False) -> float:
        added = sum(map(mul, self, ADDED_WITH_BLANKS)) if has_blanks else 0
        return float(sum(map(mul, self, WEIGHTS)) + added)

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(add, self, other))


# Printed by benchmarks/fit_weights.py. Each comment says what happens to 100 practice puzzles
# without that weight: how many right answers lose first place, and how much the log loss rises.
WEIGHTS = Evidence(
    phrase=1.00,  # Without it: 11.1 fewer first, log loss +44.7.
    ending=0.85,  # Without it: 2.0 fewer first, log loss +1.9.
    frequency=-0.37,  # Without it: 0.6 fewer first, log loss +2.8.
    rarest=-0.26,  # Without it: 1.0 fewer first, log loss +1.1.
    idiom=1.73,  # Without it: 0.1 fewer first, log loss +0.6.
    saying_rarity=0.83,  # Without it: 0.3 fewer first, log loss +0.9.
    echo=3.57,  # Without it: -0.1 fewer first, log loss +0.7.
    rhyme=1.23,  # Without it: 0.1 fewer first, log loss +0.1.
    plural_first=-1.56,  # Without it: 0.8 fewer first, log loss +0.9.
    lone_invention=-2.61,  # Without it: 0.1 fewer first, log loss +0.3.
    rarity=-0.47,  # Without it: 1.0 fewer first, log loss +2.9.
    hyphens=-3.04,  # Without it: 0.2 fewer first, log loss +0.8.
    apostrophes=-1.37,  # Without it: -0.2 fewer first, log loss +0.2.
    source=0.44,  # Without it: 2.1 fewer first, log loss +5.5.
    unquoted=-2.01,  # Without it: 0.5 fewer first, log loss +2.0.
    more_words=-1.68,  # Without it: 0.2 fewer first, log loss +0.3.
    meant_letters=0.28,  # Without it: 0.3 fewer first, log loss +0.4.
    sound=-2.07,  # Without it: 1.8 fewer first, log loss +4.9.
    kind_of_sound=-1.34,  # Without it: -0.1 fewer first, log loss +1.1.
    spelling=-1.81,  # Without it: 0.0 fewer first, log loss +0.4.
    spliced=-1.88,  # Without it: 0.6 fewer first, log loss +0.3.
    inner_guest=-1.45,  # Without it: 0.4 fewer first, log loss +0.5.
    guest=0.49,  # Without it: 0.0 fewer first, log loss -0.2.
    not_found=-7.82,  # Without it: 0.4 fewer first, log loss +2.4.
    not_found_letters=-0.57,  # Without it: 0.5 fewer first, log loss +1.8.
)
# Added to the weights where some letters are unknown. Far more rare phrases, echoes and puns then
# fit by chance.
ADDED_WITH_BLANKS = Evidence(
    splits=0.73,  # Without it: 0.0 fewer first, log loss +3.0.
    short_saying=-0.15,  # Without it: 1.0 fewer first, log loss +5.6.
    not_found_blanks=1.87,  # Without it: 0.7 fewer first, log loss +10.7.
    frequency=0.09,  # Without it: 0.4 fewer first, log loss +1.1.
    echo=-1.84,  # Without it: 0.1 fewer first, log loss +1.0.
    unquoted=-0.75,  # Without it: 0.0 fewer first, log loss +0.3.
)
LOG_ODDS_PER_POINT = 0.90  # A lead of one point makes an answer e**0.90 times as likely.
LOG_ODDS_WITH_BLANKS = 0.87  # The same, where some letters are unknown.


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
    is_free, has_blanks = puzzle.shape.is_free, bool(puzzle.pools.blanks)
    candidates = (
        Candidate(evidence.score(has_blanks), h.answer(is_free), h, evidence)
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
        idiom = vocabulary.idioms.share(heard)
        is_saying = idiom == 1 and " ".join(heard) in vocabulary.sayings.texts
        saying_rarity = is_saying * max(_TYPICAL_SAYING - run - ending, 0)
        known = len(hypothesis.letters) - puzzle.pools.blanks
        evidence = Evidence(
            phrase=run,
            ending=ending,
            frequency=alone,
            rarest=rarest,
            idiom=idiom,
            saying_rarity=saying_rarity,
            short_saying=saying_rarity * max(_TELLING_LETTERS - known, 0),
            rhyme=_has_rhyme(heard, vocabulary),
            splits=_log_splits(hypothesis.letters, puzzle) if puzzle.pools.blanks else 0,
            plural_first=bool(heard[1:]) and heard[0][-1] == "s" and heard[0][-2:] != "ss",
            lone_invention=hypothesis.invented and not hypothesis.puns,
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
        meant_letters=min(len(meant), _LONG_MEANT_LETTERS) - _USUAL_MEANT_LETTERS,
        sound=pun.sound,
        kind_of_sound=pun.kind_of_sound,
        spelling=Levenshtein.normalized_distance(pun.printed, meant),
        spliced=pun.is_spliced,
        inner_guest=pun.is_spliced and pun.shown[0] in pun.printed[1:-1],
        guest=min(max(guest, -1), 1) if pun.is_spliced else 0,
    )


def measure_not_found(puzzle: FinalPuzzle) -> Evidence:
    """Longer answers score lower, so the bar that they have to clear falls with length."""
    blanks = min(puzzle.pools.blanks, _MOST_BLANKS)
    return Evidence(not_found=1, not_found_letters=puzzle.shape.length, not_found_blanks=blanks)


def _log_splits(letters: str, puzzle: FinalPuzzle) -> float:
    boxed, pool = puzzle.shape.in_boxes(letters), puzzle.pool_of(letters)
    counts = ((boxed.count(letter), pool.count(letter)) for letter in set(boxed))
    return math.log(math.prod(math.comb(all_, min(known, all_)) for all_, known in counts))


def _has_rhyme(words: Words, vocabulary: Vocabulary) -> bool:
    if not words[1:]:
        return False
    rhymes = [rhyme for word in words if (rhyme := vocabulary.rhyme(word))]
    return len(set(rhymes)) < len(rhymes)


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
