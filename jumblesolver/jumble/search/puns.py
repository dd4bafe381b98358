"""Finding what an answer may sound like: "MANOR" OF SPEAKING is "manner of speaking".

Each short run of words is swapped for its sound-alikes, and the likeliest phrases are kept.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.evidence import weigh
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.words.lexicon.anagrams import Indices, spread
from jumblesolver.words.lexicon.grades import GRADES, lexicon
from jumblesolver.words.phrases.meanings import Topic
from jumblesolver.words.phrases.model import END, NOTHING, Phrases, Terms, Words
from jumblesolver.words.phrases.trigrams import Nats
from jumblesolver.words.sounds.soundalikes import Soundalikes, SoundMatches, best_of_each
from jumblesolver.words.sounds.speech import Speech

_LONGEST_QUOTED_RUN = 4
_LONGEST_RUN = 3
_VARIANTS = {grade for grade in GRADES if grade.kind == "variant"}
_MEANINGS = 4  # Sound-alikes kept for each run, for the judge to choose among.
_SECOND_PUNS = 0.3  # The share of the best puns that are searched for a second pun.

_Open = tuple[Hypothesis, int]  # With how many of its first words may still be heard otherwise.


class _Attempts(NamedTuple):
    """Runs of words to try as puns, with a row for each."""

    hypotheses: Indices
    starts: Indices
    stops: Indices


class PunFinder:
    """It tries the quoted words of a shape, or all the words if none is quoted."""

    def __init__(self, library: Library, shape: Shape, topic: Topic) -> None:
        self._phrases, self._soundalikes = library.get(Phrases), library.get(Soundalikes)
        self._speech, self._shape = library.get(Speech), shape
        self._grades, self._topic = library.get(lexicon), topic
        self._runs: dict[tuple[int, ...], list[tuple[int, int]]] = {}

    def hear(self, plain: Sequence[Hypothesis], most: int) -> list[Hypothesis]:
        """The likeliest puns that some answers could be, with one run misheard or two."""
        once = self._best_puns([(hypothesis, len(hypothesis.heard)) for hypothesis in plain], most)
        # A second pun is looked for only before the first, where the words are still in place.
        again = int(_SECOND_PUNS * most)
        return [hypothesis for hypothesis, _ in once + self._best_puns(once[:again], again)]

    def _runs_in(self, hypothesis: Hypothesis) -> list[tuple[int, int]]:
        """The runs of words that may be heard as something else: alone, or said together."""
        lengths = tuple(map(len, map(letters_of, hypothesis.shown)))
        if lengths not in self._runs:
            shape, edges = self._shape, list(accumulate(lengths, initial=0))
            longest = _LONGEST_QUOTED_RUN if shape.has_quotes else _LONGEST_RUN
            self._runs[lengths] = [
                (start, stop)
                for start in range(len(lengths))
                for stop in range(start + 1, min(start + longest, len(lengths)) + 1)
                if shape.may_pun(range(edges[start], edges[stop]))
            ]
        return self._runs[lengths]

    def _best_puns(self, answers: list[_Open], most: int) -> list[_Open]:
        """The answers with one more run misheard that make the best phrases, best first."""
        checkpoint()
        groups: dict[Words, int] = {}  # A number for each different run of words.
        rows = [
            (number, start, stop, groups.setdefault(hypothesis.heard[start:stop], len(groups)))
            for number, (hypothesis, end) in enumerate(answers)
            for start, stop in self._runs_in(hypothesis)
            if stop <= end
        ]
        *columns, group_of = np.array(rows, np.intp).reshape(-1, 4).T
        attempts, matches = _Attempts(*columns), self._other_meanings(list(groups))
        sizes = np.bincount(matches.runs, minlength=len(groups))
        owners, options = spread((sizes.cumsum() - sizes)[group_of], sizes[group_of])
        if not len(options):
            return []
        _, meant, sound, kind = (column[options] for column in matches)
        sentences = self._phrases.table([(*hypothesis.heard, END) for hypothesis, _ in answers])
        scores = self._in_context(sentences, attempts, owners, meant)
        more_words = (attempts.stops - attempts.starts - 1)[owners]
        scores += weigh(sound=sound, kind_of_sound=kind, more_words=more_words)
        scores += weigh(topic=self._topic.of_terms(sentences).sum(axis=1))[
            attempts.hypotheses[owners]
        ]
        best = best_of_each(scores, owners, _MEANINGS)
        puns = []
        for row in best[(-scores[best]).argsort(kind="stable")[:most]].tolist():
            number, start, stop, _ = rows[owners[row]]
            before = answers[number][0]
            group, words = before.heard[start:stop], self._phrases.words(meant[row])
            if list(map(letters_of, group)) != list(map(letters_of, words)):  # DOG'S and DOGS.
                said = self._speech.together(group)
                meant_said = self._speech.together(words) if sound[row] else said
                pun = Pun(letters_of("".join(group)), group, words, said, meant_said)
                grades = map(self._grades.get, (pun.printed, "".join(words)))
                if not sound[row] and not _VARIANTS.isdisjoint(grades):
                    pun = pun._replace(is_variant=True)
                heard = before.heard[:start] + words + before.heard[stop:]
                puns.append((before._replace(heard=heard, puns=(*before.puns, pun)), start))
        return puns

    def _other_meanings(self, groups: list[Words]) -> SoundMatches:
        """What each run of words sounds like, other than itself."""
        matches = self._soundalikes.alike(list(map(self._speech.together, groups)))
        printed = self._phrases.table(groups, width=_LONGEST_QUOTED_RUN)[matches.runs]
        is_other = (matches.terms != printed[:, :2]).any(axis=1) | (printed[:, 2] != NOTHING)
        return SoundMatches._make(column[is_other] for column in matches)

    def _in_context(
        self, sentences: Terms, attempts: _Attempts, owners: Indices, meant: Terms
    ) -> Nats:
        """The score of each sentence with the meant words in place of its attempt's run.

        Only the two words after those depend on them, so the rest is scored once for each attempt.
        """
        phrases, (numbers, starts, stops) = self._phrases, attempts
        padded = np.pad(sentences, [(0, 0), (2, 2)], constant_values=NOTHING)
        places = np.arange(sentences.shape[1])
        is_before = places < starts[:, None]
        is_kept, is_far = places >= stops[:, None], places > stops[:, None] + 1
        unchanged = (phrases.predict(padded[:, :-2])[numbers] * (is_before | is_far)).sum(axis=1)
        alone = (phrases.alone(sentences)[numbers] * (is_before | is_kept)).sum(axis=1)
        before = padded[numbers[:, None], starts[:, None] + np.arange(2)]
        after = padded[numbers[:, None], stops[:, None] + np.arange(2, 4)]
        window = np.hstack([before[owners], meant, after[owners]])
        is_single = meant[:, 1] == NOTHING
        window[is_single, 3:] = window[is_single][:, [4, 5, 3]]
        return weigh(
            phrase=unchanged[owners] + phrases.predict(window).sum(axis=1),
            frequency=alone[owners] + phrases.alone(meant).sum(axis=1),
        )
