import pytest

from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.maker.levels import LEVELS, LevelWords
from jumblesolver.maker.scrambling import scrambles_of


@pytest.mark.parametrize(
    ("word", "rude"),
    [("shirt", "shit"), ("thirst", "shit"), ("exits", "sex"), ("salsa", "ass"), ("this", "shit")],
)
def test_no_scramble_spells_something_rude(library, word, rude):
    level = LEVELS["daily"]
    words, vocabulary = library.get(LevelWords, level), library.get(Vocabulary)
    scrambles = [s for seed in range(5) for s in scrambles_of(word, seed, level, words, vocabulary)]
    assert scrambles
    assert [scramble for scramble in scrambles if rude in scramble] == []
