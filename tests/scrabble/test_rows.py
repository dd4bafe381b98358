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
    assert "taken as each row's language" in result["messages"][0]
    assert result["messages"][1].startswith("Spanish rows: With another edition")


@pytest.mark.parametrize(
    ("text", "total"),
    [("it\nno\nes", 6), ("it\t\nno\t", 4), ("no way", 11), ("No, way", 11), ("ox\tit", 11)],
)
def test_an_ordinary_list_names_no_language(api, text, total):
    result = api("scrabble", text=text)
    assert (result["total"], result["rows_name_languages"], result["messages"]) == (
        total,
        False,
        [],
    )


def test_one_first_cell_that_is_no_language_makes_them_all_words(api):
    result = api("scrabble", text="it\tis\nox\tcart")
    assert scored(result) == [("it\tis", "en", 4), ("ox\tcart", "en", 15)]
    assert "“ox” on line 2 is none" in result["messages"][0]


def test_a_column_of_words_that_are_all_codes_is_noted_and_can_be_overruled(api, client):
    assert "one language" in api("scrabble", text="no\tway")["messages"][0]
    assert scored(api("scrabble", text="no\tway", one_language=True)) == [("no\tway", "en", 11)]
    assert "11 points" in client.get("/scrabble?text=no%09way&one_language=1").text


@pytest.mark.parametrize("header", ["Language", "lang", "Languages", "Language code"])
def test_a_csv_file_may_have_quotes_and_a_header(api, header):
    result = api("scrabble", text=f'"{header}","Word"\n"pl","żółw"\n"","ox"')
    assert scored(result) == [("", "en", None), ("żółw", "pl", 14), ("ox", "en", 9)]
    assert "Line 1 is the header" in result["messages"][1]


def test_languages_in_the_second_column_get_advice(api):
    assert "put it first" in api("scrabble", text="żółw\tpl\nchurro\tes")["messages"][0]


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
