"""What to make: a request whose answer, list and rows have been read."""

import re
import secrets
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import Parts, as_text
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker.answer import Answer
from jumblesolver.maker.levels import LEVELS, Level
from jumblesolver.maker.request import MakeRequest, Row
from jumblesolver.maker.sheet import Style
from jumblesolver.maker.spelling_list import SpellingList, read_list

_NEW_SEEDS = 1_000_000


@dataclass(frozen=True)
class Plan:
    answer: Answer
    caption: str
    title: str
    style: Style
    count: int | None
    level: Level
    own_words: dict[str, list[str]]  # The user's list, by letters: ITS and IT'S are one entry.
    skipped: list[str]  # That list's headings and remarks.
    rows: tuple[Row, ...]  # A puzzle that was made before, to be given again as it is.
    chosen: tuple[str, ...]  # The word for each scramble, or nothing where one is to be dealt.
    leave_out: frozenset[str]
    reshuffled: tuple[str, ...]  # A word is here once for each time that it was reshuffled.
    seed: int

    def spellings(self, word: str) -> list[str]:
        return self.own_words.get(word, [word])

    @classmethod
    def of(cls, request: MakeRequest, library: Library) -> Self:
        def letters_in(text: str) -> str:
            return letters_of(library.fold(text))

        def words_in(typed: str | Parts, separators: str = r"[\s,;.]") -> tuple[str, ...]:
            return tuple(filter(None, map(letters_in, re.split(separators, as_text(typed)))))

        answer, own = Answer.parse(request.answer, library.fold), _own_list(request)
        if not (answer.letters or own.entries):
            raise InputError("answer", "Type the answer, or some words of your own, or both.")
        level = LEVELS[request.level]
        return cls(
            answer=answer,
            caption=" ".join(request.caption.split()),
            title=" ".join(request.title.split()),
            style=Style(
                level.smallest_square,
                word_bank=request.word_bank,
                first_letters=request.first_letters,
                small_letters=request.small_letters,
                frame=request.frame,
            ),
            count=request.count,
            level=level,
            own_words=_by_letters(own.entries, library),
            skipped=own.skipped,
            rows=_rows(request, answer, library),
            chosen=tuple(map(letters_in, request.chosen)),
            leave_out=frozenset(
                words_in(request.leave_out) + words_in(request.leave_out, "[,;\n]")
            ),
            reshuffled=words_in(request.reshuffled),
            seed=new_seed() if request.seed is None else request.seed,
        )


def new_seed() -> int:
    return secrets.randbelow(_NEW_SEEDS)


def _own_list(request: MakeRequest) -> SpellingList:
    own = read_list(as_text(request.words), is_one_to_a_line=not isinstance(request.words, str))
    if (count := len(set(own.entries))) > limits.OWN_WORDS:
        raise InputError("words", f"That is {count} words; the limit is {limits.OWN_WORDS}.")
    return own


def _by_letters(entries: list[str], library: Library) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for folded, entry in {library.fold(entry): entry for entry in entries}.items():
        spellings.setdefault(letters_of(folded), []).append(entry)
    return spellings


def _rows(request: MakeRequest, answer: Answer, library: Library) -> tuple[Row, ...]:
    rows = tuple(Row.read(library.fold(text)) for text in request.rows)
    if any(len(row.word) > limits.SCRAMBLE_LETTERS for row in rows):
        raise InputError("rows", f"A scramble has at most {limits.SCRAMBLE_LETTERS} letters.")
    letters = "".join(circled(row.word, row.circles) for row in rows)
    if rows and sorted(letters) != sorted(answer.letters):
        raise InputError("rows", "The circled letters of these rows are not those of the answer.")
    return rows
