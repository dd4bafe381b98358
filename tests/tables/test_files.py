import io

import pytest

from jumblesolver.core.errors import InputError, TooLargeError
from jumblesolver.tables.files import TextStream, read_file

TEXT = "café\n\nnaïve\n"


def read(content, encoding="", most=10**7):
    return TextStream(io.BytesIO(content), "text", encoding).whole(most)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    saved = TEXT.replace("\n", line_end).encode(encoding)
    assert read(saved).text == TEXT


def test_a_guess_is_named_and_can_be_overruled():
    saved = "żółć\n".encode("cp1250")
    assert "Windows-1252" in read(saved).notes[0]
    assert (read(saved, "windows-1250"), read("żółć".encode()).notes) == (("żółć\n", ""), [])


@pytest.mark.parametrize(
    ("encoding", "message"), [("utf-8", "not all utf-8"), ("zip", "not an encoding")]
)
def test_a_wrong_encoding_is_refused(encoding, message):
    with pytest.raises(InputError, match=message):
        read(b"caf\xe9", encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_blocks_end_at_line_ends_and_lose_nothing(encoding):
    text = "é€ab\r\n" * 150_000 + "end"
    *blocks, last = TextStream(io.BytesIO(text.encode(encoding)), "text")
    assert len(blocks) > 1
    assert all(block.endswith("\n") for block in blocks)
    assert "".join([*blocks, last]) == text.replace("\r", "")


def test_a_windows_accent_far_into_a_file_is_still_read():
    text = "plain\n" * 100_000 + "café\n"
    assert read(text.encode("cp1252")).text == text


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b" \r\n", "is empty"), (b"PK\x03\x04workbook", "not plain text")],
)
def test_a_useless_file_is_named(file_of, content, message):
    with pytest.raises(InputError, match=rf"list\.txt.*{message}"):
        read_file(file_of(content), "dictionary")


def test_a_file_past_its_limit_is_refused():
    with pytest.raises(TooLargeError, match="limit of 3 bytes"):
        read(b"four", most=3)


@pytest.mark.parametrize("before", range((1 << 18) - 3, (1 << 18) + 1))
def test_a_first_accent_may_lie_across_two_blocks(before):
    text = "a" * before + "€\n"
    assert read(text.encode()) == (text, "")


@pytest.mark.parametrize("content", [b"{\\rtf1\\ansi cat}", b"one cat\nand a\0dog\n" * 9])
def test_rich_text_and_binary_files_are_refused(content):
    with pytest.raises(InputError, match="not plain text"):
        read(content, "utf-8")
