import pytest

from jumblesolver.core import limits

ROUTES = ["jumble", "wordle", "ipa", "scrabble", "tokenize"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "not valid JSON"),
        (b"\xff{", "not valid JSON"),
        (b"[]", "must be a JSON object"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"limit": ' + b"9" * 100_000 + b"}", "not valid JSON"),
    ],
    ids=["empty", "bytes", "list", "deep", "absurd"],
)
def test_a_bad_body_is_refused_in_the_one_form(client, route, body, message):
    reply = client.post(f"/api/{route}", data=body)
    assert (reply.status_code, reply.json["error"]["field"]) == (400, "body")
    assert message in reply.json["error"]["message"]


def test_too_much_is_413(client, api):
    reply = client.post("/api/scrabble", data=b" " * (limits.REQUEST_BYTES + 1))
    assert (reply.status_code, reply.json["error"]["field"]) == (413, "body")
    assert api.refusal("scrabble", 413, text="a" * (limits.TEXT_CHARACTERS + 1))[0] == "text"


def test_a_wrong_address_gets_a_page_with_the_navigation(client):
    reply = client.get("/nowhere")
    assert reply.status_code == 404
    assert 'href="/wordle"' in reply.text
