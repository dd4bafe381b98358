from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.ciphers.ranking import Move, Span, cheapest_first

LENGTH = 6


@given(st.lists(st.integers(0, 20), min_size=2 * LENGTH, max_size=2 * LENGTH))
def test_every_parse_comes_once_and_the_cheapest_first(costs):
    spans = [
        [
            Span(costs[start + end - 1], (Move(None, end),), end, is_word=False)
            for end in range(start + 1, min(start + 2, LENGTH) + 1)
        ]
        for start in range(LENGTH)
    ]
    totals = [sum(span.cost for span in parse) for parse in cheapest_first(spans)]
    assert (len(totals), totals) == (13, sorted(totals))
