"""The forward pass of `llama` in 8-bit arithmetic, as one graph that onnxruntime runs.

The weights are converted on the user's machine and kept in the cache. Each row of a matrix, and
each token's vector, is rounded to bytes with one scale. That alone would be far too coarse, because
a few channels hold huge values. So vectors are first rotated by a Hadamard matrix, which spreads
those values over many channels, and the weights are rotated to match.

onnxruntime's MatMulNBits needs no rotation, but on processors without VNNI it is slower than 32
bits.
"""

from collections.abc import Callable
from functools import cache, reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.runtime import runtime_version, start_session
from jumblesolver.words.caption.llama import Array, Settings, Step, Weights, tree_inputs

_BLOCK = 64  # Channels that are rotated together.
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 6) / np.float32(8)
_ROWS_AT_ONCE = 4_096
# Without VNNI, a processor adds pairs of products in 16 bits. Larger weights often overflow that.
_LARGEST_LEVEL = 110
_OPSET = 23  # The first with RMSNormalization, RotaryEmbedding and Attention.
_OLDEST_RUNTIME = 1, 23  # The first that runs those.
_IR_VERSION = 11


def check_runtime() -> None:
    """Raise ImportError, before any slow conversion, if onnxruntime could not run the graph."""
    if runtime_version() < _OLDEST_RUNTIME:
        raise ImportError("onnxruntime is too old")


class QuantizedLlama:
    def __init__(self, settings: Settings, read: Callable[[], Weights], identity: object) -> None:
        """The weights are `read` only if the cache has nothing for their `identity`."""
        self._settings, read = settings, cache(read)
        # An entry of their own, since the other is let go once the session has copied it.
        entry = CacheEntry("caption-words", identity, format_number=1, keep=2)
        words = entry.get(lambda: _words(read()))
        self.embeddings = words["embeddings"]
        entry = CacheEntry("caption-model", settings, identity, format_number=1, keep=2)
        arrays = entry.get(lambda: _converted(settings, read()))
        self._session = start_session(arrays["graph"].tobytes(), part("weights", arrays))

    def predict(self, tokens: list[int], parents: list[int], steps: list[Step]) -> list[float]:
        mask, cos, sin = tree_inputs(parents, self._settings)
        places, followers = np.transpose(steps).astype(np.int64)
        asked, rows = np.unique(places, return_inverse=True)
        inputs = {
            "state": self.embeddings[tokens][None].astype(np.float32),
            "mask": mask,
            "cos": cos[None],
            "sin": sin[None],
            "asked": asked,
            "steps": np.column_stack([np.zeros_like(places), rows, followers]),
        }
        return list(self._session.run(None, inputs)[0].tolist())


def _words(weights: Weights) -> Arrays:
    return {"embeddings": weights.get("model.embed_tokens").astype(np.float16)}


def _converted(settings: Settings, weights: Weights) -> Arrays:
    """The state stays rotated from the first layer to the last, which leaves its norm unchanged."""
    output = weights.get("lm_head" if weights.has_own_output else "model.embed_tokens")
    output -= output.mean(axis=0)  # This changes no probability, and leaves less to round.
    output *= weights.get("model.norm")
    graph = _Graph(settings, width=output.shape[1])
    logits = graph.times(graph.rounded("last"), output)
    del output
    state = graph.rotated("state")
    queries, shared = (n * settings.head_size for n in (settings.heads, settings.shared_heads))
    for layer in map(weights.layer, range(settings.layers)):
        normal = graph.rounded(graph.norm(state))
        query, key, value = (
            graph.times(normal, matrix)
            for matrix in np.split(layer.query_key_value, [queries, queries + shared])
        )
        attended = graph.node(
            "Attention",
            graph.node("RotaryEmbedding", query, "cos", "sin", num_heads=settings.heads),
            graph.node("RotaryEmbedding", key, "cos", "sin", num_heads=settings.shared_heads),
            value,
            "mask",
            q_num_heads=settings.heads,
            kv_num_heads=settings.shared_heads,
        )
        state = graph.add_to(state, attended, layer.attended)
        normal = graph.rounded(graph.norm(state))
        gate, up = (graph.times(normal, matrix) for matrix in np.split(layer.gate_up, 2))
        gated = graph.node("Mul", graph.node("Mul", gate, graph.node("Sigmoid", gate)), up)
        state = graph.add_to(state, gated, layer.down)
    graph.node("Gather", graph.norm(state), "asked", axis=1, output="last")
    nats = graph.node("GatherND", graph.node("LogSoftmax", logits), "steps")
    serialized = np.frombuffer(graph.serialized(nats), np.uint8)
    return {"graph": serialized, **prefixed("weights", graph.weights)}


class _Rounded(NamedTuple):
    """The names of some vectors as bytes, and of the largest magnitude in each."""

    levels: str
    peaks: str


class _Graph:
    """Each method adds nodes, and returns the name of their output."""

    def __init__(self, settings: Settings, width: int) -> None:
        import onnx  # Slow to import, and needed only for the conversion.

        self._onnx, self._epsilon = onnx, settings.epsilon
        self._nodes: list[Any] = []
        self.weights: dict[str, NDArray[Any]] = {}
        self._constants = {
            "ones": np.ones(width, np.float32),
            "hadamard": _HADAMARD,
            "blocks": np.array([1, -1, _BLOCK], np.int64),
            "last_axis": np.array([-1], np.int64),
            "step": np.array(1 / 127, np.float32),
            "zero": np.array(128, np.uint8),
        }

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"value{len(self._nodes)}"
        self._nodes.append(self._onnx.helper.make_node(operator, inputs, [output], **attributes))
        return output

    def norm(self, state: str) -> str:
        return self.node("RMSNormalization", state, "ones", epsilon=self._epsilon)

    def rotated(self, vectors: str) -> str:
        blocks = self.node("MatMul", self.node("Reshape", vectors, "blocks"), "hadamard")
        return self.node("Reshape", blocks, self.node("Shape", vectors))

    def rounded(self, vectors: str) -> _Rounded:
        peaks = self.node("ReduceMax", self.node("Abs", vectors), "last_axis")
        scaled = self.node("Div", vectors, peaks)
        # onnxruntime 1.23, the last for macOS 13, lacks the standard operator at this opset.
        levels = self.node("QuantizeLinear", scaled, "step", "zero", domain="com.microsoft")
        return _Rounded(levels, peaks)

    def times(self, vectors: _Rounded, matrix: Array) -> str:
        """The product of a matrix with vectors that have been rotated."""
        levels, scales = f"levels{len(self._nodes)}", f"scales{len(self._nodes)}"
        self.weights[levels], self.weights[scales] = _quantized(matrix)
        inputs = vectors.levels, levels, "step", scales, "zero"
        product = self.node("MatMulIntegerToFloat", *inputs, domain="com.microsoft")
        return self.node("Mul", product, vectors.peaks)

    def add_to(self, state: str, vectors: str, matrix: Array) -> str:
        """Add a product to the state. The vectors are not rotated yet, and the state is."""
        blocks = matrix.reshape(-1, _BLOCK, matrix.shape[1])
        rotated = (_HADAMARD @ blocks).reshape(matrix.shape)
        return self.node("Add", state, self.times(self.rounded(self.rotated(vectors)), rotated))

    def serialized(self, output: str) -> bytes:
        helper, tensor = self._onnx.helper, self._onnx.TensorProto
        kinds = dict.fromkeys(["state", "mask", "cos", "sin"], tensor.FLOAT)
        kinds |= dict.fromkeys(["asked", "steps"], tensor.INT64)
        external = [
            tensor(
                name=name,
                dims=array.shape,
                data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
                data_location=tensor.EXTERNAL,
                external_data=[self._onnx.StringStringEntryProto(key="location", value=name)],
            )
            for name, array in self.weights.items()
        ]
        constants = [self._onnx.numpy_helper.from_array(a, n) for n, a in self._constants.items()]
        inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in kinds.items()]
        outputs = [helper.make_tensor_value_info(output, tensor.FLOAT, None)]
        graph = helper.make_graph(self._nodes, "llama", inputs, outputs, [*constants, *external])
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        return bytes(model.SerializeToString())


def _quantized(matrix: Array) -> tuple[NDArray[np.int8], Array]:
    """A matrix with its rows rotated, as bytes with a column for each row, and their scales."""
    levels, scales = np.empty(matrix.shape[::-1], np.int8), np.empty(len(matrix), np.float32)
    for start in range(0, len(matrix), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        rotated = (matrix[rows].reshape(-1, _BLOCK) @ _HADAMARD).reshape(-1, matrix.shape[1])
        scales[rows] = np.abs(rotated).max(axis=1) / _LARGEST_LEVEL + 1e-12
        rotated /= scales[rows, None]
        levels[:, rows] = np.rint(rotated, out=rotated).astype(np.int8).T
    return levels, scales
