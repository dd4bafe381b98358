"""All the parses of a text: counted without being listed, and listed on demand."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from jumblesolver.segmenter.first import Segmenter

MOST_COUNTED = 10**30


def count_parses(
    segmenter: Segmenter,
    text: str,
    known: list[str],
    unknown: Mapping[int, range] = {},
    choices: Mapping[str, int] = {},
) -> int:
    """How many parses a text has, up to one more than MOST_COUNTED.

    A token counts once for each of its `choices`. One parse is `known`: the count can stop early
    if there are too many ways to reach one of its cuts.

    >>> count_parses(Segmenter(["a", "aa"]), "aaa", ["aa", "a"])
    3
    """
    ways, place = {0: 1}, 0
    for cut in accumulate(map(len, known)):
        for start in range(place, cut):
            if here := ways.pop(start, 0):
                gap = unknown.get(start)
                tokens = (
                    [text[start : gap.stop]]
                    if gap
                    else segmenter.starting_at(text, start, len(text))
                )
                for token in tokens:
                    end = start + len(token)
                    ways[end] = ways.get(end, 0) + min(here, MOST_COUNTED + 1) * choices.get(
                        token, 1
                    )
        if ways[place := cut] > MOST_COUNTED:
            return MOST_COUNTED + 1
    return ways[place]


class Parses:
    """Each of the `unknown` stretches of the text stands as one token.

    >>> list(Parses(Segmenter(["a", "aa"]), "aaa"))
    [['aa', 'a'], ['a', 'aa'], ['a', 'a', 'a']]
    """

    def __init__(self, segmenter: Segmenter, text: str, unknown: Iterable[range] = ()) -> None:
        end = len(text)
        forced = {gap.start: text[gap.start : gap.stop] for gap in unknown if gap}
        self.steps: list[list[str]] = [[]] * end  # At each place, the tokens that lead to the end.
        for place in reversed(range(end)):
            tokens = [forced[place]] if place in forced else segmenter.starting_at(text, place, end)
            self.steps[place] = [
                t for t in tokens if place + len(t) == end or self.steps[place + len(t)]
            ]

    def __iter__(self) -> Iterator[list[str]]:
        """Longest match first."""
        if not self.steps:
            yield []
            return
        path: list[str] = []
        choices, place = [iter(self.steps[0])], 0
        while choices:
            if token := next(choices[-1], ""):
                path.append(token)
                place += len(token)
                if place == len(self.steps):
                    yield path.copy()
                choices.append(iter(self.steps[place] if place < len(self.steps) else ()))
            else:
                choices.pop()
                place -= len(path.pop()) if path else 0
