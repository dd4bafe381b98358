"""The fields of a Scrabble request, checked."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.fields import Fields, whole_number
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt, tidy
from jumblesolver.scrabble.rows import TextRow, with_languages
from jumblesolver.scrabble.rubric import Rubric, parse_rubric
from jumblesolver.scrabble.sets import pasted_set, sets_by_name
from jumblesolver.scrabble.tiles import TileSet
from jumblesolver.tables.layout import Layout

SORTS = [sign + name for name in ("language", "score", "missing") for sign in ("", "-")]

_HIGHEST_SCORE = 10**12


@dataclass(frozen=True)
class ScrabbleRequest:
    rows: list[TextRow]
    tile_set: TileSet  # For the rows that name none.
    notes: list[str]  # How the rows and any rubric were read.
    compare: bool
    exactly: int | None
    values: list[int | None]  # The points that each tile has to have; None for any.
    sort: str

    @cached_property
    def text(self) -> str:
        return "\n".join(row.text for row in self.rows)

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
        lines = text.removesuffix("\n").split("\n")
        sets = {} if fields.flag("one_language") else library.get(sets_by_name)
        rows, notes = with_languages(lines, sets)
        return cls(rows, tile_set, [*notes, *rubric.table_notes], compare, exactly, values, sort)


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
    if tile_set := library.get(sets_by_name).get(wanted):
        return tile_set, Rubric()
    raise InputError(
        "language", f"There is no tile set for {excerpt(wanted)}. Use a code or a name: hu, Welsh."
    )
