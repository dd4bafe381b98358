import re


def page(client, query):
    reply = client.get(f"/?{query}")
    assert reply.status_code == 200
    return reply.text


def test_scrambles_typed_in_one_field_run_on_and_leave_later_rows_alone(client):
    shown = page(client, "word1=DUCOL1+TFEHT13&word2=OLD&circles2=2&word3=SALIYE")
    address = re.search(r'data-address="/\?(.*?)"', shown)[1].split("&amp;")
    assert sorted(address) == [
        *("circles1=1", "circles2=1", "circles2=3"),
        *("word1=DUCOL", "word2=TFEHT", "word3=SALIYE"),
    ]


def test_use_as_is_appears_only_where_it_applies(client):
    offered = ["Use as is" in page(client, f"word1={word}") for word in ("TEAM", "AEMT", "QXZZY")]
    assert offered == [True, False, True]


def test_a_tapped_word_is_kept_or_left_out_until_it_is_released(client):
    def marked(query):
        return re.findall(
            r'aria-label="Stop (.+?)"', page(client, f"letters=goodhost&size=4+4&{query}")
        )

    assert marked("keep=good&tap=HOST") == ["keeping good", "keeping host"]
    assert marked("keep=host&tap=HOST&tap_to=leave_out") == ["leaving out host"]
    assert marked("keep=good+host&release=good") == ["keeping host"]
