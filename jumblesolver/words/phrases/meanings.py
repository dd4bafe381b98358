"""How near each word is to the subject of a text.

A word's meaning is a few hundred bits, and related words agree in more of them. There is one for
each word of the trigram model, in its order. `scripts/build_meanings.py` makes them.
"""

import math
import re
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core import paths
from jumblesolver.core.text import fold
from jumblesolver.words.phrases.model import NOTHING, Phrases, Terms

FILE = paths.DATA / "meanings.npy"

_CONTENT_NATS = -7.5  # Likelier words than this say nothing of a subject.
_MOST_SUBJECT_WORDS = 24
_BY_CHANCE = 0.15  # About one unrelated word in six is nearer than this.
_MOST_NEAR = 0.4  # A word of the text itself is no likelier in the answer than a close relative.


class Topic(NamedTuple):
    """For each term, how much nearer to the subject than by chance it is."""

    nearness: NDArray[np.float32]  # The last is 0, and stands for every other term.

    @classmethod
    def of(cls, text: str, phrases: Phrases) -> Self:
        """A word counts by the nearest word of the text, and by all of them together."""
        words = filter(phrases.knows, dict.fromkeys(re.findall(r"[a-z]+", fold(text))))
        subject = [word for word in words if is_content(word, phrases)][:_MOST_SUBJECT_WORDS]
        if not subject:
            return cls(NO_TOPIC.nearness)
        bits = np.load(FILE, mmap_mode="r")
        differing = [
            np.bitwise_count(bits ^ bits[:, [term]]).sum(axis=0, dtype=np.uint16)
            for term in phrases.terms(subject)
        ]
        bit_count = 64 * len(bits)
        cosines = 1 - 2 * np.array(differing, np.float32) / bit_count
        nearness = cosines.max(axis=0) + cosines.sum(axis=0) / math.sqrt(len(subject)) - _BY_CHANCE
        nearness *= phrases.alone(np.arange(len(nearness))) < _CONTENT_NATS
        return cls(np.append(nearness.clip(0, _MOST_NEAR), np.float32(0)))

    @property
    def is_known(self) -> bool:
        return len(self.nearness) > 1

    def of_terms(self, terms: Terms) -> NDArray[np.float32]:
        return self.nearness.take(terms & NOTHING, mode="clip")

    def of_term(self, term: int) -> float:
        return self.nearness.item(min(term & NOTHING, len(self.nearness) - 1))


NO_TOPIC = Topic(np.zeros(1, np.float32))


def is_content(word: str, phrases: Phrases) -> bool:
    return phrases.word(word) < _CONTENT_NATS
