import pytest

from jumblesolver.words.lexicon.crude import is_crude


@pytest.mark.parametrize(
    "word", ["cock", "ass", "prick", "shiitake", "analog", "therapist", "rapier"]
)
def test_a_word_with_an_innocent_sense_stays(word):
    assert not is_crude(word)


def texts(api, **body):
    return [answer["text"].lower() for answer in api("jumble", limit=1000, **body)["answers"]]


def test_crude_answers_go_behind_all_others(api):
    body = {"letters": "ohshit", "shape": "2 4"}
    crude = list(map(is_crude, texts(api, **body)))
    assert (crude == sorted(crude), any(crude)) == (True, True)
    assert "oh shit" in texts(api, **body, crude=True)[:3]


def test_nothing_crude_is_invented_heard_or_hinted(api):
    answers = api("jumble", letters="bullship", shape='"8"', limit=100)["answers"]
    assert not any(is_crude(f"{a['text']} {a['sounds_like']}".lower()) for a in answers)
    assert api("jumble", letters="kcuf", shape="4", hint=3, puns="quoted")["hint"] is None


def test_a_scramble_is_still_solved(api):
    words = api("jumble", words="KCUF SIPEN")["words"]
    assert (words[0]["word"], words[1]["readings"][-1]) == ("FUCK", "penis")


def test_no_repair_and_no_wordle_suggestion_is_crude(api):
    repairs = api("jumble", words="TCHVI", repairs=True)["repairs"]
    assert "BITCH" not in [repair["answer"] for repair in repairs]
    result = api("wordle", guesses="pitch:BGGGG")
    assert "bitch" not in [entry["word"] for entry in result["suggestions"]]
    assert "bitch" in [entry["word"] for entry in result["matches"]]


def test_two_words_that_are_crude_together_go_behind_too(api):
    assert texts(api, letters="kickass", shape="4 3")[-1] == "kick ass"
