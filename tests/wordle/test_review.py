import pytest

from jumblesolver.core import limits

WORDS = "batch catch hatch latch match patch watch climb whelp crane"


@pytest.fixture(scope="module")
def api(api_with):
    return api_with(WORDS)


def test_the_answer_gives_the_colours(api):
    assert api("wordle", guesses="crane watch", answer="match")["total"] == 5
    assert "are YBYBB" in api.refusal("wordle", guesses="crane:BBBBB", answer="match")[1]
    assert api.refusal("wordle", guesses="crane", answer="matches")[0] == "answer"


@pytest.mark.parametrize("answer", WORDS.split())
def test_our_own_suggestions_have_full_skill(api, answer):
    guesses = []
    while answer not in guesses:
        guesses.append(api("wordle", guesses=guesses, answer=answer)["suggestions"][0]["word"])
    review = api("wordle", guesses=guesses, answer=answer, review=True)["review"]
    assert [(row["skill"], row["best"]) for row in review] == [(1, guess) for guess in guesses]


def test_a_wasted_guess_has_no_skill_and_a_wild_win_is_lucky(api):
    wasted, won = api("wordle", guesses="zzzzz watch", answer="watch", review=True)["review"]
    assert (wasted["before"], wasted["after"], wasted["skill"], wasted["luck"]) == (10, 10, 0, 0.5)
    assert (won["after"], won["luck"] > 0.8, 0 < won["skill"] < 1) == (1, True, True)


def test_hints_only_gets_no_review_of_a_game_that_is_not_won(api):
    assert api("wordle", guesses="crane:YBYBB", review=True, hint=1)["review"] is None


def test_sounds_are_reviewed_too(api):
    review = api("ipa", guesses="batch match", answer="match", review=True)["review"]
    assert [(row["guess"], row["marks"]) for row in review] == [
        ("b æ tʃ", "BGG"),
        ("m æ tʃ", "GGG"),
    ]


def test_an_unsolved_game_is_reviewed_and_hints_only_waits_until_it_is_solved(api):
    game = {"answer": "match", "review": True}
    assert len(api("wordle", guesses="crane watch", **game)["review"]) == 2
    assert not api("wordle", guesses="crane watch", hint=0, **game)["review"]
    assert len(api("wordle", guesses="crane match", hint=0, **game)["review"]) == 2


def test_in_hard_mode_a_guess_is_compared_only_with_legal_ones(api):
    game = {"guesses": "watch batch", "answer": "match", "review": True}
    easy, hard = (api("wordle", hard=hard, **game)["review"][1] for hard in (False, True))
    assert (easy["best"], hard["best"][1:]) == ("climb", "atch")
    assert hard["skill"] > easy["skill"]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", [2, 6, 11, 21, limits.WORDLE_LENGTH])  # Marks of each width.
def test_a_game_of_any_length_is_reviewed(api_with, length, hard):
    words = [letter.rjust(length, "a") for letter in "bcdef"]
    game = {"guesses": ["z" * length, *words[:2]], "answer": words[1], "hard": hard}
    review = api_with(" ".join(words))("wordle", review=True, **game)["review"]
    assert [row["after"] for row in review] == [5, 4, 1]


def test_a_toss_of_a_coin_on_the_last_turn_is_no_blunder(api):
    game = {"guesses": "crane patch", "answer": "match", "turns": 2, "review": True}
    *_, last = api("wordle", **game)["review"]
    assert last["best"] != "patch"
    assert last["skill"] > 0.5


def test_a_count_never_goes_up(api_with):
    api, game = api_with(), {"guesses": "crane moist foody woopy", "review": True}
    for answer in ("goody", "poohy", "boody"):
        review = api("wordle", **game | {"answer": answer})["review"]
        counts = [count for row in review for count in (row["before"], row["after"])]
        assert counts == sorted(counts, reverse=True) != []
