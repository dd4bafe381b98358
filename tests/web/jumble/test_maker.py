import html
import re
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

TEN = "because friend school people would could their there laugh enough"
# Never change this address: it stands for those in people's bookmarks.
SAVED = (
    "/jumble/make?answer=COLD+FEET&seed=7"
    "&rows=CLOUD:DUCOL:1,2,3,5+THEFT:TFEHT:1,3,4+PEPPY:YPPEP:2~00f5303a"
)


class Sheet:
    def __init__(self, client, address):
        self.client, self.page = client, BeautifulSoup(client.get(address).text, "html.parser")
        self.address = self.page.select_one("#tool")["data-address"]
        self.words, self.scrambles, self.notes = (
            [found.text for found in self.page.select(selector)]
            for selector in (".dealt strong", ".scramble-typed", ".note")
        )

    def press(self, button, value="1"):
        return Sheet(self.client, f"{self.address}&{button}={value}")


@pytest.mark.parametrize("answer", ["JUST JOKING", "JAZZ QUIZ", "SIX FOXES"])
@pytest.mark.parametrize("place", range(4))
def test_swapping_again_and_again_never_loses_the_puzzle(client, answer, place):
    sheet, gone = Sheet(client, f"/jumble/make?answer={answer}&level=children&seed=1"), set()
    for _ in range(6):
        word = sheet.words[place]
        before, sheet = sheet, sheet.press("swap", word)
        if word in sheet.words:
            assert sheet.scrambles == before.scrambles
            assert any(note.startswith(f"{word} stays") for note in sheet.notes)
        else:
            gone.add(word)
        assert len(sheet.words) >= 4
        assert gone.isdisjoint(sheet.words)


def test_the_last_word_with_a_letter_stays(client):
    sheet = Sheet(client, "/jumble/make?answer=ZOO&level=children&seed=1")
    for _ in range(40):
        word = next(word for word in sheet.words if "Z" in word)
        if word in (sheet := sheet.press("swap", word)).words:
            break
    assert f"{word} stays, because no other word has the letters it brings." in sheet.notes


def test_a_swapped_word_of_the_list_stays_out(client):
    sheet = Sheet(client, f"/jumble/make?answer=GOOD JOB&words={TEN}").press("swap", "PEOPLE")
    for shown in (sheet, sheet.press("deal")):
        assert set(TEN.upper().split()) - set(shown.words) == {"PEOPLE"}
        assert [b["value"] for b in shown.page.select("#left-out button")] == ["people"]
        assert "no room" not in " ".join(shown.notes)


def test_the_address_holds_the_puzzle_itself(client):
    assert "rows=" in Sheet(client, "/jumble/make?answer=COLD+FEET").address
    saved = Sheet(client, SAVED)
    assert (saved.words, saved.scrambles) == (
        ["CLOUD", "THEFT", "PEPPY"],
        ["DUCOL", "TFEHT", "YPPEP"],
    )
    reshuffled = saved.press("reshuffle", "THEFT")
    assert [a == b for a, b in zip(saved.scrambles, reshuffled.scrambles, strict=True)] == [1, 0, 1]
    assert "DUCOL" in client.get(SAVED.replace("make?", "make/print?")).text


def test_a_plain_sheet_can_be_played(client):
    link = Sheet(client, f"/jumble/make?words={TEN}").page.select_one("#play")["href"]
    assert "data-playing" in client.get(link).text


def test_keeps_and_swaps_outlast_a_new_level_and_answer(client):
    def after(address, **fields):
        page = client.get(f"{address}&{urlencode(fields)}").text
        address = html.unescape(re.search('data-address="(.*?)"', page)[1])
        return address, re.findall(r'name="swap" value="(\w+)"', page)

    address, (kept, swapped, *_) = after("/jumble/make?answer=COLD+FEET&seed=3")
    address, _ = after(after(address, toggle_keep=kept)[0], swap=swapped)
    for change in ({"level": "sunday"}, {"answer": "COLD FEAT"}):
        changed, words = after(address, **change)
        assert (kept in words, swapped in words, f"leave_out={swapped}" in changed) == (
            True,
            False,
            True,
        )


def test_a_word_that_was_taken_out_comes_back_in_next_weeks_list(client):
    page = client.get("/jumble/make?words=laugh,friend,people,because&take_out=laugh").text
    address = html.unescape(re.search('data-address="(.*?)"', page)[1])
    for words, is_taken in ("cough,laugh,friend,people", False), ("laugh,cough,rough", True):
        assert ("Take out laugh" in client.get(f"{address}&words={words}").text) == is_taken
