import re

import pytest

from jumblesolver.jumble.judge.evidence import Candidate, Evidence
from jumblesolver.jumble.judge.explanation import is_true_pun
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.shape import letters_of


def solved(api, answer, **body):
    shape = re.sub("[A-Z]+", lambda word: str(len(word[0])), answer)
    return api("jumble", letters=letters_of(answer), shape=shape, limit=100, **body)


@pytest.mark.parametrize(
    ("answer", "allowed"),
    [
        ("PANTING", [None]),
        ("NO WAKE ZONE", [None]),
        ("SPELLED TROUBLE", [None]),
        ("AUTOCORRECT", [None]),
        ("SHOPPING CENTRE", [None]),
        ('SHOPPING "CENTERS"', [None]),
        ("ROLL MODEL", ["role model"]),
        ('"POLE LAND"', [None, "poland"]),
        ('TAKING "ATOLL"', [None, "taking a toll"]),
        ('"DRAW" DROPPING', [None, "jaw dropping"]),
        ('"IN-STINKS"', [None, "instincts"]),
        ("FASHION CENTS", ["fashion sense"]),
        ('"MANOR" OF SPEAKING', ["manner of speaking"]),
    ],
)
def test_an_explanation_is_true_or_absent(api, answer, allowed):
    answers = solved(api, answer)["answers"]
    (found,) = (each for each in answers if letters_of(each["text"]) == letters_of(answer))
    assert found["sounds_like"] in allowed


@pytest.mark.parametrize(
    ("answer", "false"),
    [("ODOR IN THE COURT", "ordinary spelling"), ("SMELLING FOWL", "word 1")],
)
def test_a_gentle_hint_is_given_only_if_it_is_likely(api, answer, false):
    assert false not in " ".join(solved(api, answer, hint=0, clues=3)["clues"])


@pytest.mark.parametrize(("meant", "is_true"), [("eights", False), ("eats", True)])
def test_a_word_said_twice_over_explains_nothing(meant, is_true):
    words, pun = ("eight", "its", "dinner"), Pun("its", ("its",), (meant,), "lTS", "eTS")
    heard = Hypothesis.plain(words)._replace(heard=("eight", meant, "dinner"), puns=(pun,))
    assert is_true_pun(Candidate(0.0, "eightitsdinner", heard, Evidence(sound=1))) is is_true
