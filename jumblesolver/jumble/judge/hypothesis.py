"""What the search finds and the judge weighs."""

from typing import NamedTuple, Self

from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.words.phrases.model import Words


class Pun(NamedTuple):
    """Some letters of an answer that are heard as something else."""

    printed: str  # Such as "manor" or "pandamonium".
    shown: Words  # The real words in that: "manor", or "panda".
    meant: Words  # "manner", or "pandemonium".
    sound: int  # How many sounds differ.
    kind_of_sound: int  # How many differ by more than a close swap, such as T for D.
    is_spliced: bool = False  # Whether the word shown is spliced into the one meant.


class Hypothesis(NamedTuple):
    """One way to take one answer. A plain one is heard as it is printed."""

    letters: str  # All of them, given ones included.
    printed: Words
    heard: Words
    shown: Words  # The real words on show.
    puns: tuple[Pun, ...] = ()
    invented: bool = False  # Whether the dictionary cannot spell it, so that no total counts it.

    @classmethod
    def plain(cls, words: Words) -> Self:
        parts = tuple("-".join(words).split("-"))
        return cls(letters_of("".join(words)), words, parts, parts)

    def answer(self, is_free: bool) -> str:
        """What all the hypotheses for one answer share. With no set shape, the spaces count too."""
        return " ".join(map(letters_of, self.printed)) if is_free else self.letters
