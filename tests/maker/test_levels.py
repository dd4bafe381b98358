import hashlib

import pytest

from jumblesolver.core.library import Library
from jumblesolver.maker.levels import LEVELS, LevelWords

# The size and hash of each bank, when every word of it was last read.
READ = {
    "children": (790, "37500b01a4bd"),
    "daily": (1811, "81a5269483b3"),
    "sunday": (3110, "b4dac09893c0"),
}


@pytest.mark.parametrize("level", LEVELS)
def test_no_dealt_word_is_unfit_for_a_classroom(library, level):
    words = library.get(LevelWords, LEVELS[level]).words
    assert "window" in words
    assert {"murder", "sexual", "liquor", "stupid", "dumb", "jerk", "lover", "fetus"}.isdisjoint(
        words
    )


@pytest.mark.parametrize("level", LEVELS)
def test_every_word_of_a_bank_has_been_read(library, level):
    words = library.get(LevelWords, LEVELS[level]).words
    found = len(words), hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]
    assert found == READ[level], (
        "This bank has changed. Read its new words as a teacher would, and put those that are unfit"
        " in data/unsuitable.txt, before you update READ."
    )


@pytest.mark.parametrize(
    ("level", "word"),
    [("children", "venue"), ("children", "forum"), ("daily", "gambit"), ("sunday", "duding")],
)
def test_a_word_that_is_too_hard_or_odd_for_a_level(library, level, word):
    assert word not in library.get(LevelWords, LEVELS[level]).words


@pytest.mark.parametrize("answer", ["QUIZ", "JUKEBOX", "JAZZ QUIZ", "EXTRA JUICY"])
def test_children_have_words_for_rare_letters(api, answer):
    made = api("jumble/make", answer=answer, level="children", seed=1, quick=True)
    assert set(answer) - {" "} <= set("".join(made["solutions"]))


def test_only_familiar_readings_are_warned_of(api):
    made = api("jumble/make", words="plate", seed=1, quick=True)
    assert made["messages"] == ["PLATE can also be read as LEAPT. A word bank settles that."]


def test_an_unfit_word_of_the_users_own_list_is_not_dealt(file_of):
    library = Library(word_files=(file_of("murder\nwindow\nvomit"),))
    assert library.get(LevelWords, LEVELS["daily"]).words == ["window"]
