"""Hearing a quoted word as the word that it sounds like: "MANOR" OF SPEAKING."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from jumblesolver.jumble.beam import Words
from jumblesolver.jumble.evidence import WEIGHTS, Evidence
from jumblesolver.jumble.shape import Shape, letters_of
from jumblesolver.words.phrases import Phrases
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


def hear(
    answers: Sequence[Words], shape: Shape, phrases: Phrases, soundalikes: Soundalikes
) -> list[list[Hearing]]:
    """For each answer, the likeliest puns that it could be."""
    ear = _Ear(shape, phrases, soundalikes, answers)
    return [list(ear.hearings(words)) for words in answers]


class _Ear:
    def __init__(
        self, shape: Shape, phrases: Phrases, soundalikes: Soundalikes, answers: Iterable[Words]
    ) -> None:
        self._phrases = phrases
        self._soundalikes = soundalikes
        self._pieces = shape.pieces
        self._starts = list(accumulate((len(p.pattern) for p in shape.pieces), initial=0))
        # Many answers share a quoted word, and often its neighbours too.
        self._options = cache(self._find_options)
        self._best_option = cache(self._find_best_option)
        self._runs = cache(self._find_runs)
        groups = {w[run] for w in answers for run in self._runs(tuple(map(len, w)))}
        self._alike = soundalikes.alike(map(self._sounds, groups))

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

    def _find_best_option(self, before: Words, group: Words, after: Words) -> _Option | None:
        run, context = self._phrases.run, before[::-1]
        return max(
            self._options(group),
            key=lambda option: option.score + run(option.words + after, *context),
            default=None,
        )

    def hearings(self, printed: Words) -> Iterator[Hearing]:
        runs = self._runs(tuple(map(len, printed)))
        for first in runs:
            heard, evidence = printed, Evidence()
            # Later runs go first, so that earlier ones keep their places: "SIGHED"-BY-"SIGHED".
            for run in [first, *(run for run in reversed(runs) if run.stop <= first.start)][:2]:
                group = heard[run]
                before, after = heard[: run.start][-2:], heard[run.stop :][:2]
                if option := self._best_option(before, group, after):
                    heard = heard[: run.start] + option.words + heard[run.stop :]
                    evidence = evidence.plus(self._evidence(group, option))
                    yield Hearing(heard, evidence)

    def _evidence(self, group: Words, option: _Option) -> Evidence:
        return Evidence(
            puns=1,
            filler=max(max(map(self._phrases.word, option.words)) - _FILLER_NATS, 0),
            pun_word=min(map(self._phrases.word, group)),
            sound=option.sound,
            kind_of_sound=option.kind_of_sound,
            spelling=option.spelling,
        )
