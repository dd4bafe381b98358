"""A result as a spreadsheet's cells, with a row for each line, word or tile."""

from collections.abc import Iterator
from typing import NamedTuple

from jumblesolver.scrabble.scorer import Comparison, ScoredLine, ScrabbleResult, Word
from jumblesolver.tables.spreadsheet import Cells

ROWS = "line", "word", "tile"

_SPARE_COLUMNS = 20


class Sheet(NamedTuple):
    header: list[str]
    rows: Cells


def sheet(result: ScrabbleResult, rows: str) -> Sheet:
    """With no choice of `rows`, a line is one cell whatever it holds, and there are no values."""
    if result.comparison is not None:
        header = ["Language", "Code", "Score", "Missing"]
        if rows:
            header += ["Values", *result.compared] if result.compared[1:] else ["Values"]
        return Sheet(header, (_compared(row)[: len(header)] for row in result.comparison))
    width = _width(result.lines) if rows else 1
    if rows == "word":
        header, cells = ["Word", "Score", "Tiles", "Values", "Notes", "Line"], _by_word(result)
    elif rows == "tile":
        header, cells = ["Tile", "Points", "Word", "Line"], _by_tile(result)
    elif width == 1:
        header, cells = ["Text", "Score", "Tiles", "Notes"], _by_line(result)
    else:
        header = [f"{name} {n}" for name in ("Text", "Score") for n in range(1, width + 1)]
        header += ["Total", "Tiles", "Notes"]
        cells = (_columns(line, words, width) for line, words in result.by_line())
    if result.rows_name_languages:
        return Sheet([*header, "Language"], cells)
    return Sheet(header, (row[:-1] for row in cells))  # Each row ends with its language.


def _width(lines: list[ScoredLine]) -> int:
    """Every row is padded to it, so a line that is far wider than most ends in one cell."""
    tabs = [line.text.count("\t") for line in lines]
    return min(max(tabs), sum(tabs) // len(tabs) + _SPARE_COLUMNS) + 1


def _values(points: list[int | None]) -> str:
    return " ".join("?" if value is None else str(value) for value in points)


def _compared(row: Comparison) -> list[object]:
    return [
        row.language,
        row.code,
        row.total,
        " ".join(row.missing),
        _values(row.values),
        *row.scores,
    ]


def _details(words: list[Word]) -> list[str]:
    tiles = " / ".join(" ".join(word.tiles) for word in words)
    return [tiles, " ".join(note for word in words for note in word.notes)]


def _columns(line: ScoredLine, words: list[Word], width: int) -> list[object]:
    """Pasted columns stay apart, and each cell has its score."""
    cells = line.text.split("\t", width - 1)
    cells += [""] * (width - len(cells))
    scores = {word.text: word.score for word in words}
    totals = [
        sum(scores.get(w, 0) for w in cell.split()) if cell.strip() else None for cell in cells
    ]
    return [*cells, *totals, line.score, *_details(words), _language(line)]


def _language(line: ScoredLine) -> str:
    return line.language if line.words else ""


def _by_line(result: ScrabbleResult) -> Iterator[list[object]]:
    for line, words in result.by_line():
        yield [line.text, line.score, *_details(words), _language(line)]


def _by_word(result: ScrabbleResult) -> Iterator[list[object]]:
    for number, (line, words) in enumerate(result.by_line(), 1):
        for word in words:
            tiles, notes = _details([word])
            yield [word.text, word.score, tiles, _values(word.points), notes, number, line.language]


def _by_tile(result: ScrabbleResult) -> Iterator[list[object]]:
    for number, (line, words) in enumerate(result.by_line(), 1):
        for word in words:
            for tile, points in zip(word.tiles, word.points, strict=True):
                yield [tile, points, word.text, number, line.language]
