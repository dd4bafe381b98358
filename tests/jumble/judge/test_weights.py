"""Each weight has a puzzle whose right answer stands a worse chance without it."""

import pytest

from jumblesolver.jumble.judge import caption, evidence
from jumblesolver.jumble.puzzle.shape import letters_of

BLANKS = "ADDED_WITH_BLANKS"
EVIDENCE = {
    "phrase": ("CRYSTAL CLEAR", "7 5"),
    "ending": ("KNIGHT SHIFT", "6 5"),
    "frequency": ("KNEADED DOUGH", '"7" 5'),
    "rarest": ("ALL BARK", "3 4"),
    "idiom": ("TO SPARE", "2 5"),
    "echo": ("HARE SCARE", "4 5"),
    "saying_rarity": ("ALPINE ANEMONE", "6 7"),
    "plural_first": ("STOP SIGN", "4 4"),
    "inner_guest": ("PAWSITIVE", "9"),
    "rarity": ("UDDER NONSENSE", "5 8"),
    "hyphens": ("CLAWFUL", "7"),
    "apostrophes": ("STAR STUDENT", "4 7"),
    "unquoted": ("STOP SIGN", "4 4"),
    "more_words": ("HARE SCARE", "4 5"),
    "meant_letters": ("BEE-UTIFUL", "3 6"),
    "sound": ("TIDY PROPHET", "4 7"),
    "kind_of_sound": ("BAD HARE DAY", "3 4 3"),
    "spelling": ("NEW SHED", "3 4"),
    "spliced": ("BAD HARE DAY", "3 4 3"),
    "pun": ("MANE EVENT", "4 5"),
    "sound_share": ("STOP SIGN", "4 4"),
    "host_kept": ("STOP SIGN", "4 4"),
    "not_found": ("PURR-FECT STORM", "4 4 5"),
    "not_found_letters": ("PURR-FECT STORM", "4 4 5"),
}
TOPIC = {
    "topic": ("To grow big and strong, the lion cub had to eat its", "MEAT", "4"),
    "host_topic": ("The cat of the Egyptian pharaoh was buried in a", "PURRAMID", "8"),
}
CAPTION = {
    "odds": ("The horse who lived next door was the", "MANE EVENT", "4 5"),
    "printed": ("The painter could not be at the party, and was", "FEELING BLUE", "7 4"),
    "heard": ("The horse who lived next door was the", "MANE EVENT", "4 5"),
    "relevance": ("The horse who lived next door was the", "MANE EVENT", "4 5"),
    "phrase": ("The horse who lived next door was the", "MANE EVENT", "4 5"),
    "not_found": ("The horse who lived next door was the", "MANE EVENT", "4 5"),
}


def chance(api, answer, **body):
    answers = api("jumble", **body, limit=100)["answers"]
    return sum(a["chance"] for a in answers if letters_of(a["text"]) == letters_of(answer))


def gain(api, monkeypatch, module, name, answer, table="WEIGHTS", **body):
    body.setdefault("letters", letters_of(answer))
    with_it = chance(api, answer, **body)
    monkeypatch.setattr(module, table, getattr(module, table)._replace(**{name: 0}))
    return with_it - chance(api, answer, **body)


def test_every_weight_has_a_case():
    for_blanks = {"splits", "long_saying", "not_found_blanks"}
    assert {*EVIDENCE, *TOPIC, "source", *for_blanks} == set(evidence.WEIGHTS._fields)
    assert set(CAPTION) == set(caption.WEIGHTS._fields)


@pytest.mark.parametrize("name", EVIDENCE)
def test_a_weight_of_the_evidence_helps(api, monkeypatch, name):
    answer, shape = EVIDENCE[name]
    assert gain(api, monkeypatch, evidence, name, answer, shape=shape) > 0.001


@pytest.mark.usefixtures("real_model")
@pytest.mark.parametrize("name", CAPTION)
def test_a_weight_of_the_caption_helps(api, monkeypatch, name):
    text, answer, shape = CAPTION[name]
    assert gain(api, monkeypatch, caption, name, answer, shape=shape, caption=text) > 0.001


def test_a_likelier_reading_helps(api, monkeypatch):
    words = [{"scramble": "PLEPA", "circles": [1, 5]}, {"scramble": "TFEHT", "circles": [1, 3]}]
    body = {"words": words, "letters": "", "shape": "4"}
    answer = api("jumble", **body)["best"]["text"]
    assert gain(api, monkeypatch, evidence, "source", answer, **body) > 0.001


def test_a_repeated_letter_is_the_likelier_to_be_unknown(api, monkeypatch):
    body = {"letters": "tatletal??", "shape": "6 4"}
    assert gain(api, monkeypatch, evidence, "splits", "TATTLE TALE", BLANKS, **body) > 0.001


def test_unknown_letters_make_us_less_sure(api, monkeypatch):
    body = {"letters": "coldf???", "shape": "4 4"}
    assert (
        gain(api, monkeypatch, evidence, "not_found_blanks", "COLD FEET", BLANKS, **body) < -0.001
    )


@pytest.mark.usefixtures("real_model")
@pytest.mark.parametrize("name", TOPIC)
def test_a_weight_of_the_topic_helps(api, monkeypatch, name):
    text, answer, shape = TOPIC[name]
    assert gain(api, monkeypatch, evidence, name, answer, shape=shape, caption=text) > 0.001


def test_a_long_rare_saying_gains_where_letters_are_unknown(api, monkeypatch):
    body = {"letters": "alpineanem???", "shape": "6 7"}
    assert gain(api, monkeypatch, evidence, "long_saying", "ALPINE ANEMONE", BLANKS, **body) > 0.001


def test_with_three_letters_unknown_a_saying_may_still_have_a_twist(api):
    result = api("jumble", letters="socialnetwork???", shape="6 10")
    assert (result["best"]["text"], result["confidence"]) == ("SOCIAL NETWORKING", "likely")


@pytest.mark.parametrize("answer", ["THANK EWE NOTE", "UDDER NONSENSE"])
def test_the_weights_together_put_a_pun_first(api, answer):
    assert (
        chance(api, answer, letters=letters_of(answer), shape=list(map(len, answer.split()))) > 0.5
    )


@pytest.mark.parametrize(
    ("name", "letters", "shape", "answer", "direction"),
    [
        ("frequency", "stepit??", "4 2 2", "STEP IT UP", 1),
        ("unquoted", "knightshi??", "6 5", "KNIGHT SHIFT", -1),
    ],
)
def test_unknown_letters_change_a_weight(api, monkeypatch, name, letters, shape, answer, direction):
    body = {"letters": letters, "shape": shape}
    assert direction * gain(api, monkeypatch, evidence, name, answer, BLANKS, **body) > 0.001
