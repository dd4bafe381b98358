"""Listing the parses of a text by how English their outputs are.

Runs of tokens that spell a word are found first. An A* search then joins them into whole parses.
"""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from jumblesolver.ciphers.substitutions import Substitution
from jumblesolver.core.jobs import checkpoint
from jumblesolver.words.phrases.english import English, no_word_cost

_CUT_GROUP = 10**9  # The cost of cutting a group. No amount of English outweighs it.


class Move(NamedTuple):
    """One token with one of its outputs. A separator has no substitution."""

    substitution: Substitution | None
    end: int
    cuts_group: bool = False  # Whether it is only the start of a group that is itself a token.

    @property
    def output(self) -> str:
        return self.substitution.output if self.substitution else ""


class Span(NamedTuple):
    """Some moves that spell one word, or one that is in no word."""

    cost: int
    moves: tuple[Move, ...]
    end: int
    is_word: bool


_Path = tuple[Span, "_Path"] | None  # The last span, and the path before it, which many share.


def find_spans(
    moves: list[list[Move]], english: English, steps: int
) -> tuple[list[list[Span]], int]:
    """The spans from each place, and the steps that are left; negative if they ran out."""
    ways = [[(m, m.output.lower(), _CUT_GROUP * m.cuts_group) for m in on] for on in moves]
    ways.append([])
    spans: list[list[Span]] = []
    for start in range(len(moves)):
        checkpoint()
        found = [
            Span(no_word_cost(out) + extra, (m,), m.end, False) for m, out, extra in ways[start]
        ]
        walks: list[tuple[str, tuple[Move, ...], int, int]] = [("", (), start, 0)]
        while walks and steps >= 0:
            prefix, taken, place, penalty = walks.pop()
            steps -= len(ways[place])
            for move, letters, extra in ways[place]:
                word = prefix + letters
                if letters and word in english.word_costs:
                    cost = english.word_costs[word] + penalty + extra
                    found.append(Span(cost, (*taken, move), move.end, True))
                if word and word in english.prefixes:
                    walks.append((word, (*taken, move), move.end, penalty + extra))
        spans.append(found)
    return spans, steps


def cheapest_first(spans: list[list[Span]]) -> Iterator[tuple[Span, ...]]:
    """Each parse once, as the spans that cost least: A* with the exact cost of the rest."""
    rest = [0] * (len(spans) + 1)
    for place in reversed(range(len(spans))):
        spans[place].sort(key=lambda span: span.cost + rest[span.end])
        rest[place] = spans[place][0].cost + rest[spans[place][0].end] if spans[place] else 0
    # An entry is a path with the rank of the span that is to follow it. Ties go to the newest.
    newest = count(0, -1)
    queue: list[tuple[int, int, int, int, _Path, int]] = [(rest[0], 0, 0, 0, None, 0)]
    seen: set[int] = set()
    parses: dict[tuple[int, Move], int] = {}  # A number for each parse so far, and one more move.
    while queue:
        checkpoint()
        _, _, cost, parse, path, rank = heapq.heappop(queue)
        options = spans[path[0].end if path else 0]
        if rank + 1 < len(options):
            estimate = cost + options[rank + 1].cost + rest[options[rank + 1].end]
            heapq.heappush(queue, (estimate, next(newest), cost, parse, path, rank + 1))
        span = options[rank]
        for move in span.moves:
            parse = parses.setdefault((parse, move), len(parses) + 1)
        if parse in seen:
            continue
        seen.add(parse)
        if span.end == len(spans):
            yield _in_order((span, path))
        else:
            cost += span.cost
            heapq.heappush(
                queue, (cost + rest[span.end], next(newest), cost, parse, (span, path), 0)
            )


def _in_order(path: _Path) -> tuple[Span, ...]:
    spans = []
    while path:
        span, path = path
        spans.append(span)
    return tuple(reversed(spans))
