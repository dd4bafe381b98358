"""The engine against plain recursion."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.segmenter import first as segmenter
from jumblesolver.segmenter.first import Segmenter
from jumblesolver.segmenter.parses import Parses, count_parses, has_other_parse

token_sets = st.sets(st.text("ab.", min_size=1, max_size=4), min_size=1, max_size=7)


@st.composite
def cases(draw):
    tokens = draw(token_sets)
    parts = st.sampled_from([*sorted(tokens), *sorted(tokens), "a", "b"])
    return tokens, "".join(draw(st.lists(parts, max_size=7)))[:16]


def brute_force(tokens, text):
    if not text:
        return [[]]
    starts = sorted(filter(text.startswith, tokens), key=len, reverse=True)
    return [[t, *rest] for t in starts for rest in brute_force(tokens, text[len(t) :])]


def first(tokens, text):
    return next((run for run, _ in Segmenter(tokens).runs(text)), [])


@given(cases())
def test_the_quick_reading_is_the_first_or_none(case):
    assert Segmenter(case[0]).greedy(case[1]) in (None, *brute_force(*case)[:1])


@given(cases())
def test_readings_are_those_of_brute_force_in_order(case):
    expected = brute_force(*case)
    readings = Parses(Segmenter(case[0]), case[1])
    assert list(readings) == expected
    assert not expected or count_parses(Segmenter(case[0]), case[1], expected[-1]) == len(expected)


@given(cases())
def test_another_parse_is_noticed_if_there_is_one(case):
    if expected := brute_force(*case):
        assert has_other_parse(Segmenter(case[0]), expected[0]) == (len(expected) > 1)


@pytest.mark.parametrize(("window", "compiled"), [(1 << 16, 200), (5, 200), (1 << 16, 0)])
@given(cases())
def test_the_first_reading_reaches_as_far_as_any(window, compiled, case):
    tokens, text = case
    starts = (brute_force(tokens, text[:end]) for end in range(len(text), -1, -1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(segmenter, "_WINDOW", window)
        patch.setattr(segmenter, "_QUICK_TO_COMPILE", compiled)
        assert first(tokens, text) == next(filter(None, starts))[0]


@given(cases())
def test_runs_and_gaps_make_up_the_text(case):
    tokens, text = case
    runs = Segmenter(tokens).runs(text)
    assert "".join("".join(run) + text[gap.start : gap.stop] for run, gap in runs) == text


def test_counts_are_exact_up_to_ten_to_the_thirty():
    exact, vast = (count_parses(Segmenter(["a", "aa"]), "a" * n, ["a"] * n) for n in (100, 1_000))
    assert (exact, vast) == (573_147_844_013_817_084_101, 10**30 + 1)


def test_a_wrong_first_step_is_undone_from_far_away():
    assert first(["x", "xa", "aa"], "x" + "aa" * 50_000) == ["x"] + ["aa"] * 50_000
