"""Hearing a quoted word as the word that it sounds like: "MANOR" OF SPEAKING."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from jumblesolver.jumble.evidence import WEIGHTS, Evidence
from jumblesolver.jumble.shape import Shape, letters_of
from jumblesolver.words.anagrams import spread
from jumblesolver.words.phrases import NOTHING, Phrases, Words
from jumblesolver.words.soundalikes import Soundalikes

_LONGEST_RUN = 4
_FILLER_NATS = -7.0  # About the hundred commonest words are likelier than this.


class Hearing(NamedTuple):
    words: Words
    evidence: Evidence


class _Option(NamedTuple):
    score: float
    words: Words
    sound: int
    kind_of_sound: int
    spelling: float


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

    printed: Words
    run: slice
    hearing: Hearing


def hear(
    answers: Sequence[Words], shape: Shape, phrases: Phrases, soundalikes: Soundalikes
) -> list[tuple[Words, Hearing]]:
    """The likeliest puns that each answer could be, with one run misheard or two."""
    ear = _Ear(shape, phrases, soundalikes, answers)
    once = ear.listen(
        [_Attempt(w, run, Hearing(w, Evidence())) for w in answers for run in ear.runs(w)]
    )
    # The later run goes first, so that the earlier one keeps its place: "SIGHED"-BY-"SIGHED".
    twice = ear.listen(
        [
            _Attempt(words, earlier[-1], hearing)
            for words, run, hearing in once
            if (earlier := [other for other in ear.runs(words) if other.stop <= run.start])
        ]
    )
    return [(words, hearing) for words, _, hearing in once + twice]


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
        self._options: list[_Option] = []
        self._rows: dict[Words, tuple[int, int]] = {}  # Each group's first option, and how many.
        for group in groups:
            options = self._find_options(group)
            self._rows[group] = len(self._options), len(options)
            self._options += options
        self._terms = phrases.table([option.words for option in self._options], width=2)
        self._scores = np.array([option.score for option in self._options])

    def runs(self, words: Words) -> list[slice]:
        return self._runs(tuple(map(len, words)))

    def listen(self, attempts: list[_Attempt]) -> list[_Attempt]:
        """The attempts that came to something, each with what is heard now."""
        contexts = [_Context.of(hearing.words, run) for _, run, hearing in attempts]
        # Many answers share a quoted word, and often its neighbours too.
        best = self._best_options([c for c in dict.fromkeys(contexts) if self._rows[c.group][1]])
        heard = []
        for (printed, run, (words, evidence)), context in zip(attempts, contexts, strict=True):
            if option := best.get(context):
                words = words[: run.start] + option.words + words[run.stop :]
                evidence = evidence.plus(self._evidence(context.group, option))
                heard.append(_Attempt(printed, run, Hearing(words, evidence)))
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

    def _find_options(self, group: Words) -> list[_Option]:
        printed = letters_of("".join(group))
        options = []
        for words, sound, kind in self._alike.get(self._sounds(group), []):
            if words != group:
                spelling = Levenshtein.normalized_distance(printed, "".join(words))
                score = sound * WEIGHTS.sound + kind * WEIGHTS.kind_of_sound
                options.append(
                    _Option(score + spelling * WEIGHTS.spelling, words, sound, kind, spelling)
                )
        return options

    def _best_options(self, contexts: list[_Context]) -> dict[_Context, _Option]:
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

    def _evidence(self, group: Words, option: _Option) -> Evidence:
        return Evidence(
            puns=1,
            filler=max(max(map(self._phrases.word, option.words)) - _FILLER_NATS, 0),
            pun_word=min(map(self._phrases.word, group)),
            sound=option.sound,
            kind_of_sound=option.kind_of_sound,
            spelling=option.spelling,
        )
