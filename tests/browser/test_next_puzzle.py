"""Correcting a puzzle loses nothing, and the next puzzle inherits nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_jumble import DAILY, expect_best
from tests.browser.test_typing import settle

PHONE = {"viewport": {"width": 390, "height": 740}}
PLAYED = f"{DAILY}&hints=1&check1=cloud&check2=theft&check3=apple&check=COL&caption=Old"
NEXT = ["DAERB35", "FITUR134", "EDMYOL126", "WLOFLO14"]
SAFARI_15 = """
  const Real = FormData;
  window.FormData = class extends Real { constructor(form) { form ? super(form) : super(); } };
  delete Element.prototype.checkVisibility;
  delete Array.prototype.findLast;
  delete Array.prototype.at;
  delete HTMLFormElement.prototype.requestSubmit;
  delete SubmitEvent.prototype.submitter;
"""


def scramble(page):
    circles = page.locator("#scramble1 .square :checked").evaluate_all(
        "all => all.map(b => b.value)"
    )
    return page.input_value("#word1"), "".join(circles)


@pytest.mark.parametrize("delay", [0, 250])
def test_digits_set_the_circles_of_a_retyped_scramble(visit, delay):
    page = visit("/?word1=DFLIED:1,5,6")
    page.locator("#word1").select_text()
    page.keyboard.type("DFLIED56", delay=delay)
    settle(page)
    assert scramble(page) == ("DFLIED", "56")


def test_backspace_takes_back_the_last_digit(visit):
    page = visit("/")
    for key in [*"KADSE14", "Backspace", "5"]:
        page.keyboard.press(key)
        settle(page)
    assert scramble(page) == ("KADSE", "15")


@pytest.mark.parametrize("words", [["DFLIED56"], ["DFLIED", "5", "6"]])
def test_circles_typed_as_a_phones_keyboard_composes_them(visit, words):
    page = visit("/")
    keyboard = page.context.new_cdp_session(page)
    for word in words:
        for end in range(1, len(word) + 1):
            caret = {"selectionStart": end, "selectionEnd": end}
            keyboard.send("Input.imeSetComposition", {"text": word[:end], **caret})
            settle(page)
        keyboard.send("Input.insertText", {"text": word})
    settle(page)
    assert scramble(page) == ("DFLIED", "56")


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_second_puzzle_ends_the_first_ones_guesses_and_caption(visit, is_pasted):
    page = visit(PLAYED)
    page.locator("#word1").select_text()
    if is_pasted:
        page.keyboard.insert_text(" ".join(NEXT))
    for typed in [] if is_pasted else NEXT:
        page.keyboard.type(f"{typed}\n", delay=30)
        settle(page)
    for field in ("#check1", "#check3", "#caption", "#size1"):
        expect(page.locator(field)).to_have_value("")
    page.fill("#size1", "6 4")
    expect_best(page, " blank " * 6 + " " + " blank " * 4)
    expect(page.locator("#check")).to_have_value("")
    expect(page.locator(".verdict")).to_have_count(0)


def test_a_stray_tap_undone_loses_no_tile_and_no_hint(visit):
    page = visit(f"{PLAYED}&hint=1")
    for _ in range(2):
        page.locator("#scramble1").get_by_label("Circle square 4").click()
        settle(page)
    expect(page.locator("#check")).to_have_value("COL")
    expect(page.locator("#next-hint")).to_have_text("Show another letter")


def test_arrow_keys_walk_along_the_readings(visit):
    page = visit("/?word1=AEMT:1,2")
    readings = page.locator("#scramble1 [type=radio]").evaluate_all("all => all.map(r => r.id)")
    page.focus("#pin1-")
    for reading in readings[1:4]:
        page.keyboard.press("ArrowRight")
        settle(page)
        expect(page.locator(f"#{reading}")).to_be_focused()


def test_a_link_gives_the_answer_first_and_its_summary_opens_the_form(visit, scripts):
    page = visit(DAILY, java_script_enabled=scripts, **PHONE)
    expect(page.locator("#best")).to_be_in_viewport()
    page.click(".summary")
    expect(page.locator("#word1")).to_be_visible()


def test_the_bar_never_shows_the_answer_in_hints_only(visit):
    page = visit(f"{DAILY}&hints=1&hint=1", **PHONE)
    expect(page.locator("#status")).to_have_text("Your answer: C___ ____")


def test_the_bar_says_that_a_wordle_is_solved(visit):
    page = visit("/wordle", viewport={"width": 390, "height": 500})
    page.keyboard.type("crane\nggggg")
    expect(page.locator("#status")).to_have_text("Solved!")
    expect(page.locator("#status")).to_be_in_viewport()


def test_an_answer_that_the_player_asked_for_outlives_a_reload(visit):
    page = visit("/")
    page.check("#hints")
    settle(page)
    page.goto(f"{DAILY}&hints=1&hint=3")
    page.click("#next-hint")
    expect_best(page, "COLD FEET")
    page.reload()
    expect_best(page, "COLD FEET")


def test_safari_15(visit):
    page = visit("/")
    page.add_init_script(SAFARI_15)
    page.goto(f"{DAILY}&hints=1")
    page.click("#next-hint2")
    expect(page.locator("#scramble2 .squares")).to_have_text("T")
    page.goto("/ipa")
    page.get_by_role("button", name="ɹ red").click()
    page.get_by_role("button", name="aɪ my").click()
    page.fill("#marks1", "GG")
    page.press("#marks1", "Enter")
    expect(page.locator("#solved")).to_be_visible()
