import pytest

from jumblesolver.wordle import openers

WORDS = "batch catch hatch latch match patch watch clomp"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def opener(api):
    return api("wordle")["suggestions"][0]["word"]


@pytest.mark.usefixtures("cache")
def test_an_opener_is_worked_out_once(api_with, monkeypatch):
    first = opener(api_with(WORDS))
    monkeypatch.delattr(openers, "best_guesses")
    assert opener(api_with(WORDS)) == first


def test_other_lists_get_an_opener_of_their_own(api_with, cache):
    assert opener(api_with(WORDS)) != opener(api_with("fuzzy dizzy jazzy"))
    assert len(list(cache.iterdir())) == 2


@pytest.mark.parametrize("damage", ["", "[[0", "7", '[[99999], "0"]'])
def test_a_damaged_cache_is_rebuilt(api_with, cache, damage):
    first = opener(api_with(WORDS))
    (file,) = cache.iterdir()
    sound = file.read_text()
    file.write_text(damage)
    assert (opener(api_with(WORDS)), file.read_text()) == (first, sound)


def test_a_cache_that_cannot_be_written_only_costs_time(api_with, cache):
    cache.write_text("A file stands where the folder should be.")
    assert opener(api_with(WORDS)) in WORDS.split()
