import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.jumble.puzzle.shape import letters_of

PUZZLES = [
    ("echoicwords", "6 5"),
    ("sponsorships", "7 5"),
    ("sponsorships", "7-5"),
    ("savingsbonds", "7 5"),
    ("pandamonium", '"5-6"'),
    ("dogslife", "3'1 4"),
    ("coldfeet", "*"),
    ("sofarsogood", "2 3 2 4"),
]


def words_in(result):
    texts = (answer["text"].lower() for answer in result["answers"])
    return [letters_of(word) for text in texts for word in re.findall(r"[\w']+", text)]


@pytest.mark.parametrize(("letters", "shape"), PUZZLES)
@settings(max_examples=6)
@given(st.data())
def test_a_word_that_is_left_out_is_in_no_answer(api, letters, shape, data):
    body = {"letters": letters, "shape": shape, "limit": 60}
    word = data.draw(st.sampled_from(words_in(api("jumble", **body))[:6]))
    assert word not in words_in(api("jumble", **body, leave_out=word))


@pytest.mark.parametrize(
    ("letters", "shape", "word"),
    [
        (*PUZZLES[0], "words"),
        (*PUZZLES[1], "ships"),
        (*PUZZLES[2], "ships"),
        (*PUZZLES[3], "bonds"),
    ],
)
def test_nor_as_a_part_of_a_word_or_with_an_apostrophe(api, letters, shape, word):
    assert word not in words_in(api("jumble", letters=letters, shape=shape, leave_out=word))


def test_a_printed_word_stays(api):
    result = api("jumble", letters="essentiallysame", shape="11 THE 4", leave_out="a an the")
    assert result["best"]["text"] == "ESSENTIALLY THE SAME"
