"""The time and memory that each reader takes for a large input, and for one ten times as large.

python benchmarks/readers.py
"""

import tracemalloc
from collections.abc import Callable
from itertools import cycle, islice

from measure import Stopwatch

from jumblesolver.anagrams.sheet import scrambles_in
from jumblesolver.ciphers.table import Use, parse_table
from jumblesolver.core.library import Library
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.maker.plan import pasted_list
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.scrabble.rows import read_rows
from jumblesolver.scrabble.rubric import parse_rubric
from jumblesolver.scrabble.scorer import solve
from jumblesolver.scrabble.sheet import sheet
from jumblesolver.tables.layout import Layout
from jumblesolver.tables.spreadsheet import to_csv_file
from jumblesolver.words.lexicon.grades import shipped_words
from jumblesolver.words.lexicon.wordfile import parse_words

library = Library()
WORDS = sorted(word for word in shipped_words() if word.isalpha() and 4 < len(word) < 9)


def lines(count: int, pattern: str) -> str:
    words = islice(cycle(WORDS), count)
    return "\n".join(pattern.format(n=n, word=word) for n, word in enumerate(words, 1))


def with_one_wide_row(text: str) -> str:
    wide = "\t".join(WORDS[: text.count("\n") // 5])
    return to_csv_file(sheet(solve(ScrabbleRequest(f"{wide}\n{text}"), library), "line").rows)


# For each: the smaller number of rows, the text with some number of rows, and the reader.
READERS: dict[str, tuple[int, Callable[[int], str], Callable[[str], object]]] = {
    "word list, with counts": (14_500, lambda n: lines(n, "{n}7 {word}"), parse_words),
    "word list, with definitions": (14_500, lambda n: lines(n, "{word}\ta thing"), parse_words),
    "token table": (
        10_000,
        lambda n: lines(n, "{word}{n},A"),
        lambda text: parse_table(text, use=Use(text.partition(",")[0])),
    ),
    "rubric": (
        500,
        lambda n: "\n".join(f"{chr(0x4E00 + k)},{k % 9}" for k in range(n)),
        parse_rubric,
    ),
    "rows with languages": (
        10_000,
        lambda n: lines(n, "{word}\tfr"),
        lambda text: read_rows(text, ScrabbleRequest(), library),
    ),
    "Scrabble CSV, one wide row": (1_000, lambda n: lines(n, "{word}"), with_one_wide_row),
    "column of scrambles": (
        1_000,
        lambda n: lines(n, "{n}\t{word}"),
        lambda text: scrambles_in(text, Layout(), library.get(Vocabulary)),
    ),
    "spelling list": (
        20,
        lambda n: lines(n, "{word}: a thing"),
        lambda text: pasted_list(text, library),
    ),
}


def measured(read: Callable[[str], object], text: str) -> str:
    with (clock := Stopwatch()):
        read(text)
    tracemalloc.start()
    read(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{clock.times[0]:.3f} s, {peak / 10**6:.1f} MB"


if __name__ == "__main__":
    for name, (rows, text_of, read) in READERS.items():
        read(text_of(rows))  # This loads whatever it needs.
        sizes = (f"{count:,}: {measured(read, text_of(count))}" for count in (rows, 10 * rows))
        print(name, *sizes, sep=" | ")
