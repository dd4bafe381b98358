import pytest

from jumblesolver.jumble.puzzle.request import typed_word

SUNDAY = "DFLIED:5,6 GEEINN:1,4 SOLONE:4,6 CLAAAP:2,4,6 SMCIYT:1,3,4 SALIYE:1,3,6"


def repairs(api, typed, **more):
    words = [typed_word(word) for word in typed.split()]
    return api("jumble", words=words, shape="11 THE 4", repairs=True, **more)["repairs"]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("SMCIYT", "SMCIYR", "Change SMCIYR to SMCIYT"),
        ("SMCIYT", "SMCCIYT", "Change SMCCIYT to SMCIYT"),
        ("SMCIYT:1,3,4", "MOTPMS:1,3,5", "Change MOTPMS to MOTPMSY"),  # SYMPTOM, less its Y.
        ("SMCIYT", "=SMCIYT", "Unscramble SMCIYT, and do not use it as it is"),
        ("CLAAAP:2,4,6", "CLAAAP:3,4,6", "In CLAAAP, move the circle from square 3 to 2"),
    ],
)
def test_one_slip_is_found(api, right, wrong, message):
    first = repairs(api, SUNDAY.replace(right, wrong))[0]
    assert (first["message"], first["answer"]) == (message, "ESSENTIALLY THE SAME")


def test_a_sound_puzzle_is_left_alone(api):
    assert repairs(api, SUNDAY) == []


def test_a_repair_keeps_its_answer_back_from_a_player_who_wants_hints(api):
    assert repairs(api, SUNDAY.replace("SMCIYT", "SMCIYR"), hint=0)[0]["answer"] is None


def test_a_lone_mistyped_scramble_is_offered_a_word(api):
    result = api("jumble", words=[{"scramble": "RUGDP"}], repairs=True)
    assert result["repairs"][0]["answer"] == "GOURD"


def test_a_pun_is_not_mistaken_for_a_slip(api):
    assert api("jumble", letters="moaningcoffee", shape='"7" 6', repairs=True)["repairs"] == []


def test_two_repairs_that_give_the_same_letters_are_both_offered(api):
    found = repairs(api, SUNDAY.replace("SMCIYT", "SMCIY"))
    assert {"Change SMCIY to SMCIYT", "Change SMCIY to SMTIY"} <= {r["message"] for r in found}


def test_a_homophone_is_not_mistaken_for_a_slip(api):
    result = api("jumble", letters="fashioncents", shape="7 5", repairs=True)
    assert (result["best"]["text"], result["repairs"]) == ("FASHION CENTS", [])
