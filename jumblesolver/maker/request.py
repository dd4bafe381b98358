"""Reading and checking the fields of a request to make a Jumble."""

import re
import secrets
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker.answer import Answer
from jumblesolver.maker.levels import LEVELS, Level
from jumblesolver.maker.rows import Row
from jumblesolver.maker.sheet import Style
from jumblesolver.maker.spelling_list import SpellingList, read_list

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
    own_words: dict[str, list[str]]  # The user's list, by letters: ITS and IT'S are one entry.
    skipped: list[str]  # That list's headings and remarks.
    rows: tuple[Row, ...]  # A puzzle that was made before, to be given again as it is.
    chosen: tuple[str, ...]  # The word for each scramble, or nothing where one is to be dealt.
    leave_out: frozenset[str]
    reshuffled: tuple[str, ...]  # A word is here once for each time that it was reshuffled.
    seed: int
    checks_rivals: bool

    def spellings(self, word: str) -> list[str]:
        return self.own_words.get(word, [word])

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        def letters_in(text: str) -> str:
            return letters_of(library.fold(text))

        def words_in(name: str, separators: str = r"[\s,;.]") -> tuple[str, ...]:
            typed = fields.joined(name, limits.URL_CHARACTERS, separator=",")
            return tuple(filter(None, map(letters_in, re.split(separators, typed))))

        answer, own = Answer.parse(fields.text("answer"), library.fold), _own_list(fields)
        if not (answer.letters or own.entries):
            raise InputError("answer", "Type the answer, or some words of your own, or both.")
        level = LEVELS[fields.choice("level", LEVELS, "daily")]
        chosen = fields.texts("chosen", limits.SCRAMBLES, limits.SCRAMBLE_LETTERS)
        return cls(
            answer=answer,
            caption=" ".join(fields.text("caption", limits.CAPTION_CHARACTERS).split()),
            title=" ".join(fields.text("title").split()),
            style=Style(
                level.smallest_square,
                word_bank=fields.flag("word_bank"),
                first_letters=fields.flag("first_letters"),
                small_letters=fields.flag("small_letters"),
                frame=fields.flag("frame"),
            ),
            count=fields.number("count", 0, 1, limits.SCRAMBLES) if "count" in fields else None,
            level=level,
            own_words=_by_letters(own.entries, library),
            skipped=own.skipped,
            rows=_rows(fields, answer, library),
            chosen=tuple(map(letters_in, chosen)),
            leave_out=frozenset(words_in("leave_out") + words_in("leave_out", "[,;\n]")),
            reshuffled=words_in("reshuffled"),
            seed=fields.number("seed", new_seed(), 0, LARGEST_SEED),
            checks_rivals=not fields.flag("quick"),
        )


def new_seed() -> int:
    return secrets.randbelow(_NEW_SEEDS)


def _own_list(fields: Fields) -> SpellingList:
    typed = fields.joined("words", limits.URL_CHARACTERS, separator="\n")
    own = read_list(typed, is_one_to_a_line=not isinstance(fields.values.get("words"), str))
    if (count := len(set(own.entries))) > limits.OWN_WORDS:
        raise InputError("words", f"That is {count} words; the limit is {limits.OWN_WORDS}.")
    return own


def _by_letters(entries: list[str], library: Library) -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for folded, entry in {library.fold(entry): entry for entry in entries}.items():
        spellings.setdefault(letters_of(folded), []).append(entry)
    return spellings


def _rows(fields: Fields, answer: Answer, library: Library) -> tuple[Row, ...]:
    rows = tuple(Row.read(library.fold(text)) for text in fields.texts("rows", limits.SCRAMBLES))
    if any(len(row.word) > limits.SCRAMBLE_LETTERS for row in rows):
        raise InputError("rows", f"A scramble has at most {limits.SCRAMBLE_LETTERS} letters.")
    letters = "".join(circled(row.word, row.circles) for row in rows)
    if rows and sorted(letters) != sorted(answer.letters):
        raise InputError("rows", "The circled letters of these rows are not those of the answer.")
    return rows
