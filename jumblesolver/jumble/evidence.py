"""What speaks for or against an answer, and how much each thing counts."""

from operator import add, mul
from typing import NamedTuple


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
    reading: float = 0.0  # Log score of the scrambles' readings; 0 for the first ones.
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
    reading=0.9,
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


class Candidate(NamedTuple):
    """An answer with its evidence."""

    score: float
    letters: str  # All of them, given ones included.
    words: tuple[str, ...]  # As printed.
    heard: tuple[str, ...]  # The same, unless it is a pun.
    evidence: Evidence
    invented: bool = False

    def rank(self) -> tuple[float, str]:
        return -self.score, self.letters
