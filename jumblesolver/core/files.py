"""The one reader of users' files, however they were saved."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.core.text import tidy

_BLOCK_BYTES = 1 << 18
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b", b"\x89PNG", b"{\\rtf")
# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
    (codecs.BOM_UTF8,): "utf-8-sig",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Read a stray byte, met after the encoding was chosen, as Windows would have meant it."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def _encoding(head: bytes, field: str) -> str:
    """The encoding of a file that starts with these bytes."""
    for marks, name in _MARKS.items():
        if head.startswith(marks):
            return name
    even, odd = head[::2].count(0), head[1::2].count(0)
    if head.startswith(_NOT_TEXT) or min(even, odd) * 8 > max(even, odd):
        raise InputError(field, "The file is not plain text. Save it as .txt or .csv.")
    if even or odd:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def read_blocks(stream: IO[bytes], field: str) -> Iterator[str]:
    """A file's tidied text in blocks of whole lines, so that any size can be streamed."""
    chunk = stream.read(_BLOCK_BYTES)
    decoder = codecs.getincrementaldecoder(_encoding(chunk, field))("windows-1252")
    lines = io.IncrementalNewlineDecoder(decoder, translate=True)
    unfinished: list[str] = []
    while chunk:
        whole, line_end, rest = lines.decode(chunk).rpartition("\n")
        if line_end:
            yield tidy("".join([*unfinished, whole, line_end]))
            unfinished.clear()
        unfinished.append(rest)
        chunk = stream.read(_BLOCK_BYTES)
    if last := "".join([*unfinished, lines.decode(b"", final=True)]):
        unfinished.clear()
        yield tidy(last)


def read_stream(stream: IO[bytes], field: str, most: int = limits.LIST_BYTES) -> str:
    """The whole tidied text of an open file of at most `most` bytes."""
    content = stream.read(most + 1)
    if len(content) > most:
        raise TooLargeError(field, f"The file is larger than the limit of {most:,} bytes.")
    return "".join(read_blocks(io.BytesIO(content), field))


def read_file(path: Path, field: str) -> str:
    """The whole tidied text of a file, or a refusal that names it."""
    try:
        with path.open("rb") as stream:
            text = read_stream(stream, field)
    except OSError as error:
        raise InputError(field, f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(field, f"{path}: {error}") from None
    if not text.strip():
        raise InputError(field, f"{path} is empty.")
    return text
