import os
import subprocess
import sys

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.search.driver import Search
from jumblesolver.jumble.search.lattice import STEPS


def test_ties_do_not_depend_on_the_order_of_a_set():
    command = [sys.executable, "-m", "jumblesolver", "jumble", "--letters", "abcdeeiklnoott"]
    command += ["--shape", '"6" 8', "--limit", "100"]
    first, second = (
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


def test_a_dropped_g_is_supplied(api):
    answers = api("jumble", letters="roaminnumerals", shape="6 8")["answers"]
    assert "ROAMIN' NUMERALS" in [answer["text"] for answer in answers]


def test_a_word_near_the_caption_is_tried_as_a_guest(library):
    puzzle = FinalPuzzle(combine("delegatetessen", []), Shape.parse("8 6"), puns_anywhere=True)

    def nearness(words):
        return {word: 1.0 for word in words if word == "delegate"}

    def heard(nearness):
        return [found.heard for found in Search(library, puzzle, STEPS).inventions(0, nearness)]

    assert ("delicatessen",) in heard(nearness)
    assert len(heard(nearness)) > len(heard(None))


def test_of_many_hosts_with_one_ending_those_like_the_guest_are_tried(library):
    puzzle = FinalPuzzle(combine("acceptions", []), Shape.parse("10"), puns_anywhere=True)
    found = Search(library, puzzle, STEPS).inventions(0, lambda words: {"accept": 1.0})
    assert ("exceptions",) in [each.heard for each in found]
