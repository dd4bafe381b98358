import re

import pytest
from playwright.sync_api import expect

SUNDAY = ["DFLIED56", "GEEINN14", "SOLONE46", "CLAAAP246", "SMCIYT134", "SALIYE136"]
DAILY = "/?word1=DUCOL:1,2,3,5&word2=TFEHT:1,3,4&word3=LEPPA:5&size=4+4"


def expect_best(page, text):
    expect(page.locator("#best")).to_have_attribute("aria-label", text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def undo(page, what):
    """With no script, Undo is a link."""
    control = page.locator("#undo, #undo-link").filter(has_text=f"Undo {what}")
    expect(control).to_be_in_viewport()
    control.click()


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


def test_new_puzzle_is_in_view_and_undo_and_back_bring_the_old_one_back(visit, scripts):
    page = visit(DAILY, java_script_enabled=scripts, viewport={"width": 390, "height": 640})
    for go_back in (page.go_back, lambda: undo(page, "New puzzle")):
        expect(page.locator("#new")).to_be_in_viewport()
        page.click("#new")
        expect(page.locator("#word1")).to_have_value("")
        go_back()
        expect_best(page, "COLD FEET")


def test_the_empty_form_is_short_on_a_phone(visit):
    page = visit("/", viewport={"width": 390, "height": 640}, has_touch=True, is_mobile=True)
    expect(page.locator("#word1")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight") <= 1_300


def test_once_the_typing_pauses_the_page_says_what_is_missing(visit):
    page = visit("/", viewport={"width": 390, "height": 640})
    page.keyboard.type("AEMT123\n\n2", delay=30)
    expect(page.locator("#status .reason")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("3 letters, but the answer has 2 boxes")
    expect(page.locator("#problem")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_be_in_viewport()


def test_a_slip_is_mended_with_one_click(visit):
    page = visit("/")
    page.keyboard.type("".join(SUNDAY).replace("P246", "P346") + "\n11 THE 4\n")
    page.get_by_role("button", name="move the circle from square 3 to 2").click()
    expect_best(page, "ESSENTIALLY THE SAME")


def test_the_example_is_a_pun_with_its_explanation(visit):
    page = visit("/")
    page.get_by_role("button", name="Try an example").click()
    expect_best(page, "PURR-FECT STORM")
    expect(page.locator(".explanation")).to_contain_text("sounds like: perfect storm")


@pytest.mark.usefixtures("real_model")
def test_the_captions_order_follows_the_phrases(visit):
    page = visit("/?letters=aemt&size=4")
    page.fill("#caption", "To grow big and strong, the lion cub had to eat its")
    expect_best(page, "MEAT")
    expect(page.locator("#results")).to_contain_text("ranked by the caption")
    early = page.request.get(page.url, headers={"X-Quick": "1"}).text()
    assert ("Thinking it over" in early, "Best answer" in early) == (True, False)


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
    expect(page.get_by_label("Stop leaving out shot")).to_be_visible()
    page.check("#tap_to-")
    page.get_by_role("button", name="HOST", exact=True).first.click()
    expect(page.get_by_label("Stop keeping host")).to_be_visible()
    expect_best(page, "GOOD HOST")
    page.get_by_label("Stop keeping host").click()
    page.get_by_label("Stop leaving out shot").click()
    expect_best(page, "GOOD SHOT")


def test_plain_anagramming_has_a_way_in(visit):
    page = visit("/", viewport={"width": 390, "height": 800})
    page.click(".menu summary")
    page.get_by_role("link", name="Anagrams and").click()
    expect(page.locator("#letters")).to_be_focused()
    page.keyboard.type("retain?", delay=40)
    page.locator("#pattern").press_sequentially("cer*", delay=40)
    expect(page.locator("#length7 li").first).to_have_text("CERTAIN 6")


def test_a_daily_puzzle_and_its_answer_fit_a_laptops_screen(visit):
    words = "word1=TIRFU:1,2,3&word2=PYCTR:1,2,4,5&word3=SEDMOT:1,2,4,5&word4=NDRAST:2,3"
    page = visit(f"/?{words}&size=8&size=5", viewport={"width": 1280, "height": 800})
    expect(page.locator("#solve")).to_be_in_viewport(ratio=1)
    expect(page.locator("#results")).to_be_in_viewport(ratio=1)
