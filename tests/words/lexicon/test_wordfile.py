import pytest

from jumblesolver.core import limits
from jumblesolver.core.errors import AmbiguousError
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
        '{"words": ["cat", "dog", "emu", "fox"]}',
        "pets = ['cat', 'dog', 'emu']\nwild = ['fox']",
        "cat,a small pet\ndog,loyal, friendly\nemu,a big bird\nfox,a red dog",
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
    assert parse_words(text).entries == ["cat", "dog", "emu", "fox"]


def test_a_first_word_that_looks_like_a_header_but_is_in_order_stays():
    assert parse_words("answer\nbadger\ncat\ndog").entries[0] == "answer"


@pytest.mark.parametrize(
    "text",
    [
        "EMU a large bird\nFOX to outwit\nGNU an antelope, or a wildebeest [n -S]",
        "emu - a large bird\nfox - to outwit\ngnu - antelope",
        "emu: a large bird, of Australia\nfox: to outwit\ngnu: antelope, big",
        "emu\ta large bird\nfox\tto outwit\ngnu\tantelope",
        "2501974 emu\n1200 fox\n7 gnu",
        "Tiere,März\nWort,Anzahl\nemu,12\nfox,7\ngnu,1",
    ],
)
def test_definitions_and_counts_are_no_words(text):
    assert " ".join(parse_words(text).entries).lower() == "emu fox gnu"


@pytest.mark.parametrize(
    "entries",
    [
        ["terms", "badger", "cat"],
        ["Terms", "Badger", "Cat"],
        ["Abra", "Mr. Mime", "Mime Jr.", "Tapu Koko"],
        ["Gone with the Wind", "The Wizard of Oz", "Star Wars"],
        ["ice cream", "hot dog"],
    ],
)
def test_every_line_of_a_plain_list_is_kept(entries):
    assert parse_words("\n".join(entries)).entries == [each.replace(".", "") for each in entries]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("cat,chat\ndog,chien\nfox,renard", "chat, chien, renard"),
        ("emu a large bird\nfox to outwit someone", "emu, fox"),
        ("cat dog emu\nfox gnu hen", "cat, dog, emu, …"),
    ],
)
def test_an_ambiguous_list_is_asked_about(text, meant):
    with pytest.raises(AmbiguousError) as question:
        parse_words(text)
    assert meant in [choice.label for choice in question.value.choices]


@pytest.mark.parametrize(
    ("text", "left_out"), [("cat,dog,R2D2,hen", "R2D2"), ("cat\ndog\nfox/owl\nhen", "fox/owl")]
)
def test_what_is_no_word_is_named(text, left_out):
    entries, notes = parse_words(text)
    assert entries == ["cat", "dog", "hen"]
    assert left_out in notes[-1]


def test_a_list_with_no_words_says_so():
    with pytest.raises(ValueError, match="no words"):
        parse_words("1\n2\n")


def test_a_list_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LIST_WORDS", 2)
    with pytest.raises(ValueError, match="limit of 2 words"):
        parse_words("cat\ndog\nemu")


def test_the_table_notes_reaches_the_reply_and_a_column_can_be_chosen(api_with):
    api = api_with("#Pets cat,chat dog,chien", list_column="2")
    result = api("jumble", words=[{"scramble": "thac"}])
    assert result["words"][0]["readings"] == ["chat"]
    assert "column 2 is the word" in result["messages"][0]
