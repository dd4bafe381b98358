import pytest

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import tidy
from jumblesolver.scrabble.rubric import parse_rubric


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
        "Details,Values,\nLetter,Count,Points\nE,12,1\nA,9,1\nGY,2,4\nTotal,23,6",
        "E=1, A=1, GY=4",
        "Buchstabe;Anzahl;Punkte\nE;12;1\nA;9;1\nGY;2;4",
        "Tiles\tWorth\nA, E\t1\nGY\t4",
        "1\tA E\n4\tGY",
        "E,12,1\nA,9,1\nGY,2,4",
        "E,1,12\nA,1,9\nGY,4,2",
        "-1 point: E, A\n-4 points: GY",
        "(1 point)-E and A\n(4 points)-GY",
        "1 piste: E, A\n4 pistettä: GY",
        "1 бал - E, A\n4 бали - GY",
        "E: 1\nA: 1\nGY: 4",
        '{"E": 1, "A": 1, "GY": 4}',
        "E\tA\tGY\n1\t1\t4",
        "Tile,E,A,GY\nPoints,1,1,4",
        "E, A - 1 point\nGY - 4 points",
        "My tiles\n• E and A: 1 pt\n• GY: 4 pts\n• Blank: 0 pts",
        "E ×12, A ×9 (1 point)\nGY ×2 (4 points)",
        "E, A = 1\nGY = 4",
        "E A -1 point\nGY -4 points",
        "E, A - 1 point each; GY - 4 points.",
        "E 1 A 1 GY 4",
        "E1, A1, GY4",
        "E-1 A-1 GY-4",
        "E\t1\tA\t1\nGY\t4",
        "E,1,A,1,GY,4",
        "\t×2\t×9\t×12\n0\t[blank]\n1\t\tA\tE\n4\tGY",
        "My tiles\n,x2,x9\n1,,A E[3]\n4,GY,",
        "Points;2;9\n1;;A E\n4;GY;",
        "×2\t×9\t\tNote\n\tA E\t1\tcommon\nGY\t\t4\trare",
        "Letter,Points\nE,1.00E+00\nA,1.0\nGY,4.00E+00",
        "×2 ×9 ×12\n1 A E\n4 GY",
        "\t1\t4\n×2\t\tGY\n×9\tA E\t",
    ],
)
def test_every_variation_gives_the_same_tiles(text):
    assert points(text) == {"E": 1, "A": 1, "GY": 4}


def test_tiles_may_be_signs_and_presentation_forms():
    text = "10 points: L·L ×1, ' ×1, - ×2, 7 ×1, + ×1, × ×4, ﺏ ×1"
    assert list(points(text)) == ["L·L", "'", "-", "7", "+", "×", "ب"]


def test_tiles_with_signs_may_come_before_their_points():
    assert points("L·L 10 ' 1") == {"L·L": 10, "'": 1}


def test_lines_that_were_not_read_are_named(api):
    result = api(
        "scrabble", text="gye", rubric="It has 100 tiles:\n1 point: E ×12\n4 points: GY ×2"
    )
    assert result["total"] == 5
    assert result["messages"] == [
        "Read 2 kinds of tile.",
        "Left out line 1 (no tile and points): “It has 100 tiles:”",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "No tiles were found"),
        ("E 1 12 A 1 9 GY 4 2", "No tiles were found"),
        ("E 1\nE 2", "both 1 and 2 points"),
        ("1.5 points: E", "Use whole numbers"),
        ("Tile,Points\nB,3\nA,n/a\nC,3", "Line 3 gives “n/a” points"),
        ("Letter,Count\nE,12", "no points"),
        ("Kirjain;Määrä;Pisteet\nE;8;1", "more than one way"),
    ],
)
def test_what_is_no_rubric_says_why(text, message):
    with pytest.raises(InputError, match=message):
        parse_rubric(text)


def test_tiles_of_two_letters_stay_whole(api):
    assert api("scrabble", text="CHA", rubric="CH,5\nNY,8\nA,1")["total"] == 6


@pytest.mark.parametrize("columns", ["1", "1,1"])
def test_one_column_is_not_enough(api, columns):
    assert api.refusal("scrabble", text="A", rubric="A,1\nB,3", columns=columns)[0] == "columns"


def test_points_may_be_negative():
    assert points("-1 points: Q\n2 points: E") == {"Q": -1, "E": 2}


@pytest.mark.parametrize(
    ("rubric", "text", "totals"),
    [
        ("B\t2\t4\nC\t1\t8", "bc", {"B = 2, C = 1": 3, "B = 4, C = 8": 12}),
        ("K,1,5\nL,4,1\nM,2,3", "k", {"K = 1, L = 4, M = 2": 1, "K = 5, L = 1, M = 3": 5}),
    ],
)
def test_two_columns_that_could_be_the_points_are_asked_about(api, rubric, text, totals):
    choices = api.choices("scrabble", text=text, rubric=rubric)
    assert {label: result["total"] for label, result in choices} == totals


@pytest.mark.parametrize(
    "text",
    ["A (1 point) = 9 tiles\nE (1 point) = 12 tiles\nZ (10 points) = 1 tile", "1: AEIO\n10: Z"],
)
def test_points_in_brackets_and_tiles_that_stand_together(text):
    assert [points(text)[tile] for tile in "AEZ"] == [1, 1, 10]


def test_a_letter_with_two_accents_keeps_the_one_that_has_a_tile(api):
    assert api("scrabble", text="ệ", rubric="E 1\nÊ 3")["total"] == 3


def test_a_rubric_that_runs_across_may_have_a_row_of_notes():
    assert points("Tile,A,B,C\nPoints,1,3,4\nNote,vowel,common,rarer") == {"A": 1, "B": 3, "C": 4}


@pytest.mark.parametrize("corner", ["\t", "", "Points\t"])
def test_a_grid_gives_the_counts_too(corner):
    rubric = parse_rubric(f"{corner}×2\t×9\n0\t[blank]\t\n1\t\tA I\n4\tF\t")
    assert rubric.tiles == {"?": (0, 2), "A": (1, 9), "I": (1, 9), "F": (4, 2)}
