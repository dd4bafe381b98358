import io
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks.boards import PITCH, THEMES, TOP, draw_board, random_theme, throw_confetti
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


@pytest.mark.parametrize(
    ("theme", "changes"),
    [
        ("light contrast", {"grey": "#d3d6da"}),
        ("light", {"grey": "#e8e8e8", "grey_letters": "black"}),
        ("light", {"grey": "#222222"}),
        ("dark", {"grey": "#b0b0b0"}),
        ("dark", {"page": "#0f172a", "grey": "#334155"}),
        ("dark", {"empty": "#28282a"}),
        ("light", {"empty": "#dddddd", "grey": "#dddddd"}),
        ("light", {"radius": 31}),
        ("light", {"radius": 12, "height": 80}),
        ("dark", {"height": 48}),
    ],
)
def test_any_grey_and_any_shape_of_tile(read, theme, changes):
    game = [("build", "BBBBB"), *GAME[:2]]
    reply = read(draw_board(game, THEMES[theme]._replace(**changes)))
    assert (rows_of(reply), reply["doubts"]) == (game, [])


def test_specks_on_filled_empty_tiles_are_not_letters(read):
    game = GAME[:1]
    image = draw_board(game, THEMES["light"]._replace(page="#eeeeee", empty="white"))
    for top in range(TOP + PITCH + 20, TOP + 6 * PITCH, PITCH):
        image.paste("magenta", (125, top, 143, top + 18))
    assert rows_of(read(image)) == game


def test_a_typed_row_on_filled_tiles_is_not_grey(read):
    assert rows_of(read(draw_board([("crane", "")], THEMES["dark"]._replace(empty="#333")))) == []


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("seed", range(3))
def test_any_way_up(read, seed, turn):
    reply = read(draw_board(GAME, random_theme(Random(seed))).rotate(turn, expand=True))
    assert (rows_of(reply), reply["doubts"]) == (GAME, [])


def test_one_row_on_its_side(read):
    row = draw_board(GAME, THEMES["light"]).crop((100, TOP - 2, 436, TOP + 64))
    assert rows_of(read(row.rotate(90, expand=True))) == GAME[:1]


def test_a_w_that_is_squeezed_to_the_width_of_other_letters(read):
    image = draw_board([("wound", "GGBBY")], THEMES["dark"])
    tile = image.crop((102, TOP, 164, TOP + 62))
    ImageDraw.Draw(image).rectangle((102, TOP, 163, TOP + 61), THEMES["dark"].green)
    image.paste(tile.resize((34, 62)), (116, TOP))
    reply = read(image)
    assert (rows_of(reply), reply["doubts"]) == ([("wound", "GGBBY")], [])


def test_a_keyboard_is_no_board(read):
    keyboard = draw_board(GAME, THEMES["dark"]).crop((0, 580, 540, 820))
    assert "No Wordle board" in read(keyboard)["error"]["message"]


def test_a_clear_row_that_is_no_word_is_marked(read):
    doubts = read(draw_board([GAME[0], ("nadia", "BBBBB")], THEMES["dark"]))["doubts"]
    assert {doubt["message"] for doubt in doubts} == {
        "Row 2 was read as NADIA, which is no word that we know. Check it."
    }


def test_a_covered_tile_is_settled_by_the_words(read):
    assert rows_of(read(draw_board(GAME, THEMES["dark"], message=True))) == GAME


def test_a_tile_that_cannot_be_settled_is_marked(read):
    image = draw_board([("match", "BGGGG")], THEMES["dark"])
    image.paste("white", (96, TOP - 4, 167, TOP + 65))
    assert (1, 1) in [(doubt["row"], doubt["place"]) for doubt in read(image)["doubts"]]


def test_under_confetti_a_board_is_right_or_in_doubt(read):
    game = [("stuff", "BBBBB"), ("aware", "BGBYY"), ("prize", "GYBBY"), ("power", "GGGGG")]
    for seed in range(25):
        throw_confetti(image := draw_board(game, THEMES["dark"]), Random(seed))
        reply = read(image)
        wrong = {n for n, row in enumerate(game, 1) if row not in rows_of(reply)}
        assert wrong <= {doubt["row"] for doubt in reply["doubts"]}, seed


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
