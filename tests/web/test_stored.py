"""What people keep opens in every later release. Each address is as a release made it."""

import pytest
from bs4 import BeautifulSoup

PLAY = (
    "/?hints=1&word1=PHAPY%3A2%2C3&word2=KEFUL%3A2%2C5&word3=DOULAN%3A3%2C4&word4=ITENNY%3A1"
    "&size=%224%22+B%2C+3&caption=Why%3F&made=TnLxfm73c3zIo3acILNg0htRhhsUEUc5nCq_1KspFy9jczg"
)
PLAY_WITH_PRINTED_ANSWER = (
    "/?hints=1&word1=PAYPH%3A2%2C3&word2=COLLA%3A1%2C5&word3=TONGET%3A5%2C6&word4=KNEYOM%3A2"
    "&size=%224%22+B%2C+3&caption=Why%3F&title=Ours"
    "&made=TnLxfm73c3zIo3acILNq0Q1bjxsGEF8imCC_160pGT5jLzQtWEpouOsnN8htR-5BOYM"
)
WITH_ANSWER = (
    "/jumble/make?answer=good+job&words=1.+judge%0A2.+ice+cream%0A3.+don%27t%0A4.+book&seed=5&rows="
    "DONT%3ATOND%3A1%2C2+BOOK%3AOBOK%3A1%2C2%2C3+ICECREAM%3ACACIERME%3A+JUDGE%3AGUJED%3A1%2C4~2fa8e1a4"
)
PLAIN_SHEET = (
    "/jumble/make?words=Week+3%0Abecause%0Adon%27t%0Aice+cream%0ANew+York%0Asmall+dog%0Afriend%0A"
    "people&seed=5&level=children&rows=SMALLDOG%3AADMSOLGL%3A+ICECREAM%3ACACIERME%3A+FRIEND%3AEDRNFI"
    "%3A+BECAUSE%3AEBUCEAS%3A+DONT%3ANDTO%3A+NEWYORK%3AEKYRNWO%3A+PEOPLE%3AELPOEP%3A~f65a3da9"
)


def opened(client, address):
    reply = client.get(address)
    assert reply.status_code == 200
    return BeautifulSoup(reply.text, "html.parser")


@pytest.mark.parametrize(
    ("address", "second_word", "answer"),
    [(PLAY, "fluke", '"PLAN" B, OLE'), (PLAY_WITH_PRINTED_ANSWER, "local", '"PLAN" B, OLÉ')],
)
def test_a_link_to_play(client, address, second_word, answer):
    unplayed = opened(client, address).text
    assert ("Why?" in unplayed, answer in unplayed, "Yes!" in unplayed) == (True, False, False)
    assert "Yes!" in opened(client, f"{address}&check2={second_word}").text
    assert answer in opened(client, f"{address}&hint=4").text


@pytest.mark.parametrize(
    ("address", "rows"),
    [
        (WITH_ANSWER, "TOND DON'T, OBOK BOOK, CACIERME ICE CREAM, GUJED JUDGE"),
        (
            PLAIN_SHEET,
            "ADMSOLGL SMALL DOG, CACIERME ICE CREAM, EDRNFI FRIEND, EBUCEAS BECAUSE, NDTO DON'T, "
            "EKYRNWO NEW YORK, ELPOEP PEOPLE",
        ),
    ],
)
def test_a_made_puzzles_rows(client, monkeypatch, address, rows):
    monkeypatch.delattr("jumblesolver.maker.solver.Dealer")  # A seed may come to deal other words.
    shown = opened(client, address).select(".dealt")
    pairs = (f"{row.select_one('.scramble-typed').text} {row.strong.text}" for row in shown)
    assert ", ".join(pairs) == rows
