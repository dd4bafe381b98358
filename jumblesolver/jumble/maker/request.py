"""Reading and checking the fields of a request to make a Jumble."""

import re
import secrets
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.jumble.maker.answer import Answer
from jumblesolver.jumble.maker.levels import LEVELS, Level
from jumblesolver.jumble.maker.rows import Row
from jumblesolver.jumble.maker.sheet import Style
from jumblesolver.jumble.maker.spelling_list import SpellingList, read_list
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of

LARGEST_SEED = 10**18 - 1

_NEW_SEEDS = 1_000_000


@dataclass(frozen=True)
class MakeRequest:
    answer: Answer
    caption: str
    title: str
    style: Style
    count: int | None
    level: Level
    own_words: dict[str, str]  # The letters of each word of the user's list, and its spelling.
    skipped: list[str]  # That list's headings and remarks.
    rows: tuple[Row, ...]  # A puzzle that was made before, to be given again as it is.
    chosen: tuple[str, ...]  # The word for each scramble, or nothing where one is to be dealt.
    leave_out: frozenset[str]
    reshuffled: tuple[str, ...]  # A word is here once for each time that it was reshuffled.
    seed: int
    checks_rivals: bool

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        def letters_in(text: str) -> str:
            return letters_of(library.fold(text))

        def words_in(name: str) -> tuple[str, ...]:
            typed = fields.joined(name, limits.URL_CHARACTERS)
            return tuple(filter(None, map(letters_in, re.split(r"[\s,;.]", typed))))

        answer, own = Answer.parse(fields.text("answer"), library.fold), _own_list(fields)
        if not (answer.letters or own.entries):
            raise InputError("answer", "Type the answer, or some words of your own, or both.")
        level = LEVELS[fields.choice("level", LEVELS, "daily")]
        chosen = fields.texts("chosen", limits.SCRAMBLES, limits.SCRAMBLE_LETTERS)
        return cls(
            answer=answer,
            caption=" ".join(fields.text("caption", limits.CAPTION_CHARACTERS).split()),
            title=" ".join(fields.text("title").split()),
            style=Style(level.smallest_square, *map(fields.flag, Style._fields[1:])),
            count=fields.number("count", 0, 1, limits.SCRAMBLES) if "count" in fields else None,
            level=level,
            own_words={letters_in(entry): entry for entry in own.entries},
            skipped=own.skipped,
            rows=_rows(fields, answer, library),
            chosen=tuple(map(letters_in, chosen)),
            leave_out=frozenset(words_in("leave_out")),
            reshuffled=words_in("reshuffled"),
            seed=fields.number("seed", new_seed(), 0, LARGEST_SEED),
            checks_rivals=not fields.flag("quick"),
        )


def new_seed() -> int:
    return secrets.randbelow(_NEW_SEEDS)


def _own_list(fields: Fields) -> SpellingList:
    own = read_list(fields.joined("words", limits.URL_CHARACTERS, separator="\n"))
    if (count := len(set(own.entries))) > limits.OWN_WORDS:
        raise InputError("words", f"That is {count} words; the limit is {limits.OWN_WORDS}.")
    return own


def _rows(fields: Fields, answer: Answer, library: Library) -> tuple[Row, ...]:
    rows = tuple(Row.read(library.fold(text)) for text in fields.texts("rows", limits.SCRAMBLES))
    if any(len(row.word) > limits.SCRAMBLE_LETTERS for row in rows):
        raise InputError("rows", f"A scramble has at most {limits.SCRAMBLE_LETTERS} letters.")
    letters = "".join(circled(row.word, row.circles) for row in rows)
    if rows and sorted(letters) != sorted(answer.letters):
        raise InputError("rows", "The circled letters of these rows are not those of the answer.")
    return rows
