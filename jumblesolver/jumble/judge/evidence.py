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
from jumblesolver.words.phrases.meanings import Topic
from jumblesolver.words.phrases.model import Phrases, Words
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.speech import differences

_TYPICAL_SAYING = -15.0  # A log probability.
_TELLING_LETTERS = 9
_ECHO_LETTERS = 4
_RHYME_LETTERS = 3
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
    long_saying: float = 0.0  # The same, if so many letters are known that it is no chance fit.
    echo: float = 0.0  # Two words begin alike or end alike: BETTER BETTOR, WEAR AND TEAR.
    plural_first: float = 0.0  # 1 if the first of several words ends in -s, as in YEARS NEIGH.
    # Of the words as they are printed.
    rarity: float = 0.0  # How far the printed words are from everyday ones.
    hyphens: float = 0.0  # How many the answer has that the shape does not.
    apostrophes: float = 0.0  # Likewise.
    source: float = 0.0  # Log score of the scrambles' readings; 0 for the first ones.
    splits: float = 0.0  # Log of the ways to choose the unknown letters from among its own.
    topic: float = 0.0  # How near they are to the caption's subject.
    # Of each pun.
    pun: float = 0.0  # Always 1.
    unquoted: float = 0.0  # 1 if the shape has no quotation marks.
    more_words: float = 0.0  # How many printed words it has after the first.
    meant_letters: float = 0.0  # Length of the word meant. Short words sound alike by chance.
    sound: float = 0.0  # How many sounds differ.
    kind_of_sound: float = 0.0  # How many of those are not close sounds.
    sound_share: float = 0.0  # The share of the sounds that differ.
    spelling: float = 0.0  # The share of the letters that differ.
    pun_topic: float = 0.0  # How near its printed words are to the caption's subject.
    spliced: float = 0.0  # 1 if a guest word is set inside a host, as in PANDA-MONIUM.
    inner_guest: float = 0.0  # 1 if the guest is at neither end.
    last_guest: float = 0.0  # 1 if it is at the end. A joke mostly begins with its guest.
    host_kept: float = 0.0  # The share of the host that is kept.
    host_topic: float = 0.0  # How near the host is to the caption's subject.
    # Of "not found".
    not_found: float = 0.0  # Always 1.
    not_found_letters: float = 0.0  # The length of the answer.
    not_found_blanks: float = 0.0  # How many of its letters are unknown.

    def score(self, has_blanks: bool = False) -> float:
        added = sum(map(mul, self, ADDED_WITH_BLANKS)) if has_blanks else 0
        return float(sum(map(mul, self, WEIGHTS)) + added)

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(add, self, other))


# Printed by benchmarks/fit_weights.py. Each comment says how much the log loss of 100 puzzles
# that the fit has not seen rises without that weight.
WEIGHTS = Evidence(
    phrase=1.00,  # Without it, log loss +41.5.
    ending=0.98,  # Without it, log loss +3.6.
    frequency=-0.30,  # Without it, log loss +2.1.
    rarest=-0.40,  # Without it, log loss +2.6.
    idiom=1.39,  # Without it, log loss +0.6.
    saying_rarity=0.52,  # Without it, log loss +0.6.
    echo=3.60,  # Without it, log loss +0.7.
    plural_first=-1.58,  # Without it, log loss +0.9.
    rarity=-0.56,  # Without it, log loss +5.5.
    hyphens=-4.21,  # Without it, log loss +4.5.
    apostrophes=-2.39,  # Without it, log loss +0.5.
    source=0.42,  # Without it, log loss +2.5.
    topic=5.53,  # Without it, log loss +0.6.
    pun=0.88,  # Without it, log loss +0.3.
    unquoted=-1.71,  # Without it, log loss +0.9.
    more_words=-3.16,  # Without it, log loss +2.1.
    meant_letters=0.33,  # Without it, log loss +0.5.
    sound=-1.22,  # Without it, log loss +0.2.
    kind_of_sound=-1.47,  # Without it, log loss +1.9.
    sound_share=-3.36,  # Without it, log loss +0.4.
    spelling=-2.21,  # Without it, log loss +0.5.
    pun_topic=3.21,  # Without it, log loss +0.2.
    spliced=-2.10,  # Without it, log loss +0.7.
    inner_guest=-2.12,  # Without it, log loss +0.9.
    last_guest=-1.17,  # Without it, log loss +0.4.
    host_kept=-2.04,  # Without it, log loss +0.2.
    host_topic=5.03,  # Without it, log loss +0.2.
    not_found=-8.48,  # Without it, log loss +3.1.
    not_found_letters=-0.53,  # Without it, log loss +1.3.
)
# Added to the weights where some letters are unknown. Far more phrases and puns then fit by chance.
ADDED_WITH_BLANKS = Evidence(
    long_saying=0.4,  # Not fitted. Without it, benchmarks/sayings.py falls to 82%.
    splits=0.81,  # Without it, log loss +2.6.
    not_found_blanks=2.13,  # Without it, log loss +12.8.
    frequency=0.10,  # Without it, log loss +2.1.
    unquoted=-1.02,  # Without it, log loss +0.4.
)
LOG_ODDS_PER_POINT = 0.93  # A lead of one point makes an answer e**0.93 times as likely.
LOG_ODDS_WITH_BLANKS = 0.85  # The same, where some letters are unknown.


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
        saying_rarity = max(_TYPICAL_SAYING - run - ending, 0) if is_saying else 0
        known = len(hypothesis.letters) - puzzle.pools.blanks
        evidence = Evidence(
            phrase=run,
            ending=ending,
            frequency=alone,
            rarest=rarest,
            idiom=idiom,
            saying_rarity=saying_rarity,
            long_saying=saying_rarity if known >= _TELLING_LETTERS else 0,
            splits=_log_splits(hypothesis.letters, puzzle) if puzzle.pools.blanks else 0,
            plural_first=bool(heard[1:]) and heard[0][-1] == "s" and heard[0][-2:] != "ss",
            echo=_has_echo(heard),
            rarity=sum(map(vocabulary.rarity, hypothesis.shown)),
            hyphens=0 if has_hyphens else printed.count("-"),
            apostrophes=max(printed.count("'") - apostrophes, 0),
            source=puzzle.source_of(hypothesis.letters).score,
            topic=_nearness(hypothesis.shown, puzzle.topic, phrases),
            unquoted=0 if shape.has_quotes else len(hypothesis.puns),
        )
        for pun in hypothesis.puns:
            evidence = evidence.plus(measure_pun(pun, puzzle.topic, phrases))
        yield evidence


def measure_pun(pun: Pun, topic: Topic, phrases: Phrases) -> Evidence:
    """The evidence of one pun that does not depend on the words around it."""
    meant, (before, after) = "".join(pun.meant), pun.kept or (0, 0)
    sound, kind_of_sound = differences(pun.said, pun.meant_said)
    return Evidence(
        pun=1,
        more_words=len(pun.shown) - 1,
        meant_letters=min(len(meant), _LONG_MEANT_LETTERS) - _USUAL_MEANT_LETTERS,
        sound=sound,
        kind_of_sound=kind_of_sound,
        sound_share=sound / max(len(pun.meant_said), 1),
        spelling=Levenshtein.normalized_distance(pun.printed, meant),
        pun_topic=_nearness(pun.shown, topic, phrases),
        spliced=bool(pun.kept),
        inner_guest=bool(before and after),
        last_guest=bool(before and not after),
        host_kept=(before + after) / len(meant),
        host_topic=_nearness(pun.meant, topic, phrases) if pun.kept else 0,
    )


def _nearness(words: Words, topic: Topic, phrases: Phrases) -> float:
    return sum(map(topic.of_term, map(phrases.term, words))) if topic.is_known else 0.0


def measure_not_found(puzzle: FinalPuzzle) -> Evidence:
    """Longer answers score lower, so the bar that they have to clear falls with length."""
    blanks = min(puzzle.pools.blanks, _MOST_BLANKS)
    return Evidence(not_found=1, not_found_letters=puzzle.shape.length, not_found_blanks=blanks)


def _log_splits(letters: str, puzzle: FinalPuzzle) -> float:
    boxed, pool = puzzle.shape.in_boxes(letters), puzzle.pool_of(letters)
    counts = ((boxed.count(letter), pool.count(letter)) for letter in set(boxed))
    return math.log(math.prod(math.comb(all_, min(known, all_)) for all_, known in counts))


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
