"""Record what `transformers` makes of the tiny models and the default one, for the tests.

In an environment of its own, since the project needs no PyTorch:

    pip install torch transformers ml-dtypes
    python -m tests.words.caption.record_scores
"""

import json
import tempfile
from pathlib import Path

from tests.words.caption.tiny_models import ENDINGS, KINDS, OPENING, write_model

SCORES = Path(__file__).with_name("scores.json")


def scores(name):
    import torch
    from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast

    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    tokenizer = PreTrainedTokenizerFast.from_pretrained(name)
    start = len(tokenizer(OPENING).input_ids)
    for ending in ENDINGS:
        ids = tokenizer(OPENING + ending).input_ids
        rows = model(torch.tensor([ids])).logits[0].log_softmax(-1).detach()
        yield round(sum(float(rows[n - 1, ids[n]]) for n in range(start, len(ids))), 4)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        models = {kind: write_model(Path(folder, kind), KINDS[kind]) for kind in KINDS}
        models["default"] = "HuggingFaceTB/SmolLM2-135M"
        recorded = {kind: list(scores(model)) for kind, model in models.items()}
    SCORES.write_text(json.dumps(recorded, indent=2) + "\n")
