"""What the letters of a column spell, where each row may offer several."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.search.rounds import find_titles

Choices = Mapping[str, float]  # The score of each letter that a row offers. It may offer none.

_MOST_SPELLED = 5
_MARGIN = 5.0  # A letter that is this far behind its row's best is not tried.
_NO_MESSAGE = -3.0  # The score of each letter in a text that is no English.


def spelled(rows: Sequence[Choices], library: Library) -> list[str]:
    """Likeliest first. The rows' own best letters are among them, in case they are no English."""
    near = list(map(_near_the_best, rows))
    as_they_stand = "".join(next(iter(choices), BLANK) for choices in near)
    if not as_they_stand.strip(BLANK):
        return []
    scores = {as_they_stand: _NO_MESSAGE * len(rows)}
    if len(rows) <= limits.ANSWER_LETTERS:
        places = ("".join(filter(str.isalpha, choices)) for choices in near)
        pattern = tuple(f"[{letters}]" if letters else BLANK for letters in places)
        shape = replace(Shape.free(len(rows)), pattern=pattern)
        puzzle = FinalPuzzle(combine(BLANK * len(rows), []), shape)
        for score, _, hypothesis, _ in find_titles(puzzle, library).shortlist.candidates:
            pairs = zip(near, hypothesis.letters, strict=True)
            text, score = " ".join(hypothesis.printed), score + sum(r.get(c, 0) for r, c in pairs)
            scores[text] = max(score, scores.get(text, score))
    return list(map(capitals, sorted(scores, key=lambda text: -scores[text])[:_MOST_SPELLED]))


def _near_the_best(choices: Choices) -> dict[str, float]:
    """Best first, each by how far it is behind that."""
    best = max(choices.values(), default=0.0)
    behind = sorted(((score - best, letter) for letter, score in choices.items()), reverse=True)
    return {letter: score for score, letter in behind if score > -_MARGIN and letter != BLANK}
