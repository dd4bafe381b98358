"""Base64, whose characters are no tokens: each holds parts of two bytes."""

import binascii
import re

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import excerpt

_WRAPPED = re.compile(r"(?<=[\w+/]{64})\n(?=\S)")  # Mail and `base64` wrap at 64 or 76.
_URL_SAFE = str.maketrans("-_", "+/")


def as_hexadecimal(text: str) -> str:
    """The bytes of each line. An encoded line end starts a new line.

    >>> as_hexadecimal("SGk\\nYQpi")
    '48 69\\n61\\n62'
    """
    return "\n".join(map(_line, _WRAPPED.sub("", text).split("\n")))


def _line(line: str) -> str:
    bare = "".join(line.split()).rstrip("=").translate(_URL_SAFE)
    try:
        content = binascii.a2b_base64(bare + "=" * (-len(bare) % 4), strict_mode=True)
    except ValueError:
        raise InputError("text", f"{excerpt(line)} is not Base64.") from None
    if not binascii.b2a_base64(content).decode().startswith(bare):  # Bits are left over.
        raise InputError("text", f"{excerpt(line)} is not Base64, or has lost its end.")
    if not content.isascii():
        raise InputError("text", f"{excerpt(line)} is Base64, but holds more than ASCII text.")
    return "\n".join(part.hex(" ") for part in content.splitlines())
