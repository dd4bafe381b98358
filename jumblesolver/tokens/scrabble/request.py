"""A text and its tile set, checked once."""

from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.tokens.scrabble.rubric import parse_rubric
from jumblesolver.tokens.scrabble.sets import pasted_set, tile_sets
from jumblesolver.tokens.scrabble.tiles import TileSet

_HIGHEST_SCORE = 10**12


@dataclass(frozen=True)
class ScrabbleRequest:
    text: str
    tile_set: TileSet
    unread: list[str]  # The lines of a rubric that gave no tiles.
    compare: bool
    exactly: int | None

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        text = fields.text("text", limits.TEXT_CHARACTERS)
        exactly = fields.number("exactly", 0, 0, _HIGHEST_SCORE) if "exactly" in fields else None
        compare = fields.flag("compare") or exactly is not None
        tile_set, unread = read_tile_set(fields, library)
        if not text.strip():
            raise InputError("text", "Type or paste some words to score.")
        if compare and len(text) > limits.COMPARED_CHARACTERS:
            limit = f"the limit for a comparison is {limits.COMPARED_CHARACTERS:,}"
            raise InputError("text", f"The text has {len(text):,} characters; {limit}.")
        return cls(text, tile_set, unread, compare, exactly)


def read_tile_set(fields: Fields, library: Library) -> tuple[TileSet, list[str]]:
    """A rubric if there is one; otherwise a language, by its code or its name."""
    if (text := fields.text("rubric", limits.RUBRIC_CHARACTERS)).strip():
        rubric = parse_rubric(text)
        return pasted_set(rubric.tiles, library), rubric.unread
    wanted = fields.text("language").strip().lower() or "en"
    for tile_set in library.get(tile_sets).values():
        if wanted in (tile_set.code.lower(), tile_set.language.lower()):
            return tile_set, []
    raise InputError(
        "language", f"There is no tile set for {excerpt(wanted)}. Use a code or a name: hu, Welsh."
    )
