"""A text decodes the same, whether it is pasted, a column, uploaded or streamed."""

import base64
import csv
import io
from string import ascii_uppercase
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ciphers.roads import converted

WORDS = "HELLO ATTACK AT DAWN THE OLD MILL QUIZ MEET ME BY A JUMPY FOX"
SENTENCES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=3).map(" ".join)
IN_DIGITS = "120201311120412314"  # ATTACKATDAWN


def encoded(api, text, alphabet, separator):
    result = api("tokenize", text=text, alphabet=alphabet, reverse=True, separator=separator)
    return result["readings"][0]["output"]


def pasted(api, text, **fields):
    lines = api("tokenize", text=text, **fields)["lines"]
    return [line["reading"]["output"] if line["reading"] else "" for line in lines]


def upload(client, text, **fields):
    data = {"file": (io.BytesIO(text.encode()), "text.txt"), **fields}
    with client.post("/tokenize/file", data=data) as reply:
        reply.request.input_stream.close()  # The test client keeps a large body in a file.
        return reply.text.splitlines(), reply.headers


@settings(max_examples=30)
@given(
    st.sampled_from(["a1z26", "keypad", "morse", "multitap", "binary", "nato"]),
    st.lists(SENTENCES, min_size=1, max_size=3),
    st.sampled_from(["", " "]),
)
def test_every_road_gives_the_same_output(api, client, library, alphabet, sentences, separator):
    lines = [encoded(api, sentence, alphabet, separator) for sentence in sentences]
    text = "\n".join(lines) + "\n"
    one_by_one = [pasted(api, line, alphabet=alphabet)[0] for line in lines]
    assert pasted(api, text, alphabet=alphabet) == one_by_one
    assert upload(client, text, alphabet=alphabet)[0] == one_by_one
    assert converted(library, text, alphabet=alphabet)[0].splitlines() == one_by_one


@pytest.mark.parametrize(
    ("alphabet", "line", "plain"),
    [("keypad", "43556", "HELLO"), ("a1z26", IN_DIGITS, "ATTACKATDAWN")],
)
@pytest.mark.parametrize("count", [1, 5_000])
def test_a_line_reads_the_same_among_any_number(api, client, run, alphabet, line, plain, count):
    text, expected = f"{line}\n" * count, [plain] * count
    assert pasted(api, text, alphabet=alphabet) == expected
    assert upload(client, text, alphabet=alphabet)[0] == expected
    assert run(f"tokenize --alphabet {alphabet}", text.encode())[1].splitlines() == expected


def test_a_long_line_is_ranked_in_pieces(api, client):
    text, expected = IN_DIGITS * 400, ["ATTACKATDAWN" * 400]
    assert pasted(api, text, alphabet="a1z26") == upload(client, text, alphabet="a1z26")[0]
    assert pasted(api, text, alphabet="a1z26") == expected


def test_a_cracked_text_in_blocks_has_its_words_by_every_road(api, client):
    text = "JZQVO BPMUI\nXBWBP MWTLU QTT\n"
    assert upload(client, text)[0] == pasted(api, text, alphabet="auto")
    assert " ".join(upload(client, text)[0]) == "BRING THE MAP TO THE OLD MILL"


def test_a_converted_file_names_its_code(client):
    _, headers = upload(client, ".... . .-.. .-.. ---\n")
    assert "morse.txt" in headers["Content-Disposition"]
    assert "Read as morse" in unquote(headers["X-Notes"])


@pytest.mark.parametrize("count", [1, 1_000])
def test_an_upload_has_the_warnings_of_a_paste(client, count):
    _, headers = upload(client, "..- .-. -.-- -.-- -... / .--- -... . -.-- --.-\n" * count)
    assert "second step" in unquote(headers["X-Notes"])


def test_repeating_a_line_does_not_make_a_guessed_key_beat_its_code(api):
    text = "--.. -.. --.. -... .-.. --- .-- ... --.. -.-. --.. .\n" * 50
    assert set(pasted(api, text, alphabet="auto")) == {"ZDZBLOWSZCZE"}


def test_wrapped_url_safe_base64_is_one_line(api, library):
    plain = "who? what? where? >>> ~~~ " * 6
    code = base64.urlsafe_b64encode(plain.encode()).decode()
    text = "".join(f"{code[n : n + 76]}\n" for n in range(0, len(code), 76))
    assert "-" in text
    assert pasted(api, text, alphabet="base64") == [plain]
    assert pasted(api, text.replace("\n", "\r\n"), alphabet="base64") == [plain]
    assert converted(library, text, alphabet="base64")[0].splitlines() == [plain]


def test_the_download_has_the_text_as_pasted_and_the_words_apart(client):
    def rows(text, alphabet):
        reply = client.post("/tokenize", data={"text": text, "alphabet": alphabet, "do": "csv"})
        return [row[:2] for row in csv.reader(io.StringIO(reply.text))][1:]

    assert rows("xxxx x xoxx xoxx ooo", "morse") == [["xxxx x xoxx xoxx ooo", "HELLO"]]
    assert rows("85121215231518124", "a1z26")[0][1] == "HELLO WORLD"


@given(st.text(ascii_uppercase, min_size=1, max_size=8))
def test_padded_numbers_come_back(api, word):
    text = " ".join(f"{ascii_uppercase.index(letter) + 1:02}" for letter in word)
    assert pasted(api, text, alphabet="a1z26") == [word]
