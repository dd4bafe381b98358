"""A pasted column, with one result for each line, and what a letter from each line spells."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Annotated

from jumblesolver.anagrams import sheet
from jumblesolver.anagrams.rows import MOST_READINGS, Query, Reading, Rows, Take, letter_scores
from jumblesolver.anagrams.search import without_punctuation
from jumblesolver.anagrams.spelling import Choices, spelled
from jumblesolver.core import limits
from jumblesolver.core.jobs import checkpoint, queued
from jumblesolver.core.library import Library
from jumblesolver.core.requests import LongText, Parts, about, as_text
from jumblesolver.core.results import Result
from jumblesolver.core.text import capitals, counted, excerpt
from jumblesolver.jumble.puzzle.request import BLANK
from jumblesolver.jumble.puzzle.vocabulary import WORD_LISTS, Vocabulary
from jumblesolver.tables.grids import Row
from jumblesolver.tables.layout import Layout, WithColumn
from jumblesolver.tables.table import Table
from jumblesolver.words.caption.model import CaptionModel

_MOST_SEARCHES = 2_000  # In one request. The others are made when it is sent again.
_NOT_YET = "Not searched yet."


@dataclass(frozen=True)
class ColumnRequest(WithColumn):
    text: Annotated[LongText | Parts, about("One on each line; ? is a letter not known")] = ""
    take: Annotated[Take | None, about("The letter to take from each row")] = None


@dataclass
class ColumnLine:
    scramble: str
    readings: list[str]
    message: str | None = None
    letter: str | None = None
    found: list[Reading] = field(default_factory=list, repr=False)
    choices: list[Choices] = field(default_factory=lambda: [{}], repr=False)  # For each letter.

    def json_fields(self) -> dict[str, object]:
        return {name: vars(self)[name] for name in ("scramble", "readings", "message", "letter")}


@dataclass(repr=False)
class ColumnResult(Result):
    lines: list[ColumnLine]
    spelled: list[str]
    has_lines_left_out: bool  # As a title, a header, a total or a footnote.
    complete: bool  # False if some lines have yet to be searched.
    messages: list[str]

    @property
    def letters(self) -> str:
        return "".join(line.letter or "" for line in self.lines)

    @property
    def is_a_guess(self) -> bool:
        """Whether what they spell has any letter that its row did not give."""
        return without_punctuation(self.spelled[0]).replace(" ", "") != self.letters

    def as_lines(self) -> Iterator[str]:
        yield from ("  ".join(cells).rstrip() for cells in self.cells())
        if self.spelled and self.is_a_guess:
            yield f"The letters are {self.letters}, which may spell: {self.spelled[0]}"
        elif self.spelled:
            yield f"It spells: {self.spelled[0]}"

    def cells(self) -> Iterator[list[str]]:
        """A row for each line: the scramble, its likeliest reading, any letter, and the others."""
        has_letters = bool(self.letters)
        for line in self.lines:
            best, *others = line.readings or [""]
            letter = [line.letter or ""] if has_letters else []
            yield [line.scramble, best, *letter, ", ".join(others), line.message or ""]


def solve_column(request: ColumnRequest, library: Library, seconds: float = inf) -> ColumnResult:
    """After so many `seconds`, rows that need a search for phrases are left for another request."""
    text, layout = as_text(request.text), Layout.of(request)
    solver = _LineSolver(request, library, seconds)
    if request.take == "index":
        table, solve = sheet.indexed_answers_in(text, layout), solver.indexed
    else:
        table, solve = sheet.scrambles_in(text, layout, library.get(Vocabulary)), solver.unscrambled
    lines = [ColumnLine("", []) for _ in range(table.grid.lines)]
    rows, left_out = (table.grid.rows, {}) if request.every_line else (table.rows, table.left_out)
    with queued(len(rows) > limits.SCRAMBLES):
        for row in rows:
            checkpoint()
            lines[row.line - 1] = solve(row, table)
        used = lines[rows[0].line - 1 : rows[-1].line]
        texts = (
            spelled([each for line in used for each in line.choices], library)
            if request.take
            else []
        )
    if request.take == "index":
        for line in used:
            line.letter = line.letter or BLANK
    elif request.take:
        _take_letters(used, texts[0] if texts else BLANK * len(used))
    unread = sum(bool(line.scramble and not line.readings) for line in used)
    for reason, others in left_out.items():
        for row in others:
            lines[row.line - 1] = ColumnLine(row.text, [], f"Left out, as {reason}.")
    messages = [f"{counted(unread, 'line')} gave no answer."] if unread and solver.is_done else []
    messages += library.notes_on(*WORD_LISTS)
    return ColumnResult(lines, texts, bool(left_out), solver.is_done, messages)


def _take_letters(lines: list[ColumnLine], text: str) -> None:
    """Put first in each line the reading which gives its letter of the text."""
    letters = without_punctuation(text).replace(" ", "").lower()
    for line, letter in zip(lines, letters, strict=False):
        found = sorted(line.found, key=lambda each: each.letter != letter)[:MOST_READINGS]
        line.readings = [each.text for each in found]
        line.letter = capitals(found[0].letter) if found else BLANK
        if found and found[0].letter not in (letter, BLANK):
            line.message = f"If this is a word that we do not know, it may give {letter.upper()}."


class _LineSolver:
    def __init__(self, request: ColumnRequest, library: Library, seconds: float) -> None:
        self._take, self._fold = request.take, library.fold
        self._rows = library.get(Rows, library.get(CaptionModel).ready)
        self._deadline, self._searches = time.monotonic() + seconds, 0
        self.is_done = True

    def indexed(self, row: Row, table: Table) -> ColumnLine:
        """Spaces and punctuation are not counted, and -1 is the last letter."""
        answer, index = map(row.cell, table.columns)
        marks = [mark for mark in self._fold(answer) if mark.isalnum() or mark == BLANK]
        if not (table.fits(row) and set(marks) - {BLANK}):
            return ColumnLine(row.text, [], "It has no index." if marks and not index else None)
        places = sheet.numbers_in(index)
        if not all(0 < abs(place) <= len(marks) for place in places):
            return ColumnLine(row.text, [], f"It has {counted(len(marks), 'letter')}.")
        taken = [marks[place - 1 if place > 0 else place] for place in places]
        choices: list[Choices] = [{letter: 0.0} for letter in taken]
        return ColumnLine(row.text, [answer], letter=capitals("".join(taken)), choices=choices)

    def unscrambled(self, row: Row, table: Table) -> ColumnLine:
        typed = (row.cell(table.columns[0]) or row.text).replace("\n", " ")
        scramble, has_circles, sizes = sheet.scramble_in(typed)
        letters = without_punctuation(self._fold(scramble)).replace(" ", "")
        if not letters.replace(BLANK, "").isalpha() or len(letters) > limits.SCRAMBLE_LETTERS:
            return ColumnLine(typed, [], _why_no_scramble(letters))
        length = len(letters) + {"extra": -1, "missing": 1}.get(self._take or "", 0)
        if sizes and (sum(sizes) != length or 0 in sizes):
            return ColumnLine(typed, [], f"Its answer has {length} letters, not {sum(sizes)}.")
        if (found := self._readings(Query(letters, self._take, sizes))) is None:
            self.is_done = False
            return ColumnLine(typed, [], _NOT_YET)
        line = ColumnLine(typed, [each.text for each in found[:MOST_READINGS]], found=found)
        line.choices = [letter_scores(found, letters, self._take)]
        if not found:
            line.message = "No word has these letters."
        elif len(found) > MOST_READINGS:
            line.message = f"The best {MOST_READINGS} of {len(found):,}."
        elif has_circles:
            line.message = "The numbers after it were left out. For circles, use Solve."
        return line

    def _readings(self, query: Query) -> list[Reading] | None:
        """None, if this request has searched enough."""
        if words := self._rows.as_words(query):
            return words
        if query not in self._rows.searched:
            is_late = self._searches and time.monotonic() > self._deadline
            if is_late or self._searches == _MOST_SEARCHES:
                return None
            self._searches += 1
        return self._rows.search(query)


def _why_no_scramble(letters: str) -> str:
    if odd := [c for c in letters if not c.isalpha() and c != BLANK]:
        what = "A tab" if odd[0] == "\t" else excerpt(odd[0])
        return f"{what} is not a letter. A line takes one scramble."
    if letters and not letters.strip(BLANK):
        return "None of its letters is known."
    return f"A line takes one scramble, of 1 to {limits.SCRAMBLE_LETTERS} letters."
