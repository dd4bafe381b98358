import re

import pytest
from playwright.sync_api import expect

from jumblesolver import imaging
from jumblesolver.api import make_jumble, read_picture
from jumblesolver.core import paths


def words_on(page):
    expect(page.locator("#tool[aria-busy]")).to_have_count(0)
    return page.locator("#dealt-words strong").all_inner_texts()


def test_a_puzzle_is_made_changed_and_restored(visit, scripts):
    page = visit(
        "/jumble/make?seed=5", java_script_enabled=scripts, viewport={"width": 390, "height": 800}
    )
    page.locator("#answer").press_sequentially("cold feet", delay=30)
    page.click("#solve")
    first = words_on(page)
    page.click("#swap2")
    swapped = words_on(page)
    assert [a == b for a, b in zip(first, swapped, strict=True)] == [True, False, True, True]
    scrambles = page.locator("#dealt-words .scramble-typed").all_inner_texts()
    page.click("#reshuffle1")
    expect(page.locator("#dealt-words .scramble-typed").first).not_to_have_text(scrambles[0])
    assert words_on(page) == swapped
    page.click("#keep3")
    page.click("#deal")
    dealt = words_on(page)
    assert (dealt[2], dealt != swapped) == (swapped[2], True)
    page.reload()
    assert words_on(page) == dealt
    page.fill("#answer", "Cold feet!")
    page.click("#solve")
    assert words_on(page) == dealt
    page.fill("#answer", "jazz quiz")
    page.click("#solve")
    assert "Z" in "".join(words_on(page))


def test_on_the_example_a_swap_changes_one_word_and_back_restores_it(visit, scripts):
    page = visit("/jumble/make", java_script_enabled=scripts)
    page.click("#example")
    first = words_on(page)
    page.click("#swap1")
    swapped = words_on(page)
    assert (swapped[0] != first[0], swapped[1:]) == (True, first[1:])
    page.go_back()
    expect(page.locator("#dealt-words strong")).to_have_text(first)


def test_the_link_to_play_hides_the_answer_and_follows_it(visit):
    page = visit("/jumble/make?answer=good+host&seed=1")
    page.click("#play")
    page.wait_for_load_state()
    assert "host" not in (page.url.partition("?")[2] + page.inner_text("main")).lower()
    page.locator("#write-keys").press_sequentially("good host", delay=30)
    expect(page.locator("#punchline")).to_have_text("GOOD HOST")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_version_has_a_page_and_our_reader_reads_it(visit, missing, paper):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    from jumblesolver.imaging.files import pages

    page = visit("/jumble/make?answer=cold+feet&seed=1&versions=2&caption=The+groom+ran+off+with")
    page.click("#print")
    first, second = page.locator("#key ol").all_inner_texts()
    assert first != second
    assert len(list(pages(page.pdf(format=paper)))) == 3
    read = read_picture(page.pdf(format=paper, page_ranges="1")).puzzle
    assert read == make_jumble("cold feet", seed=1, caption="The groom ran off with").puzzle


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_long_list_prints_on_the_pages_and_at_the_size_that_it_was_laid_out_for(visit, paper):
    words = " ".join(f"wonderfu{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
    page = visit(f"/jumble/make/print?words={words}&level=children")
    page.emulate_media(media="print")
    assert page.locator(".page").count() == 2
    assert page.locator(".page svg").first.bounding_box()["width"] / 96 * 25.4 == pytest.approx(
        188, 0.01
    )
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3


def test_a_pasted_list_takes_a_riddle_in_one_tap_and_print_stays_in_view(visit):
    page = visit("/jumble/make?seed=5", viewport={"width": 390, "height": 800})
    page.locator("#words").press_sequentially("1. because\n2. friend\n3. school", delay=20)
    assert sorted(words_on(page)) == ["BECAUSE", "FRIEND", "SCHOOL"]
    expect(page.locator("#print")).to_be_in_viewport()
    offer = page.locator("#riddles button").first
    text = offer.inner_text()
    offer.click()
    expect(page.locator("#riddles")).to_have_count(0)
    assert text.startswith(page.input_value("#caption"))
    assert sorted(words_on(page)) == ["BECAUSE", "FRIEND", "SCHOOL"]
    expect(page.locator("#print")).to_be_in_viewport()
    assert "FRIEND%3A" in page.url


def test_a_picture_is_printed_without_being_sent_and_can_be_undone(visit):
    page = visit("/jumble/make?answer=cold+feet&seed=1&title=Joke")
    sent = []
    page.on("request", lambda request: sent.append(request.post_data_buffer))
    page.set_input_files(
        "#own-picture", {"name": "a.png", "mimeType": "image/png", "buffer": b"no"}
    )
    expect(page.locator("#picture-problem")).to_contain_text("cannot open")
    page.set_input_files("#own-picture", paths.STATIC / "icons/icon-192.png")
    picture = page.locator("#sheet image[href^='data:']")
    expect(picture).to_have_count(1)
    page.click("#undo")
    expect(picture).to_have_count(0)
    expect(page.locator("#sheet")).to_contain_text("Draw the joke")
    page.click("#redo")
    expect(picture).to_have_count(1)
    page.click("#print")
    expect(page.locator("#key")).to_be_visible()
    expect(picture).to_have_count(1)
    expect(page.locator("#sheet")).not_to_contain_text("Draw the joke")
    assert not any(sent)


def test_the_browsers_own_print_gives_the_sheet_alone(visit):
    page = visit("/jumble/make?words=because+friend+school")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_a_picture_from_another_tab_is_said_to_be_gone(visit):
    expect(
        visit("/jumble/make?answer=cold+feet&picture=abc").locator("#picture-gone")
    ).to_be_visible()
    expect(visit("/jumble/make?answer=cold+feet").locator("#picture-gone")).to_be_hidden()


def test_a_lists_words_are_taken_out_and_put_back(visit, scripts):
    page = visit("/jumble/make?words=1.+frog%0A2.+ice+cream%0Aplant", java_script_enabled=scripts)
    page.get_by_role("button", name="Put back plant").click()
    page.get_by_role("button", name="Take out ice cream").click()
    expect(page.locator("#taken button")).to_have_text(["frog ×", "plant ×"])
    page.locator("#words").press_sequentially("\n3. brick\n", delay=20)
    page.click("#solve")
    expect(page.get_by_role("heading", name="3 words from your list")).to_be_visible()
    assert sorted(words_on(page)) == ["BRICK", "FROG", "PLANT"]
