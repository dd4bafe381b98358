"""What speaks for or against a hypothesis, and how much each thing counts."""

from collections.abc import Sequence
from operator import add, mul
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from jumblesolver.jumble.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.phrases import Phrases, Words
from jumblesolver.words.trigrams import Nats

_NEVER_LAST = {"a", "an", "the", "and", "or", "but", "my", "your", "its", "our", "their"}
_FILLER_NATS = -7.0  # About the hundred commonest words are likelier than this.
_ECHO_LETTERS = 4
_USUAL_GUEST_LETTERS = 4


class Evidence(NamedTuple):
    """Measurements of one answer. For a pun, the first six are of what it sounds like."""

    phrase: float = 0.0  # Log probability of the words under the trigram model.
    ending: float = 0.0  # Log probability that a sentence stops there.
    dangling: float = 0.0  # It stops at "the" or "and", as the model's recorded speech often does.
    frequency: float = 0.0  # Log probability of the words one by one, which `phrase` overrates.
    idiom: float = 0.0  # The share of the phrase that has a dictionary entry.
    echo: float = 0.0  # Two words begin alike: BETTER BETTOR.
    rarity: float = 0.0  # How far the printed words are from everyday ones.
    names: float = 0.0
    abbreviations: float = 0.0
    source: float = 0.0  # Log score of the scrambles' readings; 0 for the first ones.
    puns: float = 0.0  # Quoted groups that are heard as something else.
    pun_word: float = 0.0  # Log probability of the printed word in each such group.
    filler: float = 0.0  # How far what is heard is a little word such as "were".
    sound: float = 0.0  # Sounds that differ between what is printed and what is heard.
    kind_of_sound: float = 0.0  # The same, not counting swaps of close sounds such as T and D.
    spelling: float = 0.0  # The share of letters that differ.
    invented: float = 0.0
    guest: float = 0.0  # -1, 0 or 1 by the length of its real word: a short one fits by chance.
    unmarked: float = 0.0  # An invention with no hyphen to mark off the real word in it.

    def score(self) -> float:
        return float(sum(map(mul, self, WEIGHTS)))

    def plus(self, other: "Evidence") -> "Evidence":
        return Evidence(*map(add, self, other))


# In nats of the phrase's log probability, near those fitted by benchmarks/fit_weights.py.
WEIGHTS = Evidence(
    phrase=1.0,
    ending=1.1,
    dangling=-2.0,
    frequency=-0.15,
    idiom=3.9,
    echo=3.0,
    rarity=-0.4,
    names=-1.8,
    abbreviations=-2.2,
    source=0.9,
    puns=4.6,
    pun_word=0.2,
    filler=-1.0,
    sound=-2.6,
    kind_of_sound=-1.8,
    spelling=-1.2,
    invented=-2.2,
    guest=1.4,
    unmarked=-3.6,
)


def weigh(**columns: NDArray[Any]) -> Nats:
    """The score of some of the evidence, for many hypotheses at once."""
    return np.asarray(sum(column * getattr(WEIGHTS, name) for name, column in columns.items()))


class Candidate(NamedTuple):
    """A hypothesis with its evidence."""

    score: float
    hypothesis: Hypothesis
    evidence: Evidence

    @property
    def letters(self) -> str:
        return self.hypothesis.letters

    def rank(self) -> tuple[float, str]:
        return -self.score, self.letters


def judge(
    hypotheses: Sequence[Hypothesis], riddle: Riddle, vocabulary: Vocabulary
) -> list[Candidate]:
    """The hypotheses with their evidence, best first."""
    found = zip(hypotheses, measure(hypotheses, riddle, vocabulary), strict=True)
    candidates = (Candidate(evidence.score(), h, evidence) for h, evidence in found)
    return sorted(candidates, key=Candidate.rank)


def measure(
    hypotheses: Sequence[Hypothesis], riddle: Riddle, vocabulary: Vocabulary
) -> list[Evidence]:
    phrases = vocabulary.phrases
    runs, endings = phrases.sentences([hypothesis.heard for hypothesis in hypotheses])
    found = []
    for hypothesis, run, ending in zip(hypotheses, runs.tolist(), endings.tolist(), strict=True):
        letters, _, heard, shown, puns, _ = hypothesis
        rarity, names, abbreviations = map(sum, zip(*map(vocabulary.traits, shown), strict=True))
        evidence = Evidence(
            phrase=run,
            ending=ending,
            dangling=heard[-1] in _NEVER_LAST,
            frequency=sum(map(phrases.word, heard)),
            idiom=vocabulary.idioms.share(heard),
            echo=_has_echo(heard),
            rarity=rarity,
            names=names,
            abbreviations=abbreviations,
            source=riddle.source_of(letters).score,
        )
        for pun in puns:
            evidence = evidence.plus(measure_pun(pun, phrases))
        found.append(evidence)
    return found


def measure_pun(pun: Pun, phrases: Phrases) -> Evidence:
    """The part of the evidence that no neighbour changes, by which the search can choose."""
    filler = max(max(map(phrases.word, pun.meant)) - _FILLER_NATS, 0)
    meant = letters_of(pun.meant[0]) if pun.is_spliced else "".join(pun.meant)
    guest = min(max(len(pun.shown[0]) - _USUAL_GUEST_LETTERS, -1), 1)
    return Evidence(
        puns=1,
        pun_word=min(map(phrases.word, pun.shown)),
        filler=0 if pun.is_spliced else filler,
        sound=pun.sound,
        kind_of_sound=pun.kind_of_sound,
        spelling=Levenshtein.normalized_distance(pun.printed, meant),
        invented=pun.is_spliced,
        guest=guest if pun.is_spliced else 0,
        unmarked=pun.is_unmarked,
    )


def _has_echo(words: Words) -> bool:
    starts = [word[:_ECHO_LETTERS] for word in words if len(word) >= _ECHO_LETTERS]
    return len(set(starts)) < len(starts)
