"""Reading and checking the fields of a request to make a Jumble."""

import re
import secrets
from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.jumble.maker.levels import LEVELS, Level
from jumblesolver.jumble.puzzle.shape import Shape, letters_of

LARGEST_SEED = 10**18 - 1

_GIVEN = re.compile(r"[\[(]([^\[\]()]*)[\])]")
_MARKS = " \"'-,.?!:;&"
_NEW_SEEDS = 1_000_000


@dataclass(frozen=True)
class MakeRequest:
    printed: str  # The answer as it was typed, in capitals and without its brackets.
    answer: str  # The same, with its accents folded.
    letters: str  # Those that go in its boxes.
    notation: str  # Its shape, as the solver takes it.
    caption: str
    title: str
    count: int | None
    level: Level
    own_words: tuple[str, ...]
    chosen: tuple[str, ...]  # The word for each scramble, or nothing where one is to be dealt.
    leave_out: frozenset[str]
    reshuffled: tuple[str, ...]  # A word is here once for each time that it was reshuffled.
    seed: int
    checks_rivals: bool

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        def words_in(name: str) -> tuple[str, ...]:
            typed = library.fold(fields.joined(name, limits.URL_CHARACTERS))
            return tuple(re.findall(r"[^\W\d_][^\s,;.()\"]*", typed))

        typed = " ".join(fields.text("answer").split())
        answer, letters, notation = _answer(library.fold(typed))
        own_words = tuple(dict.fromkeys(words_in("words")))
        if len(own_words) > limits.OWN_WORDS:
            raise InputError(
                "words", f"That is {len(own_words)} words; the limit is {limits.OWN_WORDS}."
            )
        count = fields.number("count", 0, 1, limits.SCRAMBLES) if "count" in fields else None
        if count and count > len(letters):
            has = f"the answer has only {counted(len(letters), 'box', 'boxes')}"
            raise InputError("count", f"Each of {count} scrambles needs a circle, but {has}.")
        chosen = fields.texts("chosen", limits.SCRAMBLES, limits.SCRAMBLE_LETTERS)
        return cls(
            printed=capitals("".join(_GIVEN.split(typed))),
            answer=answer,
            letters=letters,
            notation=notation,
            caption=" ".join(fields.text("caption", limits.CAPTION_CHARACTERS).split()),
            title=" ".join(fields.text("title").split()),
            count=count,
            level=LEVELS[fields.choice("level", LEVELS, "daily")],
            own_words=own_words,
            chosen=tuple(letters_of(library.fold(word)) for word in chosen),
            leave_out=frozenset(words_in("leave_out")),
            reshuffled=words_in("reshuffled"),
            seed=fields.number("seed", new_seed(), 0, LARGEST_SEED),
            checks_rivals=not fields.flag("quick"),
        )


def new_seed() -> int:
    return secrets.randbelow(_NEW_SEEDS)


def _answer(typed: str) -> tuple[str, str, str]:
    """The answer as printed, the letters in its boxes, and its shape.

    >>> _answer('"purr-fect" [in the] storm')
    ('"PURR-FECT" IN THE STORM', 'purrfectstorm', '"4-4" IN THE 5')
    """
    parts = _GIVEN.split(typed)  # Every second one is given.
    printed, boxed = "".join(parts), parts[::2]
    if odd := [c for c in printed if not c.isalpha() and c not in _MARKS]:
        cure = "A bracket has no partner." if odd[0] in "[]()" else "Spell it out, or leave it out."
        raise InputError("answer", f"{excerpt(odd[0])} cannot go in the answer. {cure}")
    if not (letters := letters_of("".join(boxed))):
        raise InputError("answer", "Type the answer, with at least one word that is not given.")
    parts[::2] = (re.sub(r"\w+", lambda word: str(len(word[0])), part) for part in boxed)
    notation = "".join(parts)
    try:
        Shape.parse(notation)
    except InputError as error:
        raise InputError("answer", error.message) from None
    return capitals(printed), letters, capitals(notation)
