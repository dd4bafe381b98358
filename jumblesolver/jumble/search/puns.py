"""Hearing a quoted word as the word that it sounds like: "MANOR" OF SPEAKING."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cpdist

from jumblesolver.jumble.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.judge.evidence import weigh
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.words.anagrams import spread
from jumblesolver.words.phrases import NOTHING, Phrases, Words
from jumblesolver.words.soundalikes import Soundalikes
from jumblesolver.words.trigrams import Nats

_LONGEST_RUN = 4


class _Context(NamedTuple):
    """A run of words that may be a pun, between its neighbours."""

    before: Words
    group: Words
    after: Words

    @classmethod
    def of(cls, words: Words, run: slice) -> "_Context":
        return cls(words[: run.start][-2:], words[run], words[run.stop :][:2])


class _Attempt(NamedTuple):
    """A run to listen to, in an answer of which a later run may have been heard already."""

    hypothesis: Hypothesis
    run: slice


def hear(
    plain: Sequence[Hypothesis], shape: Shape, phrases: Phrases, soundalikes: Soundalikes
) -> list[Hypothesis]:
    """The likeliest puns that each answer could be, with one run misheard or two."""
    ear = _Ear(shape, phrases, soundalikes, [hypothesis.printed for hypothesis in plain])
    once = ear.listen([_Attempt(h, run) for h in plain for run in ear.runs(h.printed)])
    # The later run goes first, so that the earlier one keeps its place: "SIGHED"-BY-"SIGHED".
    twice = ear.listen(
        [
            _Attempt(h, earlier[-1])
            for h, run in once
            if (earlier := [other for other in ear.runs(h.printed) if other.stop <= run.start])
        ]
    )
    return [attempt.hypothesis for attempt in once + twice]


class _Ear:
    def __init__(
        self, shape: Shape, phrases: Phrases, soundalikes: Soundalikes, answers: Iterable[Words]
    ) -> None:
        self._phrases = phrases
        self._soundalikes = soundalikes
        self._pieces = shape.pieces
        self._starts = list(accumulate((len(p.pattern) for p in shape.pieces), initial=0))
        self._runs = cache(self._find_runs)
        groups = dict.fromkeys(words[run] for words in answers for run in self.runs(words))
        self._alike = soundalikes.alike(map(self._sounds, groups))
        self._options: list[Pun] = []
        self._rows: dict[Words, tuple[int, int]] = {}  # Each group's first option, and how many.
        for group in groups:
            options = self._find_options(group)
            self._rows[group] = len(self._options), len(options)
            self._options += options
        self._terms = phrases.table([option.meant for option in self._options], width=2)
        self._scores = _closeness(self._options)

    def runs(self, words: Words) -> list[slice]:
        return self._runs(tuple(map(len, words)))

    def listen(self, attempts: list[_Attempt]) -> list[_Attempt]:
        """The attempts that came to something, each with what is heard now."""
        contexts = [_Context.of(hypothesis.heard, run) for hypothesis, run in attempts]
        # Many answers share a quoted word, and often its neighbours too.
        best = self._best_options([c for c in dict.fromkeys(contexts) if self._rows[c.group][1]])
        heard = []
        for (before, run), context in zip(attempts, contexts, strict=True):
            if pun := best.get(context):
                words = before.heard[: run.start] + pun.meant + before.heard[run.stop :]
                heard.append(_Attempt(before._replace(heard=words, puns=(*before.puns, pun)), run))
        return heard

    def _find_runs(self, lengths: tuple[int, ...]) -> list[slice]:
        """The runs of words that may be heard as something else: alone, or said together."""
        gaps = [self._starts.index(place) for place in accumulate(lengths, initial=0)]
        runs = []
        for start in range(len(lengths)):
            for stop in range(start + 1, min(start + _LONGEST_RUN, len(lengths)) + 1):
                pieces = self._pieces[gaps[start] : gaps[stop]]
                quoted = [piece.quoted for piece in pieces]
                if all(quoted) or (any(quoted) and all(p.hyphenated for p in pieces[1:])):
                    runs.append(slice(start, stop))
        return runs

    def _sounds(self, group: Words) -> str:
        """A consonant that ends one word and starts the next is said once: EXPERT-TEASE."""
        parts = [self._soundalikes.sounds(word) for word in group]
        said = ""
        for part in parts:
            said += part if said[-1:].islower() else part.removeprefix(said[-1:])
        return said if all(parts) else ""

    def _find_options(self, group: Words) -> list[Pun]:
        printed, alike = letters_of("".join(group)), self._alike.get(self._sounds(group), [])
        return [Pun(printed, group, *option) for option in alike if option.words != group]

    def _best_options(self, contexts: list[_Context]) -> dict[_Context, Pun]:
        """Every option is tried in every context, in one batch."""
        if not contexts:
            return {}
        starts, sizes = np.array([self._rows[context.group] for context in contexts]).T
        owner, rows = spread(starts, sizes)
        before = self._phrases.table([c.before[::-1] for c in contexts], width=2)[:, ::-1]
        after = self._phrases.table([c.after for c in contexts], width=2)
        table = np.hstack([before[owner], self._terms[rows], after[owner]])
        is_single = table[:, 3] == NOTHING
        table[is_single, 3:] = np.roll(table[is_single, 3:], -1, axis=1)
        scores = self._scores[rows] + self._phrases.predict(table).sum(axis=1)
        best = rows[np.lexsort([-scores, owner])[sizes.cumsum() - sizes]]
        return {c: self._options[row] for c, row in zip(contexts, best.tolist(), strict=True)}


def _closeness(puns: list[Pun]) -> Nats:
    """The score of each pun's sound and spelling alone."""
    printed, meant = [pun.printed for pun in puns], ["".join(pun.meant) for pun in puns]
    spelling = cpdist(printed, meant, scorer=Levenshtein.normalized_distance, dtype=np.float64)
    sound, kind = np.array([(pun.sound, pun.kind_of_sound) for pun in puns]).reshape(-1, 2).T
    return weigh(sound=sound, kind_of_sound=kind, spelling=spelling)
