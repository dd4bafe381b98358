"""What to make: a request whose answer, list and rows have been read."""

import re
import secrets
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import Parts, as_text
from jumblesolver.core.text import tidy
from jumblesolver.jumble.puzzle.pools import circled
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.maker.answer import Answer
from jumblesolver.maker.levels import LEVELS, Level
from jumblesolver.maker.request import MakeRequest, Row
from jumblesolver.maker.sheet import Style
from jumblesolver.tables.lists import WordList, entry_in, read_list
from jumblesolver.words.phrases.model import Phrases
from jumblesolver.words.phrases.sayings import Sayings

_NEW_SEEDS = 1_000_000
_BOUND_NATS = 6.0  # NEW YORK has 6.8, and FARM ANIMALS 5.4.


@dataclass(frozen=True)
class Plan:
    answer: Answer
    caption: str
    title: str
    style: Style
    count: int | None
    level: Level
    own_list: WordList
    own_words: dict[str, list[str]]  # The user's list, by letters: ITS and IT'S are one entry.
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

        answer, own = Answer.parse(request.answer, library.fold), own_list(request, library)
        rows, text = _rows(request, answer, library), tidy(as_text(request.words))
        listed = set(map(letters_in, own.entries))
        saved = [
            typed for row in rows if row.word not in listed and (typed := _as_typed(row.word, text))
        ]
        if not (answer.letters or own.entries or rows):
            if own.left_out:
                raise InputError("words", f"No word is left to scramble. {own.notes[0]}")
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
            own_list=own,
            own_words=_by_letters(own.entries + saved, library),
            rows=rows,
            chosen=tuple(map(letters_in, request.chosen)),
            leave_out=frozenset(_words_in(request.leave_out, library)),
            reshuffled=_words_in(request.reshuffled, library),
            seed=new_seed() if request.seed is None else request.seed,
        )


def new_seed() -> int:
    return secrets.randbelow(_NEW_SEEDS)


def own_list(request: MakeRequest, library: Library) -> WordList:
    """Each item of a list is one entry. A text is read as it was pasted."""
    if isinstance(request.words, str):
        entries, left_out = pasted_list(request.words, library)
    else:
        entries, left_out = list(filter(None, (entry_in(tidy(item)) for item in request.words))), []
    wanted = {letters_of(library.fold(each)) for each in request.put_back}
    unwanted = _words_in(request.leave_out, library)
    entries += [each for each in left_out if letters_of(library.fold(each)) in wanted]
    taken = [each for each in entries if letters_of(library.fold(each)) not in unwanted]
    if (count := len(set(taken))) > limits.OWN_WORDS:
        raise InputError("words", f"That is {count} words; the limit is {limits.OWN_WORDS}.")
    others = (each for each in entries + left_out if each not in taken)
    return WordList(list(dict.fromkeys(taken)), list(dict.fromkeys(others)))


def pasted_list(text: str, library: Library) -> WordList:
    return read_list(text, partial(_is_phrase, library))


def _words_in(typed: str | Parts, library: Library) -> tuple[str, ...]:
    """Each as its letters alone. Words with only spaces between them also count as a phrase."""
    items = [item.split() for item in re.split(r"[\n,;.]", as_text(typed))]
    words = [*chain(*items), *("".join(item) for item in items if item[1:])]
    return tuple(filter(None, (letters_of(library.fold(word)) for word in words)))


def _is_phrase(library: Library, words: list[str]) -> bool:
    """A saying, or words that go together far more often than by chance, as NEW YORK does."""
    phrases = library.get(Phrases)
    together = phrases.sentences([tuple(words)]).runs[0] - sum(map(phrases.word, words))
    is_bound = all(map(phrases.knows, words)) and together > _BOUND_NATS * (len(words) - 1)
    return " ".join(words) in library.get(Sayings).texts or bool(is_bound)


def _as_typed(word: str, text: str) -> str:
    """A word of a saved puzzle keeps its spaces and marks, however its list is read today."""
    typed = re.search(r"(?i)\b" + "[ '-]?".join(word) + r"\b", text)
    return typed[0] if typed else ""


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
