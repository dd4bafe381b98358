from playwright.sync_api import expect

from benchmarks.boards import THEMES, draw_board
from tests.browser.test_jumble import undo


def test_a_game_by_keyboard(visit):
    page = visit("/wordle")
    page.keyboard.type("cr ane \ne  rror  \n")
    expect(page.locator("#matches")).to_contain_text("elder")
    page.keyboard.type("e  l  d  e  r  \n")
    expect(page.locator("#matches li")).to_have_text(["elder"])
    expect(page.locator("#solved")).to_be_visible()


def test_each_sound_key_is_a_step_of_its_own(visit):
    page = visit("/ipa?guess1=k+æ+t&marks1=BBB")
    page.click("#tile1-1")
    for key in ("ɹ red", "z zoo"):
        page.get_by_role("button", name=key).click()
    undo(page, "the key z")
    expect(page.locator("#row2 .tile")).to_have_text(["ɹ"])
    expect(page.locator("#marks1")).to_have_value("YBB")


def test_tiles_take_their_colours_by_click(visit, scripts):
    page = visit("/wordle?guess1=cat", java_script_enabled=scripts)
    for tile, label in [(1, "C, yellow"), (2, "A, yellow"), (3, "T, yellow"), (3, "T, green")]:
        page.click(f"#tile1-{tile}")
        expect(page.locator(f"#tile1-{tile}")).to_have_attribute("aria-label", label)
    expect(page.locator("#matches li").first).to_contain_text("act")
    page.locator(".suggestion").first.click()
    expect(page.locator("#guess2")).to_have_value("act")


def test_the_first_opener_shows_matches_at_once_and_suggestions_after(visit):
    page = visit("/wordle?length=16")
    expect(page.locator("#matches li").first).to_be_visible()
    expect(page.locator(".suggestion").first).to_be_visible()


def test_the_sound_keyboard_types_and_learns(visit, scripts):
    page = visit("/ipa", java_script_enabled=scripts)
    for key in ("ɹ red", "aɪ my", "z zoo", "⌫ delete", "d dog"):
        page.get_by_role("button", name=key).click()
    expect(page.locator("#row1 .tile")).to_have_text(["ɹ", "aɪ", "d"])
    for tile in (1, 1, 2, 2):
        page.click(f"#tile1-{tile}")
    page.click("#solve")
    expect(page.locator("#matches li").first).to_contain_text("/ɹ aɪ t/ right, write")
    expect(page.get_by_role("button", name="d dog, grey")).to_be_visible()


def test_a_word_with_two_pronunciations_asks_which(visit, scripts):
    page = visit("/ipa?guess1=read", java_script_enabled=scripts)
    page.get_by_role("button", name="/ɹ ɛ d/").click()
    expect(page.locator("#row1 .tile")).to_have_text(["ɹ", "ɛ", "d"])


def test_a_pick_says_nothing_until_it_is_coloured(visit, scripts):
    page = visit("/wordle?guess1=crane&marks1=BBBBG", java_script_enabled=scripts)
    matches = page.locator("#matches").text_content()
    for pick in (0, 1):
        word = page.locator(".suggestion").nth(pick).text_content()
        page.locator(".suggestion").nth(pick).click()
        expect(page.locator("#row2 .tile")).to_have_text(list(word.upper()))
        expect(page.locator("#matches")).to_have_text(matches)
    if scripts:
        page.focus("#guess2-keys")
        page.keyboard.press("Home")
        page.keyboard.type("moose")
    else:
        page.fill("#guess2", "moose")
        page.press("#guess2", "Enter")
    page.get_by_role("button", name="The rest are grey").click()
    expect(page.locator("#marks2")).to_have_value("BBBBG")


def test_sound_keys_stop_at_a_full_row_and_go_on_once_it_is_all_grey(visit, scripts):
    page = visit("/ipa?length=2", java_script_enabled=scripts)
    for key in ("w wet", "i see", "z zoo", "All grey", "ɹ red"):
        page.get_by_role("button", name=key).click()
    expect(page.locator("#row1 .tile")).to_have_text(["w", "i"])
    expect(page.locator("#row2 .tile")).to_have_text(["ɹ"])


def test_seven_tiles_fit_one_row_on_a_phone(visit):
    page = visit("/wordle?guess1=letters", viewport={"width": 360, "height": 740})
    assert len({tile.bounding_box()["y"] for tile in page.locator("#row1 .tile").all()}) == 1


def test_a_screenshot_replaces_the_board_with_a_way_back(visit, scripts, saved):
    page = visit("/wordle?guess1=hello&marks1=BBBBB", java_script_enabled=scripts)
    board = draw_board([("crane", "BYBBY"), ("sited", "BBBGB")], THEMES["dark"])
    page.set_input_files(
        "#picture", {"name": "a.png", "mimeType": "image/png", "buffer": saved(board)}
    )
    if not scripts:
        page.get_by_role("button", name="Read it").click()
    expect(page.locator("#guess2")).to_have_value("sited")
    expect(page.locator("#matches li").first).to_contain_text("power")
    undo(page, "the screenshot")
    expect(page.locator("#guess1")).to_have_value("hello")


def test_a_wrong_colour_is_marked_and_mended_with_one_tap(visit):
    page = visit("/wordle", viewport={"width": 390, "height": 800})
    page.keyboard.type("cr ane\nsite  d\n", delay=40)
    expect(page.locator("#problem")).to_contain_text("Rows 1 and 2")
    expect(page.locator(".suspect")).to_have_text(["E", "E"])
    page.get_by_role("button", name="If the E in row 1 were yellow").click()
    expect(page.locator("#marks1")).to_have_value("BYBBY")
    expect(page.locator("#matches li").first).to_contain_text("power")
    expect(page.locator("#row1 .repaired")).to_have_text("E")
    page.go_back()
    expect(page.locator("#row1 .tile").last).to_have_attribute("data-mark", "B")


def test_a_shared_grid_colours_the_rows_and_a_solved_board_is_reviewed(visit):
    page = visit("/wordle")
    page.evaluate(
        "text => navigator.clipboard.writeText(text)", "Wordle 1,000 2/6\n\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩"
    )
    page.keyboard.press("Control+V")
    expect(page.locator("#marks2")).to_have_value("GGGGG")
    page.keyboard.type("sited\npower", delay=40)
    expect(page.locator("#review li")).to_have_count(2, timeout=90_000)
    expect(page.locator("#row3")).to_be_hidden()


def test_with_the_answer_no_colour_is_tapped(visit):
    page = visit("/wordle?answer=power")
    page.keyboard.type("crane", delay=40)
    expect(page.locator("#tile1-2")).to_have_attribute("aria-label", "R, yellow")
    expect(page.locator("#unusual li").first).to_be_hidden()
