import json

import pytest

from jumblesolver.core.library import Library
from jumblesolver.words.caption import model as caption_model
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import ModelError
from tests.words.caption.record_scores import SCORES
from tests.words.caption.tiny_models import ENDINGS, KINDS, OPENING, write_model

RECORDED = json.loads(SCORES.read_text())


def model_in(folder):
    return CaptionModel(Library(model=str(folder)))


def scores(scorer):
    (nats,) = scorer.continuations([(OPENING, ENDINGS)])
    return [nats[ending] for ending in ENDINGS]


@pytest.mark.usefixtures("real_model")
@pytest.mark.parametrize("fault", [("_TEST_TOLERANCE", 0), ("check_runtime", lambda: 1 / 0)])
def test_where_8_bits_fail_the_default_model_scores_as_in_transformers(monkeypatch, fault):
    monkeypatch.setattr(caption_model, *fault)
    assert scores(CaptionModel(Library()).scorer()) == pytest.approx(RECORDED["default"], abs=0.005)


@pytest.mark.usefixtures("real_model", "draw")
def test_the_8_bit_pass_is_used_and_is_near_the_numpy_pass(library, monkeypatch):
    texts = [(OPENING, ENDINGS), ("The lion cub had to eat its", [" meat.", " team.", " mate."])]
    quick = library.get(CaptionModel).scorer().continuations(texts)
    monkeypatch.setattr(caption_model, "_in_8_bits", lambda *arguments: None)
    exact = CaptionModel(Library()).scorer().continuations(texts)
    assert quick == [pytest.approx(nats, abs=0.7) for nats in exact]
    assert quick != [pytest.approx(nats, abs=0.001) for nats in exact]


@pytest.mark.parametrize("kind", KINDS)
def test_other_models_score_as_in_transformers(tmp_path, kind):
    scorer = model_in(write_model(tmp_path, KINDS[kind])).scorer()
    assert scores(scorer) == pytest.approx(RECORDED[kind], abs=0.005)


def test_openings_read_together_score_as_they_do_alone(tmp_path):
    scorer = model_in(write_model(tmp_path, {})).scorer()
    texts = [(OPENING, ENDINGS), (OPENING + ENDINGS[0], ENDINGS), (ENDINGS[-1], ENDINGS)]
    alone = [pytest.approx(scorer.continuations([text])[0], abs=0.005) for text in texts]
    assert scorer.continuations(texts) == alone


@pytest.mark.usefixtures("real_model")
def test_shared_tokens_are_paid_for_once(library):
    scorer = library.get(CaptionModel).scorer()
    assert scorer.affordable([[" a big dog"], [" a big cat"], [" the old man"], [" no"]], 4) == 3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"attention_bias": True}, "attention_bias is true"),
        ({"mlp_bias": True}, "mlp_bias is true"),
        ({"hidden_act": "gelu"}, 'hidden_act is "gelu"'),
        ({"model_type": "gpt2"}, 'model_type is "gpt2"'),
        ({"rope_scaling": {"type": "linear", "factor": 2}}, 'rope_type is "linear"'),
        ({"rope_parameters": {"rope_type": "llama3"}}, 'rope_type is "llama3"'),
    ],
)
def test_a_model_that_would_be_scored_wrongly_is_refused_by_name(tmp_path, settings, cause):
    with pytest.raises(ModelError, match=f"not supported: its {cause}. Choose another"):
        model_in(write_model(tmp_path, settings)).scorer()


def test_a_half_copied_model_says_how_to_mend_it(tmp_path):
    weights = write_model(tmp_path, {}) / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:5_000])
    model = model_in(tmp_path)
    with pytest.raises(ModelError, match=r"cannot be read.*whole copies"):
        model.scorer()
    assert not model.ready


def test_only_the_end_of_an_overlong_opening_is_read(tmp_path):
    scorer = model_in(write_model(tmp_path, {})).scorer()
    long, longer = (scorer.continuations([(OPENING * n, ENDINGS)])[0] for n in (200, 201))
    assert long == longer
