"""The words of a user's list: a table, a Hunspell dictionary, or a list in a program."""

import re
from typing import NamedTuple

from jumblesolver.core import limits, paths
from jumblesolver.core.errors import AmbiguousError, InputError
from jumblesolver.core.library import Library, WordSource
from jumblesolver.core.text import counted, tidy
from jumblesolver.tables import reader
from jumblesolver.tables.files import about_file, read_file
from jumblesolver.tables.grids import SAMPLE_ROWS, SPACE, WHOLE_LINE, Row
from jumblesolver.tables.layout import AUTOMATIC, Layout, WithTable
from jumblesolver.tables.table import Kind, Table

_COMMENT = re.compile(r"(?m)(?:#(?![,;\t])|//).*")
_HUNSPELL = re.compile(r"(?m)(?:(?<=\w)/[\w!]+(?:,\d+)*(?:\t.*)?|(?:[ \t]+[a-z]{2}:\S+)+)+$")
_SIGN_OF_HUNSPELL = re.compile(r"\A\s*\d+\s*\n|[a-z]/[A-Z\d]|\s[a-z]{2}:\S")  # A count, or a flag.
_LIST_IN_CODE = re.compile(r"""[\[({]\s*+((?:(["'])[^"\n]*?\2\s*+,?\s*+)++)[\])}]""")
_WORD = r"'?[^\W\d_]++(?:['-][^\W\d_]++)*+'?+"
_AROUND = r"""(?:[\s"*•:=\[\]()]|(?<!\w)[-+]?\d[\d.,]*+(?:[eE][-+]\d+)?(?!\w)|- )*+"""
_ENTRY = re.compile(rf"{_AROUND}({_WORD}(?:\.? {_WORD}){{,5}})\.?{_AROUND}")
_DEFINED = re.compile(r"[A-Z]{2,} \W?[a-z]")  # As in a game's dictionary: EMU a large bird.
_NEARLY_ALL = 0.8
_FEW_ROWS = 10
_SHORT_PHRASE = 3  # Words. A longer line may be a word and its definition.
_SETTINGS = {"delimiter": "list_delimiter", "header": "list_header", "columns": "list_column"}


def _entry_in(cell: str) -> str:
    """A word or a phrase, without its number, count or quotes.

    >>> list(map(_entry_in, ["2501974 QI", "'cat'", "3. Mr. Mime (12)", "R2D2"]))
    ['QI', 'cat', 'Mr Mime', '']
    """
    if cell.isalpha():
        return cell
    match = _ENTRY.fullmatch(cell[1:-1] if cell[:1] == cell[-1:] == "'" else cell)
    return match[1].replace(".", "") if match else ""


WORD = Kind(
    "word", r"(stop[- ]?)?words?([- ]?list)?|answers?|guess(es)?|terms?|entr(y|ies)", _entry_in
)


class WordList(NamedTuple):
    entries: list[str]
    notes: list[str]


def read_words(library: Library, source: WordSource, field: str) -> list[str]:
    """The folded words of a list, with each phrase as one word."""
    return [entry.replace(" ", "") for entry in read_entries(library, source, field)]


def read_entries(library: Library, source: WordSource, field: str) -> list[str]:
    """Notes on how a file was read are added to the library's."""
    if isinstance(source, tuple):
        entries = [entry for item in source if (entry := _entry_in(tidy(item).strip()))]
        return list(map(library.fold, entries))
    if source == paths.STOP_WORDS:
        return _COMMENT.sub("", source.read_text("utf-8")).split()
    text = tidy(read_file(source, field, library.encoding))
    layout = WithTable(**{name: getattr(library, own) for name, own in _SETTINGS.items()})
    with about_file(source):
        entries, notes = parse_words(text, Layout.of(layout), field)
    library.notes += [(field, f"{source.name}: {note}") for note in notes]
    return list(map(library.fold, entries))


def parse_words(text: str, layout: Layout = AUTOMATIC, field: str = "dictionary") -> WordList:
    """
    >>> parse_words('My list\\nword,count\\n"cat",12\\n\\ndog,7 # loyal\\nMr. Mime,1').entries
    ['cat', 'dog', 'Mr Mime']
    """
    _check_size(text.count("\n") // 3, field)  # Blank lines do not outnumber words by this much.
    rest: list[str] = []
    if layout == AUTOMATIC and text.replace("\n", "").isalpha():  # Then only its head is in doubt.
        *head, tail = f"{text}\n".split("\n", SAMPLE_ROWS)
        text, rest = "\n".join(head), tail.split()
    bare = _COMMENT.sub("", text)
    if _SIGN_OF_HUNSPELL.search(bare):
        bare = _HUNSPELL.sub("", bare)
    if re.match(r"\s*\w[\w .:\[\]]*=", bare) and (lists := _LIST_IN_CODE.findall(bare)):
        bare = ",".join(" ".join(items.split()) for items, _ in lists)
    entries, notes = [], []
    if ways := reader.ways_to_read(bare, layout, [WORD], may_be_a_list=True):
        table = _settled(ways, field)
        found = [(row, _entries_of(row, table)) for row in table.rows]
        entries = [entry for _, words in found for entry in words]
        wordless = {
            "no word": [each for row, words in found if (each := _unread(row, words, table))]
        }
        notes = table.notes(counted(len(entries) + len(rest), "word"), wordless)
    if not (entries := entries + rest):
        raise InputError(field, "It has no words in it.")
    _check_size(len(entries), field)
    return WordList(entries, notes)


def _settled(ways: list[Table], field: str) -> Table:
    def first_entries(table: Table) -> tuple[str, ...]:
        return tuple(entry for row in table.sample for entry in _entries_of(row, table))

    ways = reader.left_standing(ways, reader.by_start)
    most = max(map(_rows_read, ways))
    ways = reader.left_standing(
        ways,
        lambda table: _rows_read(table) >= _NEARLY_ALL * most,
        reader.by_header,
        _is_run_of_words,
        _by_spaces,
        _leaves_definitions_out,
    )
    try:
        return reader.take_or_ask(ways, first_entries, field, "The list")
    except AmbiguousError as question:
        for choice in question.choices:
            choice.fields = {_SETTINGS[name]: value for name, value in choice.fields.items()}
        raise


def _rows_read(table: Table) -> int:
    if table.roles:
        return sum(map(table.fits, table.sample))
    return sum(2 * len(_entries_of(row, table)) > len(row.filled) for row in table.sample)


def _is_run_of_words(table: Table) -> bool:
    """One row of words is no table, and nor are rows of different lengths."""
    lengths = [len(row.filled) for row in table.sample]
    is_ragged = len(set(lengths)) > 1 and table.grid.delimiter != SPACE
    is_run = len(lengths) == 1 or (is_ragged and _leaves_definitions_out(table))
    return not table.roles and max(lengths) > 1 and is_run


def _by_spaces(table: Table) -> bool:
    """Spaces are part of a phrase, unless they begin definitions or make even columns."""
    lines = [row.text for row in table.sample]
    are_defined = all(map(_DEFINED.match, lines))
    if table.grid.delimiter != SPACE:
        return table.grid.delimiter != WHOLE_LINE or not are_defined
    lengths = {len(row.filled) for row in table.sample}
    if len(lengths) == 1 and not are_defined and (max(lengths) > 2 or lines[_FEW_ROWS:]):
        return True
    is_prose = any(line.islower() and line.count(" ") >= _SHORT_PHRASE for line in lines)
    return (are_defined or is_prose) and table.columns == _word_columns(table)[:1]


def _leaves_definitions_out(table: Table) -> bool:
    """A column of phrases that follows one of words defines them."""
    later = [n for n in _word_columns(table)[1:] if n in table.roles or not table.roles]
    return all(2 * sum(" " in cell for cell in table.cells(n)) < len(table.sample) for n in later)


def _word_columns(table: Table) -> list[int]:
    return [n for n in table.grid.columns if any(map(_entry_in, table.cells(n)))]


def _entries_of(row: Row, table: Table) -> list[str]:
    cells = map(row.cell, table.roles) if table.roles else row.cells
    return [entry for cell in cells if (entry := _entry_in(cell))]


def _unread(row: Row, words: list[str], table: Table) -> Row | None:
    """A row that gave no word, or the cells of a mere list that have letters and gave none."""
    if not words:
        return row
    if table.roles or len(words) == len(row.cells):
        return None
    cells = [cell for cell in row.cells if any(map(str.isalpha, cell)) and not _entry_in(cell)]
    return Row(row.line, cells) if cells else None


def _check_size(words: int, field: str) -> None:
    if words > limits.LIST_WORDS:
        raise InputError(field, f"It has more than the limit of {limits.LIST_WORDS:,} words.")
