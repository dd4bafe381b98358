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
    ],
)
def test_the_code_is_named(api, text, alphabet, output):
    result = api("tokenize", text=text, alphabet="auto")
    assert (result["detected"], result["readings"][0]["output"]) == (alphabet, output)


def test_nonsense_in_every_code_gives_no_reading(api):
    result = api("tokenize", text="34 31 38 38 41", alphabet="auto")
    assert (result["detected"], result["readings"]) == (None, [])
    assert "crack it" in result["messages"][0]


@pytest.mark.parametrize(
    ("text", "alphabet", "advice"),
    [
        ("34 31 38 38 41", "a1z26", "crack it"),
        ("10001 10010 10000 01000 01001 00100", "bacon", "it reads STRIKE"),
    ],
)
def test_nonsense_is_called_so(api, text, alphabet, advice):
    result = api("tokenize", text=text, alphabet=alphabet)
    assert (result["english"], advice in result["messages"][-1]) == (False, True)
