import pytest

from jumblesolver.core.library import Library
from jumblesolver.jumble.maker.levels import LEVELS, LevelWords


@pytest.mark.parametrize("level", LEVELS)
def test_no_dealt_word_is_unfit_for_a_classroom(library, level):
    words = library.get(LevelWords, LEVELS[level]).words
    assert "window" in words
    assert {"murder", "sexual", "liquor", "stupid"}.isdisjoint(words)


def test_nor_is_one_from_the_users_own_list(file_of):
    library = Library(word_files=(file_of("murder\nwindow\nvomit"),))
    assert library.get(LevelWords, LEVELS["daily"]).words == ["window"]
