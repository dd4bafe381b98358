"""Reading a Wordle board from a screenshot: fit a grid, match glyphs, and let words settle doubts.

The reader is imported only when a picture arrives.
"""

from typing import IO

from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.imaging import explaining_import_errors, picture_bytes
from jumblesolver.wordle.screenshot.result import ScreenshotResult


@queued()
def read_screenshot(stream: IO[bytes], library: Library) -> ScreenshotResult:
    content = picture_bytes(stream)
    with explaining_import_errors():
        from jumblesolver.wordle.screenshot.reader import read
    return read(content, library)
