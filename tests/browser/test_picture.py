import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_jumble import undo


def give(page, content, scripts=True, has_chosen=True):
    if has_chosen:
        page.context.add_cookies([{"name": "jumblesolver-picture", "value": "1", "url": page.url}])
    page.set_input_files("#picture", {"name": "a.png", "mimeType": "image/png", "buffer": content})
    if not scripts:
        page.get_by_role("button", name="Read it").click()


def test_a_picture_fills_the_form_and_gives_the_answer(visit, scripts, draw, saved):
    page = visit("/?word1=AEMT&word6=OLD&letters=xyz", java_script_enabled=scripts)
    give(page, saved(draw()[0].image), scripts)
    expect(page.locator("#best")).to_have_attribute("aria-label", "COLD FEET")
    expect(page.locator("#word4")).to_have_value("DFLIED")


@pytest.mark.parametrize(
    ("button", "shown"), [("#play-it", ".final #photo"), ("#show-answer", "#best")]
)
def test_the_first_picture_asks_what_to_do_and_the_next_does_the_same(
    visit, scripts, draw, saved, button, shown
):
    page = visit("/", java_script_enabled=scripts)
    give(page, saved(draw()[0].image), scripts, has_chosen=False)
    expect(page.locator(button)).to_be_visible()
    assert not re.search("(?i)feet|cloud", page.content())
    page.click(button)
    expect(page.locator(shown)).to_be_visible()
    page.goto("/")
    give(page, saved(draw()[0].image), scripts, has_chosen=False)
    expect(page.locator(shown)).to_be_visible()


def test_in_hints_only_it_gives_nothing_away(visit, scripts, draw, saved):
    page = visit("/", java_script_enabled=scripts)
    page.check("#hints")
    give(page, saved(draw()[0].image), scripts)
    expect(page.locator("#line1")).to_be_visible()
    assert "FEET" not in page.content().upper()


def test_a_doubt_goes_when_it_is_checked_or_its_field_is_mended(visit, draw, saved):
    page = visit("/")
    give(page, saved(draw(shape="4 5")[0].image))
    expect(page.locator("#doubt-shape")).to_be_visible()
    page.get_by_role("button", name="Checked").click()
    expect(page.locator("#doubt-shape")).to_have_count(0)
    undo(page, "Checked")
    expect(page.locator("#doubt-shape")).to_be_visible()
    page.fill("#size2", "4")
    expect(page.locator("#best")).to_have_attribute("aria-label", "COLD FEET")
    expect(page.locator("#doubt-shape")).to_have_count(0)


def test_a_pasted_file_that_is_no_picture_keeps_what_was_typed(visit, draw):
    page = visit("/?word1=AEMT:1,2,3,4&size=4")
    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["words"], "a.png"));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.locator("#picture-card .problem")).to_contain_text("not a JPEG")
    expect(page.locator("#word1")).to_have_value("AEMT")
    expect(page.locator("#best")).to_have_attribute("aria-label", "TEAM")
    expect(page.locator("#tool[data-stale]")).to_have_count(0)


PHONE = {"viewport": {"width": 390, "height": 740}}
TYPED = "/?word1=DUCOL:1,2,3&word2=TFEHT:1,3,4&word3=LEPPA:5&word4=DFLIED:3&size=4+4&caption=Mine"


def test_on_a_phone_the_answer_comes_first_and_the_picture_is_there_on_request(visit, draw, saved):
    page = visit("/", **PHONE)
    give(page, saved(draw()[0].image))
    expect(page.locator("#best")).to_be_in_viewport()
    expect(page.locator("#word1")).to_be_hidden()
    page.click(".summary")
    expect(page.locator(".crop:visible, #photo img:visible")).to_have_count(0)
    page.click("#photo summary")
    expect(page.locator("#photo img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.locator("#status")).to_have_text("COLD FEET")
    expect(page.locator("#status")).to_be_in_viewport()


@pytest.mark.parametrize("hints", ["", "?hints=1"])
def test_a_doubt_is_scrolled_to_and_outlives_a_reload_and_back(visit, draw, saved, hints):
    page = visit(f"/{hints}", **PHONE)
    give(page, saved(draw(shape="4 5")[0].image))
    expect(page.locator("#doubt-shape")).to_be_in_viewport()
    page.reload()
    expect(page.locator("#doubt-shape")).to_contain_text("8 circles, but 9 boxes")
    page.click("#new")
    expect(page.locator("#doubt-shape")).to_have_count(0)
    page.go_back()
    expect(page.locator("#doubt-shape")).to_be_visible()


def test_a_picture_is_never_merged_and_says_what_it_lacks(visit, draw, saved):
    drawing, page = draw()[0], visit(TYPED)
    give(page, saved(drawing.image.crop((0, 0, 520, drawing.squares[14][1] + 85))))
    expect(page.locator("#word3")).to_have_value("LEPPA")
    for field in ("#word4", "#size2", "#caption"):
        expect(page.locator(field)).to_have_value("")
    expect(page.locator("#doubt-words, #doubt-shape, #doubt-caption")).to_have_count(3)


def test_a_picture_of_another_puzzle_can_be_undone(visit, scripts, draw, saved):
    page = visit("/?word1=GEEINN:1&caption=Mine", java_script_enabled=scripts)
    give(page, saved(draw()[0].image), scripts)
    undo(page, "the picture")
    expect(page.locator("#word1")).to_have_value("GEEINN")
    expect(page.locator("#caption")).to_have_value("Mine")


def test_hints_only_may_be_turned_on_while_the_picture_is_read(visit, draw, saved):
    page, held = visit("/"), []
    page.route("**/jumble/picture", lambda route: held.append(route))
    give(page, saved(draw()[0].image))
    page.check("#hints")
    expect(page.locator("#modes_shown")).to_have_value("&hints=1")
    held[0].continue_()
    expect(page.locator("#line4")).to_contain_text("DFLIED")
    assert "FEET" not in page.content().upper()


def test_a_failed_connection_is_reported_on_the_screen(visit, draw):
    page = visit("/", **PHONE)
    page.route("**/*", lambda route: route.abort())
    give(page, b"anything")
    expect(page.locator("#picture-state .problem")).to_be_in_viewport()
    page.fill("#word1", "TFEHT")
    expect(page.locator("#status")).to_contain_text("not answering")
    expect(page.locator("#status")).to_be_in_viewport()


def test_the_user_chooses_between_two_jumbles(visit, scripts, draw, saved):
    first, puzzle = draw()
    second = draw(words=puzzle["words"][::-1])[0]
    page = visit("/", java_script_enabled=scripts)
    give(page, saved(first.image, "PDF", save_all=True, append_images=[second.image]), scripts)
    page.get_by_role("button", name="DFLIED LEPPA").click()
    expect(page.locator("#word1")).to_have_value("DFLIED")
    page.fill("#word2", "PLEPA")
    page.get_by_role("button", name="DUCOL TFEHT").click()
    expect(page.locator("#word1")).to_have_value("DUCOL")
    page.get_by_role("button", name="DFLIED LEPPA").click()
    expect(page.locator("#word2")).to_have_value("PLEPA")


def test_the_server_gets_ready_when_the_user_reaches_for_a_picture(visit, draw):
    page = visit("/")
    with page.expect_response("**/jumble/picture/prepare") as reply, page.expect_file_chooser():
        page.click("#picture")
    assert reply.value.status == 204
