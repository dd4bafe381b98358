import pytest

from jumblesolver.core import limits


def test_each_line_keeps_its_row(api):
    lines = api("jumble/column", text='DFLIED\n\n"Ceimrace"\nzz?qq\nqqq\nc4t')["lines"]
    assert [line["readings"][:1] for line in lines] == [["fiddle"], [], ["ice cream"], [], [], []]
    assert [bool(line["message"]) for line in lines] == [False, False, False, True, True, True]


def test_the_limit(api):
    assert len(api("jumble/column", text="tca\n" * limits.COLUMN_SCRAMBLES)["lines"]) == 10_000
    assert "10,001 scrambles" in api.refusal("jumble/column", text="tca\n" * 10_001)[1]


def test_the_page_gives_cells_to_copy_back(client):
    assert 'data-copy="TFEHT\ttheft\t\t\n\n' in client.get("/jumble/column?text=TFEHT%0A%0Aa").text


def test_a_cell_with_a_line_break_keeps_the_rows_below_in_place(api):
    lines = api("jumble/column", text='"DFL\nIED"\nTFEHT')["lines"]
    assert [line["readings"] for line in lines] == [["fiddle"], ["theft"]]


def test_a_numbered_line_and_one_with_circles_are_read_and_other_marks_are_named(api):
    lines = api("jumble/column", text="1. RAMOJ\nNAGLD 245\nRAM+OJ")["lines"]
    assert [line["readings"][:1] for line in lines] == [["major"], ["gland"], []]
    assert [line["message"] and line["message"][:19] for line in lines] == [
        None,
        "The numbers after i",
        "“+” is not a letter",
    ]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("Scrambles\nDFLIED\nTFEHT", [None, "fiddle", "theft"]),
        ("1\tDFLIED\n2\tTFEHT", ["fiddle", "theft"]),
        ("DFLIED\t5,6\nTFEHT\t1", ["fiddle", "theft"]),
        ("DFLIED:5,6\nTFEHT:1,3", ["fiddle", "theft"]),
        ("DFLIED\n\n\n", ["fiddle", None, None]),
        ("LISTEN\nTFEHT", ["silent", "theft"]),
    ],
)
def test_a_column_as_it_is_pasted_from_a_sheet(api, text, readings):
    lines = api("jumble/column", text=text)["lines"]
    assert [next(iter(line["readings"]), None) for line in lines] == readings


def test_a_header_can_be_put_back(api):
    lines = api("jumble/column", text="Letters\nTFEHT", every_line=True)["lines"]
    assert "settler" in lines[0]["readings"]


@pytest.mark.parametrize(
    "text",
    [
        "DFLIED,TFEHT",
        "D\tF\tL\tI\tE\tD\nT\tF\tE\tH\tT",
        "1\tDFLIED\n2,TFEHT",
        "1\tDFLIED\nTFEHT\t4,6",
    ],
)
def test_other_ways_in_which_a_sheet_holds_scrambles(api, text):
    lines = api("jumble/column", text=text)["lines"]
    assert [line["readings"][0] for line in lines] == ["fiddle", "theft"]


def test_two_columns_of_scrambles_are_asked_about_even_if_one_has_a_gap(api):
    assert len(api.choices("jumble/column", text="tac\tgod\nneh\t\nxof\tlwo")) == 2


def taken(reply):
    return [(line["readings"] or [None])[0] for line in reply["lines"]], reply["spelled"][0]


def test_what_the_column_spells_settles_an_extra_letter(api):
    rest = ["GIRAFFEO", "PENGUINO", "WALRUSN"]
    for last, first, text in ("WALRUSN", "donkey", "MOON"), ("WALRUSR", "monkey", "DOOR"):
        reply = api("jumble/column", text=["DEKMNOY", *rest[:2], last], take="extra")
        assert taken(reply) == ([first, "giraffe", "penguin", "walrus"], text)
        assert "".join(line["letter"] for line in reply["lines"]) == text


def test_a_missing_letter(api):
    reply = api("jumble/column", text="IRAFFE\nCROCDILE\n\nELEPHAN", take="missing")
    assert [line["letter"] for line in reply["lines"]] == ["G", "O", "?", "T"]
    assert reply["spelled"][0] in ("GOAT", "GOUT")


@pytest.mark.parametrize(
    "text",
    [
        "BARACK OBAMA\t5\nO'HARE\t3\nSPIDER-MAN\t-4\nDOG\t1",
        "Answer,Index\nBARACK OBAMA,5\nO'HARE,3\nSPIDER-MAN,6\nDOG,1",
        "Answer,Index\nBARACK OBAMA,5.0\nO'HARE,3.0\nSPIDER-MAN,6.0\nDOG,1.0",
        "5\tBARACK OBAMA\n3\tO'HARE\n6\tSPIDER-MAN\n1\tDOG",
        "1\tBARACK OBAMA\t5\n2\tO'HARE\t3\n3\tSPIDER-MAN\t6\n4\tDOG\t1",
        "BARACK OBAMA 5\nO'HARE (3)\nSPIDER-MAN 6\nDOG: 1",
    ],
)
def test_indexing(api, text):
    reply = api("jumble/column", text=text, take="index")
    assert "".join(line["letter"] or "" for line in reply["lines"]) == reply["spelled"][0] == "CARD"


def test_a_row_that_is_unsolved_or_too_short_is_an_unknown_letter(api):
    text = "PUMA\t1\n\t4\nZEBRA\t1\nZEBU\t1\nELK\t9\nEMU\t1"
    reply = api("jumble/column", text=text, take="index")
    assert ([line["letter"] for line in reply["lines"]], reply["spelled"][0]) == (
        [*"P?ZZ?E"],
        "PUZZLE",
    )
    assert reply["lines"][4]["message"] == "It has 3 letters."


def test_letters_that_are_no_english_stand_as_they_are(api):
    text = "\n".join(f"{letter}AA\t1" for letter in "QXZJKV")
    assert api("jumble/column", text=text, take="index")["spelled"][0] == "QXZJKV"


def test_a_long_column_shows_its_rows_as_they_come(client, monkeypatch):
    monkeypatch.setattr("jumblesolver.web.anagrams._SECONDS_EACH", 0)
    form = {"text": "ADEEHHRRTW\nAACEILNOPRS"}
    pages = [
        client.get("/jumble/column", query_string=form, headers={"X-Quick": "1"}) for _ in range(2)
    ]
    assert ["data-again" in page.text for page in pages] == [True, False]


def test_a_row_whose_word_we_lack_does_not_spoil_what_the_column_spells(api):
    rows = "NOWFLAKE OTEBOOK CTOPUS ADEELLM LAMINGO ABYRINTH LLIGATOR ANGAROO LEPHANT"
    reply = api("jumble/column", text=rows.replace(" ", "\n"), take="missing")
    assert reply["spelled"][0] == "SNOWFLAKE"
    assert ["may give W" in (line["message"] or "") for line in reply["lines"]].index(True) == 3


def test_a_digit_that_is_indexed_stays_a_digit(api):
    assert api("jumble/column", text="R2D2 2\nDOG 2\nCAT 3", take="index")["spelled"] == ["2OT"]


def test_the_search_and_a_column_both_pass_over_punctuation(api):
    first = api("jumble/words", letters="Dr. O'Mitory")["answers"][0]["text"]
    assert [first.lower()] == api("jumble/column", text="Dr. O'Mitory")["lines"][0]["readings"]


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("PEAR\t2 4\nLEMON\t1,3\nAPPLE\t2", ["ER", "LM", "P"]),
        ("3 APPLE\n1 LEMON\nBANANA 2\nMANGO 3", ["P", "L", "A", "N"]),
        ("FIG 1\nAPOLLO 13 2\nPEAR 2 4", ["F", "P", "ER"]),
    ],
)
def test_indices_may_be_several_or_come_first(api, text, letters):
    lines = api("jumble/column", text=text, take="index")["lines"]
    assert [line["letter"] for line in lines] == letters


@pytest.mark.parametrize("between", [",", " ", ", ", "-"])
def test_sizes_in_brackets_shape_the_answer(api, between):
    text = f"1. DLROWYENSID (6{between}5)\n2. RWSATARS (4{between}4)\n3. NOTSOB (6)"
    firsts = [line["readings"][0] for line in api("jumble/column", text=text)["lines"]]
    assert firsts == ["disney world", "star wars", "boston"]


def test_letters_that_were_guessed_are_not_passed_off_as_taken(client):
    def page(text):
        return client.get("/jumble/column", query_string={"text": text, "take": "index"}).text

    assert "MO?ON" in page("MAP 1\nOAK 1\n\nOWL 1\nNET 1")
    assert "may spell" not in page("MAP 1\nOAK 1\nOWL 1\nNET 1")


def test_a_question_shows_its_choices_even_if_no_row_fits(api):
    assert all(label for label, _ in api.choices("jumble/column", text="AB!,CD!\nEF!,GH!"))
