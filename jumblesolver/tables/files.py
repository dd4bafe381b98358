"""Reading users' text files, whatever their encoding and line ends.

The encoding is the one that the user names, or else chardet's choice among a few usual ones.
"""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.core.text import excerpt

_BLOCK_BYTES = 1 << 18
_PLAIN_ASCII = re.compile(rb"[\t\n\r -~]*")
# Only one legacy code page is allowed, because with more chardet often picks the wrong one.
_EVIDENT = "utf-8", "utf-8-sig", "utf-16", "utf-32"
_GUESSED = "utf-16-le", "utf-16-be", "windows-1252"
_NOT_TEXT = "The file is not plain text. Save it as .txt or .csv."


class Text(NamedTuple):
    text: str
    assumed: str = ""  # The encoding, if it was only a guess.

    @property
    def notes(self) -> list[str]:
        return encoding_notes(self.assumed)


def encoding_notes(assumed: str) -> list[str]:
    note = f"The file was read as {assumed}. If its letters look wrong, give its encoding."
    return [note] if assumed else []


class TextStream:
    """A file's text in blocks of whole lines, so that any size can be streamed."""

    def __init__(self, stream: IO[bytes], field: str, encoding: str = "") -> None:
        self._stream, self._field, self._encoding = stream, field, encoding
        self._decoder: codecs.IncrementalDecoder | None = None
        self.assumed = ""
        try:
            "".encode(encoding or "ascii")
        except (LookupError, ValueError):
            message = f"{excerpt(encoding)} is not an encoding, as utf-8 and windows-1250 are."
            raise InputError("encoding", message) from None

    def __iter__(self) -> Iterator[str]:
        lines, unfinished = io.IncrementalNewlineDecoder(None, translate=True), list[str]()
        while chunk := self._stream.read(_BLOCK_BYTES):
            if not self._decoder and not _PLAIN_ASCII.fullmatch(chunk):
                chunk += self._stream.read(_BLOCK_BYTES)  # Its first accent may be cut in two.
            whole, line_end, rest = lines.decode(self._decode(chunk)).rpartition("\n")
            if line_end:
                yield "".join([*unfinished, whole, line_end])
                unfinished.clear()
            unfinished.append(rest)
        if last := "".join([*unfinished, lines.decode(self._decode(b""), final=True)]):
            unfinished.clear()
            yield last

    def _decode(self, chunk: bytes) -> str:
        """The encoding is chosen at the first chunk that is not plain ASCII."""
        if not self._decoder and not _PLAIN_ASCII.fullmatch(chunk):
            self._encoding = self._encoding or self._detect(chunk)
            self._decoder = codecs.getincrementaldecoder(self._encoding)()
        try:
            text = self._decoder.decode(chunk, not chunk) if self._decoder else chunk.decode()
        except UnicodeError:
            message = (
                f"The file is not all {self._encoding}. Give its encoding, or save it as UTF-8."
            )
            raise InputError(self._field, message) from None
        if "\0" in text or text.startswith("{\\rtf"):
            raise InputError(self._field, _NOT_TEXT)
        return text.removeprefix("\ufeff")

    def _detect(self, chunk: bytes) -> str:
        import chardet  # Slow to import, and plain ASCII does without.

        found = chardet.detect(chunk, max_bytes=len(chunk), include_encodings=_EVIDENT + _GUESSED)
        if not (encoding := found["encoding"]):
            raise InputError(self._field, _NOT_TEXT)
        self.assumed = encoding if encoding.lower() in _GUESSED else ""
        return encoding

    def whole(self, most: int) -> Text:
        """All of a file of at most `most` bytes."""
        content = self._stream.read(most + 1)
        if len(content) > most:
            message = f"The file is larger than the limit of {most:,} bytes."
            raise TooLargeError(self._field, message)
        self._stream = io.BytesIO(content)
        return Text("".join(self), self.assumed)


def read_file(path: Path, field: str, encoding: str = "") -> Text:
    """The whole text of a file, or a refusal that names it."""
    try:
        with path.open("rb") as stream:
            read = TextStream(stream, field, encoding).whole(limits.LIST_BYTES)
    except OSError as error:
        raise InputError(field, f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(field, f"{path}: {error}") from None
    if not read.text.strip():
        raise InputError(field, f"{path} is empty.")
    return read
