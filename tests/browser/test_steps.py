"""Undo, where the browser makes it hard."""

from playwright.sync_api import expect

from tests.browser.test_jumble import DAILY, undo
from tests.browser.test_typing import settle

# As Safari does after 100 writes in 30 seconds.
REFUSING = """() => {
  for (const name of ["pushState", "replaceState"]) {
    const write = history[name].bind(history);
    history[name] = (...given) => {
      if (window.isRefusing) throw new DOMException("Too many.", "SecurityError");
      write(...given);
    };
  }
  window.isRefusing = true;
}"""


def test_writes_that_the_browser_refuses_are_made_later(visit):
    page = visit("/wordle?guess1=crane")
    page.evaluate(REFUSING)
    for tile in (1, 2):
        page.click(f"#tile1-{tile}")
    settle(page)
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#copied")).to_be_visible()
    assert "marks1=YYBBB" in page.evaluate("navigator.clipboard.readText()")
    undo(page, "the colour of R")
    page.evaluate("window.isRefusing = false")
    expect(page.locator("#marks1")).to_have_value("YBBBB")


def test_undoing_a_mode_undoes_its_saving_too(visit):
    page = visit("/wordle")
    page.check("#hard")
    settle(page)
    undo(page, "Hard mode")
    expect(page.locator("#hard")).not_to_be_checked()
    settle(page)
    page.goto("/wordle")
    expect(page.locator("#hard")).not_to_be_checked()


def test_unjumble_words_is_a_step(visit):
    page = visit(DAILY)
    page.click("#unjumble")
    expect(page.locator("#best")).to_have_count(0)
    undo(page, "Unjumble Words")
    expect(page.locator("#best")).to_be_visible()


def test_a_page_that_comes_back_from_printing_has_nothing_to_redo(visit):
    page = visit("/jumble/make?answer=COLD+FEET")
    page.click("#deal")
    undo(page, "Deal again")
    expect(page.locator("#redo")).to_be_visible()
    page.click("#print")
    page.wait_for_url("**/print?*")
    page.go_back()
    settle(page)
    expect(page.locator("#redo")).to_be_hidden()


def test_a_file_waits_until_its_encoding_is_chosen(visit):
    page = visit("/scrabble")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": "Käse".encode("cp1252")}
    page.set_input_files("#text_file", file)
    page.click("#solve")
    settle(page)
    page.select_option("#encoding", index=1)
    expect(page.locator("#text")).to_have_value("Käse")
