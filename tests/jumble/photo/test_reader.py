import io
import json
import struct
import subprocess
import sys
import zlib
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from benchmarks.photos import curled, folded, newsprint, photo, shadowed
from jumblesolver.api import InputError, read_picture, solve_jumble
from jumblesolver.cli import main
from jumblesolver.core import limits
from jumblesolver.jumble.photo.scrambles import read_scramble


@pytest.fixture(scope="session")
def read(client):
    def post(content):
        # Left to itself, the test client puts a large body in a file that it never closes.
        boundary, body = encode_multipart({"picture": FileStorage(io.BytesIO(content), "a.jpg")})
        kind = f"multipart/form-data; boundary={boundary}"
        return client.post("/api/jumble/picture", data=body, content_type=kind)

    return post


def doubted(reply):
    return [doubt["field"] for doubt in reply.json["doubts"]]


@pytest.mark.parametrize(
    ("seed", "shape"),
    list(enumerate(['"4-4"', "A 3 THE 5", "4'1 3", '2 "2," 4?', '"3" "5"', "WITHOUT 4 ANOTHER 4"])),
)
def test_what_is_printed_among_the_boxes(draw, saved, read, seed, shape):
    drawing, puzzle = draw(seed, shape=shape)
    assert read(saved(drawing.image)).json == {"puzzle": puzzle, "doubts": []}


@pytest.mark.parametrize("seed", range(3))
def test_a_phone_photo_of_a_puzzle_that_has_been_written_in(draw, read, seed):
    drawing, puzzle = draw(seed)
    drawing.write_in(0.5)
    assert read(photo(drawing.image, Random(seed), megapixels=3)).json["puzzle"] == puzzle


@pytest.mark.parametrize(("flaw", "seed"), [(curled, 0), (folded, 3), (shadowed, 6)])
def test_paper_that_is_not_flat_or_evenly_lit(draw, read, flaw, seed):
    drawing, puzzle = draw()
    assert read(photo(drawing.image, Random(seed), 3, flaw)).json["puzzle"] == puzzle


def on_its_side(image, saved):
    exif = Image.Exif()
    exif[0x0112] = 7  # Mirrored too, which only EXIF can put right.
    return saved(image.transpose(Image.Transpose.TRANSVERSE), "JPEG", exif=exif)


def with_odd_exif(image, saved):
    """Besides the orientation, a resolution that is text where a number belongs."""
    tags = struct.pack("<HHHII", 2, 0x0112, 3, 1, 3) + struct.pack(
        "<HHI4sI", 0x011A, 2, 4, b"odd", 0
    )
    return saved(image.rotate(180), "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0" + tags)


def ink_on_glass(image, saved, ink="black"):
    glass = Image.new("RGBA", image.size, ink)
    glass.putalpha(ImageOps.invert(image.convert("L")))
    return saved(glass)


KINDS = {
    "GIF": lambda image, saved: saved(image, "GIF"),
    "WebP": lambda image, saved: saved(image, "WEBP"),
    "second page of a PDF": lambda image, saved: saved(
        Image.new("RGB", (99, 99), "white"), "PDF", save_all=True, append_images=[image]
    ),
    "AVIF": lambda image, saved: saved(image, "AVIF", speed=10),
    "TIFF": lambda image, saved: saved(image, "TIFF"),
    "BMP": lambda image, saved: saved(image, "BMP"),
    "bytes before a PDF": lambda image, saved: b"From: a friend\n" * 200 + saved(image, "PDF"),
    "white ink": lambda image, saved: ink_on_glass(image, saved, "white"),
    "vast PNG": lambda image, saved: saved(image.convert("L").resize((5_400, 6_600))),
    "odd EXIF": with_odd_exif,
    "EXIF": on_its_side,
    "transparent": ink_on_glass,
    "16 bits": lambda image, saved: saved(
        image.convert("I").point(lambda v: v * 200 + 9000).convert("I;16")
    ),
    "dark": lambda image, saved: saved(ImageOps.invert(image)),
    "faint": lambda image, saved: saved(image.point(lambda level: 200 + level // 12)),
    "upside down": lambda image, saved: saved(image.rotate(180)),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_file(draw, saved, read, kind):
    drawing, puzzle = draw()
    assert read(KINDS[kind](drawing.image, saved)).json["puzzle"] == puzzle


def test_a_missing_answer_row_leaves_the_rest_filled_in(draw, saved, read):
    drawing, puzzle = draw()
    reply = read(saved(drawing.image.crop((0, 0, drawing.image.width, drawing.squares[-1][1] - 5))))
    assert (reply.json["puzzle"], doubted(reply)) == (puzzle | {"shape": ""}, ["shape"])


def cut_off(reply):
    return [doubt["field"] for doubt in reply.json["doubts"] if "cut off" in doubt["message"]]


@pytest.mark.parametrize("turn", [0, 90, 180])
def test_a_scramble_that_is_cut_off_says_so_though_the_rest_spells_a_word(draw, saved, read, turn):
    words = [*draw()[1]["words"][:3], {"scramble": "SPLEAP", "circles": [3]}]
    drawing, _ = draw(words=words)
    x, y, side = drawing.squares[15]
    pen = ImageDraw.Draw(drawing.image)
    pen.rectangle((x + 8, y - side + 8, x + 4 * side, y - 8), "white")
    pen.text((x + 0.9 * side, y - side / 2), "PLEAP", "black", font_size=0.7 * side, anchor="lm")
    rest = drawing.image.crop((x + 0.6 * side, 0, *drawing.image.size))
    reply = read(saved(rest.rotate(turn, expand=True)))
    assert reply.json["puzzle"]["words"][3] == {"scramble": "PLEAP", "circles": [2]}
    assert [field for field in cut_off(reply) if field != "shape"] == ["words[3].scramble"]


def test_a_cut_through_the_caption_and_the_answer(draw, saved, read):
    drawing, puzzle = draw(shape="4 THE 4")
    x, _, side = drawing.squares[-1]
    reply = read(saved(drawing.image.crop((0, 0, x - side / 2, drawing.image.height))))
    assert (reply.json["puzzle"]["words"], cut_off(reply)) == (
        puzzle["words"],
        ["shape", "caption"],
    )


def test_a_cut_through_the_first_scrambles_letters(draw, saved, read):
    drawing, _ = draw()
    _, y, side = drawing.squares[0]
    reply = read(saved(drawing.image.crop((0, y - 0.65 * side, *drawing.image.size))))
    assert "words[0].scramble" in cut_off(reply)


def test_a_given_word_that_is_out_of_the_picture_leaves_a_doubt(draw, saved, read):
    drawing, _ = draw(shape="4 4 AGAIN", caption="")
    x, _, side = drawing.squares[-1]
    on_a_table = ImageOps.expand(drawing.image, 3 * int(side), "white")
    reply = read(saved(on_a_table.crop((0, 0, x + 4.15 * side, on_a_table.height))))
    assert (reply.json["puzzle"]["shape"], cut_off(reply)) == ("4 4", ["shape"])


def test_a_cartoon_on_the_left_is_no_margin(draw, saved, read):
    words = [{"scramble": s, "circles": [1, 2, 3]} for s in ("DUCOL", "TFEHT", "LEPPA", "DFLIED")]
    drawing, _ = draw(seed=2, words=words, shape="3 3 3 3")
    (first, _, side), (last, _, last_side) = drawing.squares[0], drawing.squares[-1]
    assert first > 5 * side
    assert drawing.image.width - last - last_side < side
    assert cut_off(read(saved(drawing.image))) == []


def test_a_tight_crop_cuts_nothing_off(draw, saved, read):
    drawing, puzzle = draw()
    (_, top, side), (_, foot, last_side) = drawing.squares[0], drawing.squares[-1]
    left, _, right, _ = ImageOps.invert(drawing.image).getbbox()
    tight = drawing.image.crop((left - 4, top - side - 4, right + 4, foot + last_side + 6))
    assert read(saved(tight)).json == {"puzzle": puzzle, "doubts": []}


def test_the_circles_settle_an_answer_box_that_has_lost_its_ring(draw, saved, read):
    drawing, puzzle = draw()
    x, y, side = drawing.squares[-1]
    ImageDraw.Draw(drawing.image).rectangle((x + 3, y + 3, x + side - 3, y + side - 3), "white")
    assert read(saved(drawing.image)).json["puzzle"] == puzzle


def test_a_blotted_scramble_is_doubted_and_shown(draw, saved, read):
    drawing, puzzle = draw()
    x, y, side = drawing.squares[0]
    ImageDraw.Draw(drawing.image).rectangle((x, y - side + 8, x + 2 * side, y - 8), "white")
    reply = read(saved(drawing.image))
    assert (reply.json["puzzle"]["words"][1:], doubted(reply)) == (
        puzzle["words"][1:],
        ["words[0].scramble"],
    )
    assert reply.json["doubts"][0]["crop"].startswith("data:image/jpeg")


def test_circles_that_do_not_add_up_are_doubted(draw, saved, read):
    assert doubted(read(saved(draw(shape="4 5")[0].image))) == ["shape"]


def test_a_misread_letter_is_mended_by_the_word_it_must_spell(draw, saved, read, monkeypatch):
    class Misreading:
        def glyphs(self, line):
            return [{"D": 1}, {"U": 1}, {"C": 1}, {"Q": 0.6, "O": 0.4}, {"L": 1}]

    def misread(page, row, ocr, spells):
        return read_scramble(page, row, ocr if row.squares[5:] else Misreading(), spells)

    monkeypatch.setattr("jumblesolver.jumble.photo.reader.read_scramble", misread)
    reply = read(saved(draw()[0].image))
    assert reply.json["puzzle"]["words"][0]["scramble"] == "DUCOL"
    assert "words[0].scramble" in doubted(reply)


def claiming_size(png, side):
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_bad_file_is_refused_by_its_cause(draw, saved, read):
    image = draw()[0].image
    blank = Image.new("L", (50, 50), "white")
    causes = {
        b"": "empty",
        b"DUCOL TFEHT": "not a JPEG",
        saved(image, "JPEG")[:9_000]: "cut short",
        saved(image)[:9_000]: "cut short",
        saved(image, "PDF")[:9_000]: "PDF is damaged",
        saved(blank, "PDF", save_all=True, append_images=[blank] * 4): "5 pages",
        claiming_size(saved(blank), 60_000): "100 megapixels",
        saved(blank): "No Jumble",
        saved(Image.new("L", (1, 5_000))): "No Jumble",
    }
    for content, cause in causes.items():
        error = read(content).json["error"]
        assert (error["field"], cause in error["message"]) == ("picture", True), error


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(InputError, match="40 MB"):
        read_picture(bytes(limits.PICTURE_BYTES + 1))


def test_the_command_and_the_python_api(draw, saved, file_of, capsys):
    drawing, puzzle = draw()
    path = file_of(saved(drawing.image))
    assert solve_jumble(**read_picture(path).puzzle).best.text == "COLD FEET"
    main(["jumble", "--picture", str(path), "--json", "--hint", "0"])
    reply = json.loads(capsys.readouterr().out)
    assert (reply["puzzle"], reply["best"]) == (puzzle, None)


def test_nothing_loads_until_the_first_picture_and_its_absence_is_explained():
    script = """if True:
        import sys
        from jumblesolver import api, cli
        print(any(name in sys.modules for name in ("cv2", "onnxruntime", "PIL")))
        sys.modules["cv2"] = None
        api.read_picture(b"")
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.stdout, "needs the photo extra" in ran.stderr) == ("False\n", True)


def side_by_side(images, across=True, ground="white"):
    width, height = (max(sizes) + 60 for sizes in zip(*(i.size for i in images), strict=True))
    page = Image.new("RGB", (width * 2, height) if across else (width, height * 2), ground)
    for n, image in enumerate(images):
        page.paste(image, (n * width, 0) if across else (0, n * height))
    return page


OTHER = {
    "words": [
        {"scramble": scramble, "circles": [1, 2]}
        for scramble in ("TIRFU", "PYCTR", "SEDMOT", "NDRAST")
    ],
    "shape": "5 3",
    "caption": "THE CATS ALL RAN INDOORS WHEN THEY HEARD THE",
}


@pytest.mark.parametrize("how", ["across", "down", "pages"])
def test_two_jumbles_in_one_file_stay_apart(draw, saved, read, how):
    (first, puzzle), (second, other) = draw(1), draw(2, **OTHER)
    content = saved(side_by_side([first.image, second.image], across=how == "across"))
    if how == "pages":
        content = saved(first.image, "PDF", save_all=True, append_images=[second.image])
    reply = read(content).json
    assert [reply["puzzle"], *(each["puzzle"] for each in reply["others"])] == [puzzle, other]


@pytest.mark.parametrize(("scale", "gap"), [(0.5, 40), (0.7, 40), (1, 1500)])
def test_a_second_jumble_may_be_smaller_or_far_away(draw, saved, read, scale, gap):
    (first, puzzle), (second, other) = draw(1), draw(2, **OTHER)
    page = Image.new("RGB", (2 * first.image.width + gap, first.image.height), "white")
    page.paste(first.image)
    page.paste(ImageOps.scale(second.image, scale), (first.image.width + gap, 0))
    reply = read(saved(page)).json
    assert [reply["puzzle"], *(each["puzzle"] for each in reply["others"])] == [puzzle, other]


def test_a_smudge_costs_only_the_letters_under_it(draw, saved, read):
    drawing, puzzle = draw()
    x, y, side = drawing.squares[0]
    blot = x + 1.5 * side, y - 0.85 * side, x + 2.1 * side, y - 0.2 * side
    ImageDraw.Draw(drawing.image).ellipse(blot, fill="black")
    reply = read(saved(drawing.image))
    letters = reply.json["puzzle"]["words"][0]["scramble"].replace("?", "")
    assert len(letters) >= 3
    assert set(letters) < set(puzzle["words"][0]["scramble"])
    assert doubted(reply) == ["words[0].scramble"]


def test_a_row_from_a_neighbouring_puzzle_is_no_scramble(draw, saved, read):
    drawing, puzzle = draw()
    page = side_by_side([drawing.image])
    x, y, side = drawing.squares[0]
    squares = drawing.image.crop((x - 4, y - 4, x + 5 * side + 4, y + side + 4))
    page.paste(squares, (drawing.image.width + 80, 400))
    assert read(saved(page)).json["puzzle"] == puzzle


def test_a_white_puzzle_on_a_dark_page_of_text(draw, saved, read):
    drawing, puzzle = draw()
    page = ImageOps.invert(newsprint((2200, 2200), Random(0)))
    page.paste(drawing.image, (500, 400))
    assert read(saved(page)).json["puzzle"] == puzzle


@pytest.mark.parametrize(("printed", "scramble"), [("RAMO ", "RAMO?"), ("RAMOJ'", "RAMOJ")])
def test_the_squares_say_how_long_a_scramble_is(draw, saved, read, printed, scramble):
    drawing, _ = draw()
    x, y, side = drawing.squares[0]
    pen = ImageDraw.Draw(drawing.image)
    pen.rectangle((x - side + 8, y - side + 8, x + 3 * side, y - 8), "white")
    pen.text((x - 0.6 * side, y - side / 2), printed, "black", font_size=0.7 * side, anchor="lm")
    assert read(saved(drawing.image)).json["puzzle"]["words"][0]["scramble"] == scramble


def test_four_scrambles_of_six_letters_may_be_part_of_a_sunday(draw, saved, read):
    words = [{"scramble": s, "circles": [1]} for s in ("DFLIED", "GEEINN", "SOLONE", "CLAAAP")]
    drawing, _ = draw(words=words)
    top = drawing.image.crop((0, 0, drawing.image.width, drawing.squares[-1][1] - 5))
    assert doubted(read(saved(top))) == ["words", "shape"]


def test_words_that_ran_together_are_parted(draw, saved, read):
    drawing, _ = draw(caption="WHEN THEPATIENT WOKE UP HE WAS")
    assert read(saved(drawing.image)).json["puzzle"]["caption"] == "WHEN THE PATIENT WOKE UP HE WAS"


def test_a_jpeg_of_108_megapixels(draw, saved, read):
    drawing, puzzle = draw()
    vast = drawing.image.convert("L").resize((9_000, 12_000), Image.Resampling.NEAREST)
    assert read(saved(vast, "JPEG")).json["puzzle"] == puzzle


def test_a_windows_without_its_runtime_is_told_what_to_install(draw, saved, api_with, monkeypatch):
    def fail(model):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")

    monkeypatch.setattr("jumblesolver.imaging.ocr.start_session", fail)
    data = {"picture": (io.BytesIO(b"any"), "a.jpg")}
    reply = api_with("team").client.post("/api/jumble/picture", data=data)
    assert (reply.status_code, "Visual C++" in reply.json["error"]["message"]) == (400, True)
