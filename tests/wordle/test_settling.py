"""Rows as they might have been seen, with no picture."""

from string import ascii_lowercase

import numpy as np
import pytest

from jumblesolver import imaging
from jumblesolver.wordle.table import WordTable

WORDS = ["batch", "match", "crumb", "moist"]
TABLE = WordTable(5, dict.fromkeys(WORDS, 1.0), WORDS)


@pytest.fixture
def settle(missing):
    """Each row is written WORD:MARKS, with ? for a letter or a colour that is covered."""
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    from jumblesolver.wordle.screenshot.settling import SeenRow, settled

    def seen(word, marks):
        letters = [[0 if own in (c, "?") else -30.0 for c in ascii_lowercase] for own in word]
        return SeenRow(
            np.array(letters), np.array([[own == m for m in "GYB"] for own in marks]) * 1.0
        )

    def run(game):
        result = settled([seen(*row.split(":")) for row in game.split()], TABLE, WORDS.__contains__)
        return " ".join(f"{row['word']}:{row['marks']}" for row in result.guesses), result.doubts

    return run


@pytest.mark.parametrize(
    ("seen", "read"),
    [
        ("moist:GBBB? crumb:YBBYB", "moist:GBBBY crumb:YBBYB"),
        ("moist:GBBB? match:GGGGG", "moist:GBBBY match:GGGGG"),
        ("crumb:YBBYB ?atch:BGGGG", "crumb:YBBYB batch:BGGGG"),
        ("crumb:YBBBY ?atch:BGGGG", "crumb:YBBBY match:BGGGG"),
        ("crumb:YBBYB ?atch:GGGGG", "crumb:YBBYB match:GGGGG"),
        ("crumb:YBBBY ?atch:GGGGG", "crumb:YBBBY batch:GGGGG"),
    ],
)
def test_the_other_rows_settle_a_covered_tile(settle, seen, read):
    assert settle(seen) == (read, [])


@pytest.mark.parametrize("game", ["zaaxy:GBYBB", "match:BGBBB zoist:GGBBB"])
def test_colours_that_contradict_each_other_are_read_as_they_look(settle, game):
    assert settle(game)[0] == game


def test_every_letter_of_a_row_that_is_no_word_is_in_doubt(settle):
    doubts = settle("crumb:BBBBB zaaxy:BBBBB")[1]
    assert [(doubt.row, doubt.place) for doubt in doubts] == [(2, place) for place in range(1, 6)]
