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
