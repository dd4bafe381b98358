import pytest

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import tidy
from jumblesolver.tokens.scrabble.rubric import parse_rubric


def points(text):
    return {
        name: tile.points for name, tile in parse_rubric(tidy(text)).tiles.items() if name != "?"
    }


@pytest.mark.parametrize(
    "text",
    [
        "2 blank tiles (scoring 0 points)\n1 point: E ×12, A ×9\n4 points: GY ×2",
        "0 point : Joker × 2\n1 point : E × 12 , A  ×  9,\n4 point : GY×2",
        "- 1 point: E (12) A (9)\n  • 4 points: GY (2)",
        "* *1 point*: **E** ×12, **A** ×9\n* *4 points*: **GY** ×2",
        "*1 point*: **E** ×12, **A** ×9*4 points*: **GY** ×2",
        "1 Punkt: E x12, A\u00a0x9[18]\n4 Punkte: GY\u200e x2",
        "1 пункт: E ×12, A ×9\n4 puntos: GY ×2",
        "1 puan: E, A\n4 punti: GY",
        "\t×2\t×9\t×12\n1\t\tA\tE\n4\tGY\n1 point: E ×12, A ×9\n4 points: GY ×2",
        "2 blanks.\n1 point: E ×12, A ×9\n4 points: GY ×2\n2 blanks.\n7 points: E ×1",
        "E\t1\nA\t1\nGY\t4",
        "My tiles\nLetter;Count;Points\nE;12;1\n;;\nA;9;1\nGY;2;4",
        "E 1\nA 1\nGY 4",
    ],
)
def test_every_variation_gives_the_same_tiles(text):
    assert points(text) == {"E": 1, "A": 1, "GY": 4}


def test_tiles_may_be_signs_and_presentation_forms():
    text = "10 points: L·L ×1, ' ×1, - ×2, 7 ×1, + ×1, × ×4, ﺏ ×1"
    assert list(points(text)) == ["L·L", "'", "-", "7", "+", "×", "ب"]


def test_lines_that_were_not_read_are_named(api):
    result = api(
        "scrabble", text="gye", rubric="It has 100 tiles:\n1 point: E ×12\n4 points: GY ×2"
    )
    assert result["total"] == 5
    assert result["messages"] == ["Line 1 was not read: “It has 100 tiles:”"]


@pytest.mark.parametrize(
    ("text", "message"), [("hello", "No tiles were found"), ("E 1\nE 2", "both 1 and 2 points")]
)
def test_what_is_no_rubric_says_why(text, message):
    with pytest.raises(InputError, match=message):
        parse_rubric(text)
