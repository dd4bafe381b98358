"""These measure the SVG itself, whose units are millimetres."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.api import make_jumble

WORDS = st.text("abcdegmnw", min_size=2, max_size=30).filter(lambda word: len(set(word)) > 2)
USUAL_WORDS = WORDS.filter(lambda word: len(word) < 13)
TEN = "because friend school people would could their there laugh enough"


def shapes(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def boxes(svg):
    outlines = [rect for rect in shapes(svg, "rect") if rect.get("fill") == "none"]
    return [[float(rect.get(name)) for name in ("x", "y", "width", "height")] for rect in outlines]


def texts(made):
    return [text.text for text in shapes(made.svg(), "text")]


def overlap(a, b):
    return all(min(a[n] + a[n + 2], b[n] + b[n + 2]) - max(a[n], b[n]) > 0.05 for n in (0, 1))


@settings(max_examples=30)
@given(
    st.lists(USUAL_WORDS | WORDS, min_size=1, max_size=25, unique=True),
    st.sampled_from([("children", 9), ("daily", 7), ("sunday", 7)]),
    st.sampled_from(["", "GAME", "[A] " + "MAN " * 12, "ANTIDISESTABLISHMENTARIANISM"]),
    st.sampled_from(["", "Why?", "WWW " * 120]),
    st.booleans(),
)
def test_squares_are_large_enough_and_on_the_page_and_apart(words, size, answer, caption, extras):
    level, smallest = size
    options = {"word_bank": extras, "frame": extras, "caption": caption, "level": level}
    made = make_jumble(answer, words=words, seed=1, quick=True, **options)
    sides = []
    for svg in made.svg_pages():
        root, drawn = ElementTree.fromstring(svg), boxes(svg)
        assert (root.get("width"), root.get("viewBox")) == ("188mm", "0 0 188 242")
        assert all(x >= 0 and x + w <= 188 and y >= 0 and y + h <= 242 for x, y, w, h in drawn)
        assert not any(overlap(a, b) for a, b in combinations(drawn, 2))
        sides += [width for _, _, width, height in drawn if width == height]
    boxed = answer.replace("[A]", "").replace(" ", "")
    assert len(sides) == len("".join(made.solutions)) + len(boxed)
    assert min(sides) >= smallest


def test_ten_words_take_one_page_with_numbers_and_a_line_for_the_name():
    made = make_jumble("GOOD JOB", words=TEN, level="children", seed=1, quick=True)
    assert len(made.svg_pages()) == 1
    assert {"Name", "Date", "1.", "11.", "Draw the joke"} <= set(texts(made))


@pytest.mark.parametrize(("frame", "pages"), [(False, 1), (True, 2)])
def test_the_frame_gives_way_unless_it_is_asked_for(frame, pages):
    words = [f"wonderfu{letter}" for letter in "abcdefghijklmnopqrst"]
    made = make_jumble(words=words, level="children", frame=frame, seed=1)
    assert (len(made.svg_pages()), "Draw one of the words" in texts(made)) == (pages, frame)


def test_aids_for_young_children_are_there_only_when_asked_for():
    aids = dict.fromkeys(["word_bank", "first_letters", "small_letters"], True)
    plain, aided = (make_jumble(words="Monday ZOO", seed=1, **given) for given in ({}, aids))
    scramble = plain.puzzle["words"][0]["scramble"]
    signs = {"Word bank: Monday, zoo", "m", "z", scramble.lower()}
    assert signs <= set(texts(aided))
    assert scramble in texts(plain)
    assert not {*signs, "M", "Word bank: MONDAY, ZOO"} & set(texts(plain))
