"""How words are said, from CMUdict."""

from collections.abc import Iterator

from jumblesolver.core import paths
from jumblesolver.core.cache import Arrays, CacheEntry, part, prefixed
from jumblesolver.core.library import Library
from jumblesolver.words.strings import MISSING, StringIndex, Strings

OLDER = "pronunciations-0.7b.txt.gz"  # What CMUdict 0.7b has that later editions lack.


class Pronunciations:
    """Every pronunciation of a word, in ARPABET with stress digits.

    >>> Pronunciations(Library()).of("read")
    [['R', 'EH1', 'D'], ['R', 'IY1', 'D']]
    """

    def __init__(self, library: Library, file: str = "pronunciations.txt.gz") -> None:
        entry = CacheEntry("pronunciations", paths.DATA / file, format_number=1)
        arrays = entry.get(lambda: _as_arrays(paths.read_data(file)))
        self.key = entry.key
        self._words = StringIndex(part("words", arrays))
        self._sounds = Strings(part("sounds", arrays))

    def items(self) -> Iterator[tuple[str, str]]:
        """Each word and its entry: phones with spaces between, and commas between variants."""
        return zip(self._words, self._sounds, strict=True)

    def of(self, word: str) -> list[list[str]]:
        if (number := self._words.number(word)) == MISSING:
            return []
        return [variant.split() for variant in self._sounds[number].split(",")]


def _as_arrays(text: str) -> Arrays:
    cells = text.rstrip().replace("\n", "\t").split("\t")
    return {
        **prefixed("words", StringIndex.arrays(cells[::2])),
        **prefixed("sounds", Strings.arrays(cells[1::2])),
    }
