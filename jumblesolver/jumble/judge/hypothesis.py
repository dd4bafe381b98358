"""A hypothesis is an answer together with one way to understand it.

MANOR OF SPEAKING has one hypothesis in which it means what it says, and another in which MANOR is
heard as "manner". The search finds hypotheses, and the judge scores them.
"""

from typing import NamedTuple, Self

from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.model import Words


class Pun(NamedTuple):
    """Some letters of an answer that are heard as something else."""

    printed: str  # Such as "manor" or "pandamonium".
    shown: Words  # The real words in that: "manor", or "panda".
    meant: Words  # "manner", or "pandemonium".
    said: str  # Its sounds.
    meant_said: str
    kept: tuple[int, int] | None = None  # If it is spliced: its letters before and after the guest.
    is_variant: bool = False  # Whether it is only another spelling of the word meant, as CENTRE is.


class Hypothesis(NamedTuple):
    letters: str  # All the letters of the answer, including those of given words.
    printed: Words
    heard: Words  # The same as `printed`, unless there is a pun.
    shown: Words  # The dictionary words that a reader can see in it.
    puns: tuple[Pun, ...] = ()
    invented: bool = False  # Whether its spelling is in no dictionary.

    @classmethod
    def plain(cls, words: Words) -> Self:
        return cls(letters_of("".join(words)), words, words, words)

    def answer(self, is_free: bool) -> str:
        """A key that is equal for all hypotheses of one answer. In a free shape, spaces count."""
        return " ".join(map(letters_of, self.printed)) if is_free else self.letters
