import re


def page(client, query):
    reply = client.get(f"/?{query}")
    assert reply.status_code == 200
    return reply.text


def test_a_whole_puzzle_typed_over_a_longer_one_ends_its_last_rows(client):
    older = "word5=SMCIYT&word6=SALIYE"
    assert "SALIYE" not in page(client, f"word1=DUCOL1+TFEHT1+LEPPA5+DFLIED3&{older}")
    assert "SALIYE" in page(client, f"word2=DUCOL1+TFEHT1+LEPPA5+DFLIED3&{older}")


def test_a_tapped_word_is_kept_or_left_out_until_it_is_released(client):
    def marked(query):
        return re.findall(
            r'aria-label="Undo (.+?)"', page(client, f"letters=goodhost&size=4+4&{query}")
        )

    assert marked("keep=good&tap=HOST") == ["keeping good", "keeping host"]
    assert marked("keep=host&tap=HOST&tap_to=leave_out") == ["leaving out host"]
    assert marked("keep=good+host&release=good") == ["keeping host"]
