"""Starting onnxruntime, which runs both the language model and the models that read print."""

import os
from collections.abc import Mapping
from typing import Any

from numpy.typing import NDArray

from jumblesolver.core.memory import release_free_memory


def _imported() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # By default it reports to Microsoft once imported.
    import onnxruntime

    return onnxruntime


def runtime_version() -> tuple[int, ...]:
    return tuple(map(int, _imported().__version__.split(".")[:2]))


def start_session(model: bytes, weights: Mapping[str, NDArray[Any]] = {}) -> Any:
    """`weights` are those that the model refers to by name. The session keeps its own copy."""
    onnxruntime = _imported()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Errors are raised, and need no log too.
    # An arena never gives memory back, and a pattern is kept for every size of input.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.add_session_config_entry("session.force_spinning_stop", "1")  # Idle between runs.
    if weights:
        values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
        options.add_external_initializers(list(weights), values)
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    release_free_memory()
    return session
