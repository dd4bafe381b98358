import io

import pytest
from PIL import Image

from benchmarks.boards import THEMES, TOP, draw_board
from jumblesolver import imaging
from jumblesolver.cli import main
from jumblesolver.core import limits

GAME = [("crane", "BYBBY"), ("sited", "BBBGB"), ("power", "GGGGG")]


@pytest.fixture
def read(client, saved, missing):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")

    def post(image):
        picture = io.BytesIO(saved(image, "JPEG", quality=85)), "a.jpg"
        return client.post("/api/wordle/picture", data={"picture": picture}).json

    return post


def rows_of(reply):
    return [(guess["word"], guess["marks"]) for guess in reply["guesses"]]


@pytest.mark.parametrize("theme", THEMES)
def test_a_row_that_is_only_typed_is_no_guess(read, theme):
    reply = read(draw_board([*GAME[:2], ("power", "")], THEMES[theme]))
    assert (rows_of(reply), reply["doubts"]) == (GAME[:2], [])


@pytest.mark.parametrize(
    "game", [[("cat", "BYG")], [("picture", "GBBBBBG"), ("promise", "GGGGGGG")]]
)
def test_any_length(read, game):
    assert rows_of(read(draw_board(game, THEMES["light"]))) == game


def test_a_covered_tile_is_settled_by_the_words(read):
    assert rows_of(read(draw_board(GAME, THEMES["dark"], message=True))) == GAME


def test_a_tile_that_cannot_be_settled_is_marked(read):
    image = draw_board([("match", "BGGGG")], THEMES["dark"])
    image.paste("white", (96, TOP - 4, 167, TOP + 65))
    assert (1, 1) in [(doubt["row"], doubt["place"]) for doubt in read(image)["doubts"]]


def test_a_dimmed_board_and_an_empty_one(read):
    assert rows_of(read(draw_board(GAME, THEMES["dark"]).point(lambda level: level // 2))) == GAME
    assert rows_of(read(draw_board([("crane", "")], THEMES["light"]))) == []


def test_a_picture_with_no_board_says_so(read):
    assert "No Wordle board" in read(Image.effect_noise((300, 300), 40))["error"]["message"]


@pytest.mark.usefixtures("read")
def test_the_command_takes_a_picture(tmp_path, capsys):
    draw_board(GAME[:2], THEMES["dark"]).save(tmp_path / "a.png")
    main(["wordle", "--picture", str(tmp_path / "a.png")])
    printed = capsys.readouterr()
    assert ("CRANE:BYBBY SITED:BBBGB" in printed.err, "power" in printed.out) == (True, True)


@pytest.mark.parametrize("length", [25, limits.WORDLE_LENGTH])
def test_a_wide_board_in_colours_that_no_word_could_earn(read, length):
    game = [("qaa".ljust(length, "e"), "GBY".ljust(length, "B"))] * 2
    assert [marks for _, marks in rows_of(read(draw_board(game, THEMES["dark"])))] == [
        marks for _, marks in game
    ]
