"""The list, the count, the chances, the suggestion and the review are about the same words."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jumblesolver.core.jobs import Cancelled, cancelled_when
from jumblesolver.wordle.letters import LetterGame
from jumblesolver.wordle.prior import Prior
from tests.wordle.test_solver import names, rows

WORDS = "admin admix crate solid least pushy nitro rebar gummy jazzy ozone sight queue fjord"


@pytest.mark.parametrize("word", ["admin", "intro", "cyber", "rebar", "mochi"])
def test_an_everyday_word_is_no_name(api, word):
    result = api("wordle", greens=list(word), no_names=True)
    assert (names(result["matches"]), result["unusual"], result["repairs"]) == ([word], 0, [])


def test_a_name_is_not_suggested_and_has_no_chance_beside_a_word(api):
    result = api("wordle", guesses=rows("crate:BBYBB solid:BBBGY"))
    assert names(result["suggestions"])[0] == names(result["matches"])[0] == "admin"
    assert {"word": "nadia", "chance": 0, "unusual": True} in result["matches"]


def test_a_name_that_alone_fits_is_listed_but_not_suggested(api):
    result = api("wordle", greens=list("nadia"))
    assert (names(result["matches"]), result["suggestions"]) == (["nadia"], [])


def test_a_word_that_is_crude_by_itself_is_not_suggested(api):
    result = api("wordle", guesses=rows("pushy:GGGBG"), hard=True)
    assert "pussy" in names(result["matches"])
    assert "pussy" not in names(result["suggestions"])


@settings(max_examples=25)
@given(st.lists(st.sampled_from(WORDS.split()), min_size=3, max_size=4, unique=True))
def test_the_counted_words_come_first_and_share_the_whole_chance(api, words):
    *guesses, answer = words
    result = api("wordle", guesses=guesses, answer=answer, limit=1000)
    assume(result["total"] == len(result["matches"]))  # All on one page.
    counted = result["matches"][: result["total"] - result["unusual"]]
    assert not any(match["unusual"] for match in counted)
    assert sum(match["chance"] for match in counted) == pytest.approx(1, abs=0.01)
    assert {each["word"] for each in result["suggestions"] if each["possible"]} <= {*names(counted)}
    if len(counted) == 1:
        assert (names(result["suggestions"]), result["messages"]) == ([answer], [])


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["admin", "nadia"])
def test_the_review_counts_what_the_page_counted(api, answer):
    guesses = ["crate", "solid", answer]
    review = api("wordle", guesses=guesses, answer=answer, review=True)["review"]
    pages = [api("wordle", guesses=guesses[:turn], answer=answer) for turn in range(3)]
    assert [row["before"] for row in review] == [page["total"] - page["unusual"] for page in pages]


def test_repairs_leave_out_names_too(api_with):
    api = api_with("nadia media")
    clash = {"guesses": rows("radio:BGGGY")}
    assert [repair["word"] for repair in api("wordle", **clash)["repairs"]] == ["nadia"]
    assert api("wordle", **clash, no_names=True)["repairs"] == []


def test_a_lost_game_has_nothing_to_try(api):
    played = {"guesses": "crate solid nitro pushy jazzy mummy", "answer": "gummy"}
    result = api("wordle", **played)
    assert (result["suggestions"], names(result["matches"])[0]) == ([], "gummy")
    assert "All 6 turns are used" in result["messages"][0]
    assert names(api("wordle", **played, turns=7)["suggestions"])[0] == "gummy"


def test_the_status_bar_gives_the_next_guess_in_sounds(client):
    page = client.get("/ipa", query_string={"guess1": "ɹ aɪ d", "marks1": "GGB"}).text
    assert "matches. Try /" in page


def test_a_word_that_is_better_known_as_a_name_is_little_known_as_a_word(library):
    flags = library.get(Prior).flags
    assert [flags(word).is_little_known for word in ("louis", "nitro")] == [True, False]


def test_no_table_is_built_for_a_request_that_was_given_up(library):
    with pytest.raises(Cancelled), cancelled_when(lambda: True):
        LetterGame(library).table(2)
