"""The road that a long upload or stream takes."""

from jumblesolver.ciphers.choosing import choose
from jumblesolver.ciphers.conversion import Conversion
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.core.requests import checked


def converted(library, text, **fields):
    """Its output, and its conversion."""
    choice = choose(checked(TokenizeRequest, fields), text, lambda: text, library)
    conversion = Conversion("", [])
    return "".join(conversion.of_blocks([text], choice.decoder, library)), conversion
