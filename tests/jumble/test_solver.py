import pytest

from jumblesolver.api import InputError, solve_jumble
from jumblesolver.jumble.puzzle.request import typed_word
from jumblesolver.jumble.puzzle.shape import letters_of

SUNDAY = "DFLIED:5,6 GEEINN:1,4 SOLONE:4,6 CLAAAP:2,4,6 SMCIYT:1,3,4 SALIYE:1,3,6"
DAILY = "DUCOL:1,2,3,5 TFEHT:1,3,4 LEPPA:5"


def words(typed):
    return [typed_word(word) for word in typed.split()]


def texts(result):
    return [answer["text"] for answer in result["answers"]]


def test_the_sunday_puzzle(api):
    result = api("jumble", words=words(SUNDAY), shape="11 THE 4")
    assert result["answers"][0]["text"] == "ESSENTIALLY THE SAME"
    used = ["fiddle", "engine", "loosen", "alpaca", "mystic", "easily"]
    assert result["answers"][0]["readings"] == used
    assert (result["complete"], result["ranked_by"]) == (True, "phrases")


def test_with_no_shape_only_the_scrambles_are_solved(api):
    result = api("jumble", words=words("AEMT:1,2"))
    assert result["words"][0]["readings"][0] == "team"
    assert {"meat", "meta", "mate", "tame"} < set(result["words"][0]["readings"])
    assert {"TE", "ME", "MA", "TA"} <= set(result["pools"])
    assert result["answers"] == []


@pytest.mark.parametrize(
    ("word", "pools"),
    [
        ({"scramble": "AEMT", "pin": "meat"}, ["ME"]),
        ({"scramble": "zqxj", "as_is": True}, ["ZQ"]),
        ({"scramble": " é f\u00a0A c "}, ["FA", "CA"]),
    ],
)
def test_pools_come_from_whole_readings(api, word, pools):
    assert api("jumble", words=[{**word, "circles": [1, 2]}])["pools"] == pools


@pytest.mark.parametrize(
    ("answer", "shape"),
    [
        ("DIDN'T BUY IT", "4'1 3 2"),
        ("STRAIGHT A'S", "8 1'1"),
        ("LICKETY-SPLIT", "7-5"),
        ("SO FAR, SO GOOD", "2 3, 2 4"),
        ("GONE FISHIN'", "4 6'"),
        ("A DOG'S LIFE", "1 3'1 4"),
        ('COME AS YOU "R"', '4 2 3 "1"'),
        ('"MANOR" OF SPEAKING', '"5" 2 8'),
        ('"CZECH" IT OUT', '"5" 2 3'),
        ('"SIGHED"-BY-"SIGHED"', '"6"-2-"6"'),
        ('"EYE-SITE"', '"3-4"'),
        ('"PANDA-MONIUM"', '"5-6"'),
        ('"CENTSIBLE"', '"9"'),
        ('"HILL-ARIOUS"', '"4-6"'),
        ('SOCIAL "NOTWORKING"', '6 "10"'),
        ('"A-MAZE-ING" JOB', '"1-4-3" 3'),
    ],
)
def test_each_kind_of_answer_is_among_the_first_three(api, answer, shape):
    letters = "".join(sorted(filter(str.isalpha, answer)))
    assert answer in texts(api("jumble", letters=letters, shape=shape, limit=3))


@pytest.mark.parametrize(
    ("letters", "shape", "sounds_like"),
    [
        ("manorofspeaking", '"5" 2 8', "manner of speaking"),
        ("manorofspeaking", "5 2 8", "manner of speaking"),
        ("ontheknows", '2 3 "5"', "on the nose"),
        ("sofasogood", '"4," 2 4', "so far so good"),
        ("kittencaboodle", '"6" 8', "kit and caboodle"),
        ("purrfectstorm", "8 5", "perfect storm"),
        ("purrfectstorm", "4 4 5", "perfect storm"),
        ("coldfeet", "4 4", None),
    ],
)
def test_a_pun_is_explained(api, letters, shape, sounds_like):
    answers = api("jumble", letters="".join(sorted(letters)), shape=shape, limit=3)["answers"]
    explained = {letters_of(answer["text"]).lower(): answer["sounds_like"] for answer in answers}
    assert explained[letters] == sounds_like


@pytest.mark.parametrize(
    ("shape", "answer"),
    [
        ("5 3 2", "DIDN'T BUY IT"),
        ("4 4 5", "PURR-FECT STORM"),
        ("8 5", "PURRFECT STORM"),
        ("7 6", "SKY-HIGH PRICES"),
        ("4 2 3 1", "COME AS YOU R"),
        ("4 2", "DEJA VU"),
        ("11", "AUTOCORRECT"),
        ("*", "PIECE OF CAKE"),
    ],
)
def test_sizes_alone_are_enough(api, shape, answer):
    letters = "".join(sorted(letters_of(answer)))
    assert answer in texts(api("jumble", letters=letters, shape=shape, limit=3))


def test_puns_can_be_kept_to_quotes(api):
    result = api("jumble", letters="purrfectstorm", shape="8 5", puns="quoted")
    assert (result["invented"], result["best"]["sounds_like"]) == (0, None)


def test_a_list_of_ones_own_gains_no_words(api_with):
    assert api_with("team")("jumble", words=words("AJED"))["words"][0]["readings"] == []


@pytest.mark.parametrize(
    ("letters", "shape", "confidence"),
    [("coldfeet", "4 4", "certain"), ("aemt", "4", "close"), ("zoqatwyebe", "2 4 4", "doubtful")],
)
def test_it_says_how_sure_it_is(api, letters, shape, confidence):
    result = api("jumble", letters=letters, shape=shape)
    chances = [answer["chance"] for answer in result["answers"]]
    assert (result["confidence"], sum(chances) <= 1) == (confidence, True)
    assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize(
    "body",
    [
        {"words": words(DAILY.replace("LEPPA", ""))},
        {"words": words(DAILY.replace("TFEHT", "TF?HT"))},
        {"letters": "c?ldfee?"},
        {"known": "c??df??t"},
    ],
)
def test_some_letters_may_be_unknown(api, body):
    assert api("jumble", **body, shape="4 4")["best"]["text"] == "COLD FEET"


def test_spare_letters_are_shown(api):
    best = api("jumble", letters="coldfeetxq", shape="4 4", spare=True)["best"]
    assert (best["text"], best["left_over"]) == ("COLD FEET", "QX")


def test_a_scramble_that_is_no_word_may_be_two(api):
    result = api("jumble", words=words("CEIMRACE:1,4"))
    assert (result["words"][0]["readings"][0], result["pools"]) == ("ice cream", ["IC"])


def test_trying_harder_searches_more(api):
    puzzle = {"letters": "timeandtidewaitfornoma??", "shape": "4 3 4 4 3 2 4", "limit": 0}
    usual, harder = (api("jumble", **puzzle, effort=effort) for effort in (1, 3))
    assert not usual["complete"]
    assert harder["total"] > usual["total"]


def test_a_search_that_stops_with_nothing_claims_no_best(api, monkeypatch):
    monkeypatch.setattr("jumblesolver.jumble.solver.STEPS", 1)
    result = api("jumble", letters="timeandtideqqqqqqq?", shape="4 3 4 4 4")
    assert (result["complete"], result["best"]) == (False, None)
    assert "nothing fits in the part that was searched" in result["messages"][0]


def test_invented_spellings_are_marked_and_counted_apart(api):
    result = api("jumble", letters="pandamonium", shape='"5-6"', limit=1000)
    assert (result["best"]["sounds_like"], result["best"]["invented"]) == ("pandemonium", True)
    marks = [answer["invented"] for answer in result["answers"]]
    assert (marks.count(False), marks.count(True)) == (result["total"], result["invented"])


def test_a_lone_letter_is_a_pun(api):
    result = api("jumble", letters="comeasyour", shape="4 2 3 1", puns="quoted")
    assert "COME AS YOU R" not in texts(result)


def test_pages_join_up_without_gaps_or_repeats(api):
    puzzle = {"letters": "timeandagain", "shape": "4 3 5"}
    pages = [texts(api("jumble", **puzzle, offset=start, limit=7)) for start in range(0, 70, 7)]
    whole = texts(api("jumble", **puzzle, limit=70))
    assert [text for page in pages for text in page] == whole
    assert len(set(whole)) == 70


def test_known_letters_and_words_left_out_narrow_the_answers(api):
    puzzle = {"letters": "coldfeet", "shape": "4 4"}
    assert texts(api("jumble", **puzzle, known="fee?c"))[0] == "FEET COLD"
    assert not any("COLD" in text for text in texts(api("jumble", **puzzle, leave_out="Cold, x")))


def test_a_scramble_with_no_reading_does_not_block_the_rest(api):
    result = api("jumble", words=words(DAILY.replace("LEPPA", "QQEXZ")), shape="4 4")
    assert "No word has the letters QQEXZ" in result["words"][2]["message"]
    assert result["best"]["text"] == "COLD FEET"


def test_a_huge_answer_stops_early_with_its_best_so_far(api):
    result = api("jumble", letters="timeandtidewaitfornomanoratall", shape="4 3 4 4 3 2 3 7")
    assert (result["complete"], len(result["answers"])) == (False, 20)
    assert "too big to search in full" in result["messages"][0]


def test_when_nothing_fits_the_message_says_what_to_check(api):
    result = api("jumble", letters="qqqq", shape="4")
    assert (result["total"], result["complete"]) == (0, True)
    assert "Check each scramble's letters" in result["messages"][0]


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ({"words": words(DAILY), "shape": "4 5"}, "shape", "8 letters, but the answer has 9 boxes"),
        ({"words": words("CAT:4")}, "words[0].circles", "CAT has 3 letters"),
        ({"words": words("CAT:1,1")}, "words[0].circles", "circled twice"),
        ({"words": [{"scramble": "c4t"}]}, "words[0].scramble", "“4” in “c4t” is not a letter"),
        ({"words": [{"scramble": "cat", "pin": "dog"}]}, "words[0].pin", "not an anagram"),
        ({"words": words("CAT " * 31)}, "words", "the limit is 30"),
        ({"letters": "cat", "caption": "x" * 501}, "caption", "the limit is 500"),
        ({"letters": "cat", "limit": 1001}, "limit", "0 to 1,000"),
        ({}, "words", "Type a scramble"),
    ],
)
def test_refusals_name_the_field_and_the_cause(api, body, field, message):
    refusal = api.refusal("jumble", **body)
    assert refusal[0] == field
    assert message in refusal[1]


def test_stop_words_can_be_replaced(api, api_with, file_of):
    body = {"words": words("IIV TAC")}
    usual = [word["readings"] for word in api("jumble", **body)["words"]]
    own = api_with("vii cat act", stop_file=file_of("CAT"))("jumble", **body)["words"]
    assert "vii" not in usual[0]
    assert [word["readings"] for word in own] == [["vii"], ["act"]]


def test_the_python_api_refuses_as_the_route_does():
    with pytest.raises(InputError, match="has 9 boxes") as refusal:
        solve_jumble(DAILY, "4 5")
    assert refusal.value.field == "shape"


def test_the_circled_letters_shown_first_are_those_of_the_best_answer(api):
    result = api("jumble", words="DAERB35 FITUR134 EDMYOL126 WLOFLO14", shape="6 4")
    assert (result["words"][0]["word"], result["pools"][0]) == ("BEARD", "ADFUIMEYFL")
