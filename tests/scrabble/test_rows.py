import pytest

from jumblesolver.api import score_scrabble

ROWS = "pl\tżółw\n\nSpanish\tchurro\nquiz"


def scored(result):
    return [(line["text"], line["language"], line["score"]) for line in result["lines"]]


@pytest.mark.parametrize("mark", ["\t", ": ", ",", ";", " \t "])
def test_a_row_is_scored_in_the_language_that_it_names(api, mark):
    result = api("scrabble", text=ROWS.replace("\t", mark), language="fr")
    assert scored(result) == [
        ("żółw", "pl", 14),
        ("", "fr", None),
        ("churro", "es", 15),
        ("quiz", "fr", 20),
    ]
    assert "language is in column 1" in result["messages"][0]
    assert result["messages"][1].startswith("Spanish rows: With another edition")


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("it\nno\nes", 6),
        ("it\t\nno\t", 4),
        ("no way", 11),
        ("No, way", 11),
        ("it\tis\nox\tcart", 19),
    ],
)
def test_an_ordinary_list_names_no_language(api, text, total):
    result = api("scrabble", text=text)
    assert (result["total"], result["rows_name_languages"], result["messages"]) == (
        total,
        False,
        [],
    )


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("no\tway", {"Yes: way in Norwegian": 15, "No: “no way” is all words": 11}),
        ("no,way", {"Yes: way in Norwegian": 15, "No: “no way” is all words": 11}),
        ("ox\tit", {"Yes: ox in Italian": 1, "No: “ox it” is all words": 11}),
        ("pl\tżółw\nPolsh\tox", {"Yes: żółw in Polish": 33, "No: “pl żółw” is all words": 38}),
    ],
)
def test_a_column_that_may_be_words_is_asked_about(api, text, totals):
    assert {label: each["total"] for label, each in api.choices("scrabble", text=text)} == totals


def test_a_misspelt_language_is_named(api):
    assert "“Polsh”, on line 2" in api.refusal("scrabble", text="pl\tżółw\nPolsh\tox")[1]


@pytest.mark.parametrize("header", ["Language", "lang", "Languages", "Language code"])
def test_a_csv_file_may_have_quotes_and_a_header(api, header):
    result = api("scrabble", text=f'"{header}","Word"\n"pl","żółw"\n"","ox"')
    assert scored(result) == [("", "en", None), ("żółw", "pl", 14), ("ox", "en", 9)]
    assert "line 1 (the header)" in result["messages"][1]


@pytest.mark.parametrize(
    "text",
    [
        "żółw\tpl\nchurro\tes",
        "Code,Word\npl,żółw\nes,churro",
        "Round two\n\nWord;Language;Clue\nżółw;Polish;slow\nchurro;Spanish;sweet",
        "1\tpl\tżółw\n2\tes\tchurro",
    ],
)
def test_the_languages_may_be_in_any_column_under_any_heading(api, text):
    assert api("scrabble", text=text)["total"] == 14 + 15


def test_a_header_is_left_out_and_can_be_put_back(api):
    left, kept = (api("scrabble", text="Word\nox\nax", every_line=each) for each in (False, True))
    assert [(r["total"], r["has_lines_left_out"]) for r in (left, kept)] == [
        (18, True),
        (26, False),
    ]


def test_one_wide_row_does_not_widen_all_the_others(client):
    text = "\n".join(["\t".join(["ox"] * 500), *["ax"] * 500])
    header, wide, *_ = client.post("/scrabble", data={"text": text, "do": "csv"}).text.splitlines()
    assert (header.count(",") < 50, wide.count("ox"), ",4500," in wide) == (True, 500, True)


def test_a_comparison_leaves_the_languages_out(api):
    assert api("scrabble", text=ROWS, compare=True)["compared"] == ["żółw", "churro", "quiz"]


@pytest.mark.parametrize("rows", ["line", "word", "tile"])
def test_a_sheet_ends_with_the_language(client, rows):
    sheet = client.get("/scrabble", query_string={"text": ROWS, "rows": rows, "do": "csv"}).text
    last = [line.rpartition(",")[2] for line in sheet.splitlines()]
    assert list(dict.fromkeys(filter(None, last))) == ["Language", "pl", "es", "en"]


def test_the_page_shows_each_rows_set_and_its_values(client):
    page = client.get("/scrabble", query_string={"text": ROWS, "rubric": "Q 2\nU 1"}).text
    assert '"language">Polish (' in page
    assert '"language">Your tiles<' in page
    assert "Ż<sub>5</sub>" in page


def test_python_names_the_language():
    assert "żółw (pl): 14" in str(score_scrabble(["pl\tżółw", "quiz"]))


@pytest.mark.parametrize(
    "text",
    ["word,clue\nquiz,test\njazz,music", 'id\tWord\tclue\n1\tquiz\t"A test"\n2\tjazz\tmusic'],
)
def test_only_the_column_headed_word_is_scored(api, text):
    assert api("scrabble", text=text)["total"] == api("scrabble", text="quiz\njazz")["total"]
