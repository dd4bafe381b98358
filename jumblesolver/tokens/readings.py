"""All the readings of a text: counted without being listed, and listed on demand."""

from collections.abc import Iterable, Iterator

from jumblesolver.tokens.segmenter import Segmenter

MOST_COUNTED = 10**30


class Readings:
    """Each of the `unknown` stretches of the text stands as one piece.

    >>> readings = Readings(Segmenter(["a", "aa"]), "aaa")
    >>> readings.total, list(readings)
    (3, [['aa', 'a'], ['a', 'aa'], ['a', 'a', 'a']])
    """

    def __init__(self, segmenter: Segmenter, text: str, unknown: Iterable[range] = ()) -> None:
        end = len(text)
        forced = {gap.start: text[gap.start : gap.stop] for gap in unknown if gap}
        self.steps: list[list[str]] = [[]] * end  # At each place, the pieces that lead to the end.
        ways = [0] * end + [1]
        for place in reversed(range(end)):
            pieces = [forced[place]] if place in forced else segmenter.starting_at(text, place, end)
            if live := [piece for piece in pieces if ways[place + len(piece)]]:
                self.steps[place] = live
                ways[place] = min(sum(ways[place + len(p)] for p in live), MOST_COUNTED + 1)
        self.total = min(ways[0], MOST_COUNTED)
        self.complete = ways[0] <= MOST_COUNTED

    def __iter__(self) -> Iterator[list[str]]:
        """Longest match first."""
        if not self.steps:
            yield []
            return
        path: list[str] = []
        choices, place = [iter(self.steps[0])], 0
        while choices:
            if piece := next(choices[-1], ""):
                path.append(piece)
                place += len(piece)
                if place == len(self.steps):
                    yield path.copy()
                choices.append(iter(self.steps[place] if place < len(self.steps) else ()))
            else:
                choices.pop()
                place -= len(path.pop()) if path else 0
