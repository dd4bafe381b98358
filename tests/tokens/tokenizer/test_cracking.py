import re
from random import Random
from string import ascii_uppercase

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
