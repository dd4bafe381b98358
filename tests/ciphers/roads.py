"""The ways in which a text can arrive, besides the JSON route."""

from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.solver import converting
from jumblesolver.core.requests import checked


def converted(library, text, **fields):
    """As an upload or a long stream is: its output, and its conversion."""
    with converting([text], checked(TokenizeRequest, fields), library) as (conversion, outputs):
        return "".join(outputs), conversion
