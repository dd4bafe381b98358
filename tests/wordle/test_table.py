"""The arrays against replaying each guess by hand."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.wordle.clues import Clues, ContradictionError
from jumblesolver.wordle.table import WordTable

WORDS = ["".join(letters) for letters in product("abc", repeat=4)]
TABLE = WordTable(4, dict.fromkeys(WORDS, 1.0), WORDS)
guesses = st.text("abcd", min_size=4, max_size=4)


def marks_of(guess, answer):
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        marks += "G" if g == a else "Y" if g in spare else "B"
        if marks[-1] == "Y":
            spare.remove(g)
    return marks


def clues_from(rows):
    clues = Clues(len(rows[0][0]))
    for row in rows:
        clues.add_guess(*row)
    return clues


def code_of(marks):
    return sum("BYG".index(mark) * 3**place for place, mark in enumerate(marks))


@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [("error", "elder", "GBBBG"), ("geese", "those", "BBBGG"), ("added", "dread", "YYBYG")],
)
def test_repeated_letters(guess, answer, marks):
    table = WordTable(5, {answer: 1.0}, [guess])
    assert marks_of(guess, answer) == marks
    assert table.marks(np.array([1]), np.array([0])).item() == code_of(marks)
    assert table.matches(clues_from([(guess, marks)])).tolist() == [0]


def test_all_marks_at_once_equal_each_by_hand():
    every = np.arange(len(WORDS))
    expected = [[code_of(marks_of(guess, answer)) for guess in WORDS] for answer in WORDS]
    assert TABLE.marks(every, every).tolist() == expected


@given(st.sampled_from(WORDS), st.lists(guesses, min_size=1, max_size=3))
def test_filtering_equals_replaying(answer, played):
    rows = [(guess, marks_of(guess, answer)) for guess in played]
    expected = [w for w in WORDS if all(marks_of(guess, w) == marks for guess, marks in rows)]
    assert [WORDS[row] for row in TABLE.matches(clues_from(rows))] == expected


@given(st.lists(st.tuples(guesses, st.text("GYB", min_size=4, max_size=4)), min_size=1, max_size=2))
def test_any_colours_at_all_filter_as_replaying_does(rows):
    expected = [w for w in WORDS if all(marks_of(guess, w) == marks for guess, marks in rows)]
    try:
        found = [WORDS[row] for row in TABLE.matches(clues_from(rows))]
    except ContradictionError:
        found = []
    assert found == expected


@given(st.sampled_from(WORDS), st.sampled_from(WORDS))
def test_hard_mode_keeps_greens_and_reuses_each_colour(answer, guess):
    marks = marks_of(guess, answer)
    coloured = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != "B")
    expected = [
        row
        for row, word in enumerate(WORDS)
        if coloured <= Counter(word)
        and all(word[i] == guess[i] for i in range(4) if marks[i] == "G")
    ]
    assert TABLE.legal_in_hard_mode(clues_from([(guess, marks)])).tolist() == expected
    assert TABLE.still_legal(TABLE.probes, WORDS.index(guess), code_of(marks)).tolist() == expected


def test_caput_is_illegal_after_cacti():
    table = WordTable(5, {"catch": 1.0}, ["catch", "caput"])
    legal = table.legal_in_hard_mode(clues_from([("cacti", "GGYYB")]))
    assert [table.words[row] for row in legal] == ["catch"]
