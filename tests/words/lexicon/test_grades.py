import pytest

from jumblesolver.core import paths
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.grades import lexicon


@pytest.mark.parametrize("word", ["donut", "caddy", "admin", "saute", "czech", "didn't", "roses"])
def test_everyday_words_from_odd_corners_are_shipped(library, word):
    assert word in library.get(lexicon)


def test_words_that_only_the_system_has_rank_low(monkeypatch, file_of, api_with):
    monkeypatch.setattr(paths, "SYSTEM_WORDS", file_of("aetm\nteam\n"))
    readings = api_with()("jumble", words=[{"scramble": "mtae"}])["words"][0]["readings"]
    assert readings.index("aetm") > readings.index("tame") > 0


def test_word_files_replace_the_default_and_add_up(file_of):
    library = Library(word_files=(file_of("Café"), file_of("AÑO\ncafe")))
    assert list(library.get(lexicon)) == ["cafe", "ano"]


def test_accents_can_be_kept_apart(file_of):
    library = Library(word_files=(file_of("AÑO\nano"),), keep_accents=True)
    assert list(library.get(lexicon)) == ["año", "ano"]
