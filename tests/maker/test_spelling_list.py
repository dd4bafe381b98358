import pytest

from jumblesolver.core.text import tidy
from jumblesolver.maker.spelling_list import read_list

WORDS = ["because", "don't", "ice cream", "well-known", "week"]


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("because\ndon't\nice cream\nwell-known\nweek", []),
        ("because, don’t, ice cream, well-known, week.", []),
        ("Week 3:\r\n1. because*\r\n2. don't\r\n3) ice cream **\r\n4.well-known\r\n5 week",
         ["Week 3"]),
        ("Week 3: because; don't; ice cream; well-known; week", ["Week 3"]),
        ("Spelling List 12\n\n• because\n• don't\n• ice cream\n• well-known\n• week",
         ["Spelling List 12"]),
        ("- because\n- don't\n- ice cream\nBonus words:\n- well-known\n- week", ["Bonus words"]),
        ("1. because 2. don't 3. ice cream 4. well-known 5. week", []),
        ("1\tbecause\t2\tdon't\n3\tice cream\t4\twell-known\n5\tweek", []),
        ("“because” “don’t” “ice cream” “well-known” “week”", []),
        ("'because', 'don't', 'ice cream', 'well-known', 'week'", []),
        ('because don\'t "ice cream" well-known week', []),
        ("because (why)\ndon't - do not\nice cream\nwell-known [adj]\nweek",
         ["why", "do not", "adj"]),
        ("Spelling Words\nWeek 3\nName:\nbecause\ndon't\nice cream\nwell-known\nweek",
         ["Spelling Words", "Week 3", "Name"]),
        ("because: for the reason\ndon't: do not\nice cream\nwell-known: much known\nweek",
         ["for the reason", "do not", "much known"]),
        ("Spellings\nbecause - don't\nice cream\nwell-known – week", ["Spellings"]),
        ("because, don't, ice cream, well-known and week.", []),
        ("a. because\nb. don't\nc) ice cream\nd. well-known\ne. week", []),
    ],
)  # fmt: skip
def test_every_way_to_paste_a_list_gives_its_words(text, skipped):
    assert read_list(tidy(text)) == (WORDS, skipped)


@pytest.mark.parametrize(
    "text",
    ["week list unit cat", "week list\nunit cat", '"week list unit cat"', "week\nlist unit cat"],
)
def test_spaces_alone_part_words(text):
    assert read_list(text) == (["week", "list", "unit", "cat"], [])


def test_a_list_of_pairs_that_are_numbered():
    assert read_list("1. ice cream\n2. hot dog").entries == ["ice cream", "hot dog"]
