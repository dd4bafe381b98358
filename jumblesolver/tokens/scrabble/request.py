"""Reading and checking the fields of a Scrabble request."""

from dataclasses import dataclass
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.library import Library
from jumblesolver.core.tables.layout import Layout
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tokens.scrabble.rubric import Rubric, parse_rubric
from jumblesolver.tokens.scrabble.sets import pasted_set, tile_sets
from jumblesolver.tokens.scrabble.tiles import TileSet

SORTS = [sign + name for name in ("language", "score", "missing") for sign in ("", "-")]

_HIGHEST_SCORE = 10**12


@dataclass(frozen=True)
class ScrabbleRequest:
    text: str
    tile_set: TileSet
    table_notes: list[str]  # How a rubric was read.
    compare: bool
    exactly: int | None
    values: list[int | None]  # The points that each tile has to have; None for any.
    sort: str

    @classmethod
    def parse(cls, fields: Fields, library: Library) -> Self:
        text = tidy(fields.lines("text"))
        exactly = fields.number("exactly", 0, 0, _HIGHEST_SCORE) if "exactly" in fields else None
        values, sort = _values(fields), fields.text("sort") and fields.choice("sort", SORTS, "")
        compare = fields.flag("compare") or exactly is not None or bool(values)
        tile_set, rubric = read_tile_set(fields, library)
        if not text.strip():
            raise InputError("text", "Type or paste some words to score.")
        if compare and len(text) > limits.COMPARED_CHARACTERS:
            limit = f"the limit for a comparison is {limits.COMPARED_CHARACTERS:,}"
            raise InputError("text", f"The text has {len(text):,} characters; {limit}.")
        return cls(text, tile_set, rubric.table_notes, compare, exactly, values, sort)


def _values(fields: Fields) -> list[int | None]:
    items = fields.joined("values").replace(",", " ").split()
    if odd := [item for item in items if item != "?" and whole_number(item) is None]:
        raise InputError(
            "values", f"{excerpt(odd[0])} is not a tile's value. Write 4 1 2, or ? for any."
        )
    return list(map(whole_number, items))


def read_tile_set(fields: Fields, library: Library) -> tuple[TileSet, Rubric]:
    """A rubric if there is one; otherwise a language, by its code or its name."""
    if (text := fields.text("rubric", limits.RUBRIC_CHARACTERS)).strip():
        rubric = parse_rubric(text, Layout.parse(fields))
        return pasted_set(rubric.tiles, library), rubric
    wanted = fields.text("language").strip().lower() or "en"
    for tile_set in library.get(tile_sets).values():
        if wanted in (tile_set.code.lower(), tile_set.language.lower()):
            return tile_set, Rubric()
    raise InputError(
        "language", f"There is no tile set for {excerpt(wanted)}. Use a code or a name: hu, Welsh."
    )
