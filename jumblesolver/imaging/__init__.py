"""Opening pictures and reading print in them, for every tool that starts from a picture.

The modules here need the libraries of the `photo` extra, which are large and may be missing. This
file needs none of them, so callers import the rest only when a picture arrives.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import IO

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError

_EXTRA = "cv2", "onnxruntime", "pi_heif", "pypdfium2", "rapidocr"
HOW_TO_INSTALL = (
    'Reading a picture needs the photo extra. Run pip install ".[photo]" in the project\'s folder, '
    "and start again. It is made for Python 3.11 to 3.14, or to 3.13 on an Intel Mac; "
    f"this is {sys.version_info.major}.{sys.version_info.minor}."
)
_NEEDS_VISUAL_C = (
    "Reading a picture needs the Microsoft Visual C++ runtime, which this computer lacks. Install "
    "it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start jumblesolver again."
)


def is_installed() -> bool:
    return all(map(find_spec, _EXTRA))


def picture_bytes(stream: IO[bytes]) -> bytes:
    content = stream.read(limits.PICTURE_BYTES + 1)
    if len(content) > limits.PICTURE_BYTES:
        message = f"The picture is larger than the limit of {limits.PICTURE_BYTES // 10**6} MB."
        raise TooLargeError("picture", message)
    return content


@contextmanager
def explaining_import_errors() -> Iterator[None]:
    """Turn a library that will not load into a refusal that says what to do."""
    try:
        yield
    except ImportError as error:
        remedy = _NEEDS_VISUAL_C if "DLL load failed" in str(error) else HOW_TO_INSTALL
        raise InputError("picture", f"{remedy} ({error})") from None
