import pytest

from jumblesolver.core import limits
from jumblesolver.tables.layout import Layout
from jumblesolver.words.lexicon.wordfile import parse_words


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nemu\nfox",
        '"cat"\n"dog"\n"emu"\n"fox"\n',
        "\n cat \n\n\ndog\nemu\t\nfox\n\n",
        "# Animals\ncat\ndog # loyal\nemu\nfox",
        "My list of animals\ncat\ndog\nemu\nfox",
        "Word\ncat\ndog\nemu\nfox",
        "word\ncat\ndog\nemu\nfox",
        "word;count\ncat;12\n;\ndog;7\nemu;1,5\nfox;1",
        "1\tcat\n2\tdog\n3\temu\n4\tfox",
        "Note,Word,Count\npet,cat,NaN\npet,dog,1\nbird,emu,2\nwild,fox,n/a",
        "cat, dog, emu, fox",
        "cat, dog, emu\nfox",
        "4\ncat/MS\ndog/SMDG\nemu\nfox/M",
        "cat;50;a pet\ndog;50\nemu;50;bird\nfox;50",
        "Wort;Anzahl\ncat;12\ndog;7\nemu;1\nfox;1",
        '["cat", "dog", "emu", "fox"]',
        'export const pets = ["cat", "dog",\n  "emu", "fox"];',
        "cat,1\ndog,1\nemu,1\nfox,3",
        "cat,1\ndog,1\nemu,1\nfox,3\nTotal,6",
        "Pets,March\nword,count\ncat,12\ndog,7\nemu,1\nfox,1",
        "word,count\ncat,1.2E+01\ndog,7.0E+00\nemu,1.0E+00\nfox,1.0E+00",
        "Pets,2024\nseen,word\n12,cat\n7,dog\n1,emu\n1,fox",
        "Zoo list\nPets,March\nword,count\ncat,12\ndog,7\nemu,1\nfox,1",
        ",word\n0,cat\n1,dog\n2,emu\n3,fox",
        "4\ncat/MS po:noun\ndog/S\tpo:noun st:dog\nemu po:noun\nfox/M",
    ],
)
def test_the_words_are_found_among_the_rest(text):
    assert parse_words(text).words == ["cat", "dog", "emu", "fox"]


def test_a_first_word_that_looks_like_a_header_but_is_in_order_stays():
    assert parse_words("answer\nbadger\ncat\ndog").words[0] == "answer"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat,chat\ndog,chien\nfox,renard", "column 1 or column 2"),
        ("a cat\na dog", "several words a line"),
        ("1\n2\n", "no words"),
    ],
)
def test_what_is_no_word_list_says_why(text, message):
    with pytest.raises(ValueError, match=message):
        parse_words(text)


def test_the_advice_for_definitions_gives_the_words():
    text = "EMU a large bird\nFOX to outwit\nGNU a kind of antelope"
    with pytest.raises(ValueError, match="--list-delimiter space --list-column 1"):
        parse_words(text)
    assert parse_words(text, Layout(" ", columns=("1",))).words == ["EMU", "FOX", "GNU"]


def test_the_advice_for_a_second_header_gives_the_words():
    text = "Tiere,März\nWort,Anzahl\ncat,12\ndog,7\nemu,1"
    assert "give 2 as the header" in parse_words(text).table_notes[1]
    assert parse_words(text, Layout(header=2)).words == ["cat", "dog", "emu"]


def test_a_list_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LIST_WORDS", 2)
    with pytest.raises(ValueError, match="limit of 2 words"):
        parse_words("cat\ndog\nemu")


def test_the_table_notes_reaches_the_reply_and_a_column_can_be_chosen(api_with):
    api = api_with("#Pets cat,chat dog,chien", list_column="2")
    result = api("jumble", words=[{"scramble": "thac"}])
    assert result["words"][0]["readings"] == ["chat"]
    assert [
        "column 2 is the word" in result["messages"][0],
        "a comment" in result["messages"][1],
    ] == [True] * 2
