import io

import pytest
from bs4 import BeautifulSoup

from jumblesolver import api
from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.tables.files import EncodingError, read_file, read_text, text_blocks

TEXT = "café\n\nnaïve\n"
POLISH = "kot\nżółć, pies\n".encode("cp1250")


def read(content, encoding="", most=10**7):
    return read_text(io.BytesIO(content), "text", encoding, most)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("saved_as", "named"),
    [
        ("utf-8", ""),
        ("utf-8-sig", ""),
        ("utf-16", ""),
        ("utf-8-sig", "windows-1250"),  # A byte order mark wins.
        ("utf-16-le", "utf-16-le"),
        ("cp1252", "windows-1252"),
        ("cp850", "cp850"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved_as, named, line_end):
    assert read(TEXT.replace("\n", line_end).encode(saved_as), named) == TEXT


@pytest.mark.parametrize("before", [b"", b"plain\n" * 100_000])
def test_any_other_encoding_is_asked_about_and_never_guessed(before):
    with pytest.raises(EncodingError, match="Save it as UTF-8") as question:
        read(before + POLISH)
    (right,) = [choice for choice in question.value.choices if choice.label.startswith("żółć (")]
    assert read(POLISH, **right.fields) == "kot\nżółć, pies\n"


def test_a_name_that_is_no_encoding_is_refused():
    with pytest.raises(InputError, match="not an encoding"):
        read(b"caf\xe9", "zip")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_blocks_end_at_line_ends_and_lose_nothing(encoding):
    text = "é€ab\r\n" * 150_000 + "end"
    *blocks, last = text_blocks(io.BytesIO(text.encode(encoding)), "text")
    assert len(blocks) > 1
    assert all(block.endswith("\n") for block in blocks)
    assert "".join([*blocks, last]) == text.replace("\r", "")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (b"PK\x03\x04\x14\x00\xff\xfeworkbook", "not plain text"),
        (b"{\\rtf1\\ansi cat}", "not plain text"),
        (b"one cat\nand a\0dog\n", "not plain text"),
        (TEXT.encode("utf-16-be"), "not plain text"),
        (TEXT.encode("utf-32"), "not plain text"),
    ],
)
def test_a_useless_file_is_named(file_of, content, message):
    with pytest.raises(InputError, match=rf"list\.txt.*{message}"):
        read_file(file_of(content), "dictionary")


def test_a_file_past_its_limit_is_refused():
    with pytest.raises(TooLargeError, match="limit of 3 bytes"):
        read(b"four", most=3)


@pytest.mark.parametrize("before", range((1 << 18) - 3, (1 << 18) + 1))
def test_a_letter_may_lie_across_two_blocks(before):
    text = "a" * before + "€\n"
    assert read(text.encode()) == text


def test_python_can_name_a_word_lists_encoding(file_of):
    result = api.solve_jumble(
        "CLOZ", dictionary=file_of(b"kot\n\xbf\xf3\xb3\xe6"), encoding="cp1250"
    )
    assert result.words[0].readings == ["zolc"]


@pytest.mark.parametrize(
    ("path", "chooser"),
    [
        ("/scrabble", "text_file"),
        ("/scrabble", "rubric_file"),
        ("/jumble/column", "text_file"),
        ("/tokenize", "table_file"),
        ("/tokenize/file", "file"),
    ],
)
def test_a_page_has_a_menu_of_encodings_only_when_it_asks(client, path, chooser):
    def menus(reply):
        return len(BeautifulSoup(reply.text, "html.parser").select("select[name=encoding]"))

    def post(**form):
        return client.post(path, data={chooser: (io.BytesIO(POLISH), "x"), **form})

    assert menus(client.get(path.removesuffix("/file"))) == 0
    assert (post().status_code, menus(post())) == (400, 1)
    with post(encoding="windows-1250") as reply:
        assert (menus(reply), "encoding=" in reply.text) == (0, False)
