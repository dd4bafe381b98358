"""The rows of a text to score. One of its columns may name each row's language."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from jumblesolver.core.errors import AmbiguousError, Choice, InputError
from jumblesolver.core.library import Library
from jumblesolver.core.text import excerpt
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.scrabble.sets import sets_by_name
from jumblesolver.scrabble.tiles import TileSet
from jumblesolver.tables import reader
from jumblesolver.tables.grids import SAMPLE_ROWS, WHOLE_LINE, Grid, Row, split
from jumblesolver.tables.layout import AUTOMATIC
from jumblesolver.tables.table import Kind, Table, is_number, notes_on

Sets = dict[str, TileSet]

_DELIMITERS = "\t;,|:"
_LANGUAGE_HEADERS = r"lang(uages?)?( .*)?|codes?"
_WORDS = Kind("words", r"words?|text|entry|answers?", lambda cell: not is_number(cell))


class TextRow(NamedTuple):
    text: str  # Without the name of its language.
    tile_set: TileSet | None = None  # The one that it names.


class Rows(NamedTuple):
    rows: list[TextRow]  # One for each line. A line that is left out is blank.
    notes: list[str]
    has_lines_left_out: bool


def read_rows(text: str, request: ScrabbleRequest, library: Library) -> Rows:
    lines = text.removesuffix("\n").split("\n")
    if not request.one_language and (table := _with_languages(text, request, library)):
        rows, sets = [TextRow("")] * table.grid.lines, library.get(sets_by_name)
        for row in table.grid.rows:
            rows[row.line - 1] = _text_row(row, table, sets)
        notes = [f"Each row's language is in {table.label(table.columns[0])}."]
        left_out = _around(table)
    elif not request.one_language and (table := _with_named_words(text)):
        rows = [TextRow("")] * table.grid.lines
        for row in table.grid.rows:
            rows[row.line - 1] = TextRow(row.cell(table.columns[0]))
        notes, left_out = [f"The words are in {table.label(table.columns[0])}."], table.left_out
    else:
        rows, notes, left_out = list(map(TextRow, lines)), [], _header_of_words(lines)
    if request.every_line:
        return Rows(rows, notes, has_lines_left_out=False)
    for row in chain.from_iterable(left_out.values()):
        rows[row.line - 1] = TextRow("")
    return Rows(rows, [*notes, *notes_on(left_out)], any(left_out.values()))


def _with_named_words(text: str) -> Table | None:
    """A table of several columns, one of which is headed Word."""
    grids = (split(text, mark) for mark in _DELIMITERS if mark in text)
    ways = reader.ways_in([grid for grid in grids if grid.is_wide], AUTOMATIC, [_WORDS])
    named = [way for way in ways if way.is_likely_start and reader.by_header(way)]
    return named[0] if len(named) == 1 else None


def _header_of_words(lines: list[str]) -> dict[str, list[Row]]:
    """Any word may be scored, so a header has to stand out from those below it."""
    rows = split("\n".join(lines[:SAMPLE_ROWS]), WHOLE_LINE).rows
    if not (rows[1:] and _WORDS.is_named(head := rows[0].text)):
        return {}
    stands_out = all(row.text.istitle() != head.istitle() for row in rows[1:])
    return {"the header": rows[:1]} if stands_out else {}


def _around(table: Table) -> dict[str, list[Row]]:
    """With no header, a single word above the table is one more to score."""
    return {
        reason: [
            row for row in rows if (table.header and table.header.filled[1:]) or " " in row.text
        ]
        for reason, rows in table.left_out.items()
    }


def _with_languages(text: str, request: ScrabbleRequest, library: Library) -> Table | None:
    """IT, NO and POLISH are words too, so it takes evidence to read them as languages."""
    sets = library.get(sets_by_name)
    ways = reader.left_standing(
        list(_ways(text, sets)),
        reader.by_header,
        reader.by_delimiter,
        lambda table: sum(map(table.fits, table.sample)),
    )
    ways = reader.different(ways, lambda table: table.columns[0])
    if request.language_column:
        if chosen := [way for way in ways if way.columns[0] + 1 == request.language_column]:
            return chosen[0]
        raise InputError("language_column", "That column holds something other than languages.")
    if not ways:
        return None
    table, question = ways[0], "Does a column name each row's language?"
    column = table.columns[0]
    if odd := next((row for row in table.rows if _names_no_set(row, column, sets)), None):
        if not reader.by_header(table) and _are_english(table.cells(column), library):
            return None
        question += f" We have none called {excerpt(odd.cell(column))}, on line {odd.line}."
    elif not (ways[1:] or _could_be_words(table, library)):
        return table
    elif table.grid.delimiter == "," and ", " in text and not ways[1:]:  # As in “No, thanks”.
        return None
    choices = [Choice(_preview(way, sets), {"language_column": way.columns[0] + 1}) for way in ways]
    as_words = Choice(f"No: “{table.sample[0].text}” is all words", {"one_language": True})
    raise AmbiguousError("text", question, [*choices, as_words])


def _ways(text: str, sets: Sets) -> Iterator[Table]:
    """Rows of one cell name no language, and may stand anywhere among those that do."""
    language = Kind("language", _LANGUAGE_HEADERS, lambda cell: not cell or cell.lower() in sets)
    for grid in (split(text, mark) for mark in _DELIMITERS if mark in text):
        wide = [row for row in grid.rows if row.filled[1:] or row.cells[2:] or not row.cells[0]]
        for way in reader.ways_in([Grid(wide, grid.delimiter)], AUTOMATIC, [language, _WORDS]):
            cells = way.cells(way.columns[0])
            if way.is_likely_start and 2 * sum(c.lower() in sets for c in cells) >= len(cells) > 0:
                yield Table(grid, way.roles, grid.rows.index(way.sample[0]), True)


def _names_no_set(row: Row, column: int, sets: Sets) -> bool:
    return bool(row.filled[1:] and row.cell(column)) and row.cell(column).lower() not in sets


def _text_row(row: Row, table: Table, sets: Sets) -> TextRow:
    language, words = table.columns
    tile_set = sets.get(row.cell(language).lower()) if row.cells[1:] else None
    if not tile_set:
        return TextRow("\t".join(row.filled))
    if _WORDS.is_named(table.head(words)):
        return TextRow(row.cell(words), tile_set)
    cells = (cell for n, cell in enumerate(row.cells) if n != language and not is_number(cell))
    return TextRow("\t".join(cells).strip(), tile_set)


def _could_be_words(table: Table, library: Library) -> bool:
    if reader.by_header(table) or table.grid.delimiter == ":":
        return False
    return _are_english([row.text for row in table.sample], library)


def _are_english(cells: list[str], library: Library) -> bool:
    from jumblesolver.words.lexicon.standing import Familiarity, Standings

    familiarity = library.get(Standings).familiarity
    words = " ".join(cells).lower().split()
    return all(familiarity(word) <= Familiarity.EVERYDAY for word in words)


def _preview(table: Table, sets: Sets) -> str:
    rows = (_text_row(row, table, sets) for row in table.sample)
    return "Yes: " + ", ".join([f"{text} in {own.language}" for text, own in rows if own][:3])
