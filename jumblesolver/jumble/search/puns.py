"""Finding what an answer may sound like: "MANOR" OF SPEAKING is "manner of speaking".

Each short run of words is swapped for its sound-alikes, and the likeliest phrases are kept.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import weigh
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.phrases.model import END, NOTHING, Phrases, Terms, Words
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.soundalikes import Soundalikes

_LONGEST_QUOTED_RUN = 4
_LONGEST_RUN = 3
_MEANINGS = 3  # Sound-alikes kept for each run, for the judge to choose among.
_SECOND_PUNS = 0.3  # The share of the best puns that are searched for a second pun.


class _Attempt(NamedTuple):
    """A run of words in a hypothesis, to be tried as a pun."""

    hypothesis: Hypothesis
    run: slice

    @property
    def group(self) -> Words:
        return self.hypothesis.heard[self.run]


class PunFinder:
    """It tries the quoted words of a shape, or all the words if none is quoted."""

    def __init__(self, library: Library, shape: Shape) -> None:
        self._phrases, self._soundalikes = library.get(Phrases), library.get(Soundalikes)
        self._shape = shape
        self._runs = cache(self._find_runs)

    def hear(self, plain: Sequence[Hypothesis], most: int) -> list[Hypothesis]:
        """The likeliest puns that some answers could be, with one run misheard or two."""
        once = self._listen([_Attempt(h, run) for h in plain for run in self._runs_in(h)], most)
        # The later run goes first, so that the earlier one keeps its place: "SIGHED"-BY-"SIGHED".
        again = [
            _Attempt(hypothesis, earlier)
            for hypothesis, run in once[: int(_SECOND_PUNS * most)]
            for earlier in self._runs_in(hypothesis)
            if earlier.stop <= run.start
        ]
        twice = self._listen(again, int(_SECOND_PUNS * most))
        return [attempt.hypothesis for attempt in once + twice]

    def _runs_in(self, hypothesis: Hypothesis) -> list[slice]:
        return self._runs(tuple(len(letters_of(word)) for word in hypothesis.shown))

    def _find_runs(self, lengths: tuple[int, ...]) -> list[slice]:
        """The runs of words that may be heard as something else: alone, or said together."""
        shape, edges = self._shape, list(accumulate(lengths, initial=0))
        longest = _LONGEST_QUOTED_RUN if shape.has_quotes else _LONGEST_RUN
        return [
            slice(start, stop)
            for start in range(len(lengths))
            for stop in range(start + 1, min(start + longest, len(lengths)) + 1)
            if shape.may_pun(range(edges[start], edges[stop]))
        ]

    def _listen(self, attempts: list[_Attempt], most: int) -> list[_Attempt]:
        """The attempts that come to the best phrases, each with what is heard now, best first."""
        checkpoint()
        numbers: dict[Words, int] = {}
        groups = np.array([numbers.setdefault(a.group, len(numbers)) for a in attempts], np.intp)
        matches = self._soundalikes.alike([self._soundalikes.together(group) for group in numbers])
        printed = self._phrases.table(list(numbers), width=_LONGEST_QUOTED_RUN)
        is_other = (matches.terms != printed[matches.runs, :2]).any(axis=1)
        (rows,) = (is_other | (printed[matches.runs, 2] != NOTHING)).nonzero()
        sizes = np.bincount(matches.runs[rows], minlength=len(numbers))
        owners, options = spread((sizes.cumsum() - sizes)[groups], sizes[groups])
        if not len(options := rows[options]):
            return []
        sound, kind = matches.sound[options], matches.kind_of_sound[options]
        scores = self._in_context(attempts, owners, matches.terms[options])
        scores += weigh(sound=sound, kind_of_sound=kind)
        scores += weigh(more_words=(printed[:, 1:] != NOTHING).sum(axis=1))[groups[owners]]
        heard = []
        for row in _best_rows(scores, owners, sizes[groups])[:most].tolist():
            before, run = attempts[owners[row]]
            group, meant = before.heard[run], self._phrases.words(matches.terms[options[row]])
            if list(map(letters_of, group)) == list(map(letters_of, meant)):  # DOG'S and DOGS.
                continue
            pun = Pun(letters_of("".join(group)), group, meant, int(sound[row]), int(kind[row]))
            words = before.heard[: run.start] + meant + before.heard[run.stop :]
            heard.append(_Attempt(before._replace(heard=words, puns=(*before.puns, pun)), run))
        return heard

    def _in_context(self, attempts: list[_Attempt], owners: Indices, meant: Terms) -> Nats:
        """The score of each whole phrase, with the meant words in the place of its attempt's run.

        Only the two words after those depend on them, so the rest is scored once an attempt.
        """
        phrases = self._phrases
        before = phrases.table([h.heard[: run.start][::-1] for h, run in attempts])
        before = np.pad(before[:, ::-1], [(0, 0), (2, 0)], constant_values=NOTHING)
        after = phrases.table([(*h.heard[run.stop :], END) for h, run in attempts])
        after = np.pad(after, [(0, 0), (0, 2)], constant_values=NOTHING)
        rest = phrases.predict(before).sum(axis=1) + phrases.predict(after).sum(axis=1)
        table = np.hstack([before[owners, -2:], meant, after[owners, :2]])
        is_single = table[:, 3] == NOTHING
        table[is_single, 3:] = np.roll(table[is_single, 3:], -1, axis=1)
        alone = phrases.alone(np.hstack([before, after])).sum(axis=1)
        return weigh(
            phrase=rest[owners] + phrases.predict(table).sum(axis=1),
            frequency=alone[owners] + phrases.alone(meant).sum(axis=1),
        )


def _best_rows(scores: Nats, owners: Indices, sizes: Indices) -> Indices:
    """The best few rows of each owner, best first. Rows come in their owners' order."""
    _, places = spread(sizes.cumsum() - sizes, np.minimum(sizes, _MEANINGS))
    rows = np.lexsort([-scores, owners])[places]
    return rows[(-scores[rows]).argsort(kind="stable")]
