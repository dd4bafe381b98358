import pytest

from jumblesolver.jumble.judge.chance import Ranked, confidence
from jumblesolver.jumble.judge.evidence import measure_pun
from jumblesolver.jumble.judge.hypothesis import Hypothesis, Pun
from jumblesolver.words.phrases.meanings import NO_TOPIC


@pytest.mark.parametrize(
    ("chances", "label"),
    [
        ([0.96], "certain"),
        ([0.8, 0.1], "likely"),
        ([0.5, 0.4], "close"),
        ([0.6, 0.01], "doubtful"),
        ([0.2, 0.1], "doubtful"),
    ],
)
def test_the_label_follows_the_chances(chances, label):
    assert confidence([Ranked(Hypothesis.plain(("a",)), chance) for chance in chances]) == label


def test_a_longer_word_is_better_evidence_of_a_pun_up_to_a_limit():
    meant = "way", "manner", "pandemonium", "incommunicado"
    puns = (Pun("x", ("x",), (word,), "", "") for word in meant)
    assert [measure_pun(pun, NO_TOPIC, None).meant_letters for pun in puns] == [-2, 1, 5, 5]


def test_a_plain_answer_is_not_certain_while_its_letters_spell_a_pun_on_it():
    plain, other = Hypothesis.plain(("the", "creeps")), Hypothesis.plain(("the", "crepes"))
    rivals = other, other._replace(heard=plain.heard)
    said = [confidence([Ranked(plain, 0.97), Ranked(rival, 0.02)]) for rival in rivals]
    assert said == ["certain", "likely"]
