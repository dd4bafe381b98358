from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ciphers.roads import converted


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
        ("elements", "HeLi", "Helium Lithium"),
        ("us-states", "ohny", "Ohio New York"),
        ("countries", "FR DE", "France Germany"),
        ("morse", "... --- ... / .-", "SOS A"),
        ("morse", "··· −−− ···", "SOS"),
        ("nato", "hotel India", "HI"),
        ("greek", "alphaomega", "αω"),
        ("a1z26", "8-9", "HI"),
        ("braille", "⠓⠊", "HI"),
        ("amino-acids", "MetLys", "MK"),
        ("codons", "AUGaaa", "MK"),
        ("codons", "ATGAAA", "MK"),
        ("morse", "-.-. ..- -...", "CUB"),
        ("morse", ".... .. ---", "HIO"),
        ("morse", ".... .. -.-.-- / -..-.", "HI! /"),
        ("morse", "… —- …", "SOS"),
        ("morse", "…. . .-.. .-.. — / .– — .-. .-.. -..", "HELLO WORLD"),
        ("morse", "· — · ·", "ETEE"),
        ("morse", "xxxx x xoxx xoxx ooo", "HELLO"),
        ("morse", "1111 1 1011 1011 000", "HELLO"),
        ("a1z26", "19 15 19", "SOS"),
        ("a1z26", "19\n15\n19", "S\nO\nS"),
        ("a1z26", "08 05 012", "HEL"),
        ("a1z26", "0805121215", "HELLO"),
        ("a1z26", "162126261205", "PUZZLE"),
        ("a1z26", "200805 162126261205", "THE PUZZLE"),
        ("morse", "....   ..       -   ....   .   .-.   .", "HI THERE"),
        ("pokemon", "Bulbasaur Chikorita, Ivysaur raichu", "AABZ"),
        ("pokemon", "Mr. Mime, mr mime, Nidoran♀, Nidoran F", "RRCC"),
        ("a1z26", "8-9/25-15-21", "HI YOU"),
        ("a1z26", "8/9", "HI"),
        ("nato", "Alfa niner / tree fife", "A9 35"),
        ("keypad", "43556", "HELLO"),
        ("binary", "01000 1001", "HI"),
        ("bacon", "AABBB AABAA ABABB ABABB ABBBA", "HELLO"),
        ("ternary", "022 100", "HI"),
        ("ascii", "72 105 033", "Hi!"),
        ("ascii-hex", "0x48 0x69,4a", "HiJ"),
        ("ascii-binary", "01001000 1101001", "Hi"),
        ("tap", "2,3 1,5 31 31 34", "HELLO"),
        ("tap", ". ...  .. ....  . ...  . ...", "KICK"),
        ("semaphore", "SW-W NW-SW", "HI"),
        ("semaphore", "↙← ↖↙", "HI"),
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
    assert "in one way only" in result["messages"][0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"tokens": []}, "There are no tokens"),
        ({"tokens": ["a", ""]}, "One of the tokens is empty"),
        ({"substitutions": {"": "x"}}, "The token for “x” is empty"),
        ({"table": "a=1, A=2"}, "match case"),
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
    streamed, stream = converted(library, text + "\n", **options)
    assert streamed == expected
    assert stream.stuck_lines == sum(not line["reading"] for line in lines)


CODES = (
    "morse",
    "a1z26",
    "nato",
    "braille-dots",
    "binary",
    "ternary",
    "ascii",
    "ascii-hex",
    "semaphore",
)


@given(
    st.sampled_from(CODES),
    st.text(ascii_uppercase, min_size=1, max_size=9),
    st.sampled_from([" ", ", ", "\n"]),
)
def test_any_text_encoded_with_separators_comes_back(api, library, alphabet, text, separator):
    code = output(api, text=text, alphabet=alphabet, reverse=True, separator=separator)
    streamed, _ = converted(library, code, alphabet=alphabet)
    decoded = output(api, text=code, alphabet=alphabet), streamed
    assert [way.replace("\n", "") for way in decoded] == [text, text]


@pytest.mark.parametrize("text", ["19 15 27 19", "19\n15\n27\n19"])
def test_one_group_that_is_no_token_is_pointed_out(api, library, text):
    result = api("tokenize", text=text, alphabet="a1z26")
    streamed, stream = converted(library, text, alphabet="a1z26")
    assert "BG" not in streamed
    assert (result["total"], result["messages"]) == (0, [stream.problem])
    assert "“27”" in stream.problem
    assert "BG" in output(api, text=text, alphabet="a1z26", cut_groups=True)


def test_words_that_were_left_uncut_are_still_ranked(api):
    assert output(api, text="9 1215225 251521", alphabet="a1z26") == "I LOVE YOU"


def test_commas_may_stand_between_ones_own_tokens(api):
    assert output(api, text="a, b,a", substitutions={"a": "1", "b": "2"}) == "121"


def test_a_token_may_have_several_outputs(api):
    result = api("tokenize", text="xx", substitutions={"x": ["1", "2"]})
    assert [reading["output"] for reading in result["readings"]] == ["11", "12", "21", "22"]
    assert (result["total"], "several outputs" in result["messages"][0]) == (4, True)


@pytest.mark.parametrize(
    ("alphabet", "text", "expected"),
    [
        ("morse", ".--. .--.-", "PÀ"),
        ("morse", ".... .. ...-.-", "HI<SK>"),
        ("morse", ".... ..   - .... . .-. .", "HI THERE"),
        ("morse", "..../.. // -/...././.-./.", "HI THERE"),
        ("morse", ".... .. | - .... . .-. .", "HI THERE"),
        ("a1z26", "8-9 20-8-5-18-5", "HI THERE"),
        ("a1z26", "8, 9 / 20, 8, 5, 18, 5", "HI THERE"),
        ("multitap", "44 444", "HI"),
        ("bacon-24", "10001 10010 10000 01000 01001 00100", "STRIKE"),
        ("braille", "⠠⠓⠊⠀⠼⠁⠃", "Hi 12"),
        ("braille", "⠠⠠⠓⠊ ⠽⠕⠥", "HI you"),
        ("hiragana", "きょうと きって", "kyouto kitte"),
        ("katakana", "ラーメン", "ra-men"),
    ],
)
def test_codes_as_people_write_them(api, alphabet, text, expected):
    assert output(api, text=text, alphabet=alphabet, separator="auto") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"text": "a bc / ab", "table": "a, ab, bc"}, "a bc / ab"),
        ({"text": "HI THERE", "alphabet": "a1z26", "reverse": True}, "8 9 / 20 8 5 18 5"),
        ({"text": "HI U", "alphabet": "morse", "reverse": True}, ".... .. / ..-"),
        ({"text": "konnichiwa", "alphabet": "hiragana", "reverse": True}, "こんにちわ"),
    ],
)
def test_word_gaps_survive(api, body, expected):
    assert output(api, separator="auto", **body) == expected


def test_the_users_gaps_outrank_english(api):
    first = api("tokenize", text="4 26 9 5 14 / 4 15 2 18 25", alphabet="a1z26")["readings"][0]
    assert first["words"] == "DZIEN DOBRY"


def test_a_spaced_group_is_never_cut_silently(api):
    assert (
        "“.--.-.-.-” is not one token"
        in api("tokenize", text=".--. .--.-.-.-", alphabet="morse")["messages"][0]
    )


@pytest.mark.parametrize("unknown", ["stop", "pass"])
def test_the_place_of_a_stray_group_counts_what_is_ignored(api, unknown):
    result = api("tokenize", text="xxxx8 5 99 12 12", alphabet="a1z26", ignore="x", unknown=unknown)
    assert "at character 9," in result["messages"][-1]


def test_base64_of_more_than_ascii_is_refused_for_that(api):
    assert "more than ASCII" in api.refusal("tokenize", text="SGVsbG/DqQ==", alphabet="base64")[1]
