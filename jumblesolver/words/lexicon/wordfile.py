"""Finding the words in a word file, among its quotes, comments, titles and counts."""

import re
from typing import NamedTuple

from jumblesolver.core import limits, paths
from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library, WordSource
from jumblesolver.core.text import counted, excerpt, tidy
from jumblesolver.tables.cells import Row
from jumblesolver.tables.files import read_file
from jumblesolver.tables.layout import ALL_COLUMNS, AUTOMATIC, Layout, WithTable
from jumblesolver.tables.reader import Table, read_table

_COMMENT = re.compile(r"(?m)(?:#(?![,;\t])|//).*")
_FIELDS = re.compile(r"(?m)(?:[ \t]+[a-z]{2}:\S+)+$")  # Hunspell's, as in po:noun.
_ENDINGS = re.compile(r"(?m)(?<=\w)/[\w!]+(?:,\d+)*(?:\t.*)?$")  # And as in apple/MS.
_LIST_IN_CODE = re.compile(r"""[\[({]\s*+((?:(["'])[^"\n]*?\2\s*+,?\s*+){2,}+)[\])}]""")
_BREAK = re.compile(r'[\s,;|"=:\[\]()*•]+')
_WORD = re.compile(r"'?[^\W\d_]+(?:['-][^\W\d_]+)*'?")
_NAMES = re.compile(r"(?i)(stop[- ]?)?words?([- ]?list)?|answers?|guess(es)?|terms?|entry|entries")
_HEAD_LINES = 60


class WordList(NamedTuple):
    words: list[str]
    table_notes: list[str]


def read_words(library: Library, path: WordSource, field: str) -> list[str]:
    """The folded words of a list. Notes on how its file was read are added to the library's."""
    if isinstance(path, tuple):
        return [library.fold(word) for entry in path for word in _WORD.findall(tidy(entry))]
    if path == paths.STOP_WORDS:
        return parse_words(path.read_text("utf-8")).words
    text = read_file(path, field, library.encoding)
    given = WithTable(
        delimiter=library.list_delimiter, header=library.list_header, columns=library.list_column
    )
    try:
        words, table_notes = parse_words(tidy(text), Layout.of(given))
    except ValueError as error:
        raise InputError(field, f"{path}: {error}") from None
    library.notes += [(field, f"{path.name}: {note}") for note in table_notes]
    return list(map(library.fold, words))


def parse_words(text: str, layout: Layout = AUTOMATIC) -> WordList:
    """
    >>> parse_words('My list\\nword,count\\n"cat",12\\n\\ndog,7 # loyal\\nemu,1').words
    ['cat', 'dog', 'emu']
    """
    _check_size(text.count("\n") // 3)  # Blank lines may outnumber the words, but not by this much.
    rest: list[str] = []
    if layout == AUTOMATIC and text.replace("\n", "").isalpha():  # Then only its head is in doubt.
        *head, tail = f"{text}\n".split("\n", _HEAD_LINES)
        text, rest = "\n".join(head), tail.split()
    bare, endings = _ENDINGS.subn("", _FIELDS.sub("", _COMMENT.sub("", text)))
    if re.match(r"\s*\w[\w .:\[\]]*=", bare) and (lists := _LIST_IN_CODE.findall(bare)):
        bare = ",".join(" ".join(items.split()) for items, _ in lists)
    table = read_table(bare, layout, _NAMES)
    for number, line in enumerate(text.split("\n") if "#" in text or "//" in text else [], 1):
        if _COMMENT.match(line.lstrip()):
            table.skip(Row(number, [line]), "a comment")
    table.skip_total()
    column = _word_column(table)
    words = [word for row in table.rows for word in _words_of(row, column, table)] + rest
    if len(crowded := table.skipped.get("several words", [])) > len(words):
        sample = excerpt(" ".join(crowded[-1].cells))
        cure = (
            "To take the first of each, give --list-delimiter space --list-column 1; or else all."
        )
        raise ValueError(f"It has several words a line, as in {sample}. {cure}")
    if not words:
        raise ValueError("It has no words in it.")
    _check_size(len(words))
    remarks = ["The endings that follow / are not expanded."] if endings else []
    if column is None and table.rows[1:] and table.delimiter:
        remarks.append("Every word in every column was taken.")
    roles = {} if column is None else {column: "the word"}
    return WordList(words, table.summary(counted(len(words), "word"), roles, remarks))


def _word_column(table: Table) -> int | None:
    """None stands for all of them."""
    if table.layout.columns == ALL_COLUMNS:
        return None
    if named := table.chosen() or table.named(_NAMES):
        return named[0]
    if not table.rows[1:] or not table.delimiter:
        return None
    counts = {n: sum(len(_words_in(row.cell(n))) == 1 for row in table.rows) for n in table.columns}
    best, *others = sorted(counts, key=lambda n: -counts[n])
    is_ragged = len({len(row.filled) for row in table.rows}) > 1
    if is_ragged and sum(counts.values()) == sum(len(row.filled) for row in table.rows):
        return None
    if others and counts[others[0]] >= 0.8 * counts[best] > 0:
        either = " or ".join(map(table.label, sorted([best, others[0]])))
        raise ValueError(f"Are the words in {either}? Give --list-column, with its number or all.")
    return best


def _words_of(row: Row, column: int | None, table: Table) -> list[str]:
    """Words with only spaces between them are a phrase, unless they are the whole file."""
    cells = row.cells if column is None else [row.cell(column)]
    if len(cells) == 1 and cells[0].isalpha():
        return cells
    entries = [_words_in(entry) for cell in cells for entry in re.split("[,;\t|]", cell)]
    if table.rows[1:] and any(entry[1:] for entry in entries):
        table.skip(row, "several words")
        return []
    if not (words := [word for entry in entries for word in entry]):
        table.skip(row, "no word")
    return words


def _words_in(cell: str) -> list[str]:
    parts = (part[1:-1] if part[:1] == part[-1:] == "'" else part for part in _BREAK.split(cell))
    return [part for part in parts if _WORD.fullmatch(part)]


def _check_size(words: int) -> None:
    if words > limits.LIST_WORDS:
        raise ValueError(f"It has more than the limit of {limits.LIST_WORDS:,} words.")
