"""All the parses of a text: counted without being listed, and listed on demand."""

from collections.abc import Iterable, Iterator

from jumblesolver.tokens.segmenter import Segmenter

MOST_COUNTED = 10**30


class Parses:
    """Each of the `unknown` stretches of the text stands as one token.

    >>> parses = Parses(Segmenter(["a", "aa"]), "aaa")
    >>> parses.total, list(parses)
    (3, [['aa', 'a'], ['a', 'aa'], ['a', 'a', 'a']])
    """

    def __init__(self, segmenter: Segmenter, text: str, unknown: Iterable[range] = ()) -> None:
        end = len(text)
        forced = {gap.start: text[gap.start : gap.stop] for gap in unknown if gap}
        self.steps: list[list[str]] = [[]] * end  # At each place, the tokens that lead to the end.
        ways = [0] * end + [1]
        for place in reversed(range(end)):
            tokens = [forced[place]] if place in forced else segmenter.starting_at(text, place, end)
            if live := [token for token in tokens if ways[place + len(token)]]:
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
            if token := next(choices[-1], ""):
                path.append(token)
                place += len(token)
                if place == len(self.steps):
                    yield path.copy()
                choices.append(iter(self.steps[place] if place < len(self.steps) else ()))
            else:
                choices.pop()
                place -= len(path.pop()) if path else 0
