import re

import pytest
from playwright.sync_api import expect

SUNDAY = ["DFLIED56", "GEEINN14", "SOLONE46", "CLAAAP246", "SMCIYT134", "SALIYE136"]
DAILY = "/?word1=DUCOL:1,2,3,5&word2=TFEHT:1,3,4&word3=LEPPA:5&size=4+4"


def expect_best(page, text):
    expect(page.locator("#best")).to_have_attribute("aria-label", text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_sunday_puzzle_by_keyboard_alone(visit):
    page = visit("/")
    page.keyboard.type("".join(SUNDAY) + "\n11 THE 4\n")
    expect_best(page, "ESSENTIALLY THE SAME")
    expect(page.locator("#scramble1 .squares")).to_have_text(re.compile(r"\s*".join("FIDDLE")))
    expect(page.locator("#tally")).to_contain_text("15 boxes, 15 circled letters ✓")
    expect_best(visit(page.url), "ESSENTIALLY THE SAME")


def test_a_sunday_puzzle_by_thumb(visit, scripts):
    page = visit("/", java_script_enabled=scripts, viewport={"width": 360, "height": 740})
    page.select_option("#scrambles", "6")
    if not scripts:
        press(page, "Apply")
        expect(page.locator(".problem")).to_have_count(0)
    for number, typed in enumerate(SUNDAY, 1):
        page.fill(f"#word{number}", typed[:6])
        for place in typed[6:]:
            page.locator(f"#scramble{number}").get_by_label(f"Circle square {place}").check()
    press(page, "Unjumble Words")
    expect(page.locator("#pools li").first).to_have_text("LEEISNLAAMSTESY")
    for number, size in enumerate(["11", "the", "4"], 1):
        page.fill(f"#size{number}", size)
    press(page, "Solve")
    expect_best(page, "ESSENTIALLY THE SAME")


def test_pasting_a_shape_fills_every_size(visit):
    page = visit("/")
    page.fill("#size1", '11 THE "4" 2')
    for number, size in enumerate(["11", "THE", '"4"', "2"], 1):
        expect(page.locator(f"#size{number}")).to_have_value(size)
    expect(page.locator("#preview input")).to_have_count(17)


def test_pinning_a_reading_and_fixing_a_letter(visit):
    page = visit("/?word1=AEMT:1,2&size=2")
    page.locator("#pin1-meat").check()
    expect(page.locator("#pools li")).to_have_text(["ME"])
    expect_best(page, "ME")
    page.fill("#known1", "e")
    expect_best(page, "EM")


def test_back_returns_to_the_puzzle_before(visit):
    page = visit(DAILY)
    page.fill("#known1", "f")
    press(page, "Solve")
    expect(page.locator("#best")).to_have_attribute("aria-label", re.compile("^F"))
    page.go_back()
    expect_best(page, "COLD FEET")
    expect(page.locator("#known1")).to_have_value("")
    page.get_by_role("link", name="Clear").click()
    expect(page.locator("#word1")).to_have_value("")
    page.go_back()
    expect_best(page, "COLD FEET")


def test_hints_step_by_step(visit, scripts):
    page = visit(DAILY + "&hints=1", java_script_enabled=scripts)
    page.click("#next-hint2")
    expect(page.locator("#scramble2 .squares")).to_have_text("T")
    page.fill("#check", "feet cold")
    press(page, "Check my answer")
    expect(page.locator(".verdict")).to_contain_text("right letters, but it is not our best")
    page.fill("#check", "")
    for step in ("Show the first letter", "Show another letter", "Show one word"):
        press(page, step)
    expect_best(page, "COLD F" + " blank " * 3)
    assert not re.search("(?i)theft|apple", page.inner_html("body"))
    press(page, "Show the answer")
    expect_best(page, "COLD FEET")


def test_a_slip_is_mended_with_one_click(visit):
    page = visit("/")
    page.keyboard.type("".join(SUNDAY).replace("P246", "P346") + "\n11 THE 4\n")
    page.get_by_role("link", name="move the circle from square 3 to 2").click()
    expect_best(page, "ESSENTIALLY THE SAME")


def test_the_example_is_a_pun_with_its_explanation(visit):
    page = visit("/")
    page.get_by_role("link", name="Try an example").click()
    expect_best(page, "PURR-FECT STORM")
    expect(page.locator(".explanation")).to_contain_text("sounds like: perfect storm")


@pytest.mark.usefixtures("real_model")
def test_the_captions_order_follows_the_phrases(visit):
    page = visit("/?letters=aemt&size=4")
    expect_best(page, "TEAM")
    page.fill("#caption", "To grow big and strong, the lion cub had to eat its")
    expect_best(page, "MEAT")
    expect(page.locator("#results")).to_contain_text("ranked by the caption")


def test_a_puzzle_is_played_with_tiles(visit, scripts):
    page = visit(DAILY + "&hints=1", java_script_enabled=scripts)
    for number, word in enumerate(["cloud", "theft", "apple"], 1):
        page.fill(f"#check{number}", word)
        page.press(f"#check{number}", "Enter")
        expect(page.locator(f"#scramble{number} .verdict")).to_have_text("Yes!")
    for letter in "COLDFEET":
        page.locator("#tiles .piece:not(.placed)", has_text=letter).first.click()
    expect(page.locator("#results .verdict")).to_contain_text("Yes!")
    page.click("#box1")
    expect(page.locator("#results .verdict")).to_be_hidden()


def test_a_new_puzzle_over_a_finished_one_shows_nothing(visit, scripts):
    page = visit(
        "/?word1=TFEHT:1,3,4&word2=LEPPA:5&size=4&hints=1&hint=4", java_script_enabled=scripts
    )
    expect_best(page, "FEET")
    page.fill("#word1", "DUCOL")
    press(page, "Solve")
    expect_best(page, " blank " * 4)


def test_quotes_and_hyphens_are_buttons(visit, scripts):
    page = visit("/?letters=purrfectstorm&size=4+4+5", java_script_enabled=scripts)
    press(page, "Hyphen after word 1")
    expect(page.locator("#size1")).to_have_value("4-4")
    press(page, "Quotes around word 1")
    expect_best(page, '"PURR-FECT" STORM')


def test_a_long_word_stays_on_one_line(visit):
    page = visit("/?letters=essentiallysame&size=11+THE+4", viewport={"width": 320, "height": 640})
    boxes = page.locator("#best .word").first.locator("span").all()
    assert len({box.bounding_box()["y"] for box in boxes}) == 1


def test_a_tapped_word_is_kept_or_left_out(visit, scripts):
    page = visit("/?letters=goodhost&size=4+4", java_script_enabled=scripts)
    expect_best(page, "GOOD SHOT")
    page.check("#tap_to-leave_out")
    page.locator("#best-words").get_by_role("button", name="SHOT").click()
    expect(page.get_by_label("Undo leaving out shot")).to_be_visible()
    page.check("#tap_to-")
    page.get_by_role("button", name="HOST", exact=True).first.click()
    expect(page.get_by_label("Undo keeping host")).to_be_visible()
    expect_best(page, "GOOD HOST")
    page.get_by_label("Undo keeping host").click()
    page.get_by_label("Undo leaving out shot").click()
    expect_best(page, "GOOD SHOT")


def test_plain_anagramming_has_a_way_in(visit):
    page = visit("/", viewport={"width": 390, "height": 800})
    page.get_by_role("link", name="Anagrams").click()
    expect(page.locator("#letters")).to_be_focused()
    page.keyboard.type("retain?", delay=40)
    page.locator("#known").press_sequentially("cer*", delay=40)
    expect(page.locator("#length7 li").first).to_have_text("CERTAIN 6")
