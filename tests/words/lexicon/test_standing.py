import pytest

from jumblesolver.core import paths
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.standing import Familiarity, Standings


@pytest.fixture(scope="module")
def standings():
    return Library().get(Standings)


@pytest.mark.parametrize(
    ("word", "is_playable", "is_name"),
    [
        ("admin", True, False),  # SCOWL has it only as an abbreviation.
        ("cyber", True, False),  # SCOWL lacks it.
        ("mochi", True, False),  # So does the game list.
        ("za", True, False),
        ("bill", True, False),
        ("texas", True, True),  # A steamboat's deck, which few have heard of.
        ("nadia", False, True),
        ("cia", False, True),
        ("dmytro", False, False),  # People write it, but no list says what it is.
    ],
)
def test_words_and_names(standings, word, is_playable, is_name):
    assert (standings.is_playable(word), standings.is_name(word)) == (is_playable, is_name)


@pytest.mark.parametrize(
    ("word", "familiarity"),
    [
        ("puppy", Familiarity.CHILD),
        ("elite", Familiarity.EVERYDAY),
        ("intro", Familiarity.FAMILIAR),
        ("rebar", Familiarity.UNCOMMON),
        ("paris", Familiarity.OBSCURE),  # The city's fame is not the herb's.
        ("xyzzy", Familiarity.OBSCURE),
    ],
)
def test_familiarity(standings, word, familiarity):
    assert standings.familiarity(word) == familiarity


@pytest.mark.parametrize(
    ("word", "for_print", "for_class"),
    [
        ("grape", True, True),
        ("murder", True, False),
        ("pussy", False, False),
        ("wop", False, False),
    ],
)
def test_fitness(standings, word, for_print, for_class):
    assert standings.is_fit_to_print(word) == for_print
    assert standings.is_fit_for_class(word) == for_class


def test_no_slur_among_the_stop_words_is_fit_to_print(standings):
    slurs = paths.STOP_WORDS.read_text("utf-8").partition("# Slurs")[2].splitlines()[1:]
    assert slurs
    assert list(filter(standings.is_fit_to_print, slurs)) == []


def test_a_users_own_list_decides_what_is_playable():
    standings = Library(word_files=(("xyzzy", "nadia"),)).get(Standings)
    assert [standings.is_playable(word) for word in ("xyzzy", "nadia", "cat")] == [
        True,
        True,
        False,
    ]
    assert standings.familiarity("xyzzy") == Familiarity.UNCOMMON
    assert standings.is_name("nadia")
