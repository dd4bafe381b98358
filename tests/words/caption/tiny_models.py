"""Random Llama models of a few kilobytes, one for each kind of setting that changes the scores."""

import json
from string import ascii_letters

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

OPENING, ENDINGS = "The groom had", [" cold feet.", " cold fish.", " a"]
WIDTH, INNER, LAYERS, HEADS = 32, 48, 2, 4
KINDS = {
    "like the default": {"num_key_value_heads": 2, "rope_theta": 500, "rms_norm_eps": 0.1},
    "all defaults": {},
    "rope parameters": {"rope_parameters": {"rope_type": "default", "rope_theta": 30}},
    "wide heads": {"head_dim": 12, "num_key_value_heads": 1},
    "own output": {"tie_word_embeddings": False},
    "start token": {"bos_token_id": 0},
}
TOKENS = ["<s>", "▁", ".", *ascii_letters]


def write_model(folder, settings):
    config = {
        "model_type": "llama",
        "vocab_size": len(TOKENS),
        "hidden_size": WIDTH,
        "intermediate_size": INNER,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": HEADS,
        "tie_word_embeddings": True,
        **settings,
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer("bos_token_id" in settings)))
    chance = np.random.RandomState(0)  # Unlike the newer generators, it never changes.
    tensors = {
        f"{name}.weight": chance.normal(len(shape) == 1, 0.3, shape).astype(ml_dtypes.bfloat16)
        for name, shape in shapes(config).items()
    }
    save_file(tensors, folder / "model.safetensors")
    return folder


def shapes(config):
    size = config.get("head_dim", WIDTH // HEADS)
    shared = size * config.get("num_key_value_heads", HEADS)
    layer = {
        "input_layernorm": (WIDTH,),
        "post_attention_layernorm": (WIDTH,),
        "self_attn.q_proj": (size * HEADS, WIDTH),
        "self_attn.k_proj": (shared, WIDTH),
        "self_attn.v_proj": (shared, WIDTH),
        "self_attn.o_proj": (WIDTH, size * HEADS),
        "mlp.gate_proj": (INNER, WIDTH),
        "mlp.up_proj": (INNER, WIDTH),
        "mlp.down_proj": (WIDTH, INNER),
    }
    return {
        "model.embed_tokens": (len(TOKENS), WIDTH),
        "model.norm": (WIDTH,),
        **({} if config["tie_word_embeddings"] else {"lm_head": (len(TOKENS), WIDTH)}),
        **{f"model.layers.{n}.{name}": s for n in range(LAYERS) for name, s in layer.items()},
    }


def tokenizer(start_token):
    """A token a letter. As in SentencePiece, every text gets a space in front."""
    text = {"Sequence": {"id": "A", "type_id": 0}}
    template = {
        "type": "TemplateProcessing",
        "single": [{"SpecialToken": {"id": "<s>", "type_id": 0}}, text],
        "pair": [text, {"Sequence": {"id": "B", "type_id": 1}}],
        "special_tokens": {"<s>": {"id": "<s>", "ids": [0], "tokens": ["<s>"]}},
    }
    steps = [
        {"type": "Prepend", "prepend": "▁"},
        {"type": "Replace", "pattern": {"String": " "}, "content": "▁"},
    ]
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Sequence", "normalizers": steps},
        "post_processor": template if start_token else None,
        "model": {"type": "BPE", "vocab": {t: n for n, t in enumerate(TOKENS)}, "merges": []},
    }
