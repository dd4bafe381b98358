"""The Python API: one function for each tool. Only the names in `__all__` are public.

Each function takes the fields of the tool's JSON route as keywords, and its result has the reply's
fields as attributes. A word list is a path or the words themselves.
"""

import io
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import IO

from jumblesolver.ciphers import solver as tokenizer
from jumblesolver.ciphers.result import TokenizeResult
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library, WordSource
from jumblesolver.jumble import photo
from jumblesolver.jumble import solver as jumble
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.maker import solver as maker
from jumblesolver.maker.result import MadeJumble
from jumblesolver.scrabble import scorer as scrabble
from jumblesolver.wordle import screenshot
from jumblesolver.wordle import solver as wordle
from jumblesolver.wordle.result import WordleResult
from jumblesolver.wordle.screenshot.result import ScreenshotResult

__all__ = [
    "InputError",
    "make_jumble",
    "read_picture",
    "read_screenshot",
    "score_scrabble",
    "solve_ipa",
    "solve_jumble",
    "solve_wordle",
    "tokenize",
]

WordList = str | PathLike[str] | Iterable[str] | None
Records = str | Sequence[str | Mapping[str, object]]
File = str | PathLike[str] | bytes

_LIBRARIES_KEPT = 4


def solve_jumble(
    words: Records = (),
    shape: str | int | Sequence[str | int] = "",
    *,
    dictionary: WordList = None,
    **fields: object,
) -> JumbleResult:
    """
    >>> solve_jumble(["DUCOL:1,2,3,5", "TFEHT:1,3,4", "LEPPA:5"], [4, 4]).best.text
    'COLD FEET'
    """
    return jumble.solve(Fields({"words": words, "shape": shape, **fields}), _library(dictionary))


def read_picture(file: File) -> PictureResult:
    """Read a Jumble from a picture's path or bytes. Its `puzzle` is ready for `solve_jumble`."""
    with _opened(file) as stream:
        return photo.read_picture(stream, _library())


def make_jumble(answer: str = "", *, dictionary: WordList = None, **fields: object) -> MadeJumble:
    """Its `puzzle` is ready for `solve_jumble`, and its `svg()` is the sheet to print.

    >>> solve_jumble(**make_jumble("COLD FEET", seed=1).puzzle).best.text
    'COLD FEET'
    """
    return maker.make(Fields({"answer": answer, **fields}), _library(dictionary))


def solve_wordle(
    guesses: Records = (),
    *,
    dictionary: WordList = None,
    answers: WordList = None,
    allowed: WordList = None,
    **fields: object,
) -> WordleResult:
    """`answers` and `allowed` are a game's own lists of possible answers and accepted guesses.

    >>> solve_wordle("crane:BYBBY sited:BBBGB").matches[0].word
    'power'
    """
    library = _library(dictionary, answers, allowed)
    return wordle.solve(Fields({"guesses": guesses, **fields}), library)


def read_screenshot(file: File) -> ScreenshotResult:
    """Read a Wordle board from a path or bytes. Its `guesses` are ready for `solve_wordle`."""
    with _opened(file) as stream:
        return screenshot.read_screenshot(stream, _library())


def solve_ipa(
    guesses: Records = (), *, dictionary: WordList = None, **fields: object
) -> WordleResult:
    """
    >>> solve_ipa(["ride:GGB"]).matches[0].ipa
    'ɹ aɪ t'
    """
    return wordle.solve_ipa(Fields({"guesses": guesses, **fields}), _library(dictionary))


def score_scrabble(
    text: str | Sequence[str], language: str = "", **fields: object
) -> scrabble.ScrabbleResult:
    """
    >>> score_scrabble("churro", "es").total
    15
    """
    return scrabble.solve(Fields({"text": text, "language": language, **fields}), _library())


def tokenize(
    text: str | Sequence[str], *, dictionary: WordList = None, **fields: object
) -> TokenizeResult:
    """
    >>> tokenize("... --- ...", alphabet="morse").readings[0].output
    'SOS'
    """
    return tokenizer.solve(Fields({"text": text, **fields}), _library(dictionary))


def _opened(file: File) -> IO[bytes]:
    return io.BytesIO(file) if isinstance(file, bytes) else Path(file).open("rb")


def _library(
    dictionary: WordList = None, answers: WordList = None, allowed: WordList = None
) -> Library:
    """Calls with the same lists share what is built from them, until a list's file changes."""
    sources = _source(dictionary), _source(answers), _source(allowed)
    files = [source for source in sources if isinstance(source, Path) and source.exists()]
    return _kept_library(*sources, tuple(file.stat().st_mtime_ns for file in files))


@lru_cache(_LIBRARIES_KEPT)
def _kept_library(
    dictionary: WordSource | None,
    answers: WordSource | None,
    allowed: WordSource | None,
    file_times: tuple[int, ...],
) -> Library:
    word_files = (dictionary,) if dictionary else ()
    return Library(word_files=word_files, wordle_answers=answers, wordle_guesses=allowed)


def _source(words: WordList) -> WordSource | None:
    if words is None:
        return None
    if isinstance(words, str | PathLike):
        return Path(words).resolve()
    if not (listed := tuple(words)) or not all(isinstance(word, str) for word in listed):
        raise InputError("dictionary", "A word list is a path, or at least one word as text.")
    return listed
