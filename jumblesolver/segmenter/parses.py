"""All the parses of a text: counted without being listed, and listed on demand."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, compress, count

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
                forced = [text[start : gap.stop]] if gap else None
                for token in forced or segmenter.starting_at(text, start, len(text)):
                    end, more = start + len(token), min(here, MOST_COUNTED + 1)
                    ways[end] = ways.get(end, 0) + more * choices.get(token, 1)
        if ways[place := cut] > MOST_COUNTED:
            return MOST_COUNTED + 1
    return ways[place]


def has_other_parse(segmenter: Segmenter, first: list[str]) -> bool:
    """Whether the text of a first parse has another. It is far quicker than counting them.

    Another has to leave the first by a shorter token, and then come back to one of its cuts.

    >>> segmenter = Segmenter(["a", "ab", "bc", "c"])
    >>> has_other_parse(segmenter, ["ab"]), has_other_parse(segmenter, ["ab", "c"])
    (False, True)
    """
    prefixes = segmenter.prefixes
    if prefixes.keys().isdisjoint(first):
        return False
    text, cuts = "".join(first), array("q", accumulate(map(len, first), initial=0))
    dead = set[int]()
    for number in compress(count(), map(prefixes.__contains__, first)):
        places = [cuts[number] + len(shorter) for shorter in prefixes[first[number]]]
        while places:
            if cuts[bisect_left(cuts, place := places.pop())] == place:
                return True
            if place not in dead:
                dead.add(place)
                places += (place + len(t) for t in segmenter.starting_at(text, place, len(text)))
    return False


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
