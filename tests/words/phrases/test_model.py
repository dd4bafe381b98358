from pathlib import Path

import pytest

from jumblesolver.words.phrases.model import Phrases


@pytest.fixture
def phrases(library):
    return library.get(Phrases)


@pytest.mark.parametrize("batch", [1, 1000], ids=["alone", "together"])
def test_the_tables_agree_with_the_original_model(phrases, batch):
    """scripts/build_trigrams.py recorded these. Two values, each rounded, may be added up."""
    rows = [
        line.split() for line in Path(__file__).with_name("trigrams.tsv").read_text().splitlines()
    ]
    for start in range(0, len(rows), batch):
        some = rows[start : start + batch]
        found = phrases.predict(phrases.table([tuple(row[:3]) for row in some]))
        assert found[:, 0] == pytest.approx([float(row[3]) for row in some], abs=0.101)


def test_runs_of_different_lengths_score_as_they_do_alone(phrases):
    runs = [("cold", "feet"), ("qzx",), ("a", "wombat's", "life", "story"), ("gone", "fishin'")]
    alone = [[float(part[0]) for part in phrases.sentences([run])] for run in runs]
    assert list(zip(*phrases.sentences(runs), strict=True)) == list(map(pytest.approx, alone))


def test_a_possessive_is_a_little_rarer_than_its_word(phrases):
    assert phrases.word("wombat") > phrases.word("wombat's") > phrases.word("qzx's")
