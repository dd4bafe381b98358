"""A request to score a text."""

from dataclasses import KW_ONLY, dataclass
from difflib import get_close_matches
from typing import Annotated, Literal

from msgspec import Meta

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import LongText, Parts, Text, about, as_text
from jumblesolver.core.text import excerpt, whole_number
from jumblesolver.scrabble.rubric import Rubric, parse_rubric
from jumblesolver.scrabble.sets import pasted_set, sets_by_name
from jumblesolver.scrabble.tiles import TileSet
from jumblesolver.tables.layout import Layout, WithTable

Column = Annotated[int, Meta(ge=1, le=100)]
Score = Annotated[int, Meta(ge=0, le=10**12)]
Sort = Literal["language", "-language", "score", "-score", "missing", "-missing"]


@dataclass(frozen=True)
class ScrabbleRequest(WithTable):
    text: Annotated[
        LongText | Parts,
        about("One score a line; ? is a blank; a row may name its language, as in pl: żółw"),
    ] = ""
    language: Annotated[Text, about("A tile set's code or language")] = "en"
    _: KW_ONLY
    one_language: Annotated[bool, about("One language: score every column as words")] = False
    language_column: Annotated[
        Column | None, about("The column that names each row's language")
    ] = None
    every_line: Annotated[bool, about("Score every line, even a title or a header")] = False
    rubric: Annotated[
        str,
        about(
            "A Wikipedia rubric, or two columns: tile, points", max_length=limits.RUBRIC_CHARACTERS
        ),
    ] = ""
    compare: Annotated[bool, about("Compare every language")] = False
    exactly: Annotated[Score | None, about("Only the languages in which it has this score")] = None
    values: Annotated[
        Text | int | Parts, about("Only those with these tile values, as in 4 1 2; ? for any")
    ] = ""
    sort: Annotated[Sort | None, about("The order of the comparison; a - reverses it")] = None

    @property
    def is_comparison(self) -> bool:
        return self.compare or self.exactly is not None or bool(self.tile_values)

    @property
    def tile_values(self) -> list[int | None]:
        """The points that each tile has to have; None for any."""
        items = as_text(self.values).replace(",", " ").split()
        if odd := [item for item in items if item != "?" and whole_number(item) is None]:
            message = f"{excerpt(odd[0])} is not a tile's value. Write 4 1 2, or ? for any."
            raise InputError("values", message)
        return list(map(whole_number, items))


def read_tile_set(request: ScrabbleRequest, library: Library) -> tuple[TileSet, Rubric]:
    """A rubric if there is one; otherwise a language, by its code or its name."""
    if request.rubric.strip():
        rubric = parse_rubric(request.rubric, Layout.of(request))
        return pasted_set(rubric.tiles, library), rubric
    wanted = request.language.strip().lower() or "en"
    if tile_set := library.get(sets_by_name).get(wanted):
        return tile_set, Rubric()
    near = get_close_matches(wanted, library.get(sets_by_name), 1)
    cure = (
        f"Did you mean {near[0].title()}?"
        if near and wanted[3:]
        else "Use a code or a name: hu, Welsh."
    )
    raise InputError("language", f"There is no tile set for {excerpt(wanted)}. {cure}")
