import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wordle.test_table import marks_of

CATCH_TRAP = "batch catch hatch latch match patch watch"


def rows(typed):
    return [dict(zip(("word", "marks"), row.split(":"), strict=True)) for row in typed.split()]


def names(entries):
    return [entry["word"] for entry in entries]


def test_plurals_sink_but_stay(api):
    found = names(api("wordle", guesses=rows("moses:BGGGG poser:BGGGY"))["matches"])
    assert found[0] == "roses"
    found = names(api("wordle", greens=["r", "o"], limit=1000)["matches"])
    assert found.index("round") < found.index("roses")


def test_constraints_need_no_guesses(api):
    result = api(
        "wordle", greens=["C", "", "a"], yellows=["", "e", "", "", ""], greys="n, h s", limit=999
    )
    assert {"crate", "crane", "cease"} & set(names(result["matches"])) == {"crate"}
    assert result["total"] == len(result["matches"]) > 0
    assert all(word[0] + word[2] == "ca" and "e" in word for word in names(result["matches"]))


@pytest.mark.parametrize("word", ["ox", "puzzle", "antidisestablishmentarianism"])
def test_any_length(api, word):
    result = api("wordle", guesses=rows(f"{word}:{'G' * len(word)}"))
    assert names(result["matches"]) == names(result["suggestions"]) == [word]


def test_a_probe_beats_guessing_one_by_one_unless_hard_mode_forbids_it(api_with):
    api = api_with(f"{CATCH_TRAP} clomp")
    best = api("wordle", guesses=rows("zatch:BGGGG"))["suggestions"][0]
    assert (best["word"], best["possible"]) == ("clomp", False)
    assert best["expected"] < 3
    hard = api("wordle", guesses=rows("zatch:BGGGG"), hard=True)
    assert set(names(hard["suggestions"])) == set(CATCH_TRAP.split())


def test_a_games_own_lists(api_with, file_of):
    api = api_with(wordle_answers=file_of("BATCH\nCATCH\nMATCH"), wordle_guesses=file_of("bcmzz"))
    result = api("wordle")
    assert sorted(names(result["matches"])) == ["batch", "catch", "match"]
    assert "bcmzz" in names(result["suggestions"])


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        (
            "crane:GBBBB cloth:BBBBB",
            "guesses[1].marks",
            "Rows 1 and 2 disagree: C is both green and not green",
        ),
        (
            "crane:BYBBB rough:BBBBB",
            "guesses[1].marks",
            "Rows 1 and 2 disagree: R is both grey and in the word",
        ),
        ("geese:BBYBB", "guesses[0].marks", "Row 1: E is grey and then yellow"),
        ("crane:GGGG", "guesses[0].marks", "5 letters but 4 colours"),
        ("crane:GGGGX", "guesses[0].marks", "“X” is not a colour"),
        ("crane:BBBBB pots:BBBB", "guesses[1].word", "Row 2 has 4 letters, but the word has 5"),
        ("crane:BBBBB " * 31, "guesses", "the limit is 30"),
    ],
)
def test_refusals_name_the_row_and_the_letter(api, typed, field, message):
    refusal = api.refusal("wordle", guesses=rows(typed))
    assert refusal[0] == field
    assert message in refusal[1]


def test_no_match_is_a_message_and_no_error(api):
    result = api("wordle", guesses=rows("qqqqq:GGGGB"))
    assert (result["total"], result["matches"]) == (0, [])
    assert "No word fits" in result["messages"][0]


def test_hints_come_a_step_at_a_time_and_never_name_a_match(api_with):
    api = api_with(CATCH_TRAP)
    steps = [api("wordle", guesses=rows("zatch:BGGGG"), hint=step) for step in range(5)]
    assert [len(step["hints"]) for step in steps] == [0, 1, 2, 3, 3]
    assert [bool(step["matches"] or step["suggestions"]) for step in steps] == [False] * 4 + [True]
    assert steps[1]["hints"] == ["7 words still fit."]
    assert steps[3]["hints"][2] == "The likeliest word has no repeated letter."


@pytest.mark.parametrize(
    ("word", "unusual"), [("mochi", False), ("cyber", False), ("vibey", True), ("ralph", True)]
)
def test_any_written_word_matches_but_only_in_the_default_list(api, api_with, word, unusual):
    found = api("wordle", greens=list(word))["matches"]
    assert [(match["word"], match["unusual"]) for match in found] == [(word, unusual)]
    assert api_with(CATCH_TRAP)("wordle", greens=list(word))["total"] == 0


def test_on_the_last_turn_only_a_match_is_worth_guessing(api):
    played = rows("crane:BBBBB moist:BBYBG sight:BGGGG might:BGGGG right:BGGGG")
    result = api("wordle", guesses=played)
    assert all(entry["possible"] for entry in result["suggestions"])
    assert result["suggestions"][0]["win"] == round(result["matches"][0]["chance"], 2)
    assert "no longer certain" in result["messages"][0]


@pytest.mark.parametrize(
    ("turns", "guess", "is_certain"), [(2, "match", False), (3, "bimps", True)]
)
def test_the_plan_fits_the_turns_that_are_left(api_with, turns, guess, is_certain):
    result = api_with("match batch patch latch bimps")(
        "wordle", guesses=rows("zatch:BGGGG"), turns=turns
    )
    assert (result["suggestions"][0]["word"], not result["messages"]) == (guess, is_certain)


def test_suggestions_are_in_the_order_of_their_figures(api):
    found = api("wordle", guesses=rows("crane:BYBBG"))["suggestions"]
    figures = [(-entry["win"], entry["guesses"]) for entry in found]
    assert (len(figures), figures) == (8, sorted(figures))


def test_of_equal_probes_the_better_known_comes_first(api_with, file_of):
    answers, guesses = file_of("batch\nmatch\npatch\nlatch"), file_of("blimp\nblamp")
    api = api_with(wordle_answers=answers, wordle_guesses=guesses)
    assert names(api("wordle", guesses=rows("zatch:BGGGG"))["suggestions"])[:2] == [
        "blimp",
        "blamp",
    ]


def test_looking_ahead_beats_the_guess_that_looks_best(api_with, file_of):
    """One move ahead BATCH looks best, but it takes 23 guesses for all nine words, and THUMB 22."""
    words = file_of("batch catch fight hatch mound patch round sound thumb")
    best = api_with(wordle_answers=words, wordle_guesses=words)("wordle")["suggestions"][0]
    assert (best["word"], best["guesses"]) == ("thumb", round(22 / 9, 2))


def test_an_all_green_row_is_solved_whatever_the_word(api):
    result = api("wordle", guesses=rows("qqqqq:GGGGG"))
    assert (result["solved"], result["messages"]) == (True, ["Solved!"])


def test_a_grey_caps_a_letter_that_a_guess_coloured(api):
    found = names(api("wordle", guesses=rows("crane:BBBBY"), greys="e", limit=999)["matches"])
    assert {word.count("e") for word in found} == {1}


def test_squares_by_name(api):
    marks = ":large_green_square:" * 2 + ":white_large_square: :yellow_square::black_large_square:"
    by_name = api("wordle", guesses=[{"word": "crane", "marks": marks}])
    assert by_name == api("wordle", guesses=rows("crane:GGBYB"))


EVERYDAY = "quest crate sleet about light moist plumb sight house event"


@given(
    st.sampled_from(EVERYDAY.split()),
    st.lists(st.sampled_from(EVERYDAY.split()), max_size=3),
    st.booleans(),
)
def test_no_hint_names_a_word_that_could_be_the_answer(api, answer, guesses, hard):
    played = [{"word": guess, "marks": marks_of(guess, answer)} for guess in guesses]
    hints = api("wordle", guesses=played, hard=hard, hint=3)["hints"]
    assert len(hints) == 3
    for named in re.findall("[A-Z]{5}", " ".join(hints)):
        assert any(marks_of(row["word"], named.lower()) != row["marks"] for row in played)


def test_a_games_own_lists_may_hold_words_of_several_lengths(api_with, file_of):
    api = api_with(wordle_answers=file_of("cat\ncrane\ncrate\nplanet\n"))
    assert {entry["word"] for entry in api("wordle", length=5)["matches"]} == {"crane", "crate"}
