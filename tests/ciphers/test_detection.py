import pytest


@pytest.mark.parametrize(
    ("text", "alphabet", "output"),
    [
        (".... . .-.. .-.. ---", "morse", "HELLO"),
        ("8 5 12 12 15", "a1z26", "HELLO"),
        ("44 33 555 555 666", "multitap", "HELLO"),
        ("72 101 108 108 111", "ascii", "Hello"),
        ("23 15 31 31 34", "tap", "HELLO"),
        ("10001 10010 10000 01000 01001 00100", "bacon-24", "STRIKE"),
        ("⠠⠓⠊⠀⠞⠓⠑⠗⠑", "braille", "Hi there"),
        ("8\n5\n12\n12\n15", "a1z26", "H\nE\nL\nL\nO"),
        ("34 31 38 38 41", "a1z26-mod", "HELLO"),
        ("46 35 20 27 40", "a1z26-mod", "TITAN"),
        ("6 67 6 8 57 52", "element-symbols", "CHOCOLATE"),
        ("115 145 145 164 40 155 145", "ascii-octal", "Meet me"),
        ("bWVldCBtZSBhdCBub29u", "base64", "meet me at noon"),
        ("SGk gdGhlcmU=", "base64", "Hi there"),
        ("120102020120002001201020", "morse", "TREASURE"),
        ("....x..xx-x....x.x.-.x.", "morse", "HI THERE"),
        ("8 5 ? 12 15", "a1z26", "HE?LO"),
        ("- .-. . ? ... ..- .-. .", "morse", "TRE?SURE"),
        ("ジョン・スミス", "katakana", "jon sumisu"),
        ("ｳｫｰﾀｰ", "katakana", "wo-ta-"),
        ("こんにちは", "hiragana", "konnichiha"),
        # Each of these is English in a code whose form it lacks.
        ("... --- ...", "morse", "SOS"),
        ("-.- . -.--", "morse", "KEY"),
        ("-. -.-- -.-.", "morse", "NYC"),
        ("−· −·−− −·−·", "morse", "NYC"),
        (".... .. ...", "morse", "HIS"),
        ("dit dit dit, dah dah dah, dit dit dit", "morse", "SOS"),
        ("di-di-dit dah-dah-dah di-di-dit", "morse", "SOS"),
        ("Dot dot dot / dash dash dash / dot dot dot", "morse", "SOS"),
        ("Charizard Blastoise Wartortle Squirtle Wartortle", "pokemon", "FIHGH"),
        (
            "01101100 01101001 01100010 01110010\n01100001 01110010 01111001",
            "ascii-binary",
            "libr\nary",
        ),
    ],
)
def test_the_code_is_named(api, text, alphabet, output):
    result = api("tokenize", text=text, alphabet="auto", separator="auto")
    assert (result["detected"], result["readings"][0]["output"]) == (alphabet, output)


@pytest.mark.parametrize(
    ("text", "output", "english"),
    [
        ("--.. -.. --.. -... .-.. --- .-- ... --.. -.-. --.. .", "ZDZBLOWSZCZE", False),
        ("-.- ..--- --.- -..- --..", "K2QXZ", False),
        ("..--- ----- ..--- ....-", "2024", None),
    ],
)
def test_spaced_morse_is_morse_whatever_it_says(api, text, output, english):
    result = api("tokenize", text=text, alphabet="auto")
    first = result["readings"][0]
    assert (result["detected"], result["english"]) == ("morse", english)
    assert (first["output"], first["words"], result["separated"]) == (output, None, True)


def test_codes_that_fit_equally_well_are_named_as_a_tie(api):
    result = api("tokenize", text="10001 11000 10110 10001 01010", alphabet="auto")
    assert {code["alphabet"] for code in result["codes"][:2]} == {"binary", "bacon"}
    assert [code["tie"] for code in result["codes"][:2]] == [False, True]
    assert "tie" in result["messages"][1]


def test_one_mistyped_group_is_pointed_out_in_the_right_code(api):
    result = api("tokenize", text="- .-. . .- ... ..- .-.-.-.-. . / -- .- .--.", alphabet="auto")
    assert (result["detected"], "“.-.-.-.-.”" in result["messages"][-1]) == ("morse", True)


def test_english_in_morse_with_no_gaps_comes_with_a_warning(api):
    result = api("tokenize", text="......-...-..---.-----.-..-..-..", alphabet="morse")
    assert "by chance" in result["messages"][0]


def test_a_word_that_runs_over_two_lines_is_english(api):
    assert api("tokenize", text="108 105 98 114\n97 114 121", alphabet="auto")["english"]


@pytest.mark.parametrize("text", ["@# $% #@ ^& $$", "QXZ", "!"])
def test_a_text_that_fits_no_code_is_not_read(api, text):
    result = api("tokenize", text=text, alphabet="auto")
    assert (result["detected"], result["readings"]) == (None, [])
    assert "crack it" in result["messages"][0]


@pytest.mark.parametrize(
    ("text", "alphabet", "advice"),
    [
        ("34 31 38 38 41", "a1z26", "it reads HELLO"),
        ("17 24 26 10 17 22", "a1z26", "crack it"),
        ("10001 10010 10000 01000 01001 00100", "bacon", "it reads STRIKE"),
    ],
)
def test_nonsense_is_called_so(api, text, alphabet, advice):
    result = api("tokenize", text=text, alphabet=alphabet)
    assert (result["english"], advice in result["messages"][-1]) == (False, True)


@pytest.mark.parametrize("text", ["EDQDQD", "III I XX", "qwzx vbn\n12"])
def test_a_few_letters_are_not_taken_for_a_code(api, text):
    assert api("tokenize", text=text, alphabet="auto")["codes"] == []


def test_a_column_is_read_below_its_header(api):
    result = api("tokenize", text="Clue\n.- .--. .--. .-.. .\n.--. . .- .-.", alphabet="auto")
    outputs = [line["reading"] and line["reading"]["output"] for line in result["lines"]]
    assert outputs == [None, "APPLE", "PEAR"]


def test_a_line_that_is_all_separators_is_pointed_out(api):
    result = api("tokenize", text=".- .--. .--. .-.. .\n13 1 14 7 15", alphabet="auto")
    assert "Line 1 has no token of this code" in result["messages"][-1]


def test_a_shift_under_a_code_is_named(api):
    result = api("tokenize", text=".. .-.. --.- --. / .-- -.- .... / -. .... -...", alphabet="auto")
    assert result["readings"][0]["output"] == "ILQG WKH NHB"
    assert "“FIND THE KEY”. The key is a shift of 3" in result["messages"][-1]


def test_a_misspelt_name_is_pointed_out(api):
    result = api("tokenize", text="Pikachu\nCharmeleon\nRatata")
    assert (result["detected"], "“Ratata”" in result["messages"][-1]) == ("pokemon", True)


def test_a_few_letters_are_not_cracked_unasked(api):
    assert api("tokenize", text="'-.-.\n'.-\n'-\n#ERROR!\n'...")["key"] is None
