"""For every reader: a table dressed as people do it gives the clean result, or a fair question."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pytest

from jumblesolver.core.errors import AmbiguousError
from jumblesolver.tables.layout import Layout, WithTable
from jumblesolver.words.lexicon.wordfile import parse_words

SEEDS = range(150)
WORDS = "badger otter walrus lemur falcon rabbit salmon beetle turtle pigeon donkey spider".split()  # noqa: SIM905
TITLES = "Zoo animals", "Round 2", "Sheet for Friday", "Week 3: Animals", "MY TABLE"
FOOTNOTES = "* checked by Sam", "Source: the zoo", "Note: more to come", "Ask me if any is wrong."


class Clean(NamedTuple):
    rows: list[list[str]]
    headers: list[str]  # Each with commas between its cells.
    result: object
    read: Callable  # Gives a result for a text and the fields of a choice.


def dressed(clean, random):
    def sometimes():
        return random.random() < 0.35

    rows, header = clean.rows, random.choice(clean.headers).split(",")
    numbers = [n for n, cell in enumerate(rows[0]) if cell.isdigit()]
    total = [
        str(sum(int(row[n]) for row in rows)) if n in numbers else "Total"
        for n in range(len(header))
    ]
    below = [total] if numbers and sometimes() else []
    if sometimes():
        mark = random.choice(["", "."])
        rows = [[f"{n}{mark}", *row] for n, row in enumerate(rows, 1)]
        header, below = [random.choice(["#", "No.", ""]), *header], [["", *row] for row in below]
    rows = [*([header] if sometimes() else []), *rows, *below]
    width, delimiter = len(header), random.choice(["\t", ",", ";", ", ", " | "])
    quote = '"' if delimiter in "\t,;" and sometimes() else ""
    lines = [delimiter.join(f"{quote}{cell}{quote}" for cell in row) for row in rows]
    padding = delimiter * (width - 1) if sometimes() else ""  # As a spreadsheet saves short rows.
    if sometimes():
        lines.insert(random.randrange(len(lines)), padding)
    if sometimes():
        lines = [random.choice(TITLES) + padding, *[padding] * random.randrange(2), *lines]
    if sometimes():
        lines += [*[padding] * random.randrange(2), random.choice(FOOTNOTES) + padding]
    return "\n".join(lines)


def over(api, route, field, result, **body):
    """A reader that is reached by a JSON route. It raises its question."""

    def read(text, **fields):
        reply = api.client.post(f"/api/{route}", json={field: text, **body, **fields}).json
        if "error" in reply:
            assert "choices" in reply["error"], (text, reply)
            raise QuestionError([choice["fields"] for choice in reply["error"]["choices"]])
        return result(reply)

    return read


class QuestionError(Exception):
    pass


def word_list(api, words, random):
    def read(text, list_delimiter="", list_header="", list_column=""):
        layout = WithTable(delimiter=list_delimiter, header=list_header, columns=list_column)
        try:
            return parse_words(text, Layout.of(layout)).entries
        except AmbiguousError as question:
            raise QuestionError([choice.fields for choice in question.choices]) from None

    if random.random() < 0.5:
        return Clean([[word] for word in words], ["Word", "WORDS"], words, read)
    rows = [[word, str(random.randrange(20, 900))] for word in words]
    return Clean(rows, ["word,count", "Animal,Seen"], words, read)


def spelling_list(api, words, random):
    read = over(api, "jumble/make", "words", lambda reply: reply["taken"], count=1, seed=1)
    return Clean([[word] for word in words], ["Word", "Spelling Words"], words, read)


def token_table(api, words, random):
    letters = "HELOWRDATSNI"[: len(words)]
    text = " ".join(words[letters.index(letter)] for letter in "HELLO")
    read = over(api, "tokenize", "table", lambda reply: reply["readings"][0]["output"], text=text)
    rows = [list(pair) for pair in zip(words, letters, strict=True)]
    if random.random() < 0.5:
        return Clean(rows, ["Token,Output", "Animal,Letter"], "HELLO", read)
    return Clean([row[::-1] for row in rows], ["Plain,Cipher", "Letter,Animal"], "HELLO", read)


def rubric(api, words, random):
    points = {tile: random.randint(1, 10) for tile in random.sample("ABCDEFGHIJKLM", len(words))}

    def tiles(reply):
        return {each["tile"]: each["points"] for each in reply["tile_set"]}

    rows = [[tile, str(value)] for tile, value in points.items()]
    read = over(api, "scrabble", "rubric", tiles, text="cab")
    return Clean(rows, ["Tile,Points", "Letter,Value", "Buchstabe,Wert"], points, read)


def rows_with_languages(api, words, random):
    def scored(reply):
        return [[line["language"], line["text"]] for line in reply["lines"] if line["words"]]

    rows = [[random.choice(["pl", "fr", "es", "de"]), word] for word in words]
    read = over(api, "scrabble", "text", scored)
    if random.random() < 0.5:
        return Clean(rows, ["Language,Word", "Code,Word"], rows, read)
    return Clean([row[::-1] for row in rows], ["Word,Language"], rows, read)


def column_of_scrambles(api, words, random):
    def solved(reply):
        return [sorted(line["readings"][0]) for line in reply["lines"] if line["readings"]]

    rows = [["".join(random.sample(word, len(word))).upper()] for word in words]
    read = over(api, "jumble/column", "text", solved)
    return Clean(rows, ["Scrambles", "Anagram", "Letters"], list(map(sorted, words)), read)


READERS = word_list, spelling_list, token_table, rubric, rows_with_languages, column_of_scrambles


def results(clean, text):
    """The one result, or else that of each choice."""
    try:
        return [clean.read(text)]
    except QuestionError as question:
        return [clean.read(text, **fields) for fields in question.args[0]]


def example(reader, api, seed):
    random = Random(seed)
    return reader(api, random.sample(WORDS, random.randint(4, len(WORDS))), random), random


@pytest.mark.parametrize("reader", READERS)
def test_a_dressed_table_gives_the_clean_result_or_a_question_that_leads_to_it(api, reader):
    wrong = []
    for seed in SEEDS:
        clean, random = example(reader, api, seed)
        if clean.result not in (found := results(clean, text := dressed(clean, random))):
            wrong.append((text, found))
    assert wrong == []


@pytest.mark.parametrize("reader", READERS)
def test_a_plain_table_is_never_asked_about(api, reader):
    for seed in SEEDS[:20]:
        clean, _ = example(reader, api, seed)
        assert clean.read("\n".join(map("\t".join, clean.rows))) == clean.result


@pytest.mark.parametrize(
    ("last", "is_kept"), [("Total,9", False), ("Total,8", True), ("sum,2", True), ("fox,9", True)]
)
def test_a_row_is_dropped_as_a_total_only_if_it_is_one(last, is_kept):
    entries = parse_words(f"cat,2\ndog,3\nemu,4\n{last}").entries
    assert entries[3:] == ([last.partition(",")[0]] if is_kept else [])
