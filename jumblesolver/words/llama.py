"""A forward pass of a small Llama model in NumPy, over a tree of tokens."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

_STORED_AS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32}


def read_tensors(path: Path) -> dict[str, Array]:
    """A safetensors file as 32-bit floats. Its own library cannot hand bfloat16 to NumPy."""
    tensors = {}
    with path.open("rb") as stream:
        header_size = int.from_bytes(stream.read(8), "little")
        header = json.loads(stream.read(min(header_size, 1 << 24)))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            start, stop = entry["data_offsets"]
            stream.seek(8 + header_size + start)
            values = np.frombuffer(stream.read(stop - start), _STORED_AS[entry["dtype"]])
            if entry["dtype"] == "BF16":  # The upper half of a 32-bit float.
                values = np.left_shift(values, 16, dtype=np.uint32).view(np.float32)
            tensors[name] = values.astype(np.float32, copy=False).reshape(entry["shape"])
            if not np.isfinite(tensors[name].sum()):
                raise ValueError(f"{name} is not made of numbers")
    return tensors


class _Layer(NamedTuple):
    """Each input norm's gain is folded into the matrix that follows it."""

    query_key_value: Array
    attended: Array
    gate_up: Array
    down: Array


class Llama:
    def __init__(self, config_file: Path, weights_file: Path) -> None:
        config = json.loads(config_file.read_bytes())
        if config["model_type"] != "llama" or config.get("rope_scaling"):
            raise ValueError("it is not of the SmolLM family")
        tensors = read_tensors(weights_file)

        def joined(layer: int, norm: str, *names: str) -> Array:
            prefix = f"model.layers.{layer}"
            matrix = np.concatenate([tensors.pop(f"{prefix}.{name}_proj.weight") for name in names])
            if norm:
                matrix *= tensors.pop(f"{prefix}.{norm}_layernorm.weight")
            return matrix

        self._layers = [
            _Layer(
                joined(i, "input", "self_attn.q", "self_attn.k", "self_attn.v"),
                joined(i, "", "self_attn.o"),
                joined(i, "post_attention", "mlp.gate", "mlp.up"),
                joined(i, "", "mlp.down"),
            )
            for i in range(config["num_hidden_layers"])
        ]
        self.embeddings = tensors["model.embed_tokens.weight"]
        self._output = tensors.get("lm_head.weight", self.embeddings)
        self._gain = tensors["model.norm.weight"]
        self._epsilon = float(config["rms_norm_eps"])
        self._heads = int(config["num_attention_heads"])
        self._shared_heads = int(config["num_key_value_heads"])
        self._head_size = self.embeddings.shape[1] // self._heads
        exponents = np.arange(0, self._head_size, 2) / self._head_size
        self._frequencies = float(config["rope_theta"]) ** -exponents

    def predict(self, tokens: list[int], parents: list[int], start: int) -> tuple[Array, Array]:
        """Logits for what follows each token from `start` on, and the log of each row's sum.

        A token sees only its ancestors. `parents` holds earlier places, and -1 for the root.
        """
        visible = np.eye(len(tokens), dtype=bool)
        for place, parent in enumerate(parents):
            if parent >= 0:
                visible[place] |= visible[parent]
        mask = np.where(visible, np.float32(0), np.float32(-1e9))
        angles = np.outer(visible.sum(axis=1) - 1, self._frequencies).astype(np.float32)
        cos, sin = np.cos(angles), np.sin(angles)

        state = self.embeddings[tokens]
        for layer in self._layers:
            projected = self._norm(state) @ layer.query_key_value.T
            state += self._attend(projected, cos, sin, mask) @ layer.attended.T
            gate, up = np.hsplit(self._norm(state) @ layer.gate_up.T, 2)
            state += (gate * up / (1 + np.exp(np.minimum(-gate, 80)))) @ layer.down.T
        logits = (self._norm(state[start:]) * self._gain) @ self._output.T
        logits -= logits.max(axis=1, keepdims=True)
        return logits, np.log([np.exp(row).sum() for row in logits])

    def _norm(self, state: Array) -> Array:
        normal: Array = state / np.sqrt((state * state).mean(axis=1, keepdims=True) + self._epsilon)
        return normal

    def _attend(self, projected: Array, cos: Array, sin: Array, mask: Array) -> Array:
        length, size, shared = len(projected), self._head_size, self._shared_heads
        heads = projected.reshape(length, -1, size).transpose(1, 0, 2)
        low, high = heads[:-shared, :, : size // 2], heads[:-shared, :, size // 2 :]
        turned = np.concatenate([low * cos - high * sin, high * cos + low * sin], axis=-1)
        queries = turned[: self._heads].reshape(shared, -1, length, size) * np.float32(size**-0.5)
        keys, values = turned[self._heads :, None], heads[-shared:, None]
        weights = queries @ keys.swapaxes(-1, -2)
        weights += mask
        weights -= weights.max(axis=-1, keepdims=True)
        np.exp(weights, out=weights)
        mixed: Array = weights @ values / weights.sum(axis=-1, keepdims=True)
        return mixed.reshape(-1, length, size).transpose(1, 0, 2).reshape(length, -1)
