"""Hidden state lapses with the input that it was made for, and outlives a harmless edit."""

import html
import re

import pytest

DAILY = "/?word1=DUCOL:1,2,3,5&word2=TFEHT:1,3,4&word3=LEPPA:5&size=4+4"
RUBRIC = "/scrabble?text=bc&rubric=B,2,4%0AC,1,8&layout=columns%3D1,3"
CRACK = "/tokenize?text=xqzzv&crack=1&corrections=Token%09Output%0Az%09Z%0Ax%09P"
DEAL = "/jumble/make?answer=cold+feet&chosen=cloud,,,"


@pytest.mark.parametrize(
    ("start", "sign", "harmless", "other"),
    [
        (f"{DAILY}&hints=1&hint=4", 'id="ending"', "word1=LOCUD&caption=Brr", "word3=TFEHT"),
        (f"{DAILY}&hints=1&check1=cloud", "Yes!", "word2=TFEHS", "word1=CLOUT"),
        (f"{DAILY}&left_out=feet", "Without FEET", "word1=locud", "word3=TFEHT"),
        (f"{DAILY}&doubt_word2=1", 'id="doubt-word2"', "word1=X", "word2=TFEHS"),
        ("/wordle?guess1=crane&marks1=GGGBG&hints=1&hint=4", "crate", "guess2=ab", "greys=z"),
        ("/wordle?guess1=crane&marks1=BYBBB&doubt1-2=1", "suspect", "guess1=prone", "marks1=BGBBB"),
        (RUBRIC, "12 points", "text=cb", "rubric=C,2,4%0AB,1,8"),
        (CRACK, "PIZZA", "text=XQZZV+", "text=xqzzk"),
        (DEAL, "Swap CLOUD", "answer=Cold+feet!", "answer=jazz+quiz"),
    ],
)
def test_it_belongs_to_what_its_input_means(client, start, sign, harmless, other):
    page = client.get(start).text
    address = html.unescape(re.search('data-address="(.*?)"', page)[1])
    edits = "", harmless, other
    assert [sign in client.get(f"{address}&{edit}").text for edit in edits] == [True, True, False]


def test_it_comes_back_when_a_slip_is_put_right(client):
    def address_after(address, edit=""):
        page = client.get(f"{address}&{edit}").text
        return html.unescape(re.search('data-address="(.*?)"', page)[1])

    slipped = address_after(address_after(f"{DAILY}&left_out=feet"), "word1=DUCO")
    assert "Without FEET" in client.get(f"{slipped}&word1=DUCOL").text
