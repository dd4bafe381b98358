import os
import subprocess
import sys
from collections import Counter

import pytest

from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.jumble.search.driver import Search
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.search.splicing import SpliceTables
from jumblesolver.words.phrases.meanings import Topic
from jumblesolver.words.phrases.model import Phrases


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


@pytest.mark.parametrize(
    ("answer", "shape"),
    [("BEE'S KNEES", "3 1 5"), ("CLIPPETY-CLOP", "8 4"), ("DON'T ASK", "3 1 3")],
)
def test_a_mark_that_was_left_out_of_the_sizes_is_supplied(api, answer, shape):
    assert api("jumble", letters=letters_of(answer), shape=shape)["best"]["text"] == answer


def test_a_doubled_first_letter_is_no_joke(api):
    answers = api("jumble", letters="tortnado", shape="8", limit=50)["answers"]
    assert "TTORNADO" not in [answer["text"] for answer in answers]


def heard(library, letters, shape, wanted, caption=""):
    topic = Topic.of(caption, library.get(Phrases))
    puzzle = FinalPuzzle(combine(letters, []), Shape.parse(shape), puns_anywhere=True, topic=topic)
    found = Search(library, puzzle, STEPS).inventions(wanted)
    return {" ".join(each.heard) for each in found if each.letters == letters}


@pytest.mark.parametrize(
    ("letters", "shape", "host"),
    [
        ("acceptions", "10", "exceptions"),  # A guest at the start.
        ("sofishticated", "13", "sophisticated"),  # One inside.
        ("whalcome", "8", "welcome"),  # One that has lost its E.
        ("orcastra", "4 4", "orchestra"),  # One that dictionaries take for rare.
        ("tortnado", "8", "tornado"),  # One that shares letters with its host.
        ("arctistry", "9", "artistry"),
        ("qcumber", "1 6", "cucumber"),  # A lone letter.
        ("pawsitiveproof", "9 5", "positive proof"),  # Beside another word.
    ],
)
def test_a_host_is_found(library, letters, shape, host):
    assert host in heard(library, letters, shape, 60)


def test_the_caption_brings_its_own_guests_and_hosts_forward(library):
    captions = "", "The cat of the Egyptian pharaoh was buried in a"
    found = ["pyramid" in heard(library, "purramid", "8", 0, caption) for caption in captions]
    assert found == [False, True]


def test_the_table_has_every_splice_that_brute_force_finds(library):
    tables, bag = library.get(SpliceTables), "aelmnop"
    guests = {g for g in tables.guests if len(g) == 4 and Counter(g) <= Counter(bag)}
    expected = {
        (host, guest, before)
        for host in tables.hosts
        for before in range(4)
        if 4 <= len(host) <= (10 if before in (0, 3) else 8) and host.isalpha()
        if Counter(kept := host[:before] + host[len(host) - 3 + before :]) <= Counter(bag)
        for guest in guests
        if sorted(kept + guest) == sorted(bag)
    }
    matches = tables.matches(tables.guests_in([bag], [4]))
    rows, hosts, before, _, _ = tables.splices([bag], matches)
    found = zip(
        tables.hosts.take(hosts), tables.guests.take(matches.guests[rows]), before, strict=True
    )
    assert {each for each in found if len(each[1]) == 4 and each[0].isalpha()} == expected != set()
