"""Keeping slow results on disk, as named arrays that are mapped into memory and not parsed.

A table is a `.npy` file of one record, with a field for each array. A file for each array would
keep hundreds open. It is named NAME.KEY.CHECKSUM.npy, and gets that name only once it is whole.
One that is missing or damaged costs only the time to build it again.
"""

import hashlib
import os
import re
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.lib.format import write_array_header_2_0
from numpy.typing import NDArray

from jumblesolver.core import paths
from jumblesolver.core.memory import release_free_memory

Arrays = Mapping[str, NDArray[Any]]

_BLOCK_BYTES = 1 << 18
_HEADER_BYTES = 1 << 20  # NumPy's default allows only some 250 fields.
_ABANDONED_SECONDS = 600  # No writer pauses this long.
_UNUSED_SECONDS = 90 * 24 * 3_600
_OWN_FILE = re.compile(r"\b[0-9a-f]{16,}\.")  # The folder may hold files of the user's too.
_LOADING = Lock()  # A header is parsed with `ast`, which in Python 3.11 is not safe for threads.


class CacheEntry:
    """Raise a table's `format_number` whenever the same inputs come to give other arrays.

    An input is a path, which stands for its file's contents, or any value with a stable repr. Of
    the tables that share a name, the `keep` most recently used stay on disk.
    """

    def __init__(self, name: str, *inputs: object, format_number: int, keep: int = 4) -> None:
        self.key = _hash_of(name, format_number, *inputs)
        self._name, self._keep = name, keep
        self._folder = paths.cache_folder() / "tables"

    def get(self, build: Callable[[], Arrays]) -> Arrays:
        if (arrays := self.read()) is None:
            self.write(built := build())
            arrays = self.read() or built  # The mapped copy takes no memory until it is used.
            del built
            release_free_memory()
        return arrays

    def read(self) -> Arrays | None:
        """None if the table is missing or damaged."""
        with suppress(OSError, ValueError):
            for path in self._namesakes():
                if self.key in path.name and self._is_intact(path):
                    with suppress(OSError):
                        os.utime(path)
                        _remove(self._namesakes(), _UNUSED_SECONDS)
                        _remove(self._folder.glob("*.partial"), _ABANDONED_SECONDS)
                    return _load(path)
        return None

    def write(self, arrays: Arrays) -> None:
        partial = self._folder / f"{os.urandom(8).hex()}.partial"
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            namesakes = sorted(self._namesakes(), key=_idle_seconds)
            _remove(namesakes[self._keep - 1 :])
            _remove(self._folder.iterdir(), _UNUSED_SECONDS)
            try:
                _save(partial, arrays)
                partial.replace(self._path_for(partial))
            finally:
                partial.unlink(missing_ok=True)

    def _namesakes(self) -> list[Path]:
        return [path for path in self._folder.iterdir() if path.name.startswith(f"{self._name}.")]

    def _is_intact(self, path: Path) -> bool:
        """A table's name holds its checksum."""
        return path == self._path_for(path)

    def _path_for(self, content: Path) -> Path:
        """The file is read in blocks, since going through a map would load all of it."""
        checksum = 0
        with content.open("rb") as file:
            while block := file.read(_BLOCK_BYTES):
                checksum = zlib.crc32(block, checksum)
        return self._folder / f"{self._name}.{self.key}.{checksum:08x}.npy"


def _save(path: Path, arrays: Arrays) -> None:
    """As `np.save` would save them as a record, but with no second copy of them in memory."""
    names = sorted(arrays, key=lambda name: -arrays[name].dtype.alignment)  # So all are aligned.
    fields = [(name, arrays[name].dtype.str, arrays[name].shape) for name in names]
    with path.open("wb") as file:
        write_array_header_2_0(file, {"descr": fields, "fortran_order": False, "shape": ()})
        file.writelines(np.ascontiguousarray(arrays[name]).data for name in names)


def _load(path: Path) -> Arrays:
    with _LOADING:
        mapped = np.load(path, mmap_mode="r", max_header_size=_HEADER_BYTES)
    record = np.asarray(mapped)  # An `np.memmap` is slow to index.
    return {name: record[name] for name in mapped.dtype.names}


def _idle_seconds(path: Path) -> float:
    try:
        return max(time.time() - path.stat().st_mtime, 0)
    except OSError:  # Another process has just removed it.
        return 0


def _remove(files: Iterable[Path], if_idle_seconds: float = 0) -> None:
    for path in files:
        if _OWN_FILE.search(path.name) and _idle_seconds(path) >= if_idle_seconds:
            with suppress(OSError):  # Windows does not delete a file that is mapped.
                path.unlink()


def _hash_of(*inputs: object) -> str:
    whole = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            with suppress(OSError), item.open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
        else:
            whole.update(ascii(item).encode())
        whole.update(b"\0")
    return whole.hexdigest()[:16]


def prefixed(prefix: str, arrays: Arrays) -> dict[str, NDArray[Any]]:
    """One part's arrays, named so that they can share a table with those of other parts."""
    return {f"{prefix}/{name}": array for name, array in arrays.items()}


def part(prefix: str, arrays: Arrays) -> Arrays:
    """The arrays that were given this prefix."""
    start = f"{prefix}/"
    return {name.removeprefix(start): a for name, a in arrays.items() if name.startswith(start)}
