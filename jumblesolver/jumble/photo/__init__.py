"""From a picture of a Jumble to the puzzle in it. `reader` has the steps."""

from typing import IO

from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.imaging import explaining_import_errors, picture_bytes
from jumblesolver.jumble.photo.result import PictureResult


@queued()
def read_picture(stream: IO[bytes], library: Library) -> PictureResult:
    content = picture_bytes(stream)
    with explaining_import_errors():
        from jumblesolver.jumble.photo.reader import PictureReader

        reader = library.get(PictureReader)
    return reader.read(content)
