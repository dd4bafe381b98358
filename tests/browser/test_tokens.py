from playwright.sync_api import expect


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
    page.click("#grid summary")
    page.fill("#output2", "H")
    expect(page.locator(".output").first).to_have_text("AHA")


def test_a_file_is_uploaded_previewed_and_downloaded(visit, file_of):
    page = visit("/tokenize")
    page.select_option("#alphabet", "morse")
    page.set_input_files("#file", file_of("... --- ...\r\n" * 100_000))
    page.click("#convert")
    expect(page.get_by_label("Preview")).to_contain_text("SOS")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the result").click()
    assert download.value.path().read_text() == "SOS\n" * 100_000


def test_an_output_cell_keeps_what_is_typed_in_it(visit):
    page = visit("/tokenize?text=Mr.+Mime&table=Mr.+Mime=M%0AMew=W")
    page.click("#grid summary")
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
    page.click("#undo")
    expect(page.locator("#table")).to_have_value("x=1\ny=2")


def test_a_converted_file_goes_when_the_tokens_change(visit, file_of):
    page = visit("/tokenize?alphabet=morse")
    page.set_input_files("#file", file_of("... --- ..."))
    page.click("#convert")
    expect(page.locator("#upload")).to_contain_text("Done")
    page.select_option("#alphabet", "a1z26")
    expect(page.locator("#upload")).to_be_hidden()


def test_a_file_is_read_again_once_its_encoding_is_given(visit, file_of):
    page = visit("/scrabble?language=pl")
    page.set_input_files("#text_file", file_of("łódź".encode("cp1250")))
    expect(page.locator(".note")).to_contain_text("was read as Windows-1252")
    page.select_option("#encoding", "windows-1250")
    expect(page.locator("#total")).to_contain_text("19 points")
