"""Puzzle files: one JSON object a line, with `shape`, `caption` and `answer`.

A Jumble has its `words`. A joke has its `letters`, and the word `meant`.
"""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import Any

from jumblesolver.core.library import Library
from jumblesolver.core.requests import checked
from jumblesolver.core.text import fold
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import combine, pools_of
from jumblesolver.jumble.puzzle.readings import readings
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.words.phrases.idioms import stem

Scrambles = list[dict[str, Any]]

_MOST_FREE_LETTERS = 12
_SHORT_WORD = 5


@dataclass
class Puzzle:
    words: Scrambles
    shape: str
    caption: str
    answer: str
    letters: str = ""
    meant: str = ""

    def part(self, parts: int) -> int:
        """Which of so many parts it falls in. Puzzles with the same pun fall in the same one."""
        quoted = "".join(self.answer.split('"')[1::2])
        return zlib.crc32(letters_of(fold(quoted or self.answer)).encode()) % parts

    @property
    def is_set_aside(self) -> bool:
        """A third of the jokes guide no change, and their misses are never listed."""
        return bool(self.meant) and self.part(3) == 0

    @property
    def is_pun(self) -> bool:
        return '"' in self.answer

    @property
    def says_what_is_meant(self) -> bool:
        """For a few jokes, `meant` is the pun itself."""
        return bool(self.meant) and not self.is_meant(re.findall(r"[a-z']+", fold(self.answer)))

    def is_meant(self, heard: Sequence[str]) -> bool:
        """Whether some words have the one meant, of which the file gives the dictionary form."""
        meant, joined = self.meant.lower().replace("-", " ").split(), letters_of("".join(heard))
        is_long = len("".join(meant)) > _SHORT_WORD
        has_stems = set(map(stem, meant)) <= set(map(stem, heard))
        return bool(meant) and (has_stems or (is_long and "".join(meant)[:-1] in joined))

    def is_answer(self, text: str) -> bool:
        return letters_of(fold(text)) == letters_of(fold(self.answer))

    def body(self, **more: object) -> dict[str, Any]:
        words = [{"scramble": word["scramble"], "circles": word["circles"]} for word in self.words]
        return {"words": words, "letters": self.letters, "shape": self.shape, "limit": 10, **more}

    def final(self, library: Library) -> FinalPuzzle:
        request = Jumble.of(checked(JumbleRequest, self.body()), library)
        vocabulary = library.get(Vocabulary)
        assert request.shape
        parts = (pools_of(s, readings(s, vocabulary, ()), vocabulary) for s in request.scrambles)
        return FinalPuzzle(combine(request.letters, parts), request.shape, puns_anywhere=True)


def _sizes(puzzle: Puzzle, hyphen: str) -> Puzzle:
    template = Shape.parse(puzzle.shape.lower()).template.replace("-", hyphen)
    bare = re.sub(r"[^\w ]", "", template)
    return replace(puzzle, shape=re.sub("_+", lambda boxes: str(len(boxes[0])), bare))


def _free(puzzle: Puzzle) -> Puzzle | None:
    is_plain = re.fullmatch(r"[\d ]+", puzzle.shape)
    is_short = len(letters_of(puzzle.answer)) <= _MOST_FREE_LETTERS
    return replace(puzzle, shape="*") if is_plain and is_short else None


def _blank(puzzle: Puzzle) -> Puzzle | None:
    if not puzzle.words:
        return None
    return replace(puzzle, words=[*puzzle.words[:-1], puzzle.words[-1] | {"scramble": ""}])


# The ways in which a player may give one puzzle.
VIEWS: dict[str, Callable[[Puzzle], Puzzle | None]] = {
    "printed": lambda puzzle: puzzle,
    "sizes": lambda puzzle: _sizes(puzzle, hyphen=" "),  # PURR-FECT STORM is 4 4 5.
    "joined": lambda puzzle: _sizes(puzzle, hyphen=""),  # It is 8 5.
    "free": _free,
    "blank": _blank,
}


def mistype_a_letter(words: Scrambles, chance: Random) -> None:
    word = chance.choice(words)
    old = chance.choice(word["scramble"])
    new = chance.choice(ascii_uppercase.replace(old, ""))
    word["scramble"] = word["scramble"].replace(old, new, 1)


def drop_a_letter(words: Scrambles, chance: Random) -> None:
    word = chance.choice(words)
    word["scramble"] = word["scramble"].replace(chance.choice(word["scramble"]), "", 1)


def double_a_letter(words: Scrambles, chance: Random) -> None:
    word = chance.choice(words)
    old = chance.choice(word["scramble"])
    word["scramble"] = word["scramble"].replace(old, old * 2, 1)


def misplace_a_circle(words: Scrambles, chance: Random) -> None:
    moves = [
        (word, old, new)
        for word in words
        for old in word["circles"]
        for new in (old - 1, old + 1)
        if 1 <= new <= len(word["scramble"]) and new not in word["circles"]
    ]
    word, old, new = chance.choice(moves)
    word["circles"] = [new if place == old else place for place in word["circles"]]


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = map(json.loads, path.read_text("utf-8").splitlines())
    names = [field.name for field in fields(Puzzle)]
    return [Puzzle(**{"words": [], **{k: row[k] for k in names if k in row}}) for row in rows]
