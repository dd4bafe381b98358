"""Keeping slow results on disk, as named arrays that are mapped into memory and not parsed.

An entry is one file, named by a hash of its inputs and of the code that builds it. So it can never
be out of date, only unused. It is written under a temporary name and then renamed, and it carries a
checksum. An entry that is missing or damaged when it is opened costs only the time to build again.
Once it is mapped it must not be changed in place, and nothing here does that.

The file holds a CRC-32 of the rest, the length of a JSON list of arrays, the list, and the arrays.
"""

import hashlib
import json
import math
import mmap
import os
import struct
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from jumblesolver.core import paths
from jumblesolver.core.memory import release_free_memory
from jumblesolver.core.sources import code_behind

Arrays = Mapping[str, NDArray[Any]]

_NUMBER = struct.Struct("<I")
_ALIGNMENT = 64
_BLOCK_BYTES = 1 << 20
_ABANDONED_SECONDS = 600  # No writer pauses this long.
_UNUSED_SECONDS = 90 * 24 * 3_600


class CacheEntry:
    """`builder` is the name of the module that builds it.

    An input is a path, which stands for its file's contents, or any value with a stable repr. Of
    the entries that share a name, the `keep` most recently used stay on disk.
    """

    def __init__(self, builder: str, name: str, *inputs: object, keep: int = 4) -> None:
        self.key = _hash_of(*code_behind(builder), *inputs)
        self._name, self._keep = name, keep
        self._folder = paths.cache_folder() / "tables"
        self.path = self._folder / f"{name}.{self.key}.table"

    def get(self, build: Callable[[], Arrays]) -> Arrays:
        if (arrays := self.read()) is None:
            self.write(built := build())
            arrays = self.read() or built  # The mapped copy takes no memory until it is used.
            del built
            release_free_memory()
        return arrays

    def read(self) -> Arrays | None:
        """None if the entry is missing or damaged."""
        try:
            with self.path.open("rb") as file:
                if not _has_right_checksum(file):
                    return None
                content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            arrays = dict(_unpacked(content))
        except (OSError, ValueError, struct.error):
            return None
        with suppress(OSError):
            os.utime(self.path)
            _remove_abandoned_files(self._folder)
        return arrays

    def write(self, arrays: Arrays) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._make_room()
            file = NamedTemporaryFile(dir=self._folder, suffix=".partial", delete=False)  # noqa: SIM115
            try:
                with file:
                    _pack(arrays, file.file)
                Path(file.name).replace(self.path)
            finally:
                Path(file.name).unlink(missing_ok=True)

    def _make_room(self) -> None:
        namesakes = sorted(self._folder.glob(f"{self._name}.*.table"), key=_idle_seconds)
        _remove(namesakes[self._keep - 1 :])
        _remove(path for path in self._folder.iterdir() if _idle_seconds(path) > _UNUSED_SECONDS)


@cache
def _remove_abandoned_files(folder: Path) -> None:
    """Those of builds that were killed. Once in a run is enough."""
    _remove(path for path in folder.glob("*.partial") if _idle_seconds(path) > _ABANDONED_SECONDS)


def _idle_seconds(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:  # Another process has just removed it.
        return 0


def _remove(files: Iterable[Path]) -> None:
    for path in files:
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


def _has_right_checksum(file: IO[bytes]) -> bool:
    """The file is read in blocks, since going through a map would load all of it into memory."""
    (expected,), checksum = _NUMBER.unpack(file.read(_NUMBER.size)), 0
    for block in iter(partial(file.read, _BLOCK_BYTES), b""):
        checksum = zlib.crc32(block, checksum)
    return bool(checksum == expected)


def _pack(arrays: Arrays, file: IO[bytes]) -> None:
    listing = json.dumps([(name, a.dtype.str, a.shape) for name, a in arrays.items()]).encode()
    checksum = 0

    def put(content: bytes | memoryview) -> None:
        nonlocal checksum
        checksum = zlib.crc32(content, checksum)
        file.write(content)

    file.seek(_NUMBER.size)
    put(_NUMBER.pack(len(listing)) + listing)
    for array in arrays.values():
        put(bytes(-file.tell() % _ALIGNMENT))
        put(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    file.seek(0)
    file.write(_NUMBER.pack(checksum))


def _unpacked(content: mmap.mmap) -> Iterator[tuple[str, NDArray[Any]]]:
    start = 2 * _NUMBER.size
    place = start + _NUMBER.unpack_from(content, _NUMBER.size)[0]
    for name, kind, shape in json.loads(content[start:place]):
        place += -place % _ALIGNMENT
        array = np.frombuffer(content, kind, math.prod(shape), place)
        place += array.nbytes
        yield name, array.reshape(shape)


def prefixed(prefix: str, arrays: Arrays) -> dict[str, NDArray[Any]]:
    """One part's arrays, named so that they can share an entry with those of other parts."""
    return {f"{prefix}/{name}": array for name, array in arrays.items()}


def part(prefix: str, arrays: Arrays) -> Arrays:
    """The arrays that were given this prefix."""
    start = f"{prefix}/"
    return {name.removeprefix(start): a for name, a in arrays.items() if name.startswith(start)}
