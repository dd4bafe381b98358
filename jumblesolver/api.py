"""The Python API: one function for each tool. Only the names in `__all__` are public.

Each function takes the fields of the tool's request, and its result has the reply's fields as
attributes. A word list is a path or the words themselves.
"""

import inspect
import io
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import IO, Any, ParamSpec, TypeVar, get_type_hints

from jumblesolver.anagrams import search as anagrams
from jumblesolver.anagrams.search import AnagramRequest, AnagramResult
from jumblesolver.ciphers import solver as ciphers
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.result import TokenizeResult
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library, WordSource
from jumblesolver.core.requests import checked, fields_of, refuse_unknown
from jumblesolver.jumble import photo
from jumblesolver.jumble import solver as jumble
from jumblesolver.jumble.photo.result import PictureResult
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.maker import solver as maker
from jumblesolver.maker.request import MakeRequest
from jumblesolver.maker.result import MadeJumble
from jumblesolver.scrabble import scorer as scrabble
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.wordle import screenshot
from jumblesolver.wordle import solver as wordle
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import WordleResult
from jumblesolver.wordle.screenshot.result import ScreenshotResult

__all__ = [
    "InputError",
    "find_anagrams",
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
File = str | PathLike[str] | bytes

P = ParamSpec("P")
T = TypeVar("T")

_LIBRARIES_KEPT = 4


@dataclass(frozen=True, kw_only=True)
class _Dictionary:
    dictionary: WordList = None
    # These say how to read the lists that are files, as the flags of the same names do.
    encoding: str = ""
    list_delimiter: str = ""
    list_header: str = ""
    list_column: str = ""


@dataclass(frozen=True, kw_only=True)
class _GameLists(_Dictionary):
    answers: WordList = None
    allowed: WordList = None


# Each function's arguments: a request, and the word lists that its tool can use.
@dataclass(frozen=True)
class _Jumble(_Dictionary, JumbleRequest): ...


@dataclass(frozen=True)
class _Anagrams(_Dictionary, AnagramRequest): ...


@dataclass(frozen=True)
class _Make(_Dictionary, MakeRequest): ...


@dataclass(frozen=True)
class _Wordle(_GameLists, WordleRequest): ...


@dataclass(frozen=True)
class _Ipa(_Dictionary, IpaRequest): ...


@dataclass(frozen=True)
class _Tokenize(_Dictionary, TokenizeRequest): ...


def _called_with(
    arguments: Callable[P, object],
) -> Callable[[Callable[[Any, Library], T]], Callable[P, T]]:
    """Give a function of a request and a library the signature of the dataclass `arguments`."""

    def decorate(solve: Callable[[Any, Library], T]) -> Callable[P, T]:
        declaration, types = get_type_hints(solve)["request"], get_type_hints(arguments)
        fields, parameters = fields_of(declaration), inspect.signature(arguments).parameters
        signature = inspect.Signature(
            [each.replace(annotation=types[name]) for name, each in parameters.items()],
            return_annotation=get_type_hints(solve)["return"],
        )

        def call(*args: P.args, **kwargs: P.kwargs) -> T:
            refuse_unknown(kwargs, parameters)
            given = signature.bind(*args, **kwargs).arguments
            lists = {name: given.pop(name) for name in given.keys() - fields.keys()}
            return solve(checked(declaration, given), _library(**lists))

        help_lines = "\n".join(f"{name}: {field.help}." for name, field in fields.items())
        call.__name__ = call.__qualname__ = solve.__name__
        call.__doc__ = f"{inspect.getdoc(solve)}\n\n{help_lines}"
        call.__signature__ = signature  # type: ignore[attr-defined]
        return call

    return decorate


@_called_with(_Jumble)
def solve_jumble(request: JumbleRequest, library: Library) -> JumbleResult:
    """Unscramble the words, and rank the final answers.

    >>> solve_jumble(["DUCOL:1,2,3,5", "TFEHT:1,3,4", "LEPPA:5"], [4, 4]).best.text
    'COLD FEET'
    """
    return jumble.solve(request, library)


def read_picture(file: File) -> PictureResult:
    """Read a Jumble from a picture's path or bytes. Its `puzzle` is ready for `solve_jumble`."""
    with _opened(file) as stream:
        return photo.read_picture(stream, _library())


@_called_with(_Anagrams)
def find_anagrams(request: AnagramRequest, library: Library) -> AnagramResult:
    """Find the words and phrases that use some letters, or fit a pattern.

    >>> find_anagrams("he calls").answers[0].text
    'SHELLAC'
    """
    return anagrams.solve(request, library)


@_called_with(_Make)
def make_jumble(request: MakeRequest, library: Library) -> MadeJumble:
    """Its `puzzle` is ready for `solve_jumble`, and its `svg()` is the sheet to print.

    >>> solve_jumble(**make_jumble("COLD FEET", seed=1).puzzle).best.text
    'COLD FEET'
    """
    return maker.make(request, library)


@_called_with(_Wordle)
def solve_wordle(request: WordleRequest, library: Library) -> WordleResult:
    """`answers` and `allowed` are a game's own lists of possible answers and accepted guesses.

    >>> solve_wordle("crane:BYBBY sited:BBBGB").matches[0].word
    'power'
    """
    return wordle.solve(request, library)


def read_screenshot(file: File) -> ScreenshotResult:
    """Read a Wordle board from a path or bytes. Its `guesses` are ready for `solve_wordle`."""
    with _opened(file) as stream:
        return screenshot.read_screenshot(stream, _library())


@_called_with(_Ipa)
def solve_ipa(request: IpaRequest, library: Library) -> WordleResult:
    """Solve a Wordle of sounds.

    >>> solve_ipa(["ride:GGB"]).matches[0].ipa
    'ɹ aɪ t'
    """
    return wordle.solve(request, library)


@_called_with(ScrabbleRequest)
def score_scrabble(request: ScrabbleRequest, library: Library) -> scrabble.ScrabbleResult:
    """Score words at face value.

    >>> score_scrabble("churro", "es").total
    15
    """
    return scrabble.solve(request, library)


@_called_with(_Tokenize)
def tokenize(request: TokenizeRequest, library: Library) -> TokenizeResult:
    """Cut a text into tokens, and substitute them.

    >>> tokenize("... --- ...", alphabet="morse").readings[0].output
    'SOS'
    """
    return ciphers.solve(request, library)


def _opened(file: File) -> IO[bytes]:
    return io.BytesIO(file) if isinstance(file, bytes) else Path(file).open("rb")


def _library(
    dictionary: WordList = None,
    answers: WordList = None,
    allowed: WordList = None,
    **reading: str,
) -> Library:
    """Calls with the same lists share what is built from them, until a list's file changes."""
    sources = (
        _source(dictionary, "dictionary"),
        _source(answers, "answers"),
        _source(allowed, "allowed"),
    )
    files = [source for source in sources if isinstance(source, Path) and source.exists()]
    return _kept_library(*sources, tuple(file.stat().st_mtime_ns for file in files), **reading)


@lru_cache(_LIBRARIES_KEPT)
def _kept_library(
    dictionary: WordSource | None,
    answers: WordSource | None,
    allowed: WordSource | None,
    file_times: tuple[int, ...],
    **reading: Any,
) -> Library:
    word_files = (dictionary,) if dictionary else ()
    return Library(word_files, wordle_answers=answers, wordle_guesses=allowed, **reading)


def _source(words: WordList, field: str) -> WordSource | None:
    if words is None:
        return None
    if isinstance(words, str | PathLike):
        return Path(words).resolve()
    listed = tuple(words) if isinstance(words, Iterable) else ()
    if not listed or not all(isinstance(word, str) for word in listed):
        raise InputError(field, "A word list is a path, or at least one word as text.")
    return listed
