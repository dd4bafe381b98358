"""The answer's boxes and the loose tiles, as a player has arranged them."""

from collections import Counter
from itertools import zip_longest
from random import Random

from jumblesolver.core.text import capitals
from jumblesolver.jumble.play.conceal import next_step
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import BOX, Shape


class AnswerBoard:
    """Each move is given as the attempt that it leads to, so that a button can send it."""

    def __init__(self, shape: Shape, hint: str, attempt: str) -> None:
        self.words = list(shape.laid_out(hint))
        self.hinted = [mark.strip(BOX) for word in self.words for number, mark in word if number]
        pairs = zip_longest(self.hinted, capitals(attempt[: len(self.hinted)]), fillvalue="")
        self.letters = [given or own.strip(BLANK) for given, own in pairs]

    @property
    def written(self) -> str:
        """The boxes as the player sees them, in one line."""
        words = (
            "".join((self.letters[n - 1] or BOX) if n else m for n, m in w) for w in self.words
        )
        return " ".join(words)

    def next_hint(self, step: int) -> int:
        return next_step(step, self.hinted.count(""))

    def tiles(self, letters: str, shuffles: int) -> list[tuple[str, bool]]:
        """Each tile, and whether it is in a box."""
        order = Random(shuffles).sample(letters, len(letters)) if shuffles else letters
        unmatched, tiles = Counter(self.letters), []
        for letter in order:
            tiles.append((letter, unmatched[letter] > 0))
            unmatched[letter] -= 1
        return tiles

    def placing(self, letter: str) -> str:
        return self._with([*self.letters, ""].index(""), letter)

    def lifting(self, box: int) -> str:
        return self._with(box - 1, "")

    def _with(self, place: int, letter: str) -> str:
        letters = (letter if i == place else old for i, old in enumerate(self.letters))
        return "".join(letter or BLANK for letter in letters).rstrip(BLANK)
