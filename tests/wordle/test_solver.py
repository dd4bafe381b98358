import pytest

CATCH_TRAP = "batch catch hatch latch match patch watch"


def rows(typed):
    return [dict(zip(("word", "marks"), row.split(":"), strict=True)) for row in typed.split()]


def names(entries):
    return [entry["word"] for entry in entries]


def test_plurals_sink_but_stay(api):
    found = names(api("wordle", guesses=rows("moses:BGGGG poser:BGGGY"))["matches"])
    assert found == ["roses"]
    found = names(api("wordle", greens=["r", "o"], limit=1000)["matches"])
    assert found.index("round") < found.index("roses")


def test_constraints_need_no_guesses(api):
    result = api("wordle", greens=["C", "", "a"], yellows=["", "e", "", "", "e"], greys="n, h s")
    assert "crate" not in names(result["matches"])
    assert result["total"] == len(result["matches"])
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
        ("crane:GBBBB cloth:BBBBB", "guesses[1].marks", "Row 2: C is both green and not green"),
        ("crane:BYBBB rough:BBBBB", "guesses[1].marks", "Row 2: R is both grey and in the word"),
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
    result = api("wordle", guesses=rows("qqqqq:GGGGG"))
    assert (result["total"], result["matches"]) == (0, [])
    assert "No word fits" in result["messages"][0]


def test_hints_come_a_step_at_a_time_and_never_name_the_likeliest(api_with):
    api = api_with(CATCH_TRAP)
    steps = [api("wordle", guesses=rows("zatch:BGGGG"), hint=step) for step in range(5)]
    assert [len(step["hints"]) for step in steps] == [0, 1, 2, 3, 3]
    assert [bool(step["matches"] or step["suggestions"]) for step in steps] == [False] * 4 + [True]
    assert steps[1]["hints"] == ["7 words still fit."]
    assert steps[4]["matches"][0]["word"].upper() not in steps[3]["hints"][2]
