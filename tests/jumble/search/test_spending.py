"""Unknown letters, spare letters and free shapes, against brute force."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

WORDS = "a at as to so ate eat tea sat set sea toe east seat oats toes".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def small(api_with, file_of):
    return api_with(" ".join(WORDS), stop_file=file_of("zzz"))


def can_pay(pool, letters):
    return (Counter(letters) - Counter(pool)).total() <= pool.count("?")


def readings(scramble):
    return [word for word in WORDS if len(word) == len(scramble) and can_pay(scramble, word)]


def check(result, expected):
    assert sorted(answer["text"] for answer in result["answers"]) == sorted(expected)
    assert (result["total"], result["complete"]) == (len(expected), True)


@given(
    st.sampled_from(["tae", "t?e", "tsae", "s?"]),
    st.text("aeost??", min_size=1, max_size=5),
    st.lists(st.integers(1, 4), min_size=1, max_size=3),
)
def test_blanks_and_spare_letters_over_all_readings(small, scramble, letters, sizes):
    letters += "?" * (sum(sizes) - len(letters) - 1)
    pools = [word[0] + letters for word in readings(scramble)]
    phrases = product(*([word for word in WORDS if len(word) == size] for size in sizes))
    expected = [" ".join(p).upper() for p in phrases if any(can_pay(o, "".join(p)) for o in pools)]
    body = {"words": [{"scramble": scramble, "circles": [1]}], "letters": letters, "spare": True}
    if len(expected) <= 1000:
        shape = " ".join(map(str, sizes))
        check(small("jumble", **body, shape=shape, puns="quoted", limit=1000), expected)


def phrases_of(letters, words):
    """Every run of at most so many words that has so many letters."""
    if not letters:
        yield ()
    for word in WORDS if words else ():
        if len(word) <= letters:
            yield from ((word, *rest) for rest in phrases_of(letters - len(word), words - 1))


@given(st.text("aaeost", min_size=1, max_size=6), st.sampled_from(["", "?"]))
def test_any_words_up_to_five(small, letters, blank):
    pool = letters + blank
    expected = [" ".join(p).upper() for p in phrases_of(len(pool), 5) if can_pay(pool, "".join(p))]
    if len(expected) <= 1000:
        check(small("jumble", letters=pool, shape="*", limit=1000), expected)
