"""How often people write each word, and the words that they write but SCOWL lacks.

The figures are wordfreq's. They are CC BY-SA, so they are read from its package and never copied.
"""

import gzip
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import msgpack

from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.words.lexicon.grades import UNLISTED, Grade, Lexicon, lexicon

_RAREST_ZIPF = 2.0
_RAREST_SHORT_ZIPF = 3.25  # Nearly every rarer run of two or three letters is an abbreviation.
_SHORT = 3
_SPELLING = re.compile(r"[a-z]{2,}|[a-z]+'[a-z]{1,2}")


def unlisted(library: Library) -> Lexicon:
    """The words that the default list lacks, graded by frequency. A user's list gets none."""
    listed = library.get(lexicon)
    entry = CacheEntry("unlisted", listed.key, frequency_file(), format_number=1)
    return Lexicon(entry, lambda: {} if library.word_files else _unlisted(set(listed)))


def _unlisted(listed: set[str]) -> dict[str, Grade]:
    words = {
        word: Grade(size, UNLISTED)
        for word, size in written_words()
        if word not in listed and _SPELLING.fullmatch(word)
    }
    for word in [word for word in words if "'" in word]:
        words.pop(word.replace("'", ""), None)  # WHATS is only WHAT'S typed in haste.
    return words


def written_words() -> Iterator[tuple[str, int]]:
    """What people often write, each with the SCOWL size of most words that are as common."""
    for zipf, band in _bands():
        size = _size(zipf)
        for word in band:
            if len(word) > _SHORT or zipf >= _RAREST_SHORT_ZIPF:
                yield word, size


def frequency_file() -> Path:
    spec = find_spec("wordfreq")
    assert spec
    return Path(spec.origin or "").with_name("data") / "large_en.msgpack.gz"


def _bands() -> list[tuple[float, list[str]]]:
    """The commoner words in bands, each with its Zipf: the log10 of uses in a billion words.

    wordfreq is slow to import and reads all of its file, so this reads the head of it directly.
    """
    with gzip.open(frequency_file()) as stream:
        bands = msgpack.Unpacker(stream)
        bands.read_array_header()
        bands.skip()  # The header. After it, each band is a hundredth rarer than the last.
        return [(9 - n / 100, bands.unpack()) for n in range(round(100 * (9 - _RAREST_ZIPF)))]


def _size(zipf: float) -> int:
    """The SCOWL size of most words that are this common.

    >>> _size(4.5), _size(3), _size(2)
    (35, 55, 75)
    """
    return max(5 * round(23 - 4 * zipf), 35)
