import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_jumble import undo


def test_a_hungarian_column_is_scored_and_downloaded(visit, scripts):
    page = visit("/scrabble", java_script_enabled=scripts)
    page.select_option("#language", "hu")
    page.fill("#text", "\ngyönyörű\n\nközség")
    page.click("#solve")
    expect(page.locator("#lines .score")).to_have_text(["", "25", "", "18"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert download.value.path().read_text("utf-8").splitlines()[2].startswith("gyönyörű,25,GY Ö")


def test_results_copy_as_cells(visit):
    page = visit("/scrabble?text=%0Aquiz%0A%0Acat")
    page.get_by_role("button", name="Copy results").click()
    expect(page.locator("#announcer")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == ["", "quiz\t22\tQ U I Z\t", "", "cat\t5\tC A T\t"]


def test_a_tile_types_its_letter(visit, scripts):
    page = visit("/scrabble?language=pl", java_script_enabled=scripts)
    page.click("button[value=Ź]")
    expect(page.locator("#total")).to_contain_text("9 points")


def test_the_comparison_sorts(visit, scripts):
    page = visit("/scrabble?text=quiz&compare=1", java_script_enabled=scripts)
    page.click("#sort-language")
    expect(page.locator("#comparison td").first).to_contain_text("Afrikaans")


def test_a_table_is_filled_with_one_click_and_then_edited(visit):
    page = visit("/tokenize")
    page.fill("#text", "abramewabra")
    page.fill("#table", "Abra\nMew")
    page.click("#fill-letters")
    expect(page.locator(".output").first).to_have_text("ABA")
    page.fill("#output2", "H")
    expect(page.locator(".output").first).to_have_text("AHA")


def test_a_file_is_uploaded_previewed_and_downloaded(visit, file_of):
    page = visit("/tokenize")
    page.select_option("#alphabet", "morse")
    page.click("#giant summary")
    page.set_input_files("#file", file_of("... --- ...\r\n" * 100_000))
    page.click("#convert")
    expect(page.get_by_label("Preview")).to_contain_text("SOS")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the result").click()
    assert download.value.path().read_text() == "SOS\n" * 100_000


def test_an_output_cell_keeps_what_is_typed_in_it(visit):
    page = visit("/tokenize?text=Mr.+Mime&table=Mr.+Mime=M%0AMew=W")
    page.click("#output1")
    for key in ("End", "Backspace", "A", " ", "B"):
        page.keyboard.press(key)
        expect(page.locator("#tool[aria-busy]")).to_have_count(0)
    expect(page.locator("#output1")).to_have_value("A B")
    expect(page.locator(".chip b")).to_have_text("A B")


def test_a_fill_can_be_undone(visit, scripts):
    page = visit("/tokenize?text=xy&table=x=1%0Ay=2", java_script_enabled=scripts)
    page.click("#fill-letters")
    expect(page.locator(".output").first).to_have_text("AB")
    undo(page, "the fill")
    expect(page.locator("#table")).to_have_value("x=1\ny=2")


def test_a_converted_file_goes_when_the_tokens_change(visit, file_of):
    page = visit("/tokenize?alphabet=morse")
    page.click("#giant summary")
    page.set_input_files("#file", file_of("... --- ..."))
    page.click("#convert")
    expect(page.locator("#upload")).to_contain_text("Done")
    page.select_option("#alphabet", "a1z26")
    expect(page.locator("#upload")).to_be_hidden()


def test_a_file_is_read_again_once_its_encoding_is_given(visit, file_of):
    page = visit("/scrabble?language=pl")
    page.set_input_files("#text_file", file_of("łódź".encode("cp1250")))
    page.select_option("#encoding", label="łódź (Central European)")
    expect(page.locator("#total")).to_contain_text("19 points")
    expect(page.locator("#encoding")).to_be_hidden()
    page.set_input_files("#text_file", file_of("żółw"))
    expect(page.locator("#total")).to_contain_text("14 points")


def test_so_is_a_whole_file_to_convert(visit, file_of):
    page = visit("/tokenize?table=ł%3D1,+ó%3D2")
    page.click("#giant summary")
    page.set_input_files("#file", file_of("łół".encode("cp1250")))
    expect(page.locator("#upload-encoding")).to_be_hidden()
    page.click("#convert")
    page.select_option("#upload-encoding", "windows-1250")
    expect(page.locator("#upload pre")).to_have_text("121")


def test_an_unknown_code_is_named_and_then_another_is_cracked(visit):
    page = visit("/tokenize", viewport={"width": 390, "height": 800})
    page.locator("#text").press_sequentially(".... ..   - .... . .-. .", delay=40)
    expect(page.locator(".output").first).to_have_text("HI THERE")
    expect(page.locator("#results")).to_contain_text("Read as morse")
    page.fill("#text", "xqzzv")
    page.click("#crack-it")
    expect(page.locator("#grid")).to_contain_text("The key")
    page.fill("#output4", "Z")
    page.fill("#output3", "P")
    expect(page.locator(".output").first).to_have_text("PIZZA")
    page.reload()
    expect(page.locator(".output").first).to_have_text("PIZZA")
    page.fill("#text", "Khoor zruog")
    expect(page.locator(".output").first).to_have_text(re.compile("hello world", re.IGNORECASE))


def test_editing_a_cell_keeps_the_other_columns(visit):
    page = visit("/tokenize?text=xy&table=Sign,Note,Letter%0Ax,first,H%0Ay,last,I")
    expect(page.locator(".as-read th").last).to_have_text("Output")
    page.fill("#output2", "A")
    expect(page.locator(".output").first).to_have_text("HA")
    expect(page.locator("#table")).to_have_value("Sign\tNote\tLetter\nx\tfirst\tH\ny\tlast\tA")


def test_one_tap_each_for_a_header_and_a_swap(visit, scripts):
    page = visit("/tokenize?text=Oak&table=Trees%0AAsh%0AOak", java_script_enabled=scripts)
    page.click("#header-row")
    expect(page.locator("#header-row")).to_have_attribute("aria-pressed", "true")
    page.click("#fill-letters")
    expect(page.locator("#output1")).to_have_value("A")
    page.fill("#text", "BA")
    page.click("#swap")
    expect(page.locator(".output").first).to_have_text("Oak Ash")


def test_one_table_s_layout_is_not_forced_on_the_next(visit):
    page = visit("/scrabble?text=bc&rubric=B,2,4%0AC,1,8")
    page.get_by_role("button", name="B = 2, C = 1").click()
    page.click("#swap")
    expect(page.locator("#total")).to_contain_text("12 points")
    page.fill("#output2", "9")
    expect(page.locator("#total")).to_contain_text("13 points")
    page.fill("#rubric", "C,3,2\nB,3,2")
    expect(page.locator("#choices button")).to_have_text(["C = 3, B = 3", "C = 2, B = 2"])


def test_a_question_is_answered_with_one_tap(visit, scripts):
    page = visit("/scrabble?text=no,way", java_script_enabled=scripts)
    page.get_by_role("button", name="is all words").click()
    expect(page.locator("#total")).to_contain_text("11 points")


def test_a_columns_header_is_put_back_with_one_tap(visit, scripts):
    page = visit("/jumble/column?text=Scrambles%0ATFEHT", java_script_enabled=scripts)
    expect(page.locator(".unscrambled strong")).to_have_text(["", "theft"])
    page.click("#put-back")
    expect(page.locator(".unscrambled strong")).to_have_text(["scamblers", "theft"])


def test_a_built_in_alphabet_reads_the_same_once_it_is_ones_own(visit):
    page = visit("/tokenize?text=8-5-12-12-15&alphabet=a1z26")
    page.click("#grid summary")
    page.click("#edit")
    page.fill("#output8", "J")
    expect(page.locator(".output").first).to_have_text("JELLO")


def test_clashing_tokens_leave_the_table_on_show(visit):
    expect(visit("/tokenize?text=Ann&table=Ann=A%0Aann=B").locator("#output2")).to_have_value("B")


def test_a_rubric_is_shown_as_it_was_read(visit):
    page = visit("/scrabble?text=bc&rubric=B,2,4%0AC,1,8")
    page.get_by_role("button", name="B = 4, C = 8").click()
    expect(page.locator(".as-read th")).to_have_text(["Tile", "Count", "Points"])
    expect(page.locator("#total")).to_contain_text("12 points")


def test_copy_waits_for_results_that_are_dimmed(visit):
    page = visit("/scrabble?text=quiz")
    page.evaluate("""() => {
        text.value = "cat";
        text.dispatchEvent(new Event("input", { bubbles: true }));
        document.querySelector("[data-copy]").click();
    }""")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("cat")


def test_a_copy_that_the_browser_refuses_is_reported(visit):
    page = visit("/scrabble?text=quiz")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.get_by_role("button", name="Copy results").click()
    expect(page.locator("#copied")).to_contain_text("not copied")


def test_a_file_in_which_every_line_fails_is_not_done(visit, file_of):
    page = visit("/tokenize?alphabet=morse")
    page.click("#giant summary")
    page.set_input_files("#file", file_of("one\n\ntwo three\n"))
    page.click("#convert")
    expect(page.locator("#upload .problem")).to_contain_text("Line 1")
    expect(page.locator("#upload-state")).to_have_text("")


def test_one_tap_takes_the_other_letter_and_can_be_undone(visit, scripts):
    page = visit("/tokenize?crack=1&text=xqzzv", java_script_enabled=scripts)
    output = page.locator(".output").first
    before = output.inner_text()
    _, unsure, _, other = page.locator("#other1").inner_text().split()
    expect(output.locator(".unsure").first).to_be_visible()
    page.click("#other1")
    expect(output).not_to_have_text(before)
    assert output.inner_text()[before.index(unsure)] == other
    expect(page.locator("#table")).to_have_value("")
    undo(page, "the other letter")
    expect(output).to_have_text(before)


def test_a_cell_of_the_key_holds_one_letter(visit):
    page = visit("/tokenize?crack=1&text=xqzzv")
    cell = page.locator("#grid tbody tr").last.locator("input").last
    cell.click()
    page.keyboard.type("kp", delay=60)
    expect(cell).to_have_value(re.compile("^p$", re.IGNORECASE))
    expect(page.locator(".output").first).to_contain_text("PP")
    expect(page.locator("#table")).to_have_value("")


def test_all_the_shifts_are_one_tap_away(visit):
    page = visit("/tokenize?text=KHOOR")
    page.get_by_text("All 26 shifts").click()
    expect(page.locator("#shifts li").nth(3)).to_have_text("HELLO")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Khoor, zruog.", "HELLO, WORLD."),
        (".gourz ,roohK", "HELLO, WORLD."),
        ("134, 131, 138, 138, 141", "HELLO"),
        ("134-131-138-138-141", "HELLO"),
    ],
)
def test_a_key_written_into_the_list_decodes_its_text(visit, text, plain):
    page = visit(f"/tokenize?crack=1&text={text}")
    page.click("#edit")
    expect(page.locator("#table")).not_to_have_value("")
    page.uncheck("#crack")
    expect(page.locator("#results")).not_to_contain_text("likeliest key")
    expect(page.locator(".output").first).to_have_text(plain)
    expect(page.locator(".missing")).to_have_count(0)
