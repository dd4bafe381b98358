import csv
import errno
import io
import re

import pytest

MARKUP = '"><script>alert(1)</script>'


def rows_of(reply):
    return list(csv.reader(io.StringIO(reply.data.decode("utf-8-sig"))))


def upload(content, name="file", **fields):
    return {name: (io.BytesIO(content), "upload.txt"), **fields}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/", ["word1", "size", "caption", "letters", "leave_out", "check"]),
        ("/wordle", ["guess1", "marks1", "greys", "green1"]),
        ("/ipa", ["guess1", "profile"]),
        ("/scrabble", ["text", "rubric", "language"]),
        ("/tokenize", ["text", "table", "separator"]),
    ],
)
def test_users_text_stays_text(client, path, fields):
    for given in [fields, *([field] for field in fields)]:
        reply = client.get(path, query_string=dict.fromkeys(given, MARKUP))
        assert reply.status_code in (200, 400)
        assert "<script>alert" not in reply.text
    assert "&lt;script&gt;alert" in client.get(path, query_string={fields[0]: MARKUP}).text


def test_a_refusal_keeps_what_was_typed_and_the_words_found(client):
    reply = client.get("/?word1=TFEHT&circles1=1&circles1=2&size=3&caption=Stop+thief")
    assert reply.status_code == 400
    assert "You circled 2 letters, but the answer has 3 boxes." in reply.text
    assert "Stop thief</textarea>" in reply.text
    assert "<li>TH</li>" in reply.text


def test_a_page_of_hints_holds_no_solution_anywhere(client):
    page = client.get(
        "/?hints=1&word1=TFEHT:1,3,4&word2=LEPPA:5&size=4&hint=1&hint1=1"
    ).text.lower()
    assert not any(
        secret in page.partition("<body>")[2] for secret in ("theft", "apple", "feet", "tefe")
    )


def test_a_csv_download_keeps_rows_aligned_and_runs_no_formula(client):
    reply = client.post("/scrabble", data={"text": "=quiz\r\n\r\ncat", "do": "csv"})
    assert [row[:2] for row in rows_of(reply)] == [
        ["Text", "Score"],
        ["'=quiz", "22"],
        [],
        ["cat", "5"],
    ]


def test_a_small_post_becomes_a_link_and_a_large_one_says_that_it_cannot(client):
    small = client.post("/tokenize", data={"text": "89", "alphabet": "a1z26"})
    assert small.location == "/tokenize?text=89&alphabet=a1z26"
    large = client.post("/tokenize", data={"text": "89" * 5_000, "alphabet": "a1z26"})
    assert "the link will not hold it" in large.text


def test_a_table_can_come_from_a_windows_file(client):
    table = "Token;Output\r\né;1\r\n".encode("cp1252")
    reply = client.post(
        "/tokenize", data=upload(table, "table_file", text="éé", do="csv", encoding="windows-1252")
    )
    assert rows_of(reply)[1][:2] == ["éé", "11"]


def test_a_whole_file_keeps_every_line(client):
    data = upload("8 9\r\n\r\nx\r\n1\r\n".encode("utf-16"), alphabet="a1z26")
    with client.post("/tokenize/file", data=data) as reply:
        assert (reply.text, reply.headers["X-Lines"]) == ("HI\n\n\nA\n", "4")
        assert reply.headers["X-Problem"].startswith("Line%203%20cannot")


def test_a_full_disk_is_named(client, monkeypatch):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("jumblesolver.web.ciphers.TemporaryFile", full)
    reply = client.post("/tokenize/file", data=upload(b"8 9", alphabet="a1z26"))
    assert (reply.status_code, "no room left in the temporary folder" in reply.text) == (507, True)


def test_the_download_button_fetches_in_the_background_and_returns_to_the_puzzle(
    api_with, tmp_path
):
    client = api_with("team meat", model=str(tmp_path)).client
    assert "Download the language model" in client.get("/?letters=aemt&size=4").text
    assert client.post("/caption-model", data={"word1": "AEMT"}).location == "/?word1=AEMT"
    while "Downloading the language model" in (page := client.get("/?letters=aemt&size=4").text):
        pass
    assert "nothing to download" in page


@pytest.mark.parametrize(
    ("fields", "rows"),
    [
        ({"text": "hi\tax\nox"}, ["hi,ax,5,9,14,H I / A X,", "ox,,9,,9,O X,"]),
        ({"text": "hi ax", "rows": "word"}, ['hi,5,H I,"=""4 1""",,1', 'ax,9,A X,"=""1 8""",,1']),
        ({"text": "\nhi", "rows": "tile"}, ["H,4,hi,2", "I,1,hi,2"]),
    ],
)
def test_a_row_for_each_line_word_or_tile(client, fields, rows):
    assert client.post("/scrabble", data=fields | {"do": "csv"}).text.splitlines()[1:] == rows


def test_a_comparison_is_downloaded_in_the_order_on_screen(client):
    data = {"text": "quiz", "compare": 1, "sort": "language", "do": "csv"}
    assert rows_of(client.post("/scrabble", data=data))[1][0] == "Afrikaans"


def test_unticking_compare_ends_it_but_a_link_may_still_narrow_one(client):
    unticked = {"text": "quiz", "exactly": 22, "filters": "typed"}
    page = client.post("/scrabble", data=unticked, follow_redirects=True).text
    assert ("22 points" in page, 'id="comparison"' in page) == (True, False)
    assert 'id="comparison"' in client.get("/scrabble?text=quiz&exactly=22").text


def test_copying_takes_every_wordle_match(client, api):
    copied = re.search(r'(?s)data-copy="(.*?)"', client.get("/wordle?green1=c").text)[1]
    assert len(copied.split()) == api("wordle", greens=["c"])["total"] > 60


def test_a_wordle_error_names_the_row_on_the_board(client):
    assert (
        "Rows 1 and 3 disagree: C is both"
        in client.get("/wordle?guess1=cat&marks1=GBB&guess3=cot&marks3=BBB").text
    )


@pytest.mark.parametrize(("query", "is_excused"), [("exactly=x", True), ("language=zz", False)])
def test_only_a_field_that_may_be_half_typed_is_excused(client, query, is_excused):
    reply = client.get(f"/scrabble?text=quiz&compare=&{query}")
    assert (reply.status_code, "data-unfinished" in reply.text) == (400, is_excused)


def test_with_no_script_a_form_too_long_for_a_link_is_undone_by_a_button(client):
    page = client.post("/scrabble", data={"text": "quiz " * 2_000, "replace": "did=New"}).text
    undo = re.search('id="undo-link" name="replace" value="(.*?)"', page)[1]
    assert "44,000 points" in client.post("/scrabble", data={"replace": undo}).text


def test_a_guess_keeps_its_letters_when_its_squares_are_pasted_after_it(client):
    page = client.get("/wordle", query_string={"guess1": "crane 🟩⬛⬛🟨⬛"}).text
    assert 'data-address="/wordle?guess1=crane&amp;marks1=GBBYB"' in page
