from playwright.sync_api import expect


def give(page, content, scripts=True):
    page.set_input_files("#picture", {"name": "a.png", "mimeType": "image/png", "buffer": content})
    if not scripts:
        page.get_by_role("button", name="Read it").click()


def test_a_picture_fills_the_form_and_gives_the_answer(visit, scripts, draw, saved):
    page = visit("/?word1=AEMT&word6=OLD&letters=xyz", java_script_enabled=scripts)
    give(page, saved(draw()[0].image), scripts)
    expect(page.locator("#best")).to_have_attribute("aria-label", "COLD FEET")
    expect(page.locator("#word4")).to_have_value("DFLIED")


def test_in_hints_only_it_gives_nothing_away(visit, scripts, draw, saved):
    page = visit("/", java_script_enabled=scripts)
    page.check("#hints")
    give(page, saved(draw()[0].image), scripts)
    expect(page.locator("#check")).to_be_visible()
    assert "FEET" not in page.content().upper()


def test_a_doubt_stays_while_its_field_is_mended(visit, draw, saved):
    page = visit("/")
    give(page, saved(draw(shape="4 5")[0].image))
    expect(page.locator("#doubt-shape img")).to_be_visible()
    page.fill("#size2", "4")
    expect(page.locator("#best")).to_have_attribute("aria-label", "COLD FEET")
    page.get_by_role("button", name="Checked").click()
    expect(page.locator("#doubt-shape img")).to_have_count(0)


def test_a_pasted_file_that_is_no_picture_keeps_what_was_typed(visit, draw):
    page = visit("/?word1=AEMT")
    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File(["words"], "a.png"));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.locator("#picture-card .problem")).to_contain_text("not a JPEG")
    expect(page.locator("#word1")).to_have_value("AEMT")
