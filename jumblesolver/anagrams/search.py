"""The words and phrases that use some letters or fit a pattern, and the shorter words in them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import chain
from typing import Annotated

from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import Paged, Text, about
from jumblesolver.core.results import Result
from jumblesolver.core.text import capitals, counted, tidy
from jumblesolver.jumble.judge.chance import CONTENDER
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pattern import read_pattern
from jumblesolver.jumble.puzzle.pools import combine
from jumblesolver.jumble.puzzle.request import BLANK, Caption, JumbleRequest
from jumblesolver.jumble.puzzle.shape import FREE
from jumblesolver.jumble.puzzle.vocabulary import WORD_LISTS
from jumblesolver.jumble.search.single_words import every_word
from jumblesolver.jumble.solver import solve_jumble
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.tables.spreadsheet import Cells
from jumblesolver.words.lexicon.crude import has_crude_words, is_crude_alone
from jumblesolver.words.lexicon.standing import Standings

_WORDS_PRINTED = 30


@dataclass(frozen=True)
class AnagramRequest(Paged):
    letters: Annotated[Text, about("In any order; ? is a blank")] = ""
    _: KW_ONLY
    pattern: Annotated[
        Text,
        about("In order: ? is any letter, [a-m] one of those, * any run, a space a word break"),
    ] = ""
    clue: Annotated[Caption, about("What the answer is about")] = ""
    crude: Annotated[bool, about("Show crude words")] = False


@dataclass
class Answer:
    text: str
    chance: float


@dataclass
class PlayableWord:
    text: str
    score: int  # In English Scrabble.
    blanks: list[int]  # The places, from 0, of the letters that a blank supplies.

    @property
    def length(self) -> int:
        return len(self.text)


@dataclass(repr=False)
class AnagramResult(Result):
    answers: list[Answer] = field(default_factory=list)
    words: list[PlayableWord] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # Single words that a game may refuse.
    total: int = 0  # Of the answers.
    complete: bool = True
    messages: list[str] = field(default_factory=list)

    def cells(self) -> Cells:
        scored = ((word.text, word.score) for word in self.words)
        return [*((answer.text,) for answer in self.answers), *scored]

    def as_lines(self) -> Iterator[str]:
        for answer in self.answers:
            yield answer.text + (f"  {answer.chance:.0%}" if answer.chance >= CONTENDER else "")
        if self.words:
            shown = ", ".join(f"{word.text} {word.score}" for word in self.words[:_WORDS_PRINTED])
            more = ", … (--csv has them all)" if self.words[_WORDS_PRINTED:] else ""
            yield f"{counted(len(self.words), 'playable word')}: {shown}{more}"


def without_punctuation(letters: str) -> str:
    """
    >>> without_punctuation("Dr. No, o'clock?")
    'Dr No oclock?'
    """
    return re.sub("""[-.,:;!&'"]""", "", tidy(letters))


def solve(request: AnagramRequest, library: Library) -> AnagramResult:
    try:
        return _solve(replace(request, letters=without_punctuation(request.letters)), library)
    except InputError as error:
        error.field = {"known": "pattern", "shape": "letters"}.get(error.field, error.field)
        raise


def _solve(request: AnagramRequest, library: Library) -> AnagramResult:
    pattern = read_pattern(library.fold(request.pattern))
    places, letters = list(chain(*pattern)), "".join(library.fold(request.letters).split())
    if not (letters or places):
        raise InputError("letters", "Give some letters, a pattern, or both.")
    has_breaks = len(pattern) > 1
    is_for_phrases = FREE not in places and (len(letters) in (0, len(places)) or not places)
    if is_for_phrases or has_breaks:
        result = using_every_letter(request, library)
    else:
        result = AnagramResult(messages=library.notes_on(*WORD_LISTS))
    if not (is_for_phrases or has_breaks or FREE in places):
        result.messages.append(
            "For phrases, the pattern needs a place for each letter: it has "
            f"{counted(len(places), 'place')}, and you gave {counted(len(letters), 'letter')}."
        )
    if not has_breaks:
        result.words, result.others = _single_words(request, letters, library)
    return result


def _as_jumble(request: AnagramRequest, library: Library, spare: bool = False) -> Jumble:
    asked = JumbleRequest(
        shape=FREE,
        letters=request.letters,
        known=request.pattern,
        caption=request.clue,
        crude=request.crude,
        spare=spare,
        limit=request.limit,
        offset=request.offset,
    )
    return replace(Jumble.of(asked, library), is_title=True)


def using_every_letter(request: AnagramRequest, library: Library) -> AnagramResult:
    """Those that use every letter, likeliest first."""
    found = solve_jumble(_as_jumble(request, library), library)
    shown = (each for each in found.answers if request.crude or not _is_crude(each.text.lower()))
    answers = [Answer(each.text, each.chance) for each in shown]
    total = found.total - (len(found.answers) - len(answers))
    return AnagramResult(answers, total=total, complete=found.complete, messages=found.messages)


def _is_crude(text: str) -> bool:
    return (" " in text and has_crude_words(text.split())) or is_crude_alone(text.replace(" ", ""))


def _single_words(
    request: AnagramRequest, rack: str, library: Library
) -> tuple[list[PlayableWord], list[str]]:
    jumble, standings = _as_jumble(request, library, spare=True), library.get(Standings)
    assert jumble.shape
    puzzle = FinalPuzzle(combine(jumble.letters, []), jumble.shape, crude=True)
    points = {
        name.lower(): tile.points for name, tile in library.get(tile_sets)["en"].tiles.items()
    }
    tiles = Counter(rack)
    playable, others = [], []
    for word in every_word(puzzle, library):
        if not request.crude and is_crude_alone(word):
            continue
        if not standings.is_playable(word):
            others.append(capitals(word))
            continue
        blanks = _blanks_in(word, tiles) if BLANK in rack else []
        score = sum(points.get(letter, 0) for n, letter in enumerate(word) if n not in blanks)
        playable.append(PlayableWord(capitals(word), score, blanks))
    return playable, others


def _blanks_in(word: str, tiles: Counter[str]) -> list[int]:
    """
    >>> _blanks_in("fizz", Counter("fiz?"))
    [3]
    """
    return [n for n, letter in enumerate(word) if word.count(letter, 0, n + 1) > tiles[letter]]
