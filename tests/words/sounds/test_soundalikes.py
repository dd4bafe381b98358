import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.sounds.neighbours import Neighbours
from jumblesolver.words.sounds.soundalikes import Soundalikes
from jumblesolver.words.sounds.speech import Speech

strings = st.lists(st.text("abc", min_size=1, max_size=5), min_size=1, max_size=8)


@given(strings, strings)
def test_neighbours_are_those_of_brute_force(known, asked):
    def forms(text):
        return {text[:n] + text[n + 1 :] for n in range(len(text) + 1)}

    pairs = {
        (q, k) for q, a in enumerate(asked) for k, b in enumerate(known) if forms(a) & forms(b)
    }
    found = Neighbours(Neighbours.arrays(known)).near(asked)
    assert set(zip(*(column.tolist() for column in found), strict=True)) == pairs


@pytest.mark.parametrize(
    ("word", "meant", "differing"),
    [
        ("manor", "manner", 0),
        ("udder", "utter", 1),
        ("atoll", "at all", 0),
        ("nitrate", "night rate", 0),
    ],
)
def test_a_word_is_heard_as_another_or_as_two(library, word, meant, differing):
    matches = library.get(Soundalikes).alike([library.get(Speech).sounds(word)])
    heard = [" ".join(library.get(Phrases).words(terms)) for terms in matches.terms]
    assert matches.sound[heard.index(meant)] == differing


def test_a_word_that_only_a_borrowed_phrase_has_can_be_meant(api):
    best = api("jumble", letters="dejaview", shape='4 "4"')["best"]
    assert (best["text"], best["sounds_like"]) == ('DEJA "VIEW"', "deja vu")


def test_an_unlisted_word_is_pronounced_from_its_stem_and_ending(library):
    sounds = library.get(Speech).sounds
    assert sounds("tailgater") == sounds("tail") + sounds("gator")
