"""Spelling lists as teachers paste them."""

import pytest

from jumblesolver.maker.plan import own_list
from jumblesolver.maker.request import MakeRequest

WORDS = ["because", "don't", "ice cream", "well-known", "week"]


@pytest.fixture
def read(library):
    return lambda words, **fields: own_list(MakeRequest(words=words, **fields), library)


@pytest.mark.parametrize(
    "text",
    [
        "because\ndon't\nice cream\nwell-known\nweek",
        "because, don’t, ice cream, well-known, week.",
        "Week 3:\r\n1. because*\r\n2. don't\r\n3) ice cream **\r\n4.well-known\r\n5 week",
        "Week 3: because; don't; ice cream; well-known; week",
        "Spelling List 12\n\n• because\n• don't\n• ice cream\n• well-known\n• week",
        "- because\n- don't\n- ice cream\nBonus words:\n- well-known\n- week",
        "1. because 2. don't 3. ice cream 4. well-known 5. week",
        "1\tbecause\t2\tdon't\n3\tice cream\t4\twell-known\n5\tweek",
        "1,because\n2,don't\n3,ice cream\n4,well-known\n5,week",
        "1 because\n2 don't\n3 ice cream\n4 well-known\n5 week",
        "“because” “don’t” “ice cream” “well-known” “week”",
        "'because', 'don't', 'ice cream', 'well-known', 'week'",
        'because don\'t "ice cream" well-known week',
        "because (why)\ndon't - do not\nice cream\nwell-known [adj]\nweek",
        "Spelling Words\nWeek 3\nName:\nbecause\ndon't\nice cream\nwell-known\nweek",
        "because: for the reason\ndon't: do not\nice cream\nwell-known: much known\nweek",
        "Spellings\nbecause - don't\nice cream\nwell-known – week",
        "because, don't, ice cream, well-known and week.",
        "a. because\nb. don't\nc) ice cream\nd. well-known\ne. week",
        "# Spelling\n\n* because\n* don't\n* ice cream\n* well-known\n* week",
        "❶ because ❷ don't ❸ ice cream ❹ well-known ❺ week",
        "because\tdon't\tice cream\nwell-known\tweek",
        "because, don't,\nice cream, well-known,\nweek",
        "No.,Word,Sentence\n1,because,I ran because it rained.\n2,don't,Don't go.\n"
        "3,ice cream,Yum\n4,well-known,Famous\n5,week,Seven days",
    ],
)
def test_every_way_to_paste_a_list_gives_its_words(read, text):
    assert read(text).entries == WORDS


@pytest.mark.parametrize(
    "text",
    [
        # Headings, and letters home.
        "Name ________  Date ______\nSilent Letters\nknife\nlamb\nwrist",
        "Name: Sam\nSPELLING WORDS\nknife\nlamb\nCHALLENGE WORDS\nwrist",
        "Room 12\nUnit 4: Silent Letters\nknife\nlamb\nwrist\nQuiz on Thursday!",
        "Theme: Silence\nknife\nlamb\nwrist\nGood luck!",
        "Hello families,\nPlease practise these at home.\nknife, lamb, wrist\nThank you,\nMs Ortiz",
        "Our words are: knife, lamb and wrist. Test day: Friday",
        "Basic: knife, lamb\nChallenge: wrist",
        "12 March\nknife\nlamb\nwrist",
        "3 new words\nknife\nlamb\nwrist",
        "Silent k, b, w\n1) knife\n2) lamb\n3) wrist\nRemember to read, write, check",
        "Lesson 9. Silent letters\n1. knife\n2. lamb\n3. wrist",
        "Words\nknife\nlamb\nwrist",
        "spelling words\nknife\nlamb\nbonus words\nwrist",
        "Spelling Words\nknife lamb wrist",
        "Words: knife lamb wrist",
        "knife lamb ½ wrist",
        "Homework\n• Read each word aloud\n• Write it three times\n\nknife\nlamb\nwrist",
        "Dear Parents,\nThis week's words are knife, lamb and wrist.\nKind regards\nSarah",
        "Spelling\tLook\tSay\tCover\nknife\nlamb\nwrist",
        "Adding -ing\nknife\nlamb\nwrist",
        # Bonus words, and other marks.
        "1. knife\n2. lamb\nBonus words: wrist",
        "1. knife\n2. lamb\nBonus Words\nwrist\nGood luck",
        "Spellings: 1.knife 2.lamb Bonus: wrist",
        "1) knife\n*2) lamb\n**3) wrist",
        "•\tknife\no\tlamb\n•\twrist",
        "1. knife & lamb\n2. wr·ist",
        "1. kni + fe = knife\n2. lamb or wrist",
        # Definitions and sentences.
        "knife – a blade\nlamb – a young sheep\nwrist – a joint",
        "knife—blade\nlamb—sheep\nwrist—joint",
        "knife\tblade\nlamb\tsheep\nwrist\tjoint",
        "knife = a blade\nlamb = a young sheep\nwrist = a joint",
        "knife (n.) a blade\nlamb (n.) a young sheep\nwrist (n.) a joint",
        "knife: blade, cutter, dagger\nlamb: young sheep\nwrist: joint",
        "knife. Cut it with a knife.\nlamb. The lamb bleats.\nwrist. My wrist hurts.",
        "knife\nI cut it with a knife.\nlamb\nThe lamb bleats.\nwrist\nMy wrist hurts.",
        "1. knife I cut the bread.\n2. lamb The lamb bleats.\n3. wrist My wrist hurts.",
        "1. knife - blade\n2. lamb (sheep)\n3. wrist: a joint",
        "1. knife, a sharp blade\n2. lamb, a young sheep\n3. wrist, a joint",
        "1. knife ______\n2. lamb ______\n3. wrist ______",
        "knife ______\nlamb ______\nwrist ______",
        "knife\nlamb*\nwrist\n* silent b",
        "knife\n*lamb\nwrist",
        "Definition\tWord\na blade\tknife\na sheep\tlamb\na joint\twrist",
    ],
)
def test_headings_and_definitions_are_no_words(read, text):
    assert read(text).entries == ["knife", "lamb", "wrist"]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("week list unit cat", "week/list/unit/cat"),
        ("week list\nunit cat", "week/list/unit/cat"),
        ('"week list unit cat"', "week/list/unit/cat"),
        ("week\nlist unit cat", "week/list/unit/cat"),
        ("Cat dog pig\nHen fox emu", "Cat/dog/pig/Hen/fox/emu"),
        ("name\ndate\ntest: an exam", "name/date/test"),
        ("Name\nGame\nSame", "Name/Game/Same"),
        ("cat, dog", "cat/dog"),
        ("cat, dog\npig, hen", "cat/dog/pig/hen"),
        ("cat, small dog, pig", "cat/small dog/pig"),
        ("cat\nsmall dog\npig", "cat/small dog/pig"),
        ("hop - hopping\nrun - running", "hop/hopping/run/running"),
        ("1. their, there\n2. to / too", "their/there/to/too"),
        ("1. ice cream\n2. hot dog", "ice cream/hot dog"),
        ("1. because", "because"),
        ("because\nNew York\nfriend", "because/New York/friend"),
        ("Our States\nRhode Island\nNew York\nUtah", "Rhode Island/New York/Utah"),
        ("Salt Lake City, St. Louis, Boston", "Salt Lake City/St Louis/Boston"),
        ("NEW YORK\nOHIO\nWEST VIRGINIA", "NEW YORK/OHIO/WEST VIRGINIA"),
        ("Monday\nTuesday\nFriday", "Monday/Tuesday/Friday"),
        ("café\nniño\nслово", "café/niño/слово"),
        (["Two Big Dogs", "Week", "① cat", "½"], "Two Big Dogs/Week/cat"),
    ],
)
def test_what_is_one_entry(read, text, entries):
    assert read(text).entries == entries.split("/")


def test_whatever_is_left_out_can_be_put_back(read):
    text = "Week 3\n1. cat\n2. dog - a pet\nOther Animals\nelephant, giraffe"
    assert read(text).left_out == ["Week", "a pet", "Other Animals", "elephant", "giraffe"]
    entries, left_out = read(text, put_back=["Giraffe", "not there"])
    assert (entries, "giraffe" in left_out) == (["cat", "dog", "giraffe"], False)
