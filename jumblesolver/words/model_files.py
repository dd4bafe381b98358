"""Finding, checking and downloading the files of the caption model."""

import hashlib
import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jumblesolver.core.library import DEFAULT_MODEL

FILES = CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"

Progress = Callable[[int, int], None]


class ModelError(Exception):
    """The model cannot be used or fetched. The message says how to mend that."""


def size_of(model: str) -> str:
    """The size of the download, as far as it is known without going online."""
    return "271 MB" if model == DEFAULT_MODEL else "a few hundred MB or more"


def is_folder(model: str) -> bool:
    return Path(model).is_dir() or not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model)


def remedy(model: str) -> str:
    if is_folder(model):
        return f"The --model folder must hold whole copies of {', '.join(FILES)}."
    flag = "" if model == DEFAULT_MODEL else f" --model {model}"
    return f"Use the button by the caption, or run: jumblesolver download-model{flag}"


def find(model: str) -> dict[str, Path]:
    """Those of the model's files that are on this machine. This never goes online."""
    if is_folder(model):
        return {name: path for name in FILES if (path := Path(model, name)).is_file()}
    from huggingface_hub import try_to_load_from_cache  # Slow to import, and rarely needed.

    try:
        cached = {name: try_to_load_from_cache(model, name) for name in FILES}
    except (OSError, ValueError):
        return {}
    return {name: Path(path) for name, path in cached.items() if isinstance(path, str)}


def is_damaged(path: Path) -> bool:
    """Hugging Face's cache names each file by its hash, so a changed byte can be noticed."""
    expected = path.resolve().name
    if re.fullmatch("[0-9a-f]{64}", expected):
        digest = hashlib.sha256()
    elif re.fullmatch("[0-9a-f]{40}", expected):
        digest = hashlib.sha1(b"blob %d\0" % path.stat().st_size)
    else:
        return False
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: digest).hexdigest() != expected


def download(model: str, progress: Progress, again: bool = False) -> None:
    """Fetch the files that are missing or damaged, or all of them `again`."""
    if is_folder(model):
        raise ModelError(f"{model} is a folder, so there is nothing to download. {remedy(model)}")
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(disable=False, file=io.StringIO())
            super().__init__(*args, **options)

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            progress(int(self.n), int(self.total or 0))

    present = find(model)
    for name in FILES:
        if again or name not in present or is_damaged(present[name]):
            try:
                hf_hub_download(model, name, force_download=name in present, tqdm_class=Reporter)
            except Exception as error:  # The hub, its HTTP client and the disk share no base class.
                reason = str(error).strip().partition("\n")[0] or type(error).__name__
                raise ModelError(f"Could not download {model}: {reason}") from error
