"""A teacher's list comes out whole."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.core.requests import checked
from jumblesolver.maker.answer import Answer
from jumblesolver.maker.request import MakeRequest
from jumblesolver.maker.riddles import riddles
from jumblesolver.maker.solver import make_versions
from jumblesolver.words.lexicon.standing import Standings

TEN = "because friend school people would could their there laugh enough"
MORE = "on is cat island listen answer thought writing animal believe quiet zebra job good happy"
EVERY_WORD = f"{TEN} {MORE}".split()


@pytest.fixture(scope="module")
def make(api):
    return lambda **body: api("jumble/make", **{"seed": 1, "quick": True, **body})


def circled_letters(made):
    pairs = zip(made["solutions"], made["puzzle"]["words"], strict=True)
    return Counter(word[place - 1] for word, row in pairs for place in row["circles"])


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(EVERY_WORD), min_size=1, max_size=25, unique=True),
    st.sampled_from(["GOOD JOB", "ACT", "A SIGHT FOR SORE EYES", "JAZZ QUIZ"]),
    st.integers(0, 99),
)
def test_every_word_is_used_and_another_only_for_a_letter_that_is_lacking(
    make, words, answer, seed
):
    made = make(answer=answer, words=words, seed=seed)
    own, letters = set(map(str.upper, words)), Counter(answer.replace(" ", ""))
    lacking = letters - Counter("".join(own))
    assert own <= set(made["solutions"])
    assert circled_letters(made) == letters
    for added in set(made["solutions"]) - own:
        assert lacking.keys() & set(added)
        assert any(added in note and "added" in note for note in made["messages"])


def test_the_lacking_letter_is_named_and_the_solver_takes_the_puzzle(api, make):
    made = make(answer="GOOD JOB", words=TEN)
    assert len(made["solutions"]) == 11
    assert made["messages"][0].startswith("Your list lacks J, so ")
    assert "GOOD JOB" in [answer["text"] for answer in api("jumble", **made["puzzle"])["answers"]]


def test_the_longest_list_still_goes_to_the_solver(api, make):
    made = make(answer="JUMBO VEX", words=EVERY_WORD)
    assert len(made["solutions"]) > 25
    assert api("jumble", **made["puzzle"], made=made["made"])["best"]["text"] == "JUMBO VEX"


@pytest.mark.parametrize(("count", "own"), [(10, 9), (4, 3), (13, 10)])
def test_a_count_is_kept_to(make, count, own):
    made = make(answer="GOOD JOB", words=TEN, count=count)
    assert len(made["solutions"]) == count
    assert len(set(made["solutions"]) & set(TEN.upper().split())) == own


def test_words_past_what_a_sheet_takes_are_named(make):
    made = make(words=[*EVERY_WORD, "extra"])
    assert "A sheet takes 25 words, so there was no room for EXTRA." in made["messages"]


def test_a_word_with_a_mark_or_a_space_carries_circles_like_any_other(api, make):
    made = make(answer="MINT", words="don’t\nice cream\nshouldn’t")
    assert sorted(made["spellings"]) == ["DON'T", "ICE CREAM", "SHOULDN'T"]
    solved = api("jumble", **made["puzzle"])
    assert ([word["word"] for word in solved["words"]], solved["best"]["text"]) == (
        made["solutions"],
        "MINT",
    )


def test_with_no_answer_the_sheet_is_plain_and_each_riddle_needs_no_other_word(make):
    made = make(words=TEN)
    assert (circled_letters(made), made["puzzle"]["shape"], len(made["riddles"])) == ({}, "", 4)
    for riddle in made["riddles"]:
        assert sorted(make(words=TEN, **riddle)["solutions"]) == sorted(made["solutions"])


def test_the_riddles_are_many_and_clean(library):
    answers = [Answer.parse(riddle.answer) for riddle in riddles()]
    words = {word for answer in answers for word in answer.words}
    assert len({answer.printed for answer in answers}) == len(answers) >= 100
    assert all(map(library.get(Standings).is_fit_to_print, words))


def test_a_word_bank_ends_the_warning_of_second_readings(make):
    assert "THERE can also be read as THREE" in make(words="there")["messages"][0]
    assert make(words="there", word_bank=True)["messages"] == []


def test_every_version_has_the_words_that_the_page_named(library):
    fields = checked(
        MakeRequest, {"answer": "GOOD JOB", "words": TEN, "leave_out": "laugh", "seed": 1}
    )
    versions = make_versions(fields, library, 5, kept=[])
    assert len({frozenset(made.solutions) for made in versions}) == 1
    assert len({tuple(made.rows) for made in versions}) == 5


def test_rows_give_the_same_puzzle_under_any_seed(make):
    made = make(answer="COLD FEET")
    assert make(answer="COLD FEET", rows=made["rows"], seed=2)["puzzle"] == made["puzzle"]


@pytest.mark.parametrize("seed", range(4))
def test_words_with_the_same_letters_have_no_circles_and_differ_in_their_scrambles(make, seed):
    made = make(answer="HER TREE", words="there three cat", seed=seed, word_bank=True)
    rows = dict(zip(made["solutions"], made["puzzle"]["words"], strict=True))
    assert rows["THERE"]["circles"] == rows["THREE"]["circles"] == []
    assert rows["THERE"]["scramble"] != rows["THREE"]["scramble"]
    assert circled_letters(made) == Counter("HERTREE")


def test_a_crude_reading_is_warned_of_but_not_shown(make):
    assert [
        note for note in make(words="spine")["messages"] if "PENIS" in note or "crude" in note
    ] == ["The letters of SPINE also spell a crude word."]


def test_a_riddle_that_outlasts_its_answer_is_pointed_out(make):
    riddle = {"caption": "What has ears but cannot hear?"}
    assert make(answer="corn", **riddle)["messages"] == []
    assert "whose answer is CORN" in make(answer="well done", **riddle)["messages"][0]


def test_words_that_differ_only_in_an_apostrophe_are_both_used(make):
    assert sorted(make(words="were we're Its it's its")["spellings"]) == [
        "IT'S",
        "ITS",
        "WE'RE",
        "WERE",
    ]


def test_each_item_of_a_json_list_is_one_word(make):
    made = make(words=["ice cream", "hot dog", "post office"], leave_out="ice cream")
    assert sorted(made["spellings"]) == ["HOT DOG", "POST OFFICE"]


def test_a_word_that_the_solver_lacks_is_pinned_for_it(api, make):
    made = make(answer="MAZE", words="zorblat emu")
    solved = api("jumble", **made["puzzle"])
    assert [word["word"] for word in solved["words"]] == made["solutions"]
