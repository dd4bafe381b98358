import codecs
import io
import re
from itertools import chain
from random import Random
from string import ascii_uppercase
from urllib.parse import unquote

import pytest

PLAIN = "WHEN THE BAKER'S CLOCK BROKE DOWN, HIS CUSTOMERS HAD TO WAIT FOR THEIR BREAD."
LONG = (
    "The old lighthouse keeper climbed the stairs every evening to light the lamp, and every "
    "morning he walked down to the village to buy bread and hear the news of the fishing boats "
    "which had gone out before dawn and would not come home until the tide turned"
)
KEY = dict(zip(ascii_uppercase, Random(1).sample(ascii_uppercase, 26), strict=True))
CRYPTOGRAM = PLAIN.translate(str.maketrans(KEY))


def crack(api, text, **body):
    result = api("tokenize", text=text, crack=True, **body)
    return result["readings"][0]["output"], result


def test_a_cryptogram_keeps_its_spaces_and_punctuation(api):
    output, result = crack(api, CRYPTOGRAM)
    assert (output, result["key"][KEY["W"].lower()], result["messages"]) == (PLAIN, "W", [])


def test_unspaced_tokens_of_several_characters(api):
    plain = re.sub("[^A-Z]", "", LONG.upper())
    tokens = {letter: f"{KEY[letter]}o{'k' * (ord(letter) % 2)}!" for letter in ascii_uppercase}
    assert crack(api, "".join(map(tokens.get, plain)), tokens=[*tokens.values()])[0] == plain


def test_numbers_with_slashes_between_words(api):
    words = re.sub("[^A-Z ]", "", LONG.upper()).split()[:14]
    text = " / ".join(" ".join(str(3 * ord(KEY[letter])) for letter in word) for word in words)
    assert crack(api, text)[0] == " ".join(words)


@pytest.mark.parametrize(
    ("text", "plain", "name"),
    [
        ("Khoor, zruog!", "HELLO, WORLD!", "a shift of 3"),
        ("SVOOL DLIOW", "HELLO WORLD", "Atbash"),
        ("34 31 38 38 41", "HELLO", "numbers from 27 for A"),
    ],
)
def test_an_ordered_key_is_named(api, text, plain, name):
    output, result = crack(api, text)
    assert (output, name in result["messages"][0]) == (plain, True)


def test_a_short_text_is_not_trusted_and_follows_a_fixed_letter(api):
    output, result = crack(api, "xqzzv", substitutions={"x": "P", "z": "Z"})
    assert (output, "too short" in result["messages"][0]) == ("PIZZA", True)


def test_more_tokens_than_letters_are_refused(api):
    tokens = [str(number) for number in range(100, 190, 3)]
    refusal = api.refusal("tokenize", text=" ".join(tokens), tokens=tokens, crack=True)
    assert "30 different tokens" in refusal[1]


def test_a_shift_is_taken_only_if_it_agrees_with_the_fixed_letters(api):
    _, agreeing = crack(api, "Khoor, zruog!", substitutions={"k": "H"})
    _, clashing = crack(api, "Khoor, zruog!", substitutions={"k": "J"})
    assert "a shift of 3" in agreeing["messages"][0]
    assert (clashing["key"]["k"], "shift" in " ".join(clashing["messages"])) == ("J", False)


def test_a_number_of_thousands_of_digits_is_a_token_like_any_other(api):
    vast = "9" * 5_000
    assert set(crack(api, f"1 2 {vast}")[1]["key"]) == {"1", "2", vast}


def test_swaps_find_the_letters_that_are_only_in_a_word_that_we_lack(api):
    plain = "THE CHILDREN THOUGHT THAT THE OLD HORSE WAS RATHER UNGROOMABLE"
    assert crack(api, plain.translate(str.maketrans(KEY)))[0] == plain


def enciphered(plain):
    return plain.upper().translate(str.maketrans(KEY))


def in_blocks(text):
    return " ".join(re.findall(".{1,5}", re.sub("[^A-Z]", "", text)))


NAMED = [
    ("ZRRG ZR NG GUR BYQ ZVYY", "rot13", "MEET ME AT THE OLD MILL", "ROT13"),
    ("NVVG NV ZG GSV LOW NROO", "atbash", "MEET ME AT THE OLD MILL", "Atbash"),
    ("WVZGS EZOOVB", "atbash", "DEATH VALLEY", "Atbash"),  # It is Base64 too.
    ("NPWVM ZRCQI FZAZR CALXQ WLL", "affine-5-8", "BRING THE MAP TO THE OLD MILL", "5x + 8"),
    ("JZQVO BPMUI XBWBP MWTLU QTT", "rot8", "BRING THE MAP TO THE OLD MILL", "a shift of 8"),
    ("JZQVO BPMUI\nXBWBP MWTLU", "rot8", "BRING THE MAP\nTO THE OLD M", "a shift of 8"),
    ("OOLP GOR HKW WD HP WHHP", "reversed-rot3", "MEET ME AT THE OLD MILL", "backwards"),
    (".llim dlo eht ta em teeM", "reversed", "MEET ME AT THE OLD MILL.", "backwards"),
    ("Meet me at the old mill.", "plain", "MEET ME AT THE OLD MILL.", "This is plain English."),
    ("Zrrg zr.  Ng gur pnsé?", "rot13", "MEET ME.  AT THE CAFé?", "ROT13"),
]


@pytest.mark.parametrize("asked", [{"alphabet": "auto"}, {"crack": True}])
@pytest.mark.parametrize(("text", "name", "plain", "note"), NAMED)
def test_a_key_that_follows_a_rule_is_found_and_named(api, asked, text, name, plain, note):
    result = api("tokenize", text=text, **asked)
    assert (result["detected"], result["readings"][0]["output"]) == (name, plain)
    assert (result["english"], note in result["messages"][0]) == (True, True)
    assert set(result["key"]) == set(re.findall("[a-z]", text.lower()))


def test_random_letters_are_given_no_key_that_is_trusted(api):
    chance = Random(0)
    texts = ["".join(chance.choices(ascii_uppercase + "    ", k=n)) for n in range(5, 35)]
    results = (api("tokenize", text=text, alphabet="auto") for text in [*texts, "a" * 12])
    for result in filter(lambda result: result["key"], results):
        assert result["detected"] is None
        assert re.search("too short to trust|probably wrong", " ".join(result["messages"]))


def test_a_code_whose_tokens_are_words_is_not_called_plain_english(api):
    result = api("tokenize", text="Hotel Golf Victor Mike Hotel Whiskey", alphabet="auto")
    assert (result["detected"], result["english"]) == ("nato", False)


def test_blocks_are_cracked_as_words(api):
    plain = " ".join(re.findall("[A-Z]+", LONG.upper())[:26])
    output, result = crack(api, in_blocks(enciphered(plain)))
    assert (output, result["english"], result["messages"]) == (plain, True, [])


def test_a_text_with_no_gaps_has_its_words_apart(api):
    output, result = crack(api, "ZRRGZRNGGURBYQZVYY")
    assert (output, result["readings"][0]["words"]) == ("MEETMEATTHEOLDMILL", NAMED[0][2])


@pytest.mark.parametrize(
    "plain",
    [
        "I SAW A CAT, A DOG AND A FOX. I TOLD MY BROTHER THAT THEY WERE ALL IN THE GARDEN.",
        "MR GRUNDLY SAID THAT IF YOU FALL IN A HOLE, YOU MUST TRY TO GET OUT OF IT AT ONCE.",
        "WHO WAS THAT?  I DON'T KNOW, BUT SHE LEFT THIS LETTER FOR YOU ON THE KITCHEN TABLE!",
    ],
)
def test_a_cryptogram_is_read_with_no_warning_and_no_unknown_text(api, plain):
    output, result = crack(api, enciphered(plain))
    assert output.split() == plain.split()
    assert (result["messages"], result["readings"][0]["unknown"]) == ([], [])


LATE = "The judge was lost in the darkness. A quick zebra jumped on the next box."


def test_letters_that_come_late_in_a_long_text_are_right(api):
    output, _ = crack(api, enciphered(f"{LONG}. " * 100 + LATE))
    assert output.endswith(LATE.upper())


def converted(client, text, **form):
    data = {"file": (io.BytesIO(text.encode()), "text.txt"), **form}
    with client.post("/tokenize/file", data=data) as reply:
        reply.request.input_stream.close()  # The test client keeps a large body in a file.
        return reply.text, unquote(reply.headers["X-Notes"])


def test_a_cracked_file_has_its_late_letters_too(client):
    plain = (f"{LONG}.\n" * 5_000 + f"{LATE}\n").upper()
    output, _ = converted(client, enciphered(plain), crack="1")
    assert (len(output), output.splitlines()[-1]) == (len(plain), LATE.upper())


def test_a_file_s_key_is_named(client):
    output, notes = converted(client, "OOLP GOR HKW WD HP WHHP\n" * 1_000 + "CLXT\n")
    assert output.splitlines()[-2:] == ["MEET ME AT THE OLD MILL", "QUIZ"]
    assert "a shift of 3" in notes


def test_a_letter_that_another_could_replace_is_unsure_until_it_is_fixed(api):
    text = enciphered("THE CHILDREN SAID THAT THEIR OLD HORSE HAD NO NEED TO EAT THE BEANS")
    _, result = crack(api, text)
    token = KEY["B"].lower()
    assert result["unsure"] == [token]
    assert {result["key"][token], result["other_letters"][token]} <= set("BMJ")
    assert crack(api, text, substitutions={token: "B"})[1]["unsure"] == []


def test_a_correction_in_lower_case_gives_a_capital(api):
    assert crack(api, CRYPTOGRAM, substitutions={KEY["E"].lower(): "e"})[0] == PLAIN


def test_a_question_mark_among_numbers_is_an_unknown_letter(api):
    output, result = crack(api, "120 118 105 ? 119 121 118 105")
    assert (output, result["readings"][0]["words"]) == ("TRE?SURE", None)


@pytest.mark.parametrize("text", ["?", "'", "?'? '?'"])
def test_a_mark_may_be_a_token(api, text):
    assert set(crack(api, text)[1]["key"]) == set(text) - {" "}


@pytest.mark.parametrize("word", ["VAT", "FAN", "PAN", "VAN"])
def test_a_key_made_from_a_keyword_settles_a_rare_letter(api, word):
    plain = f"THE CHILDREN WALKED DOWN THE ROAD IN THE MORNING AND SAW A {word} UNDER THE OLD TREE"
    key = "".join(dict.fromkeys(f"ZEBRA{ascii_uppercase}"))
    assert crack(api, plain.translate(str.maketrans(ascii_uppercase, key)))[0] == plain


@pytest.mark.parametrize(
    "plain",
    [
        "MY GRANDMOTHER ALWAYS HID THE BISCUITS ON THE HIGHEST SHELF BEHIND A ROW OF COOKERY BOOKS",
        "THE CAPTAIN ORDERED EVERYONE BELOW DECK WHEN LIGHTNING STRUCK THE MAST JUST AFTER "
        "MIDNIGHT",
    ],
)
def test_a_search_that_goes_astray_in_blocks_is_tried_again(api, plain):
    assert crack(api, in_blocks(enciphered(plain)))[0] == plain


def test_unknown_letters_do_not_make_a_text_long_enough_to_trust(api):
    assert "too short" in " ".join(crack(api, "1 2 3 ? ?")[1]["messages"])


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("⠏⠁⠗⠊⠎", "PARIS"),
        ("01001111 01010011 01001100 01001111", "OSLO"),
        ("--. --- .-.. -.. . -. / -.- . -.--", "GOLDEN KEY"),
    ],
)
def test_with_auto_a_code_that_gives_english_beats_a_guessed_key(api, text, plain):
    assert crack(api, text, alphabet="auto")[0] == plain


def test_groups_of_dots_and_dashes_are_cracked_as_tokens(api):
    plain = re.sub("[^A-Z ]", "", PLAIN)
    morse = api("tokenize", text=enciphered(plain), alphabet="morse", reverse=True, separator=" ")
    assert crack(api, morse["readings"][0]["output"])[0] == plain


def test_numbers_that_wrap_round_have_no_negative_start(api):
    assert "numbers from 4 for A" in crack(api, "9 12 17 7 23 11 8 14 8 2")[1]["messages"][0]


def test_words_of_marks_are_cracked_mark_by_mark(api):
    plain = re.sub("[^A-Z ]", "", PLAIN)
    marks = "".join(chr(ord("♔") + n) for n in range(26))
    assert crack(api, plain.translate(str.maketrans(ascii_uppercase, marks)))[0] == plain


def test_letters_that_are_only_in_the_middle_of_a_long_text_are_right(api):
    key = str.maketrans(ascii_uppercase, "".join(Random(2).sample(ascii_uppercase, 26)))
    plain = (f"{LONG}. " * 20 + f"{LATE} {LONG}.").upper()
    assert LATE.upper() in crack(api, plain.translate(key))[0]


def test_uneven_gaps_that_are_no_word_breaks_are_moved(api):
    plain = " ".join(re.findall("[A-Z]+", LONG.upper())[:26])
    groups = re.findall("(.{1,3})(.{0,7})(.{0,4})", enciphered(plain).replace(" ", ""))
    assert crack(api, " ".join(chain(*groups)).strip())[0] == plain


def test_a_rare_word_is_known_as_a_possessive(api):
    plain = "THE CHILDREN SAID THAT THEIR OLD HORSE HAD EATEN THE WIZARD'S DINNER"
    assert crack(api, enciphered(plain))[0] == plain


@pytest.mark.parametrize(
    "plain",
    [
        pytest.param("I DONT KNOW WHY SHE DIDNT COME", id="no apostrophes"),
        pytest.param("I THOUGHT TAHT THE PEOPEL HAD GONE", id="swapped letters"),
        pytest.param("HE WENT IN TO SEE THE DOCTOR", id="settled by a later word"),
    ],
)
def test_word_breaks_are_put_back(api, plain):
    _, result = crack(api, codecs.encode(plain.replace(" ", ""), "rot13"))
    assert result["readings"][0]["words"] == plain


@pytest.mark.parametrize("asked", [{"alphabet": "auto"}, {"crack": True}])
@pytest.mark.parametrize("cipher", [enciphered, lambda plain: codecs.encode(plain, "rot13")])
def test_what_is_no_token_comes_out_as_it_went_in(api, asked, cipher):
    plain = "MEET THE CHILDREN ON 12/25 AT THE OLD STATION | NORTH 51.50, 0.12 AND/OR THE SHORE"
    assert api("tokenize", text=cipher(plain), **asked)["readings"][0]["output"] == plain


def test_each_row_of_a_column_may_have_its_own_shift(api):
    result = api("tokenize", text="KHOOR ZRUOG\nGERNFHER\nTFDSFU EPPS\n", alphabet="auto")
    outputs = [line["reading"]["output"] for line in result["lines"]]
    assert (result["detected"], outputs) == ("shifts", ["HELLO WORLD", "TREASURE", "SECRET DOOR"])


@pytest.mark.parametrize("plain", ["WAX DOLL IN A JAR", "MY BOX OF JAM WAS UP", "A QUICK VIEW"])
def test_a_right_correction_spoils_no_other_letter(api, plain):
    def wrong(given):
        key = crack(api, enciphered(plain), substitutions=given or None)[1]["key"]
        return {c for c in plain if c.isalpha() and key[KEY[c].lower()] != c}

    given, before = {}, wrong({})
    assert before
    while before:
        given[KEY[min(before)].lower()] = min(before)
        after = wrong(given)
        assert after < before
        before = after


def test_gaps_beside_numbers_stay_when_the_words_are_found_again(api):
    output, _ = crack(api, "F 33 51.408 R 151 12.917 haqre gur oevqtr")
    assert output == "S 33 51.408 E 151 12.917 UNDER THE BRIDGE"
