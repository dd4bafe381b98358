"""Which modes are saved, and the link that would spoil a puzzle."""

import pytest

from jumblesolver.web import create_app

PUZZLE = {"word1": "DUCOL:1,2,3,5", "word2": "TFEHT:1,3,4", "word3": "LEPPA:5", "size": "4 4"}


def set_mode(client, path, **modes):
    own_page = {"Referer": f"http://localhost{path}"}
    return client.get(path, query_string=modes | {"modes_shown": "&"}, headers=own_page)


@pytest.mark.parametrize("extra", [{}, {"hints": 1, "hint": 4}, {"hints": 1, "hint": "05"}])
def test_a_link_hides_its_answer_from_a_player_who_chose_hints(library, extra):
    client = create_app(library).test_client()
    assert "COLD FEET" in client.get("/", query_string=PUZZLE | extra).text
    set_mode(client, "/", hints=1)
    page = client.get("/", query_string=PUZZLE | extra).text
    assert ("COLD FEET" in page, "You chose Hints only" in page) == (False, True)


def test_a_link_saves_no_mode_and_nor_does_a_refused_one(library):
    client = create_app(library).test_client()
    client.get("/ipa?hard=1&length=2&greens=x")
    assert set_mode(client, "/ipa", profile="Heardle2").status_code == 400
    bare = client.get("/ipa")
    assert (bare.status_code, 'name="hard" value="1" checked' in bare.text) == (200, False)
    set_mode(client, "/ipa", profile="heardle", guess1="x")
    assert 'value="heardle" selected' in client.get("/ipa").text
