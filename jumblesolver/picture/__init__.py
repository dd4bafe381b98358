"""From a picture of a Jumble to the puzzle in it. Its libraries load at the first picture."""

import sys
from importlib.util import find_spec
from typing import IO

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.core.library import Library
from jumblesolver.picture.result import PictureResult

_EXTRA = "cv2", "onnxruntime", "pi_heif", "pypdfium2", "rapidocr"
HOW_TO_INSTALL = (
    'Reading a picture needs the photo extra. Run pip install ".[photo]" in the project\'s folder, '
    "and start again. It is made for Python 3.11 to 3.14, or to 3.13 on an Intel Mac; "
    f"this is {sys.version_info.major}.{sys.version_info.minor}."
)


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA))


def read_picture(stream: IO[bytes], library: Library) -> PictureResult:
    content = stream.read(limits.PICTURE_BYTES + 1)
    if len(content) > limits.PICTURE_BYTES:
        message = f"The picture is larger than the limit of {limits.PICTURE_BYTES // 10**6} MB."
        raise TooLargeError("picture", message)
    try:
        from jumblesolver.picture.reader import PictureReader
    except ImportError as error:
        raise InputError("picture", f"{HOW_TO_INSTALL} ({error})") from None
    return library.get(PictureReader).read(content)
