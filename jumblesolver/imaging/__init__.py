"""Opening pictures and reading print in them, for every tool that starts from a picture.

The modules here need the libraries of the `photo` extra, which are large and may be missing. This
file needs none of them, so callers import the rest only when a picture arrives.
"""

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import IO

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError, TooLargeError

_EXTRA = "cv2", "onnxruntime", "pillow_heif", "pypdfium2", "rapidocr"
_NEEDS_VISUAL_C = (
    "Reading a picture needs the Microsoft Visual C++ runtime, which this computer lacks. Install "
    "it from https://aka.ms/vs/17/release/vc_redist.x64.exe and start jumblesolver again."
)


def newest_python(system: str, machine: str, release: str) -> tuple[int, int] | None:
    """The newest Python for which the extra has wheels on a computer, if there is one.

    The markers in pyproject.toml say the same, but cannot tell versions of macOS apart.
    """
    if system == "Darwin":
        kernel = int(release.split(".")[0])  # 22 is macOS 13.
        if kernel < 22:
            return 3, 12
        if kernel == 22 or machine != "arm64":
            return 3, 13
    return None if (system, machine) == ("Windows", "ARM64") else (3, 14)


def why_not_installable() -> str:
    """One sentence, or none if the extra can be installed in this Python."""
    newest = newest_python(platform.system(), platform.machine(), platform.release())
    if newest is None:
        return "Pictures cannot be read on Windows on ARM, so type the puzzle in."
    if sys.version_info[:2] <= newest:
        return ""
    major, minor = min(newest, (3, 13))  # The README names 3.13.
    return (
        f"To read pictures, get Python {major}.{minor} from python.org/downloads "
        "and start jumblesolver with it."
    )


def how_to_install() -> str:
    return why_not_installable() or (
        "Reading a picture needs the photo extra. Close jumblesolver and double-click its start "
        'file while you are online, or run pip install ".[photo]" in its folder and start it again.'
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
        remedy = _NEEDS_VISUAL_C if "DLL load failed" in str(error) else how_to_install()
        raise InputError("picture", f"{remedy} ({error})") from None
