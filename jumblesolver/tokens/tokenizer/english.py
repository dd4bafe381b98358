"""The parses of a text in order of how English their outputs are, found by search."""

import heapq
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from jumblesolver.core.jobs import checkpoint
from jumblesolver.core.library import Library
from jumblesolver.tokens.parses import Parses
from jumblesolver.words.lexicon import lexicon
from jumblesolver.words.phrases import Phrases

# Costs are whole hundredths of a nat, so that equal costs really are equal.
_STRAY_LETTER = 1_100
_STRAY_OTHER = 1_400
_RARE_LETTER = 200
_RARE_LETTERS = frozenset("bfgjkpqvwxyz")
_RAREST = 60  # A SCOWL size.


class Span(NamedTuple):
    """Some tokens that spell one word, or one token that is in no word."""

    cost: int
    tokens: tuple[str, ...]
    end: int
    is_word: bool


class English:
    def __init__(self, library: Library) -> None:
        phrases = library.get(Phrases)
        words = [
            word
            for word, grade in library.get(lexicon).items()
            if word.isalpha()
            and (word[1:] or word in "ai")
            and (grade.size <= _RAREST or (word[3:] and phrases.knows(word)))
        ]
        costs = (-100 * phrases.alone(phrases.terms(words))).round().astype(int)
        self._costs: dict[str, int] = dict(zip(words, costs.tolist(), strict=True))
        self._prefixes = {word[:end] for word in self._costs for end in range(len(word))}

    def spans(
        self, parses: Parses, output: Callable[[int, str], str], steps: int
    ) -> tuple[list[list[Span]], int]:
        """The spans from each place, and the steps that are left; negative if they ran out."""
        moves = [
            [(token, output(place, token).lower(), place + len(token)) for token in tokens]
            for place, tokens in enumerate(parses.steps)
        ] + [[]]
        spans: list[list[Span]] = []
        for start in range(len(parses.steps)):
            checkpoint()
            found = [Span(_stray(out), (token,), end, False) for token, out, end in moves[start]]
            walks: list[tuple[str, tuple[str, ...], int]] = [("", (), start)]
            while walks and steps >= 0:
                prefix, tokens, place = walks.pop()
                steps -= len(moves[place])
                for token, letters, end in moves[place]:
                    word = prefix + letters
                    if letters and word in self._costs:
                        found.append(Span(self._costs[word], (*tokens, token), end, True))
                    if word and word in self._prefixes:
                        walks.append((word, (*tokens, token), end))
            spans.append(found)
        return spans, steps


def _stray(output: str) -> int:
    return sum(
        _STRAY_LETTER + _RARE_LETTER * (c in _RARE_LETTERS) if c.isalpha() else _STRAY_OTHER
        for c in output.strip()
    )


def cheapest_first(spans: list[list[Span]]) -> Iterator[tuple[Span, ...]]:
    """Each parse once, as the spans that cost least: A* with the exact cost of the rest."""
    rest = [0] * (len(spans) + 1)
    for place in reversed(range(len(spans))):
        spans[place].sort(key=lambda span: span.cost + rest[span.end])
        rest[place] = spans[place][0].cost + rest[spans[place][0].end] if spans[place] else 0
    # An entry is a path with the rank of the span that is to follow it. Ties go to the newest.
    newest = count(0, -1)
    queue: list[tuple[int, int, int, int, tuple[Span, ...], int]] = [(rest[0], 0, 0, 0, (), 0)]
    seen: set[int] = set()
    while queue:
        checkpoint()
        _, _, cost, cuts, path, rank = heapq.heappop(queue)
        place = path[-1].end if path else 0
        options = spans[place]
        if rank + 1 < len(options):
            estimate = cost + options[rank + 1].cost + rest[options[rank + 1].end]
            heapq.heappush(queue, (estimate, next(newest), cost, cuts, path, rank + 1))
        span = options[rank]
        for token in span.tokens:
            place += len(token)
            cuts |= 1 << place
        if cuts in seen:
            continue
        seen.add(cuts)
        if place == len(spans):
            yield (*path, span)
        else:
            cost += span.cost
            heapq.heappush(queue, (cost + rest[place], next(newest), cost, cuts, (*path, span), 0))
