import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.ciphers.table import Use, as_view, parse_table
from jumblesolver.core.errors import InputError
from jumblesolver.core.requests import checked
from jumblesolver.tables.layout import Layout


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
    assert parse_table(text).pairs == [("a", "a"), ("ab", "ab"), ("bc", "bc")]


@pytest.mark.parametrize(
    "text",
    [
        "ab\t1\nc\t2",
        "ab=1, c=2",
        "ab → 1\nc → 2",
        '"ab","1"\n"c","2"',
        "Token;Output\nab;1\n;\nc;2",
        "My cipher\n\ntoken,output\nab,1\nc,2",
        "Output,Note,Token\n1,x,ab\n2,y,c",
        "My cipher\nab;1\nc;2",
        "```csv\nab,1\nc,2\n```",
        "Tokens\nab\t1\nc\t2",
        "Pokémon, Letter\nab,1\nc,2",
        "Zeichen;Bedeutung\nab;1\nc;2",
        "| Sign | Value |\n|---|---|\n| ab | 1 |\n| c | 2 |",
        "ab,1,first\nc,2,second",
        "sep=;\nab;1;;\nc;2;;",
    ],
)
def test_two_columns(text):
    assert parse_table(text).pairs == [("ab", "1"), ("c", "2")]


def test_an_arrow_may_be_a_token_and_false_an_output():
    assert parse_table("→,R\n←,L\n↑,U").pairs == [("→", "R"), ("←", "L"), ("↑", "U")]
    assert parse_table('{"a": true, "b": false}').pairs == [("a", "true"), ("b", "false")]


def test_only_the_text_shows_whether_a_space_parts_two_columns():
    assert parse_table("ab 1\nc 2", use=Use("abc")).pairs == [("ab", "1"), ("c", "2")]
    assert parse_table("ab 1\nc 2", use=Use("c 2 ab 1")).is_list


def test_a_separator_of_ones_own():
    assert parse_table("a,b::c d::e", Layout("::")).pairs == [
        ("a,b", "a,b"),
        ("c d", "c d"),
        ("e", "e"),
    ]


def test_a_name_may_have_a_space():
    assert [token for token, _ in parse_table("Mr. Mime\nAbra").pairs] == ["Mr. Mime", "Abra"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\t1\n\t2", "Line 2 has the output “2” but no token"),
        ("token,output\na,1\nb,2,3", "Line 3 has 3 cells"),
    ],
)
def test_a_faulty_table_says_where(text, message):
    with pytest.raises(InputError, match=message):
        parse_table(text)


cells = st.text('ab,;="→ ', min_size=1, max_size=4).filter(lambda cell: cell == cell.strip())


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4))
def test_a_table_that_the_page_writes_reads_back(pairs):
    fields = as_view(pairs).as_fields()
    assert parse_table(fields["table"], Layout.of(checked(TokenizeRequest, fields))).pairs == pairs


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Bulbasaur=A, Mr. Mime=M", [("Bulbasaur", "A"), ("Mr. Mime", "M")]),
        ("u,you\nto,to\nb,be", [("u", "you"), ("to", "to"), ("b", "be")]),
        ("Ace of Cups\nTwo of Cups", [("Ace of Cups",) * 2, ("Two of Cups",) * 2]),
        ("Mr. Mime,M\nb,B", [("Mr. Mime", "M"), ("b", "B")]),
        ("Cat,chat\ndog,chien\nfox,renard", [("Cat", "chat"), ("dog", "chien"), ("fox", "renard")]),
        ("Route 1\nRoute 2", [("Route 1",) * 2, ("Route 2",) * 2]),
        ("Pokémon,Letter\nAbra,A\nMew,B", [("Abra", "A"), ("Mew", "B")]),
    ],
)
def test_nothing_is_lost_or_shifted(text, pairs):
    assert parse_table(text).pairs == pairs


@pytest.mark.parametrize("text", ["a, ab, bc", "a\nab", "ab\t1\nc\t2", "a=1, b=2"])
def test_a_plain_table_needs_no_notes(text):
    assert parse_table(text).table_notes == []


def test_the_table_notes_names_the_header_the_columns_and_what_was_skipped(api):
    told = " ".join(
        api("tokenize", text="x", table="My code\nSign,Letter,Note\nx,A,hi\ny,B,")["messages"]
    )
    parts = ["2 tokens", "line 2 (the header)", "(“Note”) is not used", "line 1 (a title)"]
    assert [part for part in parts if part not in told] == []


@pytest.mark.parametrize(
    ("table", "options", "text", "output"),
    [
        ("Name,Letter\nx,A", {"header": False}, "Name", "Letter"),
        ("cat,chat\ndog,chien", {"header": True, "fill": "letters"}, "dog", "A"),
        ("skip,this\ncat,chat\ndog,chien", {"header": 2, "fill": "letters"}, "dog", "A"),
        ("x,A,first\ny,B,last", {"columns": [3, 1]}, "last", "y"),
        ("Sign,Letter\nx,A", {"columns": "letter, sign"}, "A", "x"),
        ("a,b\nc,d", {"columns": "all", "fill": "from1"}, "d", "4"),
        ("hi hello\nyo there", {"delimiter": "space"}, "yo", "there"),
        ("Mew 1\nAbra 2", {"delimiter": "none", "fill": "letters"}, "Abra 2", "B"),
    ],
)
def test_every_guess_can_be_overruled(api, table, options, text, output):
    assert api("tokenize", text=text, table=table, **options)["readings"][0]["output"] == output


@pytest.mark.parametrize(
    "table",
    [
        "Plain,Cipher\nA,ra\nB,ti\nC,fo",
        "A ra\nB ti\nC fo",
        "Name,Floor,Initial\nra,3,A\nti,9,B\nfo,4,C",
        "ra,Q,A\nti,X,B\nfo,Z,C",
        "ra\tti\tfo\tlu\nA\tB\tC\tD",
        "A,B,C,D\nra,ti,fo,lu",
        "Token,ra,ti,fo\nLetter,A,B,C",
        "ra - A\nti - B\nfo - C",
        "ra: A\nti: B\nfo: C",
        "ra: A, ti: B, fo: C",
        "ra=A, ti=B, fo=C, lu=",
        "lu= ra=A ti=B fo=C",
        '{"ra": "A", "ti": "B", "fo": "C"}',
        '[{"sign": "ra", "is": "A"}, {"sign": "ti", "is": "B"}, {"sign": "fo", "is": "C"}]',
    ],
)
def test_the_text_decides_how_a_table_is_read(api, table):
    assert api("tokenize", text="forati", table=table)["readings"][0]["outputs"] == [*"CAB"]


def test_a_colon_may_be_part_of_a_token(api):
    result = api("tokenize", text="1:30 2:45", table="1:30\n2:45", fill="letters")
    assert result["readings"][0]["output"] == "AB"


def test_a_fill_asks_about_a_first_row_that_may_be_a_header(api):
    body = {"text": "Oak", "table": "Trees\nAsh\nOak", "fill": "letters"}
    outputs = {label: r["readings"][0]["output"] for label, r in api.choices("tokenize", **body)}
    assert outputs == {"Trees, Ash, Oak": "C", "Ash, Oak": "B"}


@pytest.mark.parametrize(
    ("table", "text", "output"),
    [
        ("Plain\tCipher\nH\tT\nE\tH\nT\tN\nN\tE", "NTHE", "THEN"),
        ("Cipher\tPlain\nT\tH\nH\tE\nN\tT\nE\tN", "NTHE", "THEN"),
        ("Letter,Gen 1,Gen 2\nA,Ash,Elm\nB,Oak,Fir\nC,Yew,Bay", "Bay Ash Fir", "CAB"),
        ("Ash,Elm,A\nOak,Fir,B\nYew,Bay,C", "Bay Ash Fir", "CAB"),
        ("1.\tAsh\tA\n2.\tOak\tB\n3.\tYew\tC", "Yew Ash Oak", "CAB"),
    ],
)
def test_a_hunts_sheet(api, table, text, output):
    result = api("tokenize", text=text, table=table)
    assert result["readings"][0]["output"].replace(" ", "") == output


def test_pairs_with_an_equals_sign_never_run_across(api):
    result = api("tokenize", text="xa", table="a=x, b=y", unknown="pass")
    assert result["readings"][0]["output"] == "xx"
