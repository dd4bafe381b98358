"""A sentence in any code and any spacing comes back with its gaps."""

from string import ascii_uppercase

import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st

from jumblesolver.ciphers.alphabets import alphabets
from tests.ciphers.roads import converted

WORDS = "A I AM AT MEET ME THE OLD BRIDGE QUIZ JUMPY FOX VOW LACKS"
OWN_CODES = {
    "letter for letter": dict(zip(ascii_uppercase, "QWERTYUIOPASDFGHJKLZXCVBNM", strict=True)),
    "names": {letter: f"{letter}mon" for letter in ascii_uppercase},
    "names with spaces": {c: f"Mr. {c}ime" if c in "AEM" else f"{c}ola" for c in ascii_uppercase},
}
BUILT_IN = "morse a1z26 nato binary ternary braille braille-dots multitap semaphore"
# Between letters, and between words.
SPACINGS = [(" ", "  "), (" ", " / "), (" ", "   "), (", ", " | "), ("/", "//"), (";", " ")]
RUN_TOGETHER = [("", " "), ("", "  "), ("", "/"), ("", " / ")]


def code_of(name, library):
    if name in OWN_CODES:
        return OWN_CODES[name], {"substitutions": {t: c for c, t in OWN_CODES[name].items()}}
    pairs = reversed(library.get(alphabets)[name].pairs)
    return {letter: token for token, letter in pairs}, {"alphabet": name}


def check(api, library, name, words, spacing):
    code, fields = code_of(name, library)
    between_letters, between_words = spacing
    text = between_words.join(between_letters.join(map(code.get, word)) for word in words)
    streamed, _ = converted(library, text, **fields)
    assert api("tokenize", text=text, **fields)["readings"][0]["output"] == " ".join(words)
    assert streamed.removesuffix("\n") == " ".join(words)


# With only words of one letter, nothing shows which separator is the wider.
SENTENCES = st.lists(st.sampled_from(WORDS.split()), min_size=2, max_size=6).filter(
    lambda words: max(map(len, words)) > 1
)


@settings(max_examples=150)
@given(st.sampled_from([*OWN_CODES, *BUILT_IN.split()]), SENTENCES, st.sampled_from(SPACINGS))
def test_with_its_letters_apart(api, library, name, words, spacing):
    check(api, library, name, words, spacing)


@settings(max_examples=100)
@given(
    st.sampled_from([*OWN_CODES, "nato", "binary", "ternary", "braille"]),
    SENTENCES,
    st.sampled_from(RUN_TOGETHER),
)
@example("names", ["I", "AM", "A"], ("", " "))
def test_with_its_letters_run_together(api, library, name, words, spacing):
    check(api, library, name, words, spacing)


def test_a_word_of_one_letter_is_no_cause_for_a_warning(api, library):
    _, fields = code_of("letter for letter", library)
    assert api("tokenize", text="O QD Q EQZ", **fields)["messages"] == []


@pytest.mark.parametrize(
    ("text", "alphabet", "heading"),
    [
        (".... . .-.. .-.. --- .-- --- .-. .-.. -..", "morse", "As you spaced it"),
        ("85121215231518124", "a1z26", "ways to read it"),
    ],
)
def test_the_page_counts_only_what_is_in_doubt_and_copies_what_it_shows(
    client, text, alphabet, heading
):
    reply = client.get("/tokenize", query_string={"text": text, "alphabet": alphabet})
    page = BeautifulSoup(reply.text, "html.parser")
    assert heading in page.select_one("#results h2").text
    assert page.select_one(".output").text == "HELLO WORLD"
    assert "\tHELLO WORLD\t" in page.select_one("[data-copy]")["data-copy"]


def test_a_table_with_the_letters_first_is_read_from_its_names(api):
    table = "Plain\tCipher\n" + "\n".join(f"{c}\t{t}" for c, t in OWN_CODES["names"].items())
    assert api("tokenize", text="Hmon Imon", table=table)["readings"][0]["output"] == "HI"
