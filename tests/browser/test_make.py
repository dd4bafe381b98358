import pytest
from playwright.sync_api import expect

from jumblesolver import imaging
from jumblesolver.api import make_jumble, read_picture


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
    assert "host" not in (page.url.partition("?")[2] + page.inner_text("main")).lower()
    page.locator("#write-1").press_sequentially("good host", delay=30)
    expect(page.locator("#punchline")).to_have_text("GOOD HOST")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_version_has_a_page_and_our_reader_reads_it(visit, missing, paper):
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    from jumblesolver.imaging.files import pages

    page = visit("/jumble/make?answer=cold+feet&seed=1&versions=2")
    page.click("#print")
    first, second = page.locator("#key p").all_inner_texts()[1:]
    assert first.split()[2:] != second.split()[2:]
    assert len(list(pages(page.pdf(format=paper)))) == 3
    read = read_picture(page.pdf(format=paper, page_ranges="1")).puzzle
    assert read["words"] == make_jumble("cold feet", seed=1).puzzle["words"]
