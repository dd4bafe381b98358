"""What the letters of a column spell, where each row may offer several."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from jumblesolver.anagrams.rows import read_if_in_doubt
from jumblesolver.core import limits
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals
from jumblesolver.jumble.judge.chance import Shortlist
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.search.rounds import find_titles

Choices = Mapping[str, float]  # The score of each letter that a row offers. It may offer none.

_MOST_SPELLED = 5
# The search sees only which letters a row allows. So it is run with those near each row's best,
# for several meanings of near, and then with each of the least sure rows in turn open to any.
_MARGINS = 2.0, 5.0
_MOST_OPEN_ROWS, _MARGIN_OF_OTHER_ROWS = 12, 3.0
_ROW_WEIGHT = 0.65  # Of a row's score, beside that of the text.
_NO_MESSAGE = -3.0  # The score of each letter in a text that is no English.


def spelled(rows: Sequence[Choices], library: Library) -> list[str]:
    """Likeliest first. The rows' own best letters are among them, in case they are no English."""
    rows = list(map(_behind_the_best, rows))
    as_they_stand = "".join(next(iter(choices), BLANK) for choices in rows)
    if not as_they_stand.strip(BLANK):
        return []
    has_digits = any(map(str.isdigit, as_they_stand))
    may_be_words = len(rows) <= limits.ANSWER_LETTERS and not has_digits
    found = _candidates(rows, library) if may_be_words else []
    shortlist = Shortlist(found, _NO_MESSAGE * len(rows))
    own_place = sum(each.score > shortlist.not_found for each in found)
    if own_place:
        shortlist = read_if_in_doubt(shortlist, library)
    texts = [" ".join(each.hypothesis.printed) for each in shortlist.candidates]
    texts.insert(own_place, as_they_stand)
    return list(map(capitals, dict.fromkeys(texts)))[:_MOST_SPELLED]


def _candidates(rows: Sequence[Choices], library: Library) -> list[Candidate]:
    """Best first, each with the scores of the rows' letters added to its own."""
    found = {}
    for pattern in dict.fromkeys(_patterns(rows)):
        shape = replace(Shape.free(len(rows)), pattern=pattern)
        puzzle = FinalPuzzle(combine(BLANK * len(rows), []), shape)
        for each in find_titles(puzzle, library).shortlist.candidates:
            pairs = zip(rows, each.hypothesis.letters, strict=True)
            of_rows = sum(choices.get(letter, 0) for choices, letter in pairs)
            found[each.hypothesis] = each._replace(score=each.score + _ROW_WEIGHT * of_rows)
    return sorted(found.values(), key=Candidate.rank)


def _behind_the_best(choices: Choices) -> Choices:
    """Best first, each by how far it is behind that."""
    best = max(choices.values(), default=0.0)
    letters = sorted(choices.keys() - {BLANK}, key=lambda letter: (-choices[letter], letter))
    return {letter: choices[letter] - best for letter in letters}


def _patterns(rows: Sequence[Choices]) -> Iterator[tuple[str, ...]]:
    for margin in _MARGINS:
        yield tuple(_place(choices, margin) for choices in rows)
    least_sure = sorted(range(len(rows)), key=lambda n: -min(rows[n].values(), default=-inf))
    for open_row in least_sure[:_MOST_OPEN_ROWS]:
        margins = (inf if n == open_row else _MARGIN_OF_OTHER_ROWS for n in range(len(rows)))
        yield tuple(map(_place, rows, margins))


def _place(choices: Choices, margin: float) -> str:
    """
    >>> _place({"d": 0, "m": -1, "x": -9}, margin=5), _place({}, margin=5)
    ('[dm]', '?')
    """
    letters = "".join(c for c, score in choices.items() if score > -margin and c.isalpha())
    return f"[{letters}]" if letters else BLANK
