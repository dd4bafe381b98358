from random import Random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.test_jumble import DAILY, undo
from tests.browser.test_typing import SLOW_REPLIES, settle

PLAY = f"{DAILY}&hints=1"
SOLVED = f"{PLAY}&check1=cloud&check2=theft&check3=apple"
STORM = (
    "/?hints=1&word1=TIRFU:1,2,3&word2=PYCTR:1,2,4,5&word3=SEDMOT:1,2,4&word4=NDRAST:1,2,3"
    "&size=8+5&check1=fruit&check2=crypt&check3=modest&check4=strand"
    "&caption=When+all+the+cats+ran+in+from+the+rain,+the+weatherman+said+that+it+was+a"
)


def seen(page, line):
    return "".join(text or "?" for text in page.locator(f"#line{line} .box").all_text_contents())


KEYS = [*"cloudthef", "Backspace", "Backspace", "Enter", "ArrowLeft", "ArrowUp", "Delete", "tap"]


def after_keys(page, keys, waits):
    page.focus("#write1-keys")
    for n, key in enumerate(keys):
        if key == "tap":
            page.locator(".box").nth(n % 15).dispatch_event("click")
        else:
            page.keyboard.press(key)
        if waits:
            settle(page)
    settle(page)
    return [seen(page, line) for line in (1, 2, 3, "")]


@pytest.mark.parametrize("seed", range(3))
def test_what_is_seen_is_what_is_checked_however_fast_it_was_typed(visit, client, seed):
    keys = [*"cloud", *Random(seed).choices(KEYS, k=16)]
    slow, fast = (visit(f"{PLAY}&hint2=1&hint=1") for _ in range(2))
    lines = after_keys(fast, keys, waits=False)
    assert after_keys(slow, keys, waits=True) == lines
    fields = dict(parse_qsl(fast.get_attribute("#tool", "data-address")))
    for key, letters in zip((1, 2, 3, ""), lines, strict=True):
        checked = fields.get(f"check{key}", "").partition("~")[0]
        assert checked == letters.rstrip("?")


def test_a_word_may_be_typed_over_its_hint_again_and_again(visit):
    page = visit(f"{PLAY}&hint2=1")
    for word in ("thetf", "tfeht", "theft"):
        page.click("#line2 .hinted")
        page.keyboard.type(word)
        assert seen(page, 2) == word.upper()


def test_keys_wait_for_a_hint_that_is_on_its_way(visit):
    page = visit(PLAY)
    page.evaluate(f"() => {{ {SLOW_REPLIES} count++; }}")
    page.focus("#write1-keys")
    page.keyboard.type("?loud")
    expect(page.locator("#line1 .verdict")).to_contain_text("Yes!")


def test_after_undo_the_cursor_is_where_the_letters_end(visit):
    page = visit(PLAY)
    page.focus("#write1-keys")
    page.keyboard.type("clo")
    undo(page, "typing")
    expect(page.locator("#write1")).to_have_value("")
    page.focus("#write1-keys")
    page.keyboard.type("d")
    assert seen(page, 1) == "D????"


def test_any_square_is_tapped_and_written(visit):
    page = visit(PLAY)
    page.locator("#line1 .box").nth(3).click()
    page.keyboard.type("u")
    settle(page)
    page.reload()
    assert seen(page, 1) == "???U?"


def test_every_hint_for_the_answer_is_in_view_on_a_small_phone(visit):
    page = visit(f"{STORM}&at=answer", viewport={"width": 390, "height": 640})
    for _ in range(4):
        page.evaluate("scrollTo(0, 0)")
        page.click("#hint")
        settle(page)
        newest = page.locator("#line .hinted").first
        newest = newest if newest.count() else page.locator(".clue").last
        assert newest.bounding_box()["y"] + 20 < page.locator("#bar").bounding_box()["y"]


@pytest.mark.parametrize("delay", [20, 200])
def test_a_puzzle_is_played_by_keyboard_alone(visit, delay):
    page = visit(PLAY)
    page.evaluate(f"() => {{ {SLOW_REPLIES} }}")
    page.focus("#write1-keys")
    page.keyboard.type("cloudtheftapplecold feet", delay=delay)
    expect(page.locator("#ending")).to_contain_text("You solved it, with no hints!")
    expect(page.locator("#ending")).to_be_focused()


def test_a_wrong_word_is_corrected_and_enter_goes_to_the_very_next_row(visit):
    page = visit(PLAY)
    page.click("#line2 .scrambled")
    page.keyboard.type("thetf", delay=40)
    expect(page.locator("#line2 .verdict")).to_contain_text("not our word")
    for key in ("Backspace", "Backspace", "f", "t"):
        page.keyboard.press(key)
    expect(page.locator("#line2 .verdict")).to_contain_text("Yes!")
    page.keyboard.press("Enter")
    expect(page.locator("#write3-keys")).to_be_focused()


def test_a_word_is_written_as_a_phones_keyboard_composes_it(visit):
    page = visit(PLAY)
    page.focus("#write1-keys")
    keyboard = page.context.new_cdp_session(page)
    # It corrects the word as it goes, and begins a new one when the focus has moved.
    for text in ("c", "cl", "cli", "clou", "cloud", "cloudt", "h", "he"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
        settle(page)
    keyboard.send("Input.insertText", {"text": "he"})
    settle(page)
    assert [seen(page, n) for n in (1, 2)] == ["CLOUD", "THE??"]


def test_with_no_script_words_are_checked_and_a_hint_is_for_the_chosen_row(visit):
    page = visit(PLAY, java_script_enabled=False)
    page.fill("#write1", "cloud")
    page.get_by_label("Hint for LEPPA").check()
    page.click("#hint")
    expect(page.locator("#line1 .verdict")).to_contain_text("Yes!")
    expect(page.locator("#line3 .hinted")).to_have_text("A")


def test_a_hint_leaves_the_caret_in_its_row(visit):
    page = visit(PLAY)
    page.click("#line2 .box")
    page.keyboard.type("xh?", delay=40)
    expect(page.locator("#line2 .hinted")).to_have_text("T")
    page.keyboard.type("eft", delay=40)
    expect(page.locator("#line2 .verdict")).to_contain_text("Yes!")


def test_tiles_are_tapped_into_the_boxes_and_undone(visit, scripts):
    page = visit(SOLVED, java_script_enabled=scripts)
    page.click("#shuffle")
    for letter in "COLDFEET":
        settle(page)
        page.locator("#tiles .piece:not(.placed)", has_text=letter).first.click()
    expect(page.locator("#punchline")).to_have_text("COLD FEET")
    undo(page, "the tile T")
    expect(page.locator("#write")).to_have_value("COLDFEE")


def test_showing_everything_takes_two_taps_and_outlives_a_reload(visit):
    page = visit("/")
    page.check("#hints")
    page.click("#example")
    expect(page.locator("#show-all")).to_be_hidden()
    page.click("#give-up summary")
    page.click("#show-all")
    expect(page.locator("#ending")).to_contain_text("perfect storm")
    page.reload()
    expect(page.locator("#punchline")).to_have_text("PURR-FECT STORM")


def test_a_stray_tap_in_the_form_that_is_put_right_loses_nothing(visit):
    page = visit(f"{SOLVED}&check=col&hint=1")
    page.click("#edit")
    for _ in range(2):
        page.locator("#scramble1").get_by_label("Circle square 4").click()
        settle(page)
    page.click("#solve")
    expect(page.locator("#line .hinted")).to_have_text("C")
    assert seen(page, "") == "COL?????"


@pytest.mark.parametrize(("width", "height", "most"), [(390, 740, 1_100), (1280, 720, 720)])
def test_a_daily_puzzle_is_compact(visit, width, height, most):
    page = visit(STORM, viewport={"width": width, "height": height})
    assert page.evaluate("document.documentElement.scrollHeight") <= most


def test_a_copied_link_says_where_it_works(visit):
    page = visit(SOLVED)
    page.click("#copy-play")
    expect(page.locator("#copied")).to_contain_text("only on this computer")
    assert "cloud" not in page.evaluate("navigator.clipboard.readText()").lower()


@pytest.mark.parametrize(
    ("puzzle", "typed", "written"),
    [
        ("letters=wonsame&size=3+AND+THE+4", "won and the same", "wonsame"),
        ("letters=wonsame&size=3+AND+THE+4", "wonsame", "wonsame"),
        ("letters=coldfeet&size=4+4&hint=2", "cold feet", "oldeet"),
        ("letters=coldfeet&size=4+4&hint=2", "oldeet", "oldeet"),
        ("letters=gofun&size=2+WITHOUT+3", "go without fun", "gofun"),
    ],
)
def test_printed_and_hinted_letters_may_be_typed_or_left_out(visit, puzzle, typed, written):
    page = visit(f"/?hints=1&{puzzle}")
    page.focus("#write-keys")
    page.keyboard.type(typed, delay=60)
    settle(page)
    assert page.locator(".box:not(.hinted)").all_text_contents() == list(written.upper())


def test_a_scramble_that_is_no_word_leads_to_its_field(visit):
    page = visit(PLAY.replace("LEPPA", "LQPPX") + "&view=play")
    page.locator("#line3").get_by_role("link", name="Check them").click()
    expect(page.locator("#word3")).to_be_focused()
