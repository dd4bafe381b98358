"""Puzzle files: one JSON object a line, with `words`, `shape`, `caption` and `answer`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import fold
from jumblesolver.jumble.puzzle.pools import combine, draws
from jumblesolver.jumble.puzzle.readings import readings
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.vocabulary import Vocabulary


@dataclass
class Puzzle:
    words: list[dict[str, Any]]
    shape: str
    caption: str
    answer: str
    tuning: bool  # Weights are fitted on the first, third, fifth... puzzles, and no others.

    @property
    def is_pun(self) -> bool:
        return '"' in self.shape

    def is_answer(self, text: str) -> bool:
        return letters_of(fold(text)) == letters_of(fold(self.answer))

    def body(self, **more: object) -> dict[str, Any]:
        words = [{"scramble": word["scramble"], "circles": word["circles"]} for word in self.words]
        return {"words": words, "shape": self.shape, "limit": 10, **more}

    def riddle(self, library: Library) -> Riddle:
        request, vocabulary = (
            JumbleRequest.parse(Fields(self.body()), library),
            library.get(Vocabulary),
        )
        assert request.shape
        parts = (draws(s, readings(s, vocabulary, ()), vocabulary) for s in request.scrambles)
        return Riddle(combine("", parts), request.shape)


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = map(json.loads, path.read_text("utf-8").splitlines())
    return [
        Puzzle(row["words"], row["shape"], row["caption"], row["answer"], tuning=number % 2 == 0)
        for number, row in enumerate(rows)
    ]
