import pytest
from bs4 import BeautifulSoup


@pytest.fixture
def visit(client):
    def get(**form):
        return BeautifulSoup(client.get("/jumble/words", query_string=form).text, "html.parser")

    return get


def texts(page, selector):
    return [tag.text.strip() for tag in page.select(selector)]


def test_playable_words_are_scored_and_the_rest_are_folded_away(visit):
    page = visit(letters="qbinzac")
    assert {"QI 11", "ZA 11"} <= set(texts(page, "[id^=length] li"))
    assert {"QB", "NZ", "CIA"} <= set(texts(page, "details:not([open]) #others li"))
    assert not {"QB", "NZ", "CIA"} & {t.split()[0] for t in texts(page, "[id^=length] li")}


def test_a_blank_is_underlined_and_scores_nothing(visit):
    assert "<u>Q</u>UIZ <small>12</small>" in str(visit(letters="uiz?"))
    assert "FIZ<u>Z</u> <small>15</small>" in str(visit(letters="fiz?"))
    assert "<li>QUIZ <small>22</small>" in str(visit(pattern="q?iz"))


@pytest.mark.parametrize("form", [{"letters": "this"}, {"pattern": "sh?t"}])
def test_crude_words_are_shown_only_on_request(visit, form):
    page = visit(**form)
    assert "SHIT" not in str(page)
    assert "SHIT 7" in texts(visit(**form, crude="1"), "#length4 li")


@pytest.mark.parametrize(
    ("letters", "pattern", "says", "phrase"),
    [
        ("coldfeet", "", "With all the letters", "COLD FEET"),
        ("", "c?ldf?et", "What fits", "COLD FEET"),
        ("", "c*ld", "playable words", None),
        ("coldfeet", "c???f???", "With all the letters", "COLD FEET"),
        ("coldfeet", "c???", "it has 4 places, and you gave 8 letters", None),
        ("cold", "c????", "it has 5 places, and you gave 4 letters", None),
    ],
)
def test_it_says_what_it_shows(visit, letters, pattern, says, phrase):
    page = visit(letters=letters, pattern=pattern)
    assert says in page.find(id="results").text
    assert next(iter(texts(page, "#phrases strong")), None) == phrase


def test_the_copy_has_every_page(visit):
    page = visit(pattern="a*")
    assert page.select_one("[data-copy]")["data-copy"].count("\n") > len(page.select("li")) > 1_000


def test_it_says_when_the_search_for_phrases_stopped_early(visit):
    assert "too big to search" in visit(pattern="s???????????").text
    assert "too big to search" not in visit(pattern="s?a?e?n?a?e?s").text


def test_a_half_typed_set_is_unfinished_but_a_stray_mark_is_an_error(visit):
    assert visit(pattern="[bc").select("#tool[data-unfinished]")
    assert visit(pattern="bc]").select("#tool:not([data-unfinished]) #problem")


def test_a_box_that_may_be_the_wrong_one_has_a_way_out(client):
    assert "Use them as a pattern" in client.get("/jumble/words?letters=th?gr?at").text
    assert "Use only the letters" in client.get("/jumble/words?letters=quiz&pattern=n?wyork").text
    assert "Use " not in client.get("/jumble/words?letters=quiz?").text.partition('id="results"')[2]
