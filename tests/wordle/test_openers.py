import time

import pytest

from jumblesolver.core.jobs import checkpoint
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
    assert len(list(cache.rglob("opener.*"))) == 2


@pytest.mark.parametrize("damage", ["", "[[0", "7", '[[99999], "0"]'])
def test_a_damaged_cache_is_rebuilt(api_with, cache, damage):
    first = opener(api_with(WORDS))
    (file,) = cache.rglob("opener.*")
    sound = file.read_bytes()
    file.write_text(damage)
    assert (opener(api_with(WORDS)), file.read_bytes()) == (first, sound)


def test_a_cache_that_cannot_be_written_only_costs_time(api_with, cache):
    cache.write_text("A file stands where the folder should be.")
    assert opener(api_with(WORDS)) in WORDS.split()


def test_an_edited_cache_fails_its_checksum(api_with, cache):
    first = api_with(WORDS)("wordle")["suggestions"]
    (file,) = cache.rglob("opener.*")
    file.write_bytes(file.read_bytes()[:-8] + bytes(8))  # The last guess now never wins.
    assert api_with(WORDS)("wordle")["suggestions"] == first


@pytest.mark.usefixtures("cache")
def test_an_opener_that_nobody_waits_for_gives_way_to_one_that_is_wanted(api_with, monkeypatch):
    real, outcomes = openers.best_guesses, []

    def slow_for_five_letters(position, *rest):
        if position.table.length == 5:
            outcomes.append("cancelled")
            for _ in range(2_000):
                checkpoint()
                time.sleep(0.01)
            outcomes[0] = "finished"
        return real(position, *rest)

    monkeypatch.setattr(openers, "best_guesses", slow_for_five_letters)
    api = api_with(f"{WORDS} cat dog")
    assert "Working out" in api.client.get("/wordle?length=5").text
    assert api("wordle", length=3)["suggestions"]
    assert outcomes == ["cancelled"]


def test_hard_mode_gets_an_opener_of_its_own(api_with, cache, monkeypatch):
    def suggestions(hard):
        return api_with(WORDS)("wordle", hard=hard)["suggestions"]

    easy, hard_afterwards = suggestions(False), suggestions(True)
    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(cache.with_name("empty")))
    assert hard_afterwards == suggestions(True) != easy
