from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jumblesolver.jumble.search import driver
from jumblesolver.jumble.search.patterns import pattern_slots
from jumblesolver.words.lexicon.crude import is_crude_alone
from jumblesolver.words.lexicon.standing import playable


@pytest.fixture
def best(api):
    return lambda **body: api("jumble/words", **body)["answers"][0]["text"]


@pytest.mark.parametrize(
    ("letters", "answer"),
    [
        ("he calls", "SHELLAC"),
        ("a new job", "JAWBONE"),
        ("aacijkprrssu", "JURASSIC PARK"),
        ("kabob maraca", "BARACK OBAMA"),
        ("old west action", "CLINT EASTWOOD"),
    ],
)
def test_every_way_to_ask_gives_the_same_answer(api, best, letters, answer):
    scramble = "".join(sorted(letters.replace(" ", "")))
    assert best(letters=letters) == answer
    assert api("jumble", letters=letters, shape="*")["best"]["text"] == answer
    assert api("jumble/column", text=scramble)["lines"][0]["readings"][0] == answer.lower()


def test_a_clue_ranks_by_meaning(best):
    clues = "beef and pork from the butcher", "soccer players and their coach"
    assert [best(letters="aemt", clue=clue) for clue in clues] == ["MEAT", "TEAM"]


def test_a_space_in_a_pattern_is_a_word_break(api, best):
    answers = api("jumble/words", pattern="....e ...r.", limit=200)["answers"]
    sizes = {tuple(sum(map(str.isalpha, w)) for w in each["text"].split()) for each in answers}
    assert sizes == {(5, 5)}
    assert best(letters="coldfeet", pattern="???? ????") == "COLD FEET"
    assert api.refusal("jumble/words", pattern="co* feet")[0] == "pattern"


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("b[a-e]g", "BAG BEG"),
        ("b[a,o]g", "BAG BOG"),
        ("b[^aeo]g", "BIG BUG"),
        ("b[i, u]g", "BIG BUG"),
    ],
)
def test_sets(api, pattern, words):
    found = api("jumble/words", pattern=pattern)["words"]
    assert sorted(word["text"] for word in found) == words.split()


@pytest.fixture(scope="module")
def short_words(library):
    return [word for word in library.get(playable) if len(word) <= 7 and not is_crude_alone(word)]


@settings(max_examples=6)
@given(st.text("aeinrstlog", min_size=3, max_size=6), st.booleans())
def test_every_playable_word_is_listed(api, short_words, letters, has_blank):
    rack, foreign = Counter(letters), lambda word: len(set(word) - set(letters))
    near = (word for word in short_words if len(word) <= len(letters) + has_blank >= foreign(word))
    expected = {
        w.upper() for w in near if foreign(w) <= 1 and (Counter(w) - rack).total() <= has_blank
    }
    found = api("jumble/words", letters=letters + "?" * has_blank, limit=0)["words"]
    assert sorted(word["text"] for word in found) == sorted(expected)


@pytest.mark.parametrize(
    ("word", "is_playable"),
    [("RET", True), ("TAGINE", True), ("OK", True), ("EW", True), ("ZEN", True), ("UK", False)],
)
def test_what_a_game_accepts(api, word, is_playable):
    found = api("jumble/words", letters=word)["words"]
    assert (word in [each["text"] for each in found]) == is_playable


def test_kept_words_in_a_long_pattern_count_against_the_budget(api, monkeypatch):
    monkeypatch.setattr("jumblesolver.jumble.solver.STEPS", 2_000_000)
    parts = []
    monkeypatch.setattr(driver, "pattern_slots", lambda *a: parts.append(a) or pattern_slots(*a))
    reply = api("jumble", shape="*", known="?" * 30, keep="a an of to in it", limit=1)
    assert (len(parts), reply["complete"]) == (1, False)
