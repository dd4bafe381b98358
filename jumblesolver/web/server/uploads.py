"""Receiving a request's body so that the app, and not waitress, says what is wrong with it.

Waitress stores a whole body before the app sees it. By default it refuses a large one in plain text
with a limit of its own, and drops the connection when the disk is full.
"""

import io
import sys
from contextlib import suppress
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from jumblesolver.core import limits
from jumblesolver.web.shared.pictures import takes_picture
from jumblesolver.web.shared.replies import NoRoom


class _Unsaved(io.RawIOBase):
    def readinto(self, buffer: object) -> int:
        raise NoRoom


class _Body(OverflowableBuffer):
    """It may stop storing, but receives to the end, since a browser reads no reply before that."""

    size = 0
    is_lost = False

    def __len__(self) -> int:
        return self.size

    def append(self, s: bytes) -> None:
        self.size += len(s)
        if self.size <= limits.UPLOAD_BYTES and not self.is_lost:
            try:
                super().append(s)
            except OSError:
                self.is_lost = True

    def getfile(self) -> Any:
        return _Unsaved() if self.is_lost else super().getfile()

    def close(self) -> None:
        with suppress(OSError):
            super().close()


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            stays_in_memory = takes_picture(getattr(self, "path", ""))
            self.body_rcv.buf = _Body(sys.maxsize if stays_in_memory else self.adj.inbuf_overflow)


class Channel(HTTPChannel):
    parser_class = _Parser
