"""Finding, checking and downloading the files of the language model."""

import hashlib
import io
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from jumblesolver.core.library import DEFAULT_MODEL

FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"

# The default model as it was when the caption's weights were fitted, and each file's SHA-256.
REVISION = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
_HASHES = {
    CONFIG: "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843",
    TOKENIZER: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
    WEIGHTS: "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1",
}

Progress = Callable[[int, int], None]  # Takes the bytes so far, and in all.


class ModelError(Exception):
    """The model cannot be used or fetched. The message says how to fix that."""


def size_of(model: str) -> str:
    """The size of the download, as far as it is known without going online.

    >>> size_of(DEFAULT_MODEL)
    '271 MB'
    """
    return "271 MB" if model == DEFAULT_MODEL else "a few hundred MB or more"


def is_folder(model: str) -> bool:
    return Path(model).is_dir() or not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model)


def remedy(model: str) -> str:
    if is_folder(model):
        return f"The --model folder must hold whole copies of {', '.join(FILES)}."
    flag = "" if model == DEFAULT_MODEL else f" --model {model}"
    return f"Use the button under the answer, or run: jumblesolver download-model{flag}"


def find(model: str) -> dict[str, Path]:
    """Those of the model's files that are on this machine. This never goes online."""
    if is_folder(model):
        return {name: path for name in FILES if (path := Path(model, name)).is_file()}
    return max(_cached(model, _revision(model)), _cached(model, "main"), key=len)


def is_damaged(path: Path) -> bool:
    """Whether a file of the pinned revision has changed. Other files have no known hash."""
    if path.parent.name != REVISION:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() != _HASHES[path.name]


def identity(path: Path) -> str | Path:
    """A cache key for a file: its pinned hash, which saves reading it, or else its path."""
    return _HASHES[path.name] if path.parent.name == REVISION else path


def wanted(model: str) -> list[str]:
    """The files to fetch for a model that does not load."""
    if is_folder(model):
        raise ModelError(f"{model} is a folder, so there is nothing to download. {remedy(model)}")
    sound = [
        name for name, path in _cached(model, _revision(model)).items() if not is_damaged(path)
    ]
    if len(sound) == len(FILES) and model != DEFAULT_MODEL:
        return list(FILES)  # There is no telling which is at fault.
    return [name for name in FILES if name not in sound]


def download(model: str, name: str, progress: Progress) -> None:
    from huggingface_hub import constants, hf_hub_download, logging

    logging.get_logger().setLevel("ERROR")
    constants.HF_HUB_DISABLE_SYMLINKS_WARNING = True  # Windows does well enough without links.
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        # Unless it is forced, a download waits six minutes for a hub that does not answer.
        hf_hub_download(
            model,
            name,
            revision=_revision(model),
            force_download=True,
            token=False if model == DEFAULT_MODEL else None,  # Another model may be private.
            tqdm_class=_bar(progress),
        )
    except Exception as error:  # The hub, its HTTP client and the disk share no base class.
        cause = error.__cause__ if isinstance(error, ValueError) and error.__cause__ else error
        reason = str(cause).strip().partition("\n")[0] or type(cause).__name__
        raise ModelError(f"Could not download {name} of {model}: {reason}") from error


def remove_partial_files(model: str) -> None:
    """The hub cannot resume a download that was killed, and never deletes it."""
    from huggingface_hub import constants

    blobs = Path(constants.HF_HUB_CACHE, f"models--{model.replace('/', '--')}", "blobs")
    for path in blobs.glob("*.incomplete"):
        with suppress(OSError):
            path.unlink()


def _revision(model: str) -> str:
    return REVISION if model == DEFAULT_MODEL else "main"


def _cached(model: str, revision: str) -> dict[str, Path]:
    from huggingface_hub import try_to_load_from_cache  # Slow to import, and rarely needed.

    try:
        cached = {name: try_to_load_from_cache(model, name, revision=revision) for name in FILES}
    except (OSError, ValueError):
        return {}
    return {name: Path(path) for name, path in cached.items() if isinstance(path, str)}


def _bar(progress: Progress) -> Any:
    """A class of silent bars that report the furthest that any of them has come.

    With Xet the hub feeds two bars for one file, and a retry may wind one back.
    """
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        furthest = size = 0

        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(disable=False, file=io.StringIO())
            super().__init__(*args, **options)
            Bar.size = Bar.size or int(self.total or 0)

        def update(self, n: float | None = 1) -> None:
            super().update(n or 0)
            Bar.furthest = max(Bar.furthest, min(int(self.n), Bar.size))
            progress(Bar.furthest, Bar.size)

    return Bar
