"""From a picture of a Jumble to the puzzle in it.

`reader` takes the steps in this order: `holes`, `columns`, `upright`, `bends`, `rows`, `scrambles`,
`layout`, `answer`, `caption` and `doubts`.
"""

from contextlib import suppress
from typing import IO

from jumblesolver.core.jobs import queued
from jumblesolver.core.library import Library
from jumblesolver.imaging import explaining_import_errors, picture_bytes
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.words.caption.model import CaptionModel


@queued()
def read_picture(stream: IO[bytes], library: Library) -> PictureResult:
    content = picture_bytes(stream)
    with explaining_import_errors():
        from jumblesolver.jumble.photo.reader import PictureReader

        reader = library.get(PictureReader)
    return reader.read(content)


def prepare(library: Library) -> None:
    """Load what the first picture and its punchline would wait for. Any thread may call this."""
    # Whatever fails here fails again for the picture, whose reply explains it.
    with suppress(Exception), queued():
        from jumblesolver.jumble.photo.reader import PictureReader

        library.get(PictureReader)
        if (model := library.get(CaptionModel)).ready:
            model.scorer()
