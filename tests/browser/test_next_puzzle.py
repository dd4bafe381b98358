"""Typing changes only what is typed in, and a pasted puzzle replaces the whole."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_jumble import DAILY, undo
from tests.browser.test_typing import settle

PHONE = {"viewport": {"width": 390, "height": 740}}
OLD = f"{DAILY}&word5=SMCIYT&caption=Old"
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


def test_a_second_puzzle_typed_over_the_first_runs_on_and_clears_nothing(visit):
    page = visit(OLD)
    page.locator("#word1").select_text()
    page.keyboard.type("".join(NEXT), delay=30)
    settle(page)
    assert scramble(page) == ("DAERB", "35")
    for field, value in {"#word4": "WLOFLO", "#word5": "SMCIYT", "#caption": "Old"}.items():
        expect(page.locator(field)).to_have_value(value)


def test_a_pasted_puzzle_replaces_the_whole_and_undo_keeps_the_last_key(visit):
    page = visit(OLD)
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(NEXT))
    page.locator("#caption").press("End")
    page.keyboard.type("er")
    page.locator("#word1").press("ControlOrMeta+V")
    for field, value in {"#word4": "WLOFLO", "#word5": "", "#caption": "", "#size1": ""}.items():
        expect(page.locator(field)).to_have_value(value)
    undo(page, "the paste")
    expect(page.locator("#caption")).to_have_value("Older")
    page.click("#redo")
    expect(page.locator("#word4")).to_have_value("WLOFLO")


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
    expect(visit(f"{DAILY}&hints=1&view=form", **PHONE).locator("#status")).to_have_text("")


def test_the_bar_says_that_a_wordle_is_solved(visit):
    page = visit("/wordle", viewport={"width": 390, "height": 500})
    page.keyboard.type("c  r  a  n  e  ")
    expect(page.locator("#status")).to_have_text("Solved!")
    expect(page.locator("#status")).to_be_in_viewport()


def test_safari_15(visit):
    page = visit("/")
    page.add_init_script(SAFARI_15)
    page.goto(f"{DAILY}&hints=1")
    page.click("#hint")
    expect(page.locator("#line1 .hinted")).to_have_text("C")
    page.goto("/ipa")
    page.get_by_role("button", name="ɹ red").click()
    page.get_by_role("button", name="aɪ my").click()
    for tile in (1, 1, 2, 2):
        page.click(f"#tile1-{tile}")
    expect(page.locator("#solved")).to_be_visible()


def test_no_rule_that_safari_15_needs_is_tied_to_one_that_it_drops(client):
    with client.get("/static/style.css") as reply:
        rules = re.findall(r"(?m)^\s*([^@/\s{][^{\n]*) \{", reply.text)
    lists = (re.split(r",(?![^(]*\))", rule) for rule in rules)
    kinds = [{bool(re.search(":has|:focus-visible", one)) for one in each} for each in lists]
    assert {True} in kinds
    assert {True, False} not in kinds
