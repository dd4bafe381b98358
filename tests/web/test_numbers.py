"""Digits that Python's `int` refuses."""


def test_a_size_of_thousands_of_digits_is_refused_when_a_button_marks_it(client):
    reply = client.get("/", query_string={"letters": "team", "size": "9" * 5_000, "mark": "join0"})
    assert "the limit is 200" in reply.text


def test_a_column_may_be_named_by_a_raised_digit(api):
    table = {"table": "²,letter\n8,h\n9,i", "columns": "²,letter", "header": True}
    reply = api("tokenize", text="8 9 7 7 7", unknown="pass", **table)
    assert reply["readings"][0]["output"] == "h i 7 7 7"
