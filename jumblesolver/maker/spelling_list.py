"""Reading a spelling list as teachers paste it: numbered, under a heading, or with stars."""

import re
from itertools import takewhile
from typing import NamedTuple

_LABELLED = re.compile(r"(?m)^(.*):(.*)")
_DEFINITION = re.compile(r"(?m)^([\d.) ]*[^\s:]+): +(\S.*)")
_MARKDOWN_HEADING = re.compile(r"(?m)^ *#+ (.*)")
# A first line needs no colon to be a heading, if it is such as "Week 3" or "Spelling words".
_TITLE = re.compile(r"(?i)\b(spellings?|words)\b|\b(week|list|unit|lesson)\b.*\d")
_MOST_TITLE_WORDS = 6
_NUMBER = re.compile(r"(?m)\d+[.)]|^ *[a-zA-Z][.)] ")
# In brackets; or after a dash, unless that is one word, as in "hop - hopping".
_REMARK = re.compile(r"(?<=[^\W\d])[ *]*[(\[]([^()\[\]\n]*)[)\]]|(?<=\S) - (\S+ +\S.*)")
_AND = re.compile(r"(?i),? (?:and|&) (?=[\w'-]+\W*\Z)")  # Before the last entry.
_BETWEEN_ENTRIES = re.compile(r"[\n\t,;|/•]|\s\s+|\.\s| - ")
_QUOTED = re.compile(r'"([^"\n,;]+),?"')
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


class SpellingList(NamedTuple):
    entries: list[str]  # As they were typed: "don't", "ice cream".
    skipped: list[str]  # Its headings and remarks.


def read_list(text: str, is_one_to_a_line: bool = False) -> SpellingList:
    """
    >>> read_list("Week 3:\\n1. because*\\n2. ice cream\\n3. 'don't'")
    SpellingList(entries=['because', 'ice cream', "don't"], skipped=['Week 3'])
    """
    text = _MARKDOWN_HEADING.sub(r"\1:", _with_definitions_as_remarks(text))
    headings = [label.strip() for label, _ in _LABELLED.findall(text)]
    lines = [line for line in _LABELLED.sub(r"\2", text).split("\n") if line.strip()]
    titles = list(takewhile(_is_title, lines[:-1]))
    text = "\n".join(lines[len(titles) :])
    remarks = [bracketed or dashed for bracketed, dashed in _REMARK.findall(text)]
    text = _REMARK.sub("", text)
    if "," in text:
        text = _AND.sub(",", text)
    skipped = [part.strip() for part in (*titles, *headings, *remarks) if part.strip()]
    return SpellingList(_entries(text, is_one_to_a_line), skipped)


def _with_definitions_as_remarks(text: str) -> str:
    """Where most lines are a word, a colon and more, the word is no heading."""
    lines = [line for line in text.split("\n") if line.strip()]
    definitions = _DEFINITION.findall(text)
    is_glossary = len(definitions) > 1 and 2 * len(definitions) > len(lines)
    return _DEFINITION.sub(r"\1 - \2", text) if is_glossary else text


def _is_title(line: str) -> bool:
    is_entry = bool(_NUMBER.match(line)) or "," in line
    is_short = 1 < len(re.findall(r"\w+", line)) <= _MOST_TITLE_WORDS
    is_named = bool(_TITLE.search(line)) and is_short
    return (is_named or line.strip().lower() == "spellings") and not is_entry


def _entries(text: str, is_one_to_a_line: bool) -> list[str]:
    """Two words are one entry if they are in quotes or numbered, or if most entries stand alone."""
    quoted = [_WORD.findall(entry) for entry in _QUOTED.findall(text)]
    unnumbered, numbers = _NUMBER.subn("\n", _QUOTED.sub(r"\n\1\n", text))
    cells = list(filter(None, map(_WORD.findall, _BETWEEN_ENTRIES.split(unnumbered))))
    alone = sum(len(words) == 1 for words in cells)
    is_one_to_a_cell = is_one_to_a_line or 2 * max(alone, numbers) >= len(cells) > 1
    entries: list[str] = []
    for words in cells:
        is_whole = (is_one_to_a_cell and len(words) == 2) or (words in quoted and len(cells) > 1)
        entries += [" ".join(words)] if is_whole else words
    return entries
