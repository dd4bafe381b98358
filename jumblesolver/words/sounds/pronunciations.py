"""How words are said, from CMUdict."""

from collections.abc import Iterator

from jumblesolver.core import paths
from jumblesolver.core.library import Library

OLDER = "pronunciations-0.7b.txt.gz"  # What CMUdict 0.7b has that later editions lack.


class Pronunciations:
    """Every pronunciation of a word, in ARPABET with stress digits.

    >>> Pronunciations(Library()).of("read")
    [['R', 'EH1', 'D'], ['R', 'IY1', 'D']]
    """

    def __init__(self, library: Library, file: str = "pronunciations.txt.gz") -> None:
        lines = paths.read_data(file).splitlines()
        self._entries = dict(line.split("\t") for line in lines)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def of(self, word: str) -> list[list[str]]:
        entry = self._entries.get(word)
        return [variant.split() for variant in entry.split(",")] if entry else []
