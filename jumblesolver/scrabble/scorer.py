"""Scoring a text: cutting each word into tiles, adding their points, and comparing languages."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice, pairwise
from operator import attrgetter

from jumblesolver.core import limits
from jumblesolver.core.errors import InputError
from jumblesolver.core.jobs import checkpoint, queued
from jumblesolver.core.library import Library
from jumblesolver.core.requests import as_text
from jumblesolver.core.results import Result
from jumblesolver.scrabble.request import ScrabbleRequest, read_tile_set
from jumblesolver.scrabble.rows import read_rows
from jumblesolver.scrabble.sets import tile_sets
from jumblesolver.scrabble.tiles import TileSet
from jumblesolver.segmenter.parses import Parses

_MOST_ALTERNATIVES = 7
_PARSES_TRIED = 64
_MOST_VALUES = 40
_LONGEST_SPLIT = 200  # A word of more tiles than this is not given its other parses.


@dataclass
class Alternative:
    tiles: list[str]
    score: int


@dataclass
class Word:
    text: str
    score: int
    tiles: list[str]
    points: list[int | None]  # None for a letter with no tile, which scores as a blank would.
    alternatives: Sequence[Alternative]
    notes: Sequence[str]


@dataclass
class ScoredLine:
    text: str
    score: int | None  # None where there is no word.
    words: int  # How many of the result's words are on this line.
    language: str  # The code of the set that scored it.


@dataclass
class Comparison:
    code: str
    language: str
    edition: str
    total: int
    missing: list[str]
    values: list[int | None]  # Of each tile, if the text is short.
    scores: list[int | None]  # Of each of the result's `compared`; None if it lacks a tile.


@dataclass
class TileValue:
    tile: str
    points: int
    count: int | None  # In the bag.


@dataclass(repr=False)
class ScrabbleResult(Result):
    words: list[Word]
    total: int
    lines: list[ScoredLine]
    language: str
    rows_name_languages: bool
    has_lines_left_out: bool  # As a title, a header, a total or a footnote.
    tile_set: list[TileValue]
    comparison: list[Comparison] | None
    compared: list[str]  # In a comparison: each line, or the words of a single line.
    messages: list[str]

    def by_line(self) -> Iterator[tuple[ScoredLine, list[Word]]]:
        words = iter(self.words)
        return ((line, list(islice(words, line.words))) for line in self.lines)

    def as_lines(self) -> Iterator[str]:
        if self.comparison is not None:
            yield from (f"{row.language} ({row.code}): {row.total}" for row in self.comparison)
            return
        if self.words[1:]:
            yield f"Total: {self.total}"
        for line, words in self.by_line():
            language = f" ({line.language})" if self.rows_name_languages else ""
            yield from (f"{w.text}{language}: {w.score}  {' '.join(w.tiles)}" for w in words)


def solve(request: ScrabbleRequest, library: Library) -> ScrabbleResult:
    chosen, rubric = read_tile_set(request, library)
    if not (typed := as_text(request.text)).strip():
        raise InputError("text", "Type or paste some words to score.")
    rows, messages, left_out = read_rows(typed, request, library)
    whole, is_comparison = "\n".join(row.text for row in rows), request.is_comparison
    sets = {each.code: each for each in (row.tile_set or chosen for row in rows)}
    scorers = {code: cache(partial(score_word, each)) for code, each in sets.items()}
    words, lines = [], []
    for text, named in rows:
        code = (named or chosen).code
        scored = [word for word in map(scorers[code], text.split()) if word.tiles]
        words += scored
        score = sum([word.score for word in scored]) if scored else None
        lines.append(ScoredLine(text, score, len(scored), code))
    has_names = any(row.tile_set for row in rows)
    messages += rubric.table_notes
    for code, tile_set in sets.items():
        notes = [tile_set.note] if tile_set.note else []
        if not is_comparison:
            text = "\n".join(line.text for line in lines if line.language == code)
            notes += _other_editions(tile_set, text, library)
        messages += [f"{tile_set.language} rows: {note}" for note in notes] if has_names else notes
    return ScrabbleResult(
        words=words,
        total=sum(word.score for word in words),
        lines=lines,
        language=chosen.code,
        rows_name_languages=has_names,
        has_lines_left_out=left_out,
        tile_set=[TileValue(name, *tile) for name, tile in chosen.tiles.items()],
        comparison=_compare(whole, chosen, request, library) if is_comparison else None,
        compared=_entries(whole) if is_comparison else [],
        messages=messages,
    )


def score_word(tile_set: TileSet, text: str) -> Word:
    """A word's face value. Tiles of several letters win; punctuation with no tile is ignored."""
    checkpoint()
    spelled = tile_set.spell(text)
    tiles = tile_set.segmenter.greedy(spelled)
    tiles, gaps = (tiles, []) if tiles else _cut_around_gaps(tile_set, spelled)
    points = list(map(tile_set.points.get, tiles))
    notes = _shortages(tile_set, tiles)
    if gaps and (missing := [t for t, p in zip(tiles, points, strict=True) if p is None]):
        notes.insert(0, f"No tile for {', '.join(dict.fromkeys(missing))}.")
    may_split = not tile_set.splittable.isdisjoint(tiles) and len(tiles) <= _LONGEST_SPLIT
    others = _alternatives(tile_set, spelled, gaps) if may_split else ()
    return Word(text, sum(filter(None, points)), tiles, points, others, notes)


def _cut_around_gaps(tile_set: TileSet, spelled: str) -> tuple[list[str], list[range]]:
    """The tiles, with any letters that have none, and the places that no tile covers."""
    tiles, gaps = [], []
    for run, gap in tile_set.segmenter.runs(spelled):
        tiles += run
        if gap:
            gaps.append(gap)
            tiles += filter(_is_letter, spelled[gap.start : gap.stop])
    return tiles, gaps


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM"


def _shortages(tile_set: TileSet, tiles: list[str]) -> list[str]:
    distinct = set(tiles)
    scarce = distinct & tile_set.scarcer_than(len(tiles) - len(distinct) + 1)
    return [
        f"Needs {needed} of {name}, but the bag holds {held}."
        for name in sorted(scarce)
        if (needed := tiles.count(name)) > (held := tile_set.bag[name])
    ]


def _alternatives(tile_set: TileSet, spelled: str, gaps: list[range]) -> list[Alternative]:
    """The other legal parses."""
    found = []
    for tiles in islice(Parses(tile_set.segmenter, spelled, gaps), 1, _PARSES_TRIED):
        if not any(a + b in tile_set.rules.never_split for a, b in pairwise(tiles)):
            shown = [tile for tile in tiles if tile in tile_set.points or _is_letter(tile[0])]
            found.append(Alternative(shown, sum(tile_set.points.get(tile, 0) for tile in tiles)))
    return found[:_MOST_ALTERNATIVES]


@queued()
def _compare(
    text: str, chosen: TileSet, request: ScrabbleRequest, library: Library
) -> list[Comparison]:
    """Unless they are sorted, sets that have every letter come first, the highest score first."""
    if len(text) > limits.COMPARED_CHARACTERS:
        limit = f"the limit for a comparison is {limits.COMPARED_CHARACTERS:,}"
        raise InputError("text", f"The text has {len(text):,} characters; {limit}.")
    sets = library.get(tile_sets) | {chosen.code: chosen}
    rows = [_comparison(tile_set, text) for tile_set in sets.values()]
    rows = [row for row in rows if _is_wanted(row, request)]
    rows.sort(key=lambda row: (bool(row.missing), -row.total, row.language, row.code))
    if request.sort:
        key = attrgetter(request.sort.lstrip("-").replace("score", "total"))
        rows.sort(key=key, reverse=request.sort.startswith("-"))
    return [row if len(row.values) <= _MOST_VALUES else replace(row, values=[]) for row in rows]


def _entries(text: str) -> list[str]:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    return lines if lines[1:] else text.split()


def _comparison(tile_set: TileSet, text: str) -> Comparison:
    entries = [[score_word(tile_set, word) for word in entry.split()] for entry in _entries(text)]
    words = [word for entry in entries for word in entry]
    scores = [
        None if any(None in word.points for word in entry) else sum(word.score for word in entry)
        for entry in entries
    ]
    missing = sorted({tile for word in words for tile in word.tiles} - tile_set.points.keys())
    total, values = sum(word.score for word in words), [p for word in words for p in word.points]
    return Comparison(
        tile_set.code, tile_set.language, tile_set.edition, total, missing, values, scores
    )


def _is_wanted(row: Comparison, request: ScrabbleRequest) -> bool:
    if request.exactly is None and not request.tile_values:
        return True
    wanted = request.tile_values or [None] * len(row.values)
    pairs = zip(wanted, row.values, strict=False)
    has_values = len(wanted) == len(row.values) and all(a in (None, b) for a, b in pairs)
    return not row.missing and has_values and request.exactly in (None, row.total)


def _other_editions(own: TileSet, text: str, library: Library) -> Iterator[str]:
    sample = text[: limits.COMPARED_CHARACTERS]
    others = [
        s for s in library.get(tile_sets).values() if s.language == own.language and s is not own
    ]
    if not others:
        return
    total = _comparison(own, sample).total
    for row in (_comparison(other, sample) for other in others):
        if row.total != total:
            score = row.total if sample == text else "differently"
            edition = f"{row.edition or row.language} ({row.code})"
            yield f"With another edition, {edition}, this scores {score}."
