"""The Python API takes what a Python user would write."""

import os

import pytest

from jumblesolver import api

DAILY = ["DUCOL:1,2,3,5", "TFEHT:1,3,4", "LEPPA:5"]


@pytest.mark.parametrize("shape", ["4 4", [4, 4], (4, "4")])
@pytest.mark.parametrize("words", [DAILY, " ".join(DAILY), "DUCOL 1, 2, 3, 5 TFEHT134 LEPPA:5"])
def test_ways_to_give_a_jumble(words, shape):
    assert api.solve_jumble(words, shape).best.text == "COLD FEET"


def test_a_lone_size_and_a_set_of_words_to_leave_out():
    assert api.solve_jumble(letters="aemt", shape=4, leave_out={"team"}).best.text != "TEAM"


@pytest.mark.parametrize("greens", ["c?t", ["c", "", "t"], {1: "c", 3: "t"}])
def test_ways_to_give_greens(greens):
    result = api.solve_wordle(length=3, greens=greens, dictionary=["cat", "COT", "dog", "act"])
    assert sorted(match.word for match in result.matches) == ["cat", "cot"]


def test_a_games_own_lists():
    result = api.solve_wordle(answers=["batch", "catch", "match"], allowed=["bcmzz"])
    assert (result.total, "bcmzz" in [guess.word for guess in result.suggestions]) == (3, True)


def test_a_word_file_is_read_again_when_it_changes(file_of):
    path = file_of("team")
    assert api.solve_jumble("AEMT", dictionary=path).words[0].readings == ["team"]
    path.write_text("meat")
    os.utime(path, ns=(0, 0))
    assert api.solve_jumble("AEMT", dictionary=str(path)).words[0].readings == ["meat"]


def test_a_list_is_a_column():
    assert [line.score for line in api.score_scrabble(["quiz", "", "cat"]).lines] == [22, None, 5]
    assert str(api.tokenize(["8 9", "1"], alphabet="a1z26")) == "HI  (8 9)\nA  (1)"


def test_a_long_result_prints_as_a_few_lines():
    lines = repr(api.solve_jumble(letters="timeandagain", shape="4 3 5")).splitlines()
    assert (len(lines), lines[-1], "TIME AND AGAIN" in lines[2]) == (15, "…", True)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: api.solve_wordle("crane"), "guesses"),
        (lambda: api.solve_wordle(greens={0: "a"}), "greens"),
        (lambda: api.solve_jumble(DAILY, [4, 4.0]), "shape"),
        (lambda: api.solve_jumble(DAILY, dictionary=[]), "dictionary"),
        (lambda: api.solve_jumble(DAILY, dictionary="no such file"), "dictionary"),
    ],
)
def test_a_refusal_names_its_field(call, field):
    with pytest.raises(api.InputError) as refusal:
        call()
    assert refusal.value.field == field
