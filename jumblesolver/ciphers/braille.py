"""The rules of Unified English Braille, grade 1, by which a cell's meaning depends on others."""

import re

_DIGITS = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚"
_LETTERS = f"{_DIGITS}⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
# A number runs on through a full stop or a comma, and through its own space and fraction line.
_NUMBER = re.compile(f"⠼((?:[{_DIGITS}⠲⠂]|[⠐⠌](?=[{_DIGITS}]))+)")
_IN_A_NUMBER = str.maketrans({cell: f"⠼{cell}" for cell in _DIGITS} | {"⠐": "\u2800", "⠌": "⠸⠌"})
# Three capital signs last until the terminator, and two until anything that is no letter.
_CAPITALS = re.compile(rf"(?s)⠠⠠⠠(.*?)(?:⠠⠄|\Z)|⠠⠠([{_LETTERS}]+)")
_SMALL_LETTER = re.compile(f"(?<![⠠⠼⠈])[{_LETTERS}]")
# The cell for a question mark opens a quotation if it starts a word, even after ( or a dash or '.
_OPENING_QUOTE = re.compile(r"(?<![^\s\u2800⠣⠤])((?:⠠⠦)?)⠦(?=[^\s\u2800])")
_SIGNS_WITH_NO_PRINT = re.compile("[⠠⠰]⠄|⠰")  # The terminators, and the grade 1 sign.
_WORD_OF_SEVERAL_CELLS = re.compile(f"[{_LETTERS}][⠠⠼]?[{_LETTERS}]")
_SPACE_BETWEEN_CELLS = re.compile("(?<=[⠁-⣿]) (?=[⠁-⣿])")


def with_own_signs(text: str) -> str:
    """The text with a sign before each digit, capital and opening quote, so that each is a token.

    >>> with_own_signs("⠦⠠⠠⠉⠙⠠⠄⠎⠴"), with_own_signs("⠼⠉⠲⠁⠙")
    ('⠘⠦⠠⠉⠠⠙⠎⠴', '⠼⠉⠲⠼⠁⠼⠙')
    """
    text = _NUMBER.sub(lambda number: number[1].translate(_IN_A_NUMBER), text)
    text = _CAPITALS.sub(lambda run: _SMALL_LETTER.sub(r"⠠\g<0>", run[1] or run[2] or ""), text)
    text = _OPENING_QUOTE.sub(r"\1⠘⠦", text)
    if "\u2800" not in text and _WORD_OF_SEVERAL_CELLS.search(text):  # Then spaces part words.
        text = _SPACE_BETWEEN_CELLS.sub("\u2800", text)
    return _SIGNS_WITH_NO_PRINT.sub("", text)
