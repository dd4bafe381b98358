"""Reading a list of words as a teacher pastes it, among its headings, numbers and definitions.

A column headed Word is the list. Otherwise, if some entries are numbered or bulleted, only those
are taken, with any bonus words. Otherwise each line is a run of entries, an entry and its
definition, or a heading. No rule reads every list, so whatever is left out is handed back too, for
the user to put back.
"""

import re
from collections.abc import Callable
from itertools import chain, dropwhile, takewhile
from typing import NamedTuple

from jumblesolver.core.text import excerpt, tidy
from jumblesolver.tables import reader
from jumblesolver.tables.grids import DELIMITERS
from jumblesolver.tables.layout import AUTOMATIC
from jumblesolver.tables.table import Kind

_LONGEST_PHRASE = 4  # Words.
_MOST_NAMED = 10
_COLUMN = Kind("word", r"(spelling |vocabulary )?words?|spellings?|terms?|vocabulary")

_LONG_DASH = re.compile(r"—|–(?=\w+ \w)")
_QUOTED_NUMBER = re.compile(r'(?m)^"(\d+\.?)"')
_NUMBER = r"(?:\(?\d{1,3}[.)\t]|[①-⒛❶-➓•●○▪◦■□☐✓➢])"
_MARKER = re.compile(rf"(?:\**{_NUMBER}|\d{{1,3}}\b[,;:]?|[a-zA-Z][.)] |[-*·] |o\t)\s*(?:- )?")
_LATER_MARKER = re.compile(rf"(?:^|(?<=[\s,;])){_NUMBER}\s*(?=[^\W\d])")
_REMARK = re.compile(r"(?<=\S) ?[(\[][^()\[\]]*[)\]](?: [^,;\t]+$)?|\*|_{2,}")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?]\s+")
_BETWEEN_CELLS = re.compile(r'[\t,;|/="]| {2}| [-&] | or ')
_SUM = re.compile(r"\w+(?: ?\+ ?\w+)+ ?[=→] ?|(?<=\w)[·‧](?=\w)")  # As in sad + ness =, or bas·ket.
_INTRODUCTION = re.compile(r"(?i)\b(words|spellings)(?: this week)? are (?=[\w'-]+,)")
_BONUS = re.compile(r"(?im)\b(bonus|challenge|extra)(( words?| spellings?) *(:|$)| *:)")
_LAST_AND = re.compile(r"(?i),? (?:and|&) (?=[\w'-]+\W*$)")
_SIGNING_OFF = re.compile(
    r"(\w+ [Rr]egards|(Many )?[Tt]hanks,|Best wishes|Yours \w+ly|Thank you,),?"
)
_BLANK_TO_FILL = re.compile(r"(Name|Date|NAME|DATE) *_")
_MORE_WORDS = r"words?|spellings?|challenge|bonus|review|extra"  # A label over more of the list.
_SCHOOL_WORD = re.compile(
    rf"(?i)\b({_MORE_WORDS}|lists?|week(ly)?|lesson|unit|test|quiz|name|date|grade|class|teacher"
    r"|dear|homework|mrs|ms|vowels?|sounds?|pattern|theme|focus|rule)\b"
)


class WordList(NamedTuple):
    entries: list[str]  # As they were typed: "don't", "ice cream".
    left_out: list[str]  # Whatever else could be one: headings, remarks, the words of sentences.

    @property
    def notes(self) -> list[str]:
        named, others = self.left_out[:_MOST_NAMED], self.left_out[_MOST_NAMED:]
        more = f" and {len(others)} more" if others else ""
        return [f"Left out of your list: {', '.join(map(excerpt, named))}{more}."] if named else []


def read_list(text: str, is_phrase: Callable[[list[str]], bool]) -> WordList:
    """`is_phrase` says whether some words, in lower case, are known to go together.

    >>> read_list("Week 3\\n1. because*\\n2. ice cream - cold\\nTest on Friday", all)
    WordList(entries=['because', 'ice cream'], left_out=['Week', 'cold', 'Test on Friday'])
    """
    text = _QUOTED_NUMBER.sub(r"\1", tidy(_LONG_DASH.sub(" - ", text)))
    text = _BONUS.sub(r"\n\g<0>", _INTRODUCTION.sub(r"\1: ", _SUM.sub("", text)))
    lines = _without_footnotes([line.strip() for line in text.split("\n") if entry_in(line)])
    if marked := _marked(lines):
        marked += _bonus_words(lines, is_phrase)
    found = _in_named_column(text) or marked or _Lines(lines, is_phrase).entries()
    entries = list(filter(None, map(entry_in, found)))
    sure = [entry for entry in entries if " " not in entry or is_phrase(entry.lower().split())]
    return WordList(entries, _left_out(text, entries, sure))


def _bonus_words(lines: list[str], is_phrase: Callable[[list[str]], bool]) -> list[str]:
    later = dropwhile(lambda line: not _BONUS.match(line), lines)
    unmarked = [line for line in later if not _MARKER.match(line)]
    return [entry for entry in _Lines(unmarked, is_phrase).entries() if _size(entry) == 1]


def entry_in(text: str) -> str:
    """
    >>> entry_in("① 'Don't', 2 well-known ½.")
    "Don't well-known"
    """
    spaced = "".join(mark if mark.isalpha() or mark in "'-" else " " for mark in text)
    return " ".join(filter(None, (word.strip("'-") for word in spaced.split())))


def _without_footnotes(lines: list[str]) -> list[str]:
    """Unless it is the list's bullet, a star before several words begins a footnote."""
    is_bullet = 2 * sum(line.startswith("*") for line in lines) > len(lines)
    return [line for line in lines if is_bullet or not line.startswith("*") or _size(line) == 1]


def _cells(text: str) -> list[str]:
    text = _REMARK.sub("", _LAST_AND.sub(",", text) if "," in text else text)
    return [cell.strip() for cell in _BETWEEN_CELLS.split(text) if entry_in(cell)]


def _size(text: str) -> int:
    return len(entry_in(text).split())


def _is_gloss(cells: list[str], text: str) -> bool:
    """Two words may be `rapid - fast`. With a comma, or as `hop - hopping`, both are entries."""
    is_pair = len(cells) == 2 and not re.search("[,/&]| or ", text)
    return is_pair and cells[0][:2].lower() != cells[1][:2].lower()


def _in_named_column(text: str) -> list[str]:
    for table in reader.ways_to_read(text, AUTOMATIC, [_COLUMN]):
        is_table = table.grid.delimiter in DELIMITERS and table.grid.is_wide
        if is_table and table.is_likely_start and reader.by_header(table):
            named = [n for n in table.grid.columns if _COLUMN.is_named(table.head(n))]
            return [entry for row in table.rows for n in named for entry in _in_item(row.cell(n))]
    return []


def _marked(lines: list[str]) -> list[str]:
    """A lone number among other lines may be a date, so it takes two."""
    items = []
    for line in lines:
        marker = _MARKER.match(line)
        first, *later = _LATER_MARKER.split(line[marker.end() :] if marker else line)
        if marker and not _is_instruction(first, marker[0]):
            items += [first, *later]
        elif later[1:]:
            items += later
    return [entry for item in items for entry in _in_item(item)] if items[len(lines) > 1 :] else []


def _is_instruction(item: str, marker: str) -> bool:
    """A sentence after a bullet, such as “Read each word aloud”."""
    is_bullet = not any(map(str.isalnum, marker))
    cell = _cells(_SENTENCE_END.split(item)[0].partition(":")[0])[:1]
    return is_bullet and _size("".join(cell)) >= _LONGEST_PHRASE and item[:1].isupper()


def _in_item(item: str) -> list[str]:
    """An entry ends at its first colon, dash, bracket, tab or full stop, or at a sentence."""
    item = _SENTENCE_END.split(item)[0].partition(":")[0]
    cells = _cells(item)
    if all(_size(cell) == 1 for cell in cells) and not _is_gloss(cells, item):
        return cells
    first, *rest = entry_in(cells[0]).split()
    starts_sentence = rest[1:] and first.islower() and rest[0][0].isupper()
    is_sentence = starts_sentence or rest[_LONGEST_PHRASE - 1 :]
    return [first if is_sentence else cells[0]]


class _Lines:
    """A list with no numbers or bullets. What is usual in it shows what a line is."""

    def __init__(self, lines: list[str], is_phrase: Callable[[list[str]], bool]) -> None:
        lines = list(takewhile(lambda line: not _SIGNING_OFF.fullmatch(line), lines))
        self._lines, self._is_phrase = lines, is_phrase
        self._has_colons = 2 * sum(":" in line for line in lines) >= len(lines)
        firsts = (_SENTENCE_END.split(line)[0].partition(":")[0] for line in self._lines)
        plain = [text for text in firsts if _cells(text) and not self._is_heading(text)]
        self._is_glossary = bool(plain[1:]) and all(_is_gloss(_cells(t), t) for t in plain)
        heads = [_cells(text)[0] for text in plain]
        self._cases = {reader.case_of(head) for head in heads if _size(head) == 1}
        sizes = [1 if self._is_known(head) else _size(head) for head in heads]
        self._is_spaced = sum(size for size in sizes if size > 1) > 2 * sizes.count(1)

    def entries(self) -> list[str]:
        first, *rest = list(filter(None, map(self._in_line, self._lines))) or [[]]
        head = first[0] if first[2:] and all(len(row) == 1 for row in rest) else " ".join(first)
        stands_out = head.lower() == "spellings" or (not head.islower() and "lower" in self._cases)
        is_header = rest and stands_out and _SCHOOL_WORD.fullmatch(head)
        return list(chain([] if is_header else first, *rest))

    def _in_line(self, line: str) -> list[str]:
        first, *later = sentences = _SENTENCE_END.split(line)
        is_run = all(_size(sentence) <= 1 for sentence in sentences)
        wanted = first, *(each for each in later if is_run or ":" in each)
        return [entry for sentence in wanted for entry in self._in_sentence(sentence)]

    def _in_sentence(self, sentence: str) -> list[str]:
        """Before a colon stands an entry that is being defined, or a label over some entries."""
        label, colon, rest = sentence.partition(":")
        if not colon:
            return self._in_cells(sentence)
        is_run = bool(_cells(rest)[1:]) and all(map(self._is_entry, _cells(rest)))
        is_label = not label.islower() and (
            is_run or _SCHOOL_WORD.search(label) or not self._has_colons
        )
        if entry_in(rest) and self._is_entry(label) and not is_label:
            return [label]
        is_spaced_run = rest.islower() and _size(rest) > 2 and not self._cases - {"title"}
        if is_spaced_run and not (is_run or _SCHOOL_WORD.search(rest)):
            return rest.split()
        has_more = is_run or re.search(rf"(?i)\b({_MORE_WORDS})\s*$", label)
        return self._in_sentence(rest) if has_more else []

    def _in_cells(self, text: str) -> list[str]:
        cells = _cells(text)
        entries = list(filter(self._is_entry, cells))
        if _BLANK_TO_FILL.search(text) or not cells:
            return []
        if " - " in text and cells[0] in entries and _size(cells[-1]) > 1:
            return cells[:1]
        if cells == entries and not self._is_glossary:
            return cells
        if cells[2:] and "," in text and 2 * len(entries) >= len(cells):
            return [cell for cell in cells if _size(cell) <= _LONGEST_PHRASE]
        if cells[0] in entries:
            return cells[:1]
        is_title = reader.case_of(text) == "title" and _size(text) == 2 and self._lines[1:]
        if self._is_spaced and not (is_title or self._is_heading(text)):
            return [
                each for cell in cells for each in ([cell] if cell in entries else cell.split())
            ]
        return []

    def _is_entry(self, cell: str) -> bool:
        """A phrase has to be known, or else be two words that are written like the others."""
        if _size(cell) <= 1:
            return _size(cell) == 1 and not re.search(r"\d", cell)
        if self._is_heading(cell) or (_SCHOOL_WORD.search(cell) and not self._is_known(cell)):
            return False
        case = reader.case_of(cell)
        if self._is_known(cell):
            return case != "sentence" or "lower" not in self._cases
        return _size(cell) == 2 and not self._is_spaced and case in self._cases - {"title"}

    def _is_known(self, cell: str) -> bool:
        return 1 < _size(cell) <= _LONGEST_PHRASE and self._is_phrase(
            entry_in(cell).lower().split()
        )

    def _is_heading(self, text: str) -> bool:
        """The words of a list may be WEEK and NAME too, but then they are in small letters."""
        if re.search(r"\d|\w -\w", text) or _BLANK_TO_FILL.search(text):
            return True
        if _size(text) < 2 or not (self._lines[1:] or ":" in self._lines[0]):
            return False
        is_prose = text.endswith(("!", "?", ".")) and not _cells(text)[1:]
        return is_prose or bool(_SCHOOL_WORD.search(text) and not text.islower())


def _left_out(text: str, entries: list[str], sure: list[str]) -> list[str]:
    """A short stretch between marks is offered whole, and a sentence word by word.

    So are the words of an entry that is no known phrase, in case they were joined by mistake.
    """
    taken = {word.lower() for entry in entries for word in entry.split()} | {"and", "or"}
    stretches = map(entry_in, re.split(r'[\n\t,;:|/=.!?()\[\]"*\d_]+| - | {2}', text))
    parts = (own.split() if _size(own) >= _LONGEST_PHRASE else [own] for own in stretches)
    others = (part for own in parts for part in own if not set(part.lower().split()) <= taken)
    apart = (word for entry in entries if entry not in sure for word in entry.split())
    return list(dict.fromkeys(part for part in chain(others, apart) if part[2:]))
