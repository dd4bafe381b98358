import pickle

import pytest

from jumblesolver import api


@pytest.mark.parametrize(
    "refused",
    [
        lambda: api.solve_jumble(letters="coldfeet", shape="4 5"),
        lambda: api.score_scrabble("a" * 1_000_001),
        lambda: api.solve_wordle("crane:GBBBB crane:BBBBB"),
    ],
    ids=["plain", "too large", "with repairs"],
)
def test_a_refusal_can_be_sent_to_another_process(refused):
    with pytest.raises(api.InputError) as raised:
        refused()
    error, copy = raised.value, pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), copy.reply()) == (type(error), str(error), error.reply())
