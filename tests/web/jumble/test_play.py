"""The view to play in: what it may show, what it checks, and how it ends."""

import html
import re
from collections import Counter
from datetime import date, timedelta
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.core.text import fold
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker.riddles import riddles
from jumblesolver.web import create_app
from jumblesolver.web.jumble.links import puzzle_of

PUZZLE = {"word1": "DUCOL:1,2,3,5", "word2": "TFEHT:1,3,4", "word3": "LEPPA:5", "size": "4 4"}
WORDS = ["cloud", "theft", "apple"]
SHOWN = [0, 1, 2, 3, 5]  # How many of a scramble's letters each step shows.
ANSWER = ["", "C", "CF", "COLDF"]


def play(client, **fields):
    return html.unescape(client.get("/", query_string={"hints": 1, **fields}).text)


def boxes(page, line=""):
    """The letters in one line, whether hinted or written."""
    part = re.search(f'(?s)id="line{line}".*?class="boxes(.*?)</div>', page)[1]
    return "".join(re.findall(r">([A-Z])</span>", part))


def tiles(page):
    return re.findall(r'name="play" value="([A-Z])"', page)


def after(client, fields, *moves):
    """The fields of the address that some buttons lead to."""
    for move in moves:
        address = re.search(r'data-address="/\?(.*?)"', play(client, **fields, play=move))[1]
        fields = {}
        for name, value in parse_qsl(address):
            fields.setdefault(name, []).append(value)
    return fields


@given(
    steps=st.lists(st.integers(0, 4), min_size=3, max_size=3),
    solved=st.lists(st.booleans(), min_size=3, max_size=3),
    step=st.integers(0, 3),
    clues=st.integers(0, 3),
)
def test_no_letter_shows_that_was_not_earned_or_asked_for(client, steps, solved, step, clues):
    fields = PUZZLE | {"hint": step, "clues": clues}
    for n, word in enumerate(WORDS, 1):
        fields |= {f"hint{n}": steps[n - 1], f"check{n}": word if solved[n - 1] else ""}
    page, earned = play(client, **fields), ""
    for n, word in enumerate(WORDS, 1):
        shown = word if solved[n - 1] else word[: SHOWN[steps[n - 1]]]
        assert boxes(page, n) == shown.upper()
        assert shown == word or not re.search(rf"(?i)\b{word}\b(?!-touch)", page)
        circles = PUZZLE[f"word{n}"].partition(":")[2].split(",")
        earned += "".join(shown[int(place) - 1 : int(place)] for place in circles)
    assert Counter(tiles(page)) == Counter(earned.upper())
    assert boxes(page) == ANSWER[step]
    assert "feet" not in page.lower()


@pytest.mark.parametrize(
    ("change", "is_playing"),
    [
        ({}, True),
        ({"size": ""}, False),
        ({"size": "4 5"}, False),
        ({"view": "form"}, False),
        ({"size": "", "view": "play"}, True),
        ({"doubt_word1": 1}, False),
    ],
)
def test_a_finished_puzzle_opens_to_play_and_any_other_as_the_form(client, change, is_playing):
    page = play(client, **PUZZLE | change)
    assert ('id="line1"' in page, 'id="word1"' in page) == (is_playing, not is_playing)


def test_the_form_shows_nothing_that_was_played(client):
    page = play(client, **PUZZLE, view="form", hint=4, hint1=4)
    assert not re.search(r"(?i:cloud|feet)|>[A-Z]</span>", page)


def test_the_verdict_is_of_the_boxes_with_their_hints_in(client):
    page = play(client, letters="terryfales", size="5 5", hint=2, check="TERRYFALES")
    assert (boxes(page), "You solved it, with 2 hints!" in page) == ("FERRYTALES", True)


def test_hint_takes_every_step_but_the_last_of_the_answer(client):
    fields = after(client, PUZZLE, *["hint"] * 25)
    page = play(client, **fields)
    assert [boxes(page, line) for line in (1, 2, 3, "")] == ["CLOUD", "THEFT", "APPLE", "COLDF"]
    assert ("No more hints" in page, 'id="ending"' in page) == (True, False)


def test_a_hint_is_for_the_line_that_the_player_is_on(client):
    page = play(client, **after(client, PUZZLE | {"at": 2}, "hint"))
    assert [boxes(page, line) for line in (1, 2, 3)] == ["", "T", ""]


def test_a_tile_is_placed_once_and_taken_back(client):
    solved = PUZZLE | {f"check{n}": word for n, word in enumerate(WORDS, 1)}
    assert boxes(play(client, **after(client, solved, *"CCOLE", "delete"))) == "COL"


def test_with_no_script_the_answer_is_typed_in_a_plain_field(client):
    page = play(client, **PUZZLE, write="Cold feet")
    assert "You solved it, with no hints!" in page


def test_the_ending_explains_the_pun_and_its_score_spoils_nothing(client):
    page = play(client, letters="fectpurrstorm", size="8 5", check="purrfectstorm", hint=1)
    assert "It sounds like “perfect storm”" in page
    assert re.search('data-copy="(.*?)"', page)[1] == "I solved the Jumble with 1 hint. 🟨"


def test_a_link_to_play_has_none_of_the_progress(client):
    page = play(client, **PUZZLE, check1="cloud", hint=2, check="coldfeet")
    link = re.search('id="copy-play".*?data-address="(.*?)"', page)[1]
    assert not re.search(r"(?i)cloud|feet|hint\d?=", link)


@pytest.mark.usefixtures("real_model")
def test_a_hint_never_comes_from_an_early_ranking(client):
    caption = "To grow big and strong, the lion cub had to eat its"
    query = {"letters": "aemt", "size": 4, "caption": caption, "hints": 1, "hint": 1}
    assert boxes(client.get("/", query_string=query, headers={"X-Quick": "1"}).text) == "M"


def test_only_what_fits_in_the_squares_is_checked(client):
    page = play(client, **PUZZLE, write1="LOUDCcloud")
    assert (boxes(page, 1), "Yes!" in page) == ("LOUDC", False)


def test_giving_up_says_that_the_answer_is_ours(client):
    page = play(client, letters="aemt", size=4, hint=4)
    assert ("Our answer is" in page, "it is a close call" in page) == (True, True)


def test_a_player_may_end_on_another_answer_that_uses_the_letters(client):
    assert "End with my answer" in play(client, **PUZZLE, check="feetcold")
    page = play(client, **PUZZLE, check="feetcold", own=1)
    assert ("<strong>FEET COLD</strong>" in page, "COLD FEET" in page) == (True, False)
    assert 'id="ending"' not in play(client, **PUZZLE, check="feetcoal", own=1)


def test_a_link_keeps_twins_in_their_rows_and_the_word_bank(client):
    made = client.get("/jumble/make?words=there,three,cloud&word_bank=1").text
    link = html.unescape(re.search('id="play" href="(.*?)"', made)[1])
    words = re.findall(r'name="swap" value="(\w+)"', made)
    page = client.get(link + "".join(f"&write{n}={w}" for n, w in enumerate(words, 1))).text
    assert "You solved them all!" in page
    assert "<li>CLOUD</li><li>THERE</li><li>THREE</li>" in page


def test_todays_puzzle_is_taken_up_where_it_was_left(library):
    client, word = (
        create_app(library).test_client(),
        puzzle_of(date.today(), 0, library).solutions[0],
    )
    address = html.unescape(re.search('data-address="(.*?)"', client.get("/jumble/play").text)[1])
    client.get(f"{address}&write1={word}")
    page = client.get("/jumble/play").text
    assert boxes(page, 1) == word
    new = html.unescape(re.search('id="new" name="replace" value="(.*?)"', page)[1])
    assert "Another puzzle" in client.get(f"{address}&{urlencode({'replace': new})}").text


def test_todays_puzzle_can_be_won_and_offers_another(library):
    client = create_app(library).test_client()
    made = puzzle_of(date.today(), 0, library)
    page = html.unescape(client.get("/jumble/play").text)
    assert (made.puzzle["caption"] in page, made.answer in page) == (True, False)
    address = re.search('data-address="(.*?)"', page)[1]
    page = client.get(f"{address}&write={letters_of(made.answer)}").text
    assert ("You solved it" in page, 'href="/jumble/play?deal=1"' in page) == (True, True)


def test_every_riddle_has_its_day_and_its_deal(library):
    days = [date(2027, 1, 1) + timedelta(n) for n in range(len(riddles()))]
    assert len({puzzle_of(day, 0, library).puzzle["caption"] for day in days}) == len(days)
    assert len({puzzle_of(days[0], deal, library).answer for deal in range(10)}) == 10


def check_made(client, typed):
    """Make a puzzle, and play it to the end."""
    made = html.unescape(
        client.get(
            "/jumble/make",
            query_string={"answer": typed, "title": "Quiz"},
            headers={"X-Quick": "1"},
        ).text
    )
    page = html.unescape(client.get(link := re.search('id="play" href="(.*?)"', made)[1]).text)
    assert "<h1>Quiz</h1>" in page
    letters = re.sub(r"\[.*?\]|[\W]", "", fold(typed))
    page = html.unescape(client.get(f"{link}&write={letters}").text)
    assert "You solved it" in page
    assert re.search("<strong>(.*?)</strong>", page)[1] == re.sub(r"[\[\]]", "", typed).upper()


@pytest.mark.parametrize(
    "typed", ["PLAN B", "I [LOVE] U", "CAFÉ AU LAIT", 'WHAT [A] "RE-LEAF"?', "YES, SIR!"]
)
def test_a_made_answer_is_as_it_was_typed(client, typed):
    check_made(client, typed)


letters = st.text("aeilnorstdé", min_size=1, max_size=4)
words = letters | st.builds("{}{}{}".format, letters, st.sampled_from("-'"), letters)
printed = st.builds(str.format, st.sampled_from(["{}", "{}", '"{}"', "{},", "[{}]"]), words)


@settings(max_examples=25)
@given(st.lists(printed, max_size=2), words, st.sampled_from(["", "?", "!", ".", "..."]))
def test_any_made_answer_can_be_played_to_its_end(client, first, last, end):
    check_made(client, " ".join([*first, last]) + end)
