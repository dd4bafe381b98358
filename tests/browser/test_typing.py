"""The rules that every page keeps while a person types."""

from random import Random

import pytest
from playwright.sync_api import expect

from jumblesolver.jumble.puzzle.request import split_circles

SLOW_REPLIES = """
  const real = fetch;
  let count = 0;
  fetch = async (...request) => {
    const reply = await real(...request);
    await new Promise((done) => setTimeout(done, [0, 400, 120][count++ % 3]));
    return reply;
  };
"""
# The fields of each page, and what is typed in them.
PAGES = {
    "/?word1=TFEHT:1,3,4&word2=LEPPA:5&size=4": {
        "word1": "TfE", "word2": "lP", "size1": "134", "caption": "a é",
    },
    "/jumble/column?text=aemt": {"text": "aEt \n"},
    "/wordle?guess1=crane&marks1=BYBBY&greys=q": {"greys": "aR ", "green1": "s"},
    "/ipa?guess1=ride&marks1=GYB": {"guess1": "ɹt ", "guess2": "wɪ "},
    "/scrabble?text=quiz&rubric=Q,1": {"text": "qÉ \n", "rubric": "q,1\n"},
    "/tokenize?text=ab&table=a,b": {"text": "aB \n", "table": 'ab,= "\n'},
}  # fmt: skip


def settle(page):
    expect(page.locator("#tool[aria-busy]")).to_have_count(0)


def top_of(page, selector):
    return page.locator(selector).evaluate("item => item.getBoundingClientRect().top + scrollY")


def edit_at_random(page, field, text, keys, chance):
    """Make a few edits, and give what the field should then hold, and where its caret is."""
    caret = chance.randint(0, len(text))
    field.focus()
    field.evaluate("(field, at) => field.setSelectionRange(at, at)", caret)
    for _ in range(chance.randint(1, 4)):
        typed = "".join(chance.choices(keys, k=chance.choice([0, 1, 1, 3])))
        if typed:
            (page.keyboard.insert_text if typed[1:] else page.keyboard.type)(typed)
            text, caret = text[:caret] + typed + text[caret:], caret + len(typed)
        elif caret:
            page.keyboard.press("Backspace")
            text, caret = text[: caret - 1] + text[caret:], caret - 1
        page.wait_for_timeout(chance.choice([0, 30, 200]))
    return text, caret


@pytest.mark.parametrize("path", PAGES)
def test_fields_hold_what_was_typed_and_results_are_those_of_the_address(visit, path):
    page, chance, keys = visit(path), Random(path), PAGES[path]
    page.evaluate(f"() => {{ {SLOW_REPLIES} }}")
    typed = {name: page.input_value(f"#{name}") for name in keys}
    for _ in range(3):
        for name in chance.choices(list(keys), k=2):
            field = page.locator(f"#{name}")
            if field.is_visible():
                typed[name], caret = edit_at_random(page, field, typed[name], keys[name], chance)
        settle(page)
        assert {name: page.input_value(f"#{name}") for name in keys} == typed
        assert page.evaluate("document.activeElement.selectionStart") in (caret, None)
        fresh = visit(page.url)
        settle(fresh)
        page.wait_for_function("() => !document.getAnimations().length")  # A reason is held back.
        assert page.inner_text("#results") == fresh.inner_text("#results")


@pytest.mark.parametrize(
    ("path", "field", "keys", "below"),
    [
        ("/?word1=E", "#word1", "doc1", "#word4"),
        ("/?hints=1&word1=TFEHT:1&view=play", "#write1-keys", "thefx", "#edit"),
        ("/wordle?guess1=crane&marks1=BYBBY", "#guess2-keys", "sit", "#solve"),
        ("/ipa?guess1=ride&marks1=GYB", "#guess2", "t ɪ", "#vowels"),
    ],
)
def test_half_typed_input_is_no_error_and_moves_nothing(visit, path, field, keys, below):
    page = visit(path, viewport={"width": 360, "height": 740})
    page.focus(field)
    page.keyboard.press("Home" if "keys" in field else "End")
    top, coloured = top_of(page, below), page.locator(".keyboard [data-mark]").count()
    for key in keys:
        page.keyboard.type(key)
        settle(page)
        expect(page.locator(".problem:visible, .unread:visible")).to_have_count(0)
        assert top_of(page, below) == top
        assert page.locator(".keyboard [data-mark]").count() == coloured


@pytest.mark.parametrize("typed", ["DFLIED56", "ABCDEFGHIJ12", "ABCDEFGHIJKL12", "DFLIED 5, 6"])
def test_the_page_reads_circles_as_the_server_does(visit, typed):
    page = visit("/")
    page.keyboard.type(typed, delay=40)
    circles = page.locator("#scramble1 .square :checked").evaluate_all(
        "all => all.map(b => b.value)"
    )
    assert (page.input_value("#word1").strip(), circles) == split_circles(typed)


def test_a_form_too_large_for_a_link_outlives_a_reload(visit):
    page = visit("/scrabble")
    page.evaluate("text => navigator.clipboard.writeText(text)", "quiz\n" * 2_000)
    page.locator("#text").press("ControlOrMeta+V")
    settle(page)
    page.reload()
    expect(page.locator("#total")).to_contain_text("44,000 points")


@pytest.mark.parametrize(("path", "mode"), [("/", "#hints"), ("/wordle", "#hard")])
def test_a_mode_stays_until_it_is_changed(visit, path, mode):
    page = visit(path)
    page.check(mode)
    settle(page)
    page.click("#example")
    page.click("#new")
    settle(page)
    expect(page.locator(mode)).to_be_checked()
    page.goto(path)
    page.uncheck(mode)
    settle(page)
    page.goto(path)
    expect(page.locator(mode)).not_to_be_checked()


def test_a_reload_keeps_typing_that_the_server_has_not_answered(visit):
    page = visit("/wordle")
    page.evaluate("() => { fetch = () => new Promise(() => {}); }")
    page.keyboard.type("crane", delay=30)
    page.reload()
    settle(page)
    expect(page.locator("#guess1")).to_have_value("crane")
