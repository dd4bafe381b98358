"""Finding the words in a word file, among its quotes, comments, titles and counts."""

import re
from pathlib import Path

from jumblesolver.core import limits
from jumblesolver.core.columns import cells_of, find_delimiter
from jumblesolver.core.errors import InputError
from jumblesolver.core.files import read_file
from jumblesolver.core.text import excerpt

_COMMENT = re.compile(r"#.*|//.*|^sep=.$")
_CELL_BREAK = re.compile(r'[\s,;|"=:\[\]()*•]+')
_WORD = re.compile(r"'?[^\W\d_]+(?:['-][^\W\d_]+)*'?")
_HEADING_LINES = 5
_HEADER = re.compile(r"(?i)(stop-?)?words?(-?list)?|answers?|guess(es)?|terms?|entry|entries")


def read_words(path: Path, field: str) -> list[str]:
    """The words of a file, as they are written there."""
    text = read_file(path, field)
    try:
        return parse_words(text)
    except ValueError as error:
        raise InputError(field, f"{path} {error}") from None


def parse_words(text: str) -> list[str]:
    """One word a line, or all on one line. A stray line of several words is a title.

    >>> parse_words('My list\\nword,count\\n"cat",12\\n\\ndog,7 # loyal\\nemu,1')
    ['cat', 'dog', 'emu']
    """
    _check_size(text.count("\n") // 3)  # Blank lines may outnumber the words, but not by this much.
    words: list[str] = []
    crowded: list[list[str]] = []
    for line in _word_column(text):
        row = [line] if line.isalpha() else _words_in(line)
        if len(row) == 1:
            words += row
        elif row:
            crowded.append(row)
    if len(crowded) == 1 and not words:
        words = crowded[0]
    elif len(crowded) > max(len(words), 1):
        raise ValueError(
            f"has several words a line, as in {excerpt(' '.join(crowded[-1]))}. "
            "Keep only the column of words."
        )
    if not words:
        raise ValueError("has no words in it.")
    _check_size(len(words))
    return words[1:] if _starts_with_header(words) else words


def _word_column(text: str) -> list[str]:
    """The column under a header such as "Word", if the text is such a table; else its lines."""
    lines = text.split("\n")
    if delimiter := find_delimiter(text):
        for start, line in enumerate(lines[:_HEADING_LINES], 1):
            cells = cells_of(line, delimiter)
            named = [i for i, cell in enumerate(cells) if _HEADER.fullmatch(cell)]
            if named and sum(map(str.isalpha, cells)) > 1 and any(lines[start:]):
                column = slice(named[0], named[0] + 1)
                return ["".join(cells_of(row, delimiter)[column]) for row in lines[start:]]
    return lines


def _words_in(line: str) -> list[str]:
    cells = _CELL_BREAK.split(_COMMENT.sub("", line))
    unquoted = (cell[1:-1] if cell[:1] == cell[-1:] == "'" else cell for cell in cells)
    return [cell for cell in unquoted if _WORD.fullmatch(cell)]


def _starts_with_header(words: list[str]) -> bool:
    """WORDS is also a word, so it is a header only if its case or its order sets it apart."""
    first, rest = words[0], words[1:50]
    if not rest or not _HEADER.fullmatch(first):
        return False
    lower = [word.lower() for word in rest]
    out_of_order = len(rest) > 2 and lower == sorted(lower) and first.lower() > lower[0]
    return out_of_order or (first.istitle() and not any(word.istitle() for word in rest))


def _check_size(words: int) -> None:
    if words > limits.LIST_WORDS:
        raise ValueError(f"has more than the limit of {limits.LIST_WORDS:,} words.")
