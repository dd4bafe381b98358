from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.api import make_jumble
from jumblesolver.core.requests import checked
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.maker.circles import share_out
from jumblesolver.maker.dealing import Dealer
from jumblesolver.maker.levels import LEVELS, LevelWords
from jumblesolver.maker.request import MakeRequest
from jumblesolver.maker.solver import make_versions
from jumblesolver.words.lexicon.grades import is_inflected

ANSWERS = (
    "COLD FEET",
    '"PURR-FECT" STORM',
    "DIDN'T BUY IT",
    "JAZZ QUIZ",
    "OX",
    "A SIGHT FOR SORE EYES",
)


@pytest.fixture
def make(api):
    return lambda answer, **body: api("jumble/make", answer=answer, **{"seed": 1, **body})


@settings(max_examples=40)
@given(
    st.sampled_from(ANSWERS), st.sampled_from(["children", "daily", "sunday"]), st.integers(0, 999)
)
def test_every_puzzle_is_sound(api, library, answer, level, seed):
    made = api("jumble/make", answer=answer, level=level, seed=seed, quick=True)
    vocabulary, letters = library.get(Vocabulary), ""
    for entry, word in zip(made["puzzle"]["words"], map(str.lower, made["solutions"]), strict=True):
        scramble, readings = entry["scramble"].lower(), vocabulary.index.anagrams(word)
        assert (sorted(scramble), scramble[0] != word[0]) == (sorted(word), True)
        assert [other for other in readings if vocabulary.is_familiar(other)] == [word]
        assert scramble not in readings
        assert not is_inflected(word, vocabulary.grades)
        assert word not in answer.lower()
        assert 0 < len(entry["circles"]) < len(word)
        letters += circled(word, entry["circles"]).upper()
    assert sorted(letters) == sorted(letters_of(answer))
    assert letters != letters_of(answer)


@given(st.lists(st.text("abc", min_size=2, max_size=4), min_size=1, max_size=3), st.data())
def test_letters_that_can_be_shared_out_are(words, data):
    letters = "".join("".join(data.draw(st.permutations(word))[1:]) for word in words)
    assert share_out(letters, words, dict.fromkeys(words, 3)).left == []


def test_given_words_and_marks_go_into_the_shape(api, make):
    made = make("“Manor” [of] speaking")
    assert made["puzzle"]["shape"] == '"5" OF 8'
    assert api("jumble", **made["puzzle"])["best"]["text"] == '"MANOR" OF SPEAKING'


def test_the_seed_decides(make):
    assert make("COLD FEET") == make("COLD FEET") != make("COLD FEET", seed=2)


def test_own_words_come_first_and_their_faults_are_named(make):
    made = make("COLD FEET", words="Friend, least\nquizzy colder shit")
    assert {"FRIEND", "LEAST", "QUIZZY", "COLDER"} <= set(made["solutions"])
    told = " ".join(made["messages"])
    parts = "LEAST can also be read as", "COLDER may give the answer away", "crude"
    assert [part for part in parts if part not in told] == []


def test_a_rival_is_named(make):
    assert make("GOOD HOST")["rivals"][0] == "GOOD SHOT"
    assert make("CRYSTAL CLEAR")["rivals"] == []


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"answer": "ZZZZZZZ", "count": 2}, "No room was found for Z"),
        ({"answer": "ДА"}, "Д"),
        ({}, "Type the answer, or some words"),
        ({"words": "I"}, "no way to scramble it"),
        ({"answer": "OX", "rows": ["BOX:XBO:1,2"]}, "not those of the answer"),
        ({"answer": "OX", "rows": ["BOX:XBA:2,3"]}, "is not a word, its scramble"),
        ({"answer": "CATCH 22"}, "Spell it out"),
        ({"answer": "[THE END"}, "no partner"),
    ],
)
def test_refusals(api, body, message):
    assert message in api.refusal("jumble/make", **body)[1]


def test_hints_and_checks_follow_the_maker(api, make):
    made = make("GOOD HOST")
    body = {**made["puzzle"], "made": made["made"], "hint": 2}
    assert api("jumble", **body, check="good host")["check"] == "best"
    wrong = api("jumble", **body, check="good shot")
    assert (wrong["check"], wrong["close"], wrong["hint"]) == ("other", False, "G___ H___")
    assert "cut short" in api.refusal("jumble", **body | {"made": made["made"][:-5]})[1]


def test_the_sheet_keeps_text_as_text_and_hides_the_solution():
    made = make_jumble("COLD FEET", title="<script>&\x01", caption="</text>", seed=1, quick=True)
    texts = list(ElementTree.fromstring(made.svg()).itertext())
    assert {"<script>&", "</text>", made.puzzle["words"][0]["scramble"]} <= set(texts)
    assert [word for word in [*made.solutions, "COLD", "Jumble"] if word in made.svg()] == []


def test_no_dealt_word_can_be_read_as_a_name_a_rare_word_or_a_slur(library):
    words = library.get(LevelWords, LEVELS["daily"]).words
    assert "guitar" in words
    assert {"across", "nature", "ginger"}.isdisjoint(words)


def test_later_versions_keep_the_first_ones_own_words_without_searching_again(library, monkeypatch):
    words = "because friend school people would could their there laugh enough island listen"
    fields = checked(
        MakeRequest, {"answer": "A JOURNEY OF A THOUSAND MILES", "words": words, "seed": 1}
    )
    searches, deal = [], Dealer.deal
    monkeypatch.setattr(Dealer, "deal", lambda self, own: searches.append(own) or deal(self, own))
    versions = make_versions(fields, library, 5, kept=[])
    own = {frozenset(words.upper().split()).intersection(made.solutions) for made in versions}
    assert (len(own), len(searches)) == (1, 1)
    assert len({tuple(made.solutions) for made in versions}) == 5
    for made in versions:
        pairs = zip(made.solutions, made.puzzle["words"], strict=True)
        letters = [word[place - 1] for word, row in pairs for place in row["circles"]]
        assert sorted(letters) == sorted(made.answer.replace(" ", ""))
