"""The rows of a text to score, each of which may name its own language."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from jumblesolver.core.text import excerpt
from jumblesolver.scrabble.tiles import TileSet

# A tab is what a spreadsheet pastes, a colon can be typed, and CSV has no space after its comma.
_FIRST_CELL = re.compile(r"[\t:]|[,;](?! )")
_HEADER = re.compile(r"(?i)lang(uages?)?\b")
_PADDING = ' "\t,;'


class TextRow(NamedTuple):
    text: str  # Without the name of its language.
    tile_set: TileSet | None = None  # The one that it names.


def with_languages(
    lines: list[str], sets: Mapping[str, TileSet]
) -> tuple[list[TextRow], list[str]]:
    """The rows, and a note if any starts with one of the names of `sets`.

    IT, NO and POLISH are words too. So the first cells are languages only if all of them are.
    """
    rows = list(map(TextRow, lines))
    cells = {
        n: _first_and_rest(line) for n, line in enumerate(lines, 1) if _FIRST_CELL.search(line)
    }
    firsts = {n: first for n, (first, rest) in cells.items() if first and rest}
    named = [n for n, first in firsts.items() if first.lower() in sets]
    if not named:
        if len(firsts) > 1 and all(cells[n][1].lower() in sets for n in firsts):
            return rows, ["If the second column holds languages, put it first."]
        return rows, []
    example = f"{excerpt(firsts[named[0]])} on line {named[0]:,}"
    header = min(firsts) if _HEADER.match(firsts[min(firsts)]) else None
    if odd := [n for n, first in firsts.items() if first.lower() not in sets and n != header]:
        note = f"{example} could be a language, but {excerpt(firsts[odd[0]])} on line {odd[0]:,}"
        return rows, [f"{note} is none. So the first column was scored as words."]
    for n, (first, rest) in cells.items():
        if not first or first.lower() in sets:
            rows[n - 1] = TextRow(rest, sets.get(first.lower()))
    note = f"The first column was taken as each row's language, as with {example}."
    notes = [f"{note} If it holds words, choose “one language”."]
    if header:
        rows[header - 1] = TextRow("")
        notes.append(f"Line {header:,} is the header, and was not scored.")
    return rows, notes


def _first_and_rest(line: str) -> tuple[str, str]:
    first, rest = _FIRST_CELL.split(line, 1)
    return first.strip(_PADDING), rest.strip(_PADDING)
