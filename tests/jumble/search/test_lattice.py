"""The fast search against the slow, obvious one."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.jumble.search.recursive import answers

WORDS = """a at ta as ate eat tea sat set sea tat east seat eats teas sate test tees ease tease
    state taste asset seats et""".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def small(api_with, file_of):
    return api_with(" ".join(WORDS), stop_file=file_of("et"))


def anagrams(letters):
    return [word for word in WORDS if word != "et" and Counter(word) == Counter(letters)]


def splits(pool, sizes):
    return answers(Counter(pool), sizes, WORDS[:-1])


@st.composite
def puzzles(draw):
    words = []
    for word in draw(st.lists(st.sampled_from(WORDS[:-1]), min_size=1, max_size=3)):
        circles = draw(st.sets(st.integers(1, len(word)), min_size=1, max_size=3))
        words.append({"scramble": word, "circles": sorted(circles)})
    boxes, sizes = sum(len(word["circles"]) for word in words), []
    while sum(sizes) < boxes:
        sizes.append(draw(st.integers(1, min(boxes - sum(sizes), 5))))
    return words, sizes


@given(puzzles())
def test_the_answers_are_those_of_brute_force_over_all_readings(small, puzzle):
    words, sizes = puzzle
    draws = [[[r[n - 1] for n in w["circles"]] for r in anagrams(w["scramble"])] for w in words]
    pools = {"".join(sorted(c for drawn in choice for c in drawn)) for choice in product(*draws)}
    expected = {" ".join(split).upper() for pool in pools for split in splits(pool, sizes)}
    result = small(
        "jumble", words=words, shape=" ".join(map(str, sizes)), puns="quoted", limit=1000
    )
    assert sorted(answer["text"] for answer in result["answers"]) == sorted(expected)
    assert (result["total"], result["complete"]) == (len(expected), True)


@given(
    st.text("aest?", min_size=4, max_size=7), st.lists(st.integers(1, 2), min_size=1, max_size=2)
)
def test_unknown_and_spare_letters_give_the_same_answers_too(small, pool, sizes):
    expected = {" ".join(split).upper() for split in splits(pool, sizes)}
    result = small("jumble", letters=pool, shape=sizes, spare=True, puns="quoted", limit=1000)
    assert sorted(answer["text"] for answer in result["answers"]) == sorted(expected)


@given(st.lists(st.sampled_from(WORDS[:11]), min_size=2, max_size=2))
def test_a_hyphen_joins_two_words_or_cuts_one_and_nothing_counts_twice(small, words):
    pool, sizes = "".join(words), [len(word) for word in words]
    whole = ((word[: sizes[0]], word[sizes[0] :]) for word in anagrams(pool))
    expected = {"-".join(parts).upper() for parts in (*splits(pool, sizes), *whole)}
    result = small("jumble", letters=pool, shape="{}-{}".format(*sizes), puns="quoted", limit=1000)
    assert sorted(answer["text"] for answer in result["answers"]) == sorted(expected)
    assert result["total"] == len(expected)


def test_an_alphabet_too_wide_for_one_integer_is_still_exact(api_with):
    words = ["абвгдежзийклмно", "прстуфхцчшщъыьэ", "αβγδεζηθικλμνξο"]
    wide = api_with(" ".join(words), keep_accents=True)
    assert wide("jumble", letters="".join(words), shape="15 15 15")["total"] == 6


@pytest.mark.parametrize(
    ("answer", "shape"),
    [
        ("BETTER LATE THAN NEVER", "6 4 4 5"),
        ("WHAT THEY WANTED TO KNOW", "4 4 6 2 4"),  # No saying, so only the search can find it.
    ],
)
def test_a_search_that_runs_out_of_steps_keeps_its_best_states(api, monkeypatch, answer, shape):
    monkeypatch.setattr("jumblesolver.jumble.solver.STEPS", 1)
    result = api("jumble", letters=answer.replace(" ", ""), shape=shape, puns="quoted")
    assert (result["complete"], result["best"]["text"]) == (False, answer)


def test_however_much_effort_is_asked_for_the_links_are_limited(api, monkeypatch):
    body = {"letters": "timeandtidewaitfor", "shape": "4 3 4 4 3", "puns": "quoted", "effort": 3}
    assert api("jumble", **body)["complete"]
    monkeypatch.setattr("jumblesolver.jumble.search.lattice._MOST_LINKS", 100)
    assert not api("jumble", **body)["complete"]
