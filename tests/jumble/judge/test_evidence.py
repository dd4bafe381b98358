"""What is measured of a hypothesis. What each measurement is worth is left to the benchmark."""

import math

import pytest

from jumblesolver.jumble.judge.evidence import Evidence, measure, measure_not_found
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.phrases.meanings import Topic

MANOR = Pun("manor", ("manor",), ("manner",), "MxN@R", "MxN@R")
TOO_LIPS = Pun("toolips", ("too", "lips"), ("tulips",), "TuLlPS", "TuL@PS")
PURRAMID = Pun("purramid", ("purr",), ("pyramid",), "P@R@M@D", "PlR@M@D", (0, 4))
SOFISHTICATED = Pun("sofishticated", ("fish",), ("sophisticated",), "S@Fl$T", "S@FlT", (2, 7))
CATERPURR = Pun("caterpurr", ("purr",), ("caterpillar",), "KxT@RP@R", "KxT@RP@L@R", (5, 0))


@pytest.fixture
def evidence(library):
    def of(answer, shape=None, letters=None, caption=""):
        vocabulary = library.get(Vocabulary)
        if isinstance(answer, Pun):
            printed = (answer.printed,)
            hypothesis = Hypothesis(answer.printed, printed, answer.meant, answer.shown, (answer,))
        else:
            hypothesis = Hypothesis.plain(tuple(answer.split()))
        sizes = " ".join(str(len(letters_of(word))) for word in hypothesis.printed)
        pools, topic = (
            combine(letters or hypothesis.letters, []),
            Topic.of(caption, vocabulary.phrases),
        )
        puzzle = FinalPuzzle(pools, Shape.parse(shape or sizes), topic=topic)
        return next(iter(measure([hypothesis], puzzle, vocabulary)))

    return of


@pytest.mark.parametrize(
    ("name", "answer", "value"),
    [
        ("idiom", "cold feet", 1),
        ("idiom", "feet cold", 0),
        ("echo", "better bettor", 1),
        ("echo", "cold feet", 0),
        ("plural_first", "years neigh", 1),
        ("plural_first", "glass jaw", 0),
        ("rarity", "cold feet", 0),
        ("hyphens", "lickety-split", 1),
        ("apostrophes", "bee's knees", 1),
        ("source", "cold feet", 0),
        ("pun", "cold feet", 0),
        ("pun", MANOR, 1),
        ("unquoted", MANOR, 1),
        ("sound", MANOR, 0),
        ("spelling", MANOR, 1 / 3),
        ("meant_letters", MANOR, 1),
        ("spliced", MANOR, 0),
        ("more_words", TOO_LIPS, 1),
        ("sound", TOO_LIPS, 1),
        ("sound_share", TOO_LIPS, 1 / 6),
        ("kind_of_sound", TOO_LIPS, 0),
        ("kind_of_sound", SOFISHTICATED, 1),
        ("spliced", PURRAMID, 1),
        ("host_kept", PURRAMID, 4 / 7),
        ("inner_guest", PURRAMID, 0),
        ("inner_guest", SOFISHTICATED, 1),
        ("last_guest", SOFISHTICATED, 0),
        ("last_guest", CATERPURR, 1),
    ],
)
def test_a_measurement(evidence, name, answer, value):
    assert getattr(evidence(answer), name) == pytest.approx(value)


@pytest.mark.parametrize(
    ("name", "more", "less"),
    [
        ("phrase", "crystal clear", "clear crystal"),
        ("ending", "of course", "course of"),
        ("frequency", "the cat", "the lynx"),
        ("rarest", "the cat", "the lynx"),
        ("rarity", "the oryx", "the cat"),
        ("saying_rarity", "alpine anemone", "anemone alpine"),
        ("long_saying", "alpine anemone", "anemone alpine"),
    ],
)
def test_one_answer_has_more_than_another(evidence, name, more, less):
    assert getattr(evidence(more), name) > getattr(evidence(less), name)


@pytest.mark.parametrize(
    ("name", "caption"),
    [("topic", "The kitten"), ("pun_topic", "The kitten"), ("host_topic", "The pharaoh")],
)
def test_nearness_to_the_captions_subject(evidence, name, caption):
    assert (
        getattr(evidence(PURRAMID, caption=caption), name) > getattr(evidence(PURRAMID), name) == 0
    )


def test_a_mark_that_the_shape_has_costs_nothing(evidence):
    assert evidence("lickety-split", "7-5").hyphens == 0
    assert evidence("bee's knees", "3'1 5").apostrophes == 0
    assert evidence(MANOR, '"5"').unquoted == 0


def test_a_repeated_letter_can_be_the_unknown_one_in_more_ways(evidence):
    assert evidence("tattle", letters="tatle?").splits == pytest.approx(math.log(3))


def test_the_bar_that_an_answer_has_to_clear():
    puzzle = FinalPuzzle(combine("coldf???", []), Shape.parse("4 4"))
    assert measure_not_found(puzzle) == Evidence(
        not_found=1, not_found_letters=8, not_found_blanks=3
    )


def test_with_three_letters_unknown_a_saying_may_still_have_a_twist(api):
    result = api("jumble", letters="socialnetwork???", shape="6 10")
    assert (result["best"]["text"], result["confidence"]) == ("SOCIAL NETWORKING", "likely")
