"""Addresses that earlier releases made, with the hashes that they gave."""

import pytest

HINTS = "/?word1=TFEHT:1,3,4&word2=LEPPA:5&size=4&hints=1&belongs_to=tfeht.leppa_5879_0d4c"
WORDLE = "/wordle?guess1=crane&marks1=GGGBG&hints=1"
DEAL = "/jumble/make?seed=1&chosen=CLOUD,,,&dealt_for=a0aaba27&dealt=CLOUD+FIFTH+REVOLT+BETTER"
MADE = (
    "/?hints=1&word1=KNIBL%3A1%2C4&word2=DONUP%3A1&word3=FOLATA%3A1&word4=VARFLO%3A2&size=4+1"
    "&made=TnLxfmO7dDDJrG3MKfxz0Aoagl0NEEoi3Sjz27QoAHs0"
)


@pytest.mark.parametrize(
    ("address", "sign", "is_shown"),
    [
        (f"{HINTS}&hint=2&hint_for=bc3f6e4f", "Hint: FE blank", True),
        (f"{HINTS}&hint=4&hint_for=bc3f6e4f&word2=LEPAT:5", "The answer is", False),
        (f"{HINTS}&hint=1&hint_for=bc3f6e4f&hint_next=4", "The answer is", True),
        (f"{HINTS}&hint1=2&hint1_for=b5d28166", "Hint for TFEHT: T H", True),
        (f"{HINTS}&check2=apple&check2_for=leppa", "Yes!", True),
        (f"{HINTS}&doubt=word1&doubt=shape&undo=word1%3DOLD", 'id="doubt-word1"', True),
        (
            "/?letters=essentiallysame&size=11+THE+4&hints=1&check=essentially+the+same",
            "solved it",
            True,
        ),
        ("/?letters=goodhost&size=4+4&tap=HOST&do=solve", "Keeping HOST", True),
        (f"{MADE}&hint=4", "<strong>PLAN B</strong>", True),
        (f"{WORDLE}&hint=4&hint_for=e88b56be", "crate", True),
        (f"{WORDLE}&hint=4&hint_for=e88b56be&greys=z", "crate", False),
        (f"{WORDLE}&doubts=1-4-NB", "tile suspect", True),
        ("/ipa?guess1=%C9%B9+&key=a%C9%AA", 'value="ɹ aɪ "', True),
        (f"{DEAL}&answer=cold+feet", "Swap CLOUD", True),
        (f"{DEAL}&answer=cold+feet&keep=CLOUD&keep=FIFTH", "Deal the others again", True),
        (f"{DEAL}&answer=cold+feet", "Swap REVOLT", True),
        (f"{DEAL}&answer=cold+feet&leave_out=REVOLT", "Swap REVOLT", False),
        (f"{DEAL}&answer=jazz+quiz", "Swap CLOUD", False),
        ("/scrabble?language=hu&text=quiz&exactly=22", 'id="comparison"', True),
        ("/tokenize?text=yx&table=x,y&do=letters&old_table=x", ">BA<", True),
    ],
)
def test_it_still_opens(client, address, sign, is_shown):
    reply = client.get(address)
    assert (reply.status_code, sign in reply.text) == (200, is_shown)
