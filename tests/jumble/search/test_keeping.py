import pytest

from jumblesolver.jumble.puzzle.shape import letters_of

WORDS = "a at tea eat ate tee tat sat set seat east eats tease state"


@pytest.mark.parametrize(
    ("letters", "shape", "keep"),
    [
        ("teateaset", "3 3 3", "tea"),
        ("teateaset", "3 3 3", "eat set"),
        ("teaseta??", "4 2 3", "at"),
        ("teaseata", "*", "a"),
        ("teaseatat", "*", "at tea"),
        ("teaseat", "3 4", "state"),
    ],
)
def test_keeping_words_is_filtering_the_whole_list(api_with, letters, shape, keep):
    api, body = (
        api_with(WORDS),
        {"letters": letters, "shape": shape, "puns": "quoted", "limit": 1000},
    )
    every = [answer["text"].lower().split() for answer in api("jumble", **body)["answers"]]
    expected = sorted(words for words in every if set(keep.split()) <= set(words))
    kept = api("jumble", **body, keep=keep)
    assert sorted(answer["text"].lower().split() for answer in kept["answers"]) == expected
    assert kept["total"] == len(expected)


def test_a_part_of_an_invention_can_be_kept_or_left_out(api):
    body = {"letters": "pandamonium", "shape": "5 6"}
    assert api("jumble", **body, keep=["MONIUM"])["best"]["text"] == "PANDA-MONIUM"
    texts = [answer["text"] for answer in api("jumble", **body, leave_out="monium")["answers"]]
    assert "PANDAMONIUM" not in map(letters_of, texts)


def test_too_many_places_for_the_kept_words_is_said_to_be_incomplete(api_with):
    body = {"letters": "teaeatatesatset" + "tat", "shape": "3 3 3 3 3 3", "puns": "quoted"}
    api = api_with(WORDS)
    assert api("jumble", keep="tea eat", **body)["complete"]
    assert not api("jumble", keep="tea eat ate", **body)["complete"]
