import json

import pytest

from jumblesolver.jumble.conceal import UNSURE

WORDS = [
    {"scramble": "DUCOL", "circles": [1, 2, 3, 5], "pin": "cloud"},
    {"scramble": "TFEHT", "circles": [1, 3, 4]},
    {"scramble": "LEPPA", "circles": [5]},
]


@pytest.mark.parametrize(
    ("step", "word", "answer"),
    [
        (0, "_____", "____ ____"),
        (1, "T____", "C___ ____"),
        (2, "TH___", "C___ F___"),
        (3, "THE__", "COLD F___"),
        (4, "THEFT", "COLD FEET"),
    ],
)
def test_each_step_shows_a_little_more(api, step, word, answer):
    result = api("jumble", words=WORDS, shape="4 4", hint=step)
    assert (result["words"][1]["word"], result["hint"]) == (word, answer)


@pytest.mark.parametrize("step", range(4))
def test_nothing_shows_early(api, step):
    result = api("jumble", words=WORDS, shape="4 4", hint=step, repairs=True)
    assert (result["pools"], result["answers"], result["best"]) == ([], [], None)
    assert not any(word in json.dumps(result).lower() for word in ("theft", "apple", "feet"))


def test_the_final_answer_does_not_give_away_hidden_scrambles(api):
    words = [{**word, "hint": 0} for word in WORDS]
    assert api("jumble", words=words, shape="4 4", hint=4)["best"]["readings"] == ["", "", ""]


@pytest.mark.parametrize(
    ("attempt", "verdict"),
    [("Cold feet!", "best"), ("feet cold", "other"), ("warm feet", "wrong_letters")],
)
def test_checking_an_answer(api, attempt, verdict):
    assert api("jumble", words=WORDS, shape="4 4", hint=0, check=attempt)["check"] == verdict


@pytest.mark.parametrize("attempt", ["essentially same", "essentially the same"])
def test_given_words_may_be_typed_or_not(api, attempt):
    assert (
        api("jumble", letters="essentiallysame", shape="11 THE 4", check=attempt)["check"] == "best"
    )


@pytest.mark.parametrize(
    ("attempt", "verdict"), [("team", "best"), ("meat", "other"), ("teem", "wrong_letters")]
)
def test_checking_a_word(api, attempt, verdict):
    result = api("jumble", words=[{"scramble": "aemt", "check": attempt}], hint=0)
    assert result["words"][0]["check"] == verdict


@pytest.mark.parametrize(("letters", "shape"), [("alotofwork", "1 3 2 4"), ("pigsty", "6")])
def test_every_step_adds_something(api, letters, shape):
    hints = [api("jumble", letters=letters, shape=shape, hint=n)["hint"] for n in range(5)]
    assert len(set(hints)) == 5


@pytest.mark.parametrize(
    ("letters", "shape", "clues"),
    [
        ("coldfeet", "4 4", ["ordinary spelling", "is a well-known phrase"]),
        ("purrfectstorm", "8 5", ["It is a pun", "in word 1"]),
    ],
)
def test_gentle_hints_come_before_any_letter(api, letters, shape, clues):
    result = api("jumble", letters=letters, shape=shape, hint=0, clues=2)
    assert not result["hint"].strip("_ ")
    assert all(clue in told for clue, told in zip(clues, result["clues"], strict=True))


def test_a_doubt_is_owned_and_a_close_rival_is_not_called_wrong(api):
    result = api("jumble", letters="aemt", shape="4", hint=0, check="meat")
    assert (result["close"], "not sure" in result["messages"][0]) == (True, True)


@pytest.mark.parametrize(("attempt", "close"), [("apple", True), ("lemon", False), ("ape", False)])
def test_a_word_for_a_blank_scramble_is_checked_by_its_circled_letters(api, attempt, close):
    words = [*WORDS[:2], {"scramble": "", "circles": [5], "check": attempt}]
    word = api("jumble", words=words, shape="4 4", hint=0)["words"][2]
    assert (word["check"], word["close"]) == ("other", close)


def test_only_the_last_hint_completes_a_short_word(api):
    assert api("jumble", letters="fo", shape="2", hint=3, puns="quoted")["hint"] == "O_"


def test_the_player_is_warned_only_when_the_solver_is_unsure(api):
    assert api("jumble", letters="coldfeet", shape="4 4", hint=0)["messages"] == []
    assert api("jumble", letters="aemt", shape="4", hint=0)["messages"] == [UNSURE]


@pytest.mark.parametrize(
    ("letters", "shape", "attempt", "is_certain"),
    [("aemt", "4", "etam", False), ("coldfeet", "4 4", "feetcold", True)],
)
def test_the_right_letters_may_be_right_unless_we_are_almost_certain(
    api, letters, shape, attempt, is_certain
):
    result = api("jumble", letters=letters, shape=shape, hint=0, check=attempt)
    assert (result["confidence"] == "certain", result["close"]) == (is_certain, not is_certain)


def test_a_gentle_hint_is_a_fact_only_if_we_are_almost_certain(api):
    puzzles = {"purrfectstorm": "8 5", "solemate": "4 4", "coldfeet": "4 4", "ontime": "2 4"}
    puzzles["restcure"] = "4 4"  # Of which we are less sure.
    results = [api("jumble", letters=k, shape=v, hint=0, clues=3) for k, v in puzzles.items()]
    told = {
        (r["confidence"] == "certain", c.startswith("We think"))
        for r in results
        for c in r["clues"]
    }
    assert told == {(True, False), (False, True)}
