"""Solves the newspaper Jumble down to its punchline, with four tools for puzzle hunts."""

__version__ = "1.0.0"
