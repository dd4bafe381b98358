"""A forward pass of a small Llama model in NumPy, over a tree of tokens.

It runs anywhere, and is the reference for the 8-bit pass in `quantized`, which is twice as quick.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.jobs import checkpoint

Array = NDArray[np.float32]
Step = tuple[int, int]  # A place in the tree, and a token that might follow it.

# The one value of each of these settings that the forward pass knows. It is also the default.
_REQUIRED = {
    "model_type": "llama",
    "hidden_act": "silu",
    "attention_bias": False,
    "mlp_bias": False,
    "rope_type": "default",
    "partial_rotary_factor": 1,
    "quantization_config": None,
}


class UnsupportedError(Exception):
    """The model is of a kind that this forward pass would score wrongly."""


class Settings(NamedTuple):
    layers: int
    heads: int
    shared_heads: int  # For keys and values.
    head_size: int
    epsilon: float
    rope_theta: float

    @classmethod
    def read(cls, config_file: Path) -> Self:
        """What a `config.json` says, with the defaults of `transformers`."""
        config = json.loads(config_file.read_bytes())
        rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
        config |= {"rope_type": rope.get("type", "default"), **rope}
        for name, required in _REQUIRED.items():
            if (value := config.get(name, required)) != required:
                raise UnsupportedError(f"its {name} is {json.dumps(value)}")
        heads = config["num_attention_heads"]
        return cls(
            layers=config["num_hidden_layers"],
            heads=heads,
            shared_heads=config.get("num_key_value_heads") or heads,
            head_size=config.get("head_dim") or config["hidden_size"] // heads,
            epsilon=config.get("rms_norm_eps", 1e-6),
            rope_theta=config.get("rope_theta", 10_000),
        )


class Weights:
    """A safetensors file, read one tensor at a time as 32-bit floats."""

    def __init__(self, path: Path) -> None:
        import ml_dtypes  # noqa: F401  (It teaches NumPy bfloat16.)
        from safetensors import safe_open

        # Mapped into memory, the file would add its own size to the peak.
        self._file: Any = safe_open(path, "numpy", backend="pread")

    @property
    def has_own_output(self) -> bool:
        return "lm_head.weight" in self._file.offset_keys()

    def get(self, name: str) -> Array:
        tensor: Array = self._file.get_tensor(f"{name}.weight").astype(np.float32)
        if not np.isfinite(tensor.sum()):
            raise ValueError(f"{name} is not made of numbers")
        return tensor

    def layer(self, number: int) -> "Layer":
        def joined(norm: str, *names: str) -> Array:
            prefix = f"model.layers.{number}"
            matrix = np.concatenate([self.get(f"{prefix}.{name}_proj") for name in names])
            return matrix * self.get(f"{prefix}.{norm}_layernorm") if norm else matrix

        return Layer(
            joined("input", "self_attn.q", "self_attn.k", "self_attn.v"),
            joined("", "self_attn.o"),
            joined("post_attention", "mlp.gate", "mlp.up"),
            joined("", "mlp.down"),
        )


class Layer(NamedTuple):
    """The gain of each input's norm is multiplied into the matrix that follows it."""

    query_key_value: Array
    attended: Array
    gate_up: Array
    down: Array


class Network(Protocol):
    def predict(self, tokens: list[int], parents: list[int], steps: list[Step]) -> list[float]:
        """The log probability of each step.

        A token sees only its ancestors. `parents` holds earlier places, and -1 for a root.
        """


def tree_inputs(parents: list[int], settings: Settings) -> tuple[Array, Array, Array]:
    """The attention mask of a tree, and the cosines and sines that give each token its depth."""
    visible = np.eye(len(parents), dtype=bool)
    for place, parent in enumerate(parents):
        if parent >= 0:
            visible[place] |= visible[parent]
    exponents = np.arange(0, settings.head_size, 2) / settings.head_size
    angles = np.outer(visible.sum(axis=1) - 1, float(settings.rope_theta) ** -exponents)
    angles = angles.astype(np.float32)
    return np.where(visible, np.float32(0), np.float32(-1e9)), np.cos(angles), np.sin(angles)


class Llama:
    def __init__(self, settings: Settings, weights_file: Path) -> None:
        weights, self._settings = Weights(weights_file), settings
        self._layers = list(map(weights.layer, range(settings.layers)))
        self.embeddings = weights.get("model.embed_tokens")
        self._output = weights.get("lm_head") if weights.has_own_output else self.embeddings
        self._gain = weights.get("model.norm")

    def predict(self, tokens: list[int], parents: list[int], steps: list[Step]) -> list[float]:
        mask, cos, sin = tree_inputs(parents, self._settings)
        state = self.embeddings[tokens]
        for layer in self._layers:
            checkpoint()
            projected = self._norm(state) @ layer.query_key_value.T
            state += self._attend(projected, cos, sin, mask) @ layer.attended.T
            gate, up = np.hsplit(self._norm(state) @ layer.gate_up.T, 2)
            state += (gate * up / (1 + np.exp(np.minimum(-gate, 80)))) @ layer.down.T
        places, followers = np.transpose(steps)
        asked, rows = np.unique(places, return_inverse=True)
        logits = (self._norm(state[asked]) * self._gain) @ self._output.T
        logits -= logits.max(axis=1, keepdims=True)
        sums = np.log([np.exp(row).sum() for row in logits])
        return list(map(float, logits[rows, followers] - sums[rows]))

    def _norm(self, state: Array) -> Array:
        power = (state * state).mean(axis=1, keepdims=True)
        normal: Array = state / np.sqrt(power + self._settings.epsilon)
        return normal

    def _attend(self, projected: Array, cos: Array, sin: Array, mask: Array) -> Array:
        length, size, shared = len(projected), self._settings.head_size, self._settings.shared_heads
        heads = projected.reshape(length, -1, size).transpose(1, 0, 2)
        low, high = heads[:-shared, :, : size // 2], heads[:-shared, :, size // 2 :]
        turned = np.concatenate([low * cos - high * sin, high * cos + low * sin], axis=-1)
        queries = turned[:-shared].reshape(shared, -1, length, size) * np.float32(size**-0.5)
        keys, values = turned[-shared:, None], heads[-shared:, None]
        weights = queries @ keys.swapaxes(-1, -2)
        weights += mask
        weights -= weights.max(axis=-1, keepdims=True)
        np.exp(weights, out=weights)
        mixed: Array = weights @ values / weights.sum(axis=-1, keepdims=True)
        return mixed.reshape(-1, length, size).transpose(1, 0, 2).reshape(length, -1)
