"""Reading users' text files.

A byte order mark names the encoding. Otherwise it is the one that the user gives, or else UTF-8.
"""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import webencodings

from jumblesolver.core import limits
from jumblesolver.core.errors import AmbiguousError, Choice, InputError, TooLargeError
from jumblesolver.core.text import excerpt

_BLOCK_BYTES = 1 << 18
_SHOWN_BYTES = 12  # On each side of the first that could not be read.
_NOT_TEXT = "The file is not plain text. Save it as .txt or .csv, in UTF-8."
_OFFERED = {
    "windows-1252": "Western",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "mac-roman": "Old Mac",
    "shift-jis": "Japanese",
}


class EncodingError(AmbiguousError):
    """Each choice shows how the first word that could not be read comes out in an encoding."""

    def __init__(self, field: str, error: UnicodeDecodeError, encoding: str) -> None:
        before = error.object[max(error.start - _SHOWN_BYTES, 0) : error.start]
        after = error.object[error.start : error.start + _SHOWN_BYTES]
        word = re.split(rb"[\s,;]", before)[-1] + re.split(rb"[\s,;]", after)[0]
        choices = [
            Choice(f"{word.decode(name, 'replace')} ({script})", {"encoding": name})
            for name, script in _OFFERED.items()
        ]
        cure = "Save it as UTF-8 (in Excel, “CSV UTF-8”), or name its encoding."
        super().__init__(field, f"The file is not in {encoding}. {cure}", choices)


def text_blocks(stream: IO[bytes], field: str, encoding: str = "") -> Iterator[str]:
    """A file's text in blocks of whole lines, so that any size can be streamed."""
    line_ends, unfinished = io.IncrementalNewlineDecoder(None, translate=True), list[str]()
    for text in _decoded(stream, field, encoding or "UTF-8"):
        whole, line_end, rest = line_ends.decode(text).rpartition("\n")
        if line_end:
            yield "".join([*unfinished, whole, line_end])
            unfinished.clear()
        unfinished.append(rest)
    if last := "".join([*unfinished, line_ends.decode("", final=True)]):
        unfinished.clear()
        yield last


def _decoded(stream: IO[bytes], field: str, name: str) -> Iterator[str]:
    chunks, encoding = iter(partial(stream.read, _BLOCK_BYTES), b""), _named(name)
    try:
        for text in webencodings.iter_decode(chunks, encoding, errors="strict")[0]:
            if "\0" in text or text.startswith("{\\rtf"):
                raise InputError(field, _NOT_TEXT)
            yield text
    except UnicodeError as error:
        if not isinstance(error, UnicodeDecodeError) or b"\0" in error.object:
            raise InputError(field, _NOT_TEXT) from None
        if error.encoding == "utf-8" != encoding.codec_info.name:
            raise InputError(field, "The file is marked as UTF-8, but part of it is not.") from None
        raise EncodingError(field, error, name) from None


def _named(name: str) -> webencodings.Encoding:
    """Python knows more names than the web does, such as cp850 and latin-1."""
    try:
        "".encode(name)
    except (LookupError, ValueError):
        message = f"{excerpt(name)} is not an encoding, as utf-8 and windows-1250 are."
        raise InputError("encoding", message) from None
    return webencodings.Encoding(name, codecs.lookup(name))


def read_text(stream: IO[bytes], field: str, encoding: str, most_bytes: int) -> str:
    if len(content := stream.read(most_bytes + 1)) > most_bytes:
        raise TooLargeError(field, f"The file is larger than the limit of {most_bytes:,} bytes.")
    return "".join(text_blocks(io.BytesIO(content), field, encoding))


def opened(path: Path, field: str) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(field, f"Cannot read {path}: {error.strerror}.") from None


def read_file(path: Path, field: str, encoding: str = "") -> str:
    """The whole text of a file, or a refusal that names it."""
    with opened(path, field) as stream, about_file(path):
        text = read_text(stream, field, encoding, limits.LIST_BYTES)
    if not text.strip():
        raise InputError(field, f"{path} is empty.")
    return text


@contextmanager
def about_file(path: Path) -> Iterator[None]:
    """Have a refusal begin with the file's name."""
    try:
        yield
    except InputError as error:
        error.message = f"{path}: {error.message}"
        raise
