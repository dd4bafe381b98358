import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.core.fields import Fields
from jumblesolver.tokens.tokenizer.request import read_cipher
from jumblesolver.tokens.tokenizer.stream import Stream


def output(api, **body):
    return api("tokenize", **body)["readings"][0]["output"]


def test_longest_match_backs_up(api):
    result = api("tokenize", text="abc", tokens=["a", "ab", "bc"])
    assert [reading["tokens"] for reading in result["readings"]] == [["a", "bc"]]
    assert (result["total"], result["complete"]) == (1, True)


def test_english_comes_first_with_its_words_apart(api):
    result = api("tokenize", text="85121215231518124", alphabet="a1z26", limit=1000)
    first = result["readings"][0]
    assert (first["output"], first["words"]) == ("HELLOWORLD", "HELLO WORLD")
    assert len({tuple(reading["tokens"]) for reading in result["readings"]}) == result["total"]


@pytest.mark.parametrize(
    ("alphabet", "text", "expected"),
    [
        ("elements", "HeLi", "HeliumLithium"),
        ("us-states", "ohny", "OhioNew York"),
        ("countries", "FR DE", "FranceGermany"),
        ("morse", "... --- ... / .-", "SOS A"),
        ("morse", "··· −−− ···", "SOS"),
        ("nato", "hotel India", "HI"),
        ("greek", "alphaomega", "αω"),
        ("a1z26", "8-9", "HI"),
        ("braille", "⠓⠊", "HI"),
        ("amino-acids", "MetLys", "MK"),
        ("codons", "AUGaaa", "MK"),
        ("codons", "ATGAAA", "MK"),
    ],
)
def test_built_in_alphabets(api, alphabet, text, expected):
    assert output(api, text=text, alphabet=alphabet) == expected


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("ab", {}, "bc"),  # Applied once: the b that a gives does not go on to c.
        ("AB", {}, "bc"),
        ("ab", {"separator": "-"}, "b-c"),
        ("a.b", {"ignore": "."}, "bc"),
        ("a?!b", {"unknown": "skip"}, "bc"),
        ("aXyb", {"unknown": "pass"}, "bXyc"),
        ("aB", {"unknown": "pass", "case_sensitive": True}, "bB"),
        ("bc", {"reverse": True}, "ab"),
        ("ba", {"fill": "from0"}, "10"),
        ("ba", {"fill": "from1"}, "21"),
        ("a\n\nb", {}, "b\n\nc"),
    ],
)
def test_options(api, text, options, expected):
    assert output(api, text=text, substitutions={"a": "b", "b": "c"}, **options) == expected


def test_208_tokens_give_the_alphabet_eight_times(api):
    tokens = [f"mon{number:03}" for number in range(208)]
    expected = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 8
    assert output(api, text="".join(tokens), tokens=tokens, fill="letters") == expected


def test_a_text_that_cannot_be_cut_points_at_the_furthest_place(api):
    result = api("tokenize", text="ab.cax", tokens=["a", "ab", "bc"], ignore=".")
    assert (result["total"], result["lines"][0]["stuck_at"]) == (0, 6)
    assert "character 6, “x”" in result["messages"][0]


def test_a_long_text_gets_its_first_reading_and_says_so(api):
    result = api("tokenize", text="a" * 30_000, tokens=["a", "aa"])
    assert (len(result["readings"]), result["total"], result["complete"]) == (1, 10**30, False)
    assert "first reading only" in result["messages"][0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"tokens": []}, "There are no tokens"),
        ({"tokens": ["a", ""]}, "One of the tokens is empty"),
        ({"substitutions": {"": "x"}}, "The token for “x” is empty"),
        ({"table": "a=1, a=2"}, "“a” has two outputs: “1” and “2”"),
        ({"tokens": ["a"], "alphabet": "morse"}, "not both"),
        ({"tokens": ["a"] * 100_001}, "the limit is 100,000"),
    ],
)
def test_refusals(api, body, message):
    assert message in api.refusal("tokenize", text="a", **body)[1]


@given(
    st.text("aabbc x\n", min_size=1, max_size=14).filter(str.strip),
    st.sampled_from(["stop", "skip", "pass"]),
    st.sampled_from(["", "-"]),
)
def test_streaming_gives_what_the_route_gives(api, library, text, unknown, separator):
    options = {"table": "a=1, ab=2, bc=3", "unknown": unknown, "separator": separator}
    lines = api("tokenize", text=text + "\n", **options)["lines"]
    expected = "".join((line["reading"] or {"output": ""})["output"] + "\n" for line in lines)
    stream = Stream(read_cipher(Fields(options), library))
    assert "".join(stream.convert([text + "\n"])) == expected
    assert stream.stuck_lines == sum(not line["reading"] for line in lines)
