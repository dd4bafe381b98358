"""Hints only: what a page may show, and which puzzle a hint belongs to."""

import html
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.web import create_app

PUZZLE = {"word1": "DUCOL:1,2,3,5", "word2": "TFEHT:1,3,4", "word3": "LEPPA:5", "size": "4 4"}
WORDS = ["cloud", "theft", "apple"]
SHOWN = [0, 1, 2, 3, 5]  # How many of a scramble's letters each step shows.
ANSWER = ["", "C", "CF", "COLDF"]


def letters_in(page, pattern):
    """The letters in the boxes, squares or tiles of one part of a page."""
    part = re.search(f"(?s){pattern}(.*?)</div>", page)
    return "".join(re.findall(r">([A-Z])<", part[1])) if part else ""


def field(page, name):
    return html.unescape(re.search(f'name="{name}" value="(.*?)"', page)[1])


@given(
    steps=st.lists(st.integers(0, 4), min_size=3, max_size=3),
    solved=st.lists(st.booleans(), min_size=3, max_size=3),
    step=st.integers(0, 3),
    clues=st.integers(0, 3),
    is_live=st.booleans(),
)
def test_no_letter_shows_that_was_not_earned_or_asked_for(
    client, steps, solved, step, clues, is_live
):
    query = PUZZLE | {"hints": 1, "hint": step, "clues": clues}
    for n, word in enumerate(WORDS, 1):
        query |= {f"hint{n}": steps[n - 1], f"check{n}": word if solved[n - 1] else ""}
    page = client.get("/", query_string=query, headers={"X-Quick": "1"} if is_live else {}).text
    earned = ""
    for n, word in enumerate(WORDS, 1):
        shown = word if solved[n - 1] else word[: SHOWN[steps[n - 1]]]
        assert letters_in(page, f'id="scramble{n}".*?class="squares"') == shown.upper()
        assert shown == word or not re.search(rf"(?i)\b{word}\b(?!-touch)", page)
        circles = PUZZLE[f"word{n}"].partition(":")[2].split(",")
        earned += "".join(shown[int(place) - 1 : int(place)] for place in circles)
    assert Counter(letters_in(page, 'id="tiles"')) == Counter(earned.upper())
    assert letters_in(page, 'id="best"') == ANSWER[step]
    assert "feet" not in page.lower()


@pytest.mark.parametrize(
    ("path", "puzzle", "change", "secret"),
    [
        ("/", PUZZLE, {"size": "3 5"}, "Copy results"),
        ("/wordle", {"guess1": "crane", "marks1": "GGGBG"}, {"greys": "z"}, "crate"),
        ("/wordle", {"green1": "c", "green2": "r"}, {"green3": "a"}, "crate"),
    ],
)
def test_hints_belong_to_their_puzzle(client, path, puzzle, change, secret):
    query = puzzle | {"hints": 1, "hint": 4}
    query["hint_for"] = field(client.get(path, query_string=query).text, "hint_for")
    assert secret in client.get(path, query_string=query).text
    assert secret not in client.get(path, query_string=query | change).text


@pytest.mark.usefixtures("real_model")
def test_a_hint_never_comes_from_an_early_ranking(client):
    caption = "To grow big and strong, the lion cub had to eat its"
    query = {"letters": "aemt", "size": 4, "caption": caption, "hints": 1, "hint": 1}
    page = client.get("/", query_string=query, headers={"X-Quick": "1"}).text
    assert letters_in(page, 'id="best"') == "M"


def set_mode(client, path, **modes):
    own_page = {"Referer": f"http://localhost{path}"}
    return client.get(path, query_string=modes | {"modes_shown": "&"}, headers=own_page)


@pytest.mark.parametrize("extra", [{}, {"hints": 1, "hint": 4}])
def test_a_link_asks_before_it_shows_the_answer_to_a_player_who_chose_hints(library, extra):
    client = create_app(library).test_client()
    assert "COLD FEET" in client.get("/", query_string=PUZZLE | extra).text
    set_mode(client, "/", hints=1)
    page = client.get("/", query_string=PUZZLE | extra).text
    assert ("COLD FEET" in page, "Show me the answer" in page) == (False, True)


def test_a_link_saves_no_mode_and_nor_does_a_refused_one(library):
    client = create_app(library).test_client()
    client.get("/ipa?hard=1&length=2&greens=x")
    assert set_mode(client, "/ipa", profile="Heardle2").status_code == 400
    bare = client.get("/ipa")
    assert (bare.status_code, 'name="hard" value="1" checked' in bare.text) == (200, False)
    set_mode(client, "/ipa", profile="heardle", guess1="x")
    assert 'value="heardle" selected' in client.get("/ipa").text
