import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.core.errors import InputError
from jumblesolver.tokens.tokenizer.table import as_text, parse_table


@pytest.mark.parametrize(
    "text",
    [
        "a, ab, bc",
        "a ab  bc",
        "a;ab;bc;",
        "a|ab|bc",
        "a\tab\tbc",
        "a\n\nab\nbc\n",
        "Tokens\na\nab\nbc",
        "Tokens\na, ab, bc",
        "My list\nToken\na\nab\nbc",
    ],
)
def test_lists(text):
    assert parse_table(text) == [("a", "a"), ("ab", "ab"), ("bc", "bc")]


@pytest.mark.parametrize(
    "text",
    [
        "ab\t1\nc\t2",
        "ab=1, c=2",
        "ab → 1\nc → 2",
        "ab 1\nc 2",
        '"ab","1"\n"c","2"',
        "Token;Output\nab;1\n;\nc;2",
        "My cipher\n\ntoken,output\nab,1\nc,2",
        "Output,Note,Token\n1,x,ab\n2,y,c",
        "My cipher\nab;1\nc;2",
        "```csv\nab,1\nc,2\n```",
        "Tokens\nab\t1\nc\t2",
        "sep=;\nab;1;;\nc;2;;",
    ],
)
def test_two_columns(text):
    assert parse_table(text) == [("ab", "1"), ("c", "2")]


def test_a_separator_of_ones_own():
    assert parse_table("a,b::c d::e", "::") == [("a,b", "a,b"), ("c d", "c d"), ("e", "e")]


def test_a_name_may_have_a_space():
    assert [token for token, _ in parse_table("Mr. Mime\nAbra")] == ["Mr. Mime", "Abra"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\t1\n\t2", "Line 2 has the output “2” but no token"),
        ("a\t1\tx\nb\t2\ty", "3 columns"),
        ("token,output\na,1\nb,2,3", "Line 3 has 3 cells"),
    ],
)
def test_a_faulty_table_says_where(text, message):
    with pytest.raises(InputError, match=message):
        parse_table(text)


cells = st.text('ab,;="→ ', min_size=1, max_size=4).filter(lambda cell: cell == cell.strip())


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4))
def test_a_table_that_the_page_writes_reads_back(pairs):
    assert parse_table(as_text(pairs)) == pairs
