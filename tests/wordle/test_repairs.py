import pytest

from jumblesolver.wordle.clues import marks_of
from jumblesolver.wordle.letters import LetterGame


def changes(reply):
    return [(repair["row"], repair["place"], repair["mark"]) for repair in reply["repairs"]]


def test_a_clash_names_both_rows_and_both_tiles(client):
    reply = client.post("/api/wordle", json={"guesses": "crane:BYBBB sited:BBBGB power:GGGGG"})
    error = reply.json["error"]
    assert (reply.status_code, error["tiles"]) == (400, [[1, 5], [2, 4]])
    assert error["message"].startswith("Rows 1 and 2 disagree")
    assert changes(reply.json) == [(1, 5, "Y")]


def test_only_unusual_words_raise_a_warning(api):
    guesses = "crate:BYBBB sound:BGBBB worry:YGYBB"
    result = api("wordle", guesses=guesses)
    assert "unusual" in result["messages"][0]
    assert result["repairs"][0]["message"] == "If the E in row 1 were yellow, POWER would fit."
    hidden = api("wordle", guesses=guesses, hint=0)["repairs"][0]
    assert (hidden["word"], "POWER" in hidden["message"], hidden["place"]) == (None, False, 5)


@pytest.mark.parametrize(
    "guesses",
    ["crane:GGGGB sloth:BBBYB", "geese:BYBGB lolly:GBGGB", "crate:BYBBB sound:BGBBB worry:YGYBB"],
)
def test_the_repairs_are_those_of_brute_force(client, library, guesses):
    table, rows = library.get(LetterGame).table(5), [g.split(":") for g in guesses.split()]
    weights = {}
    for word, weight, is_unusual in zip(table.words, table.weights, table.is_unusual, strict=False):
        wrong = [
            (row, place, mark)
            for row, (guess, marks) in enumerate(rows, 1)
            for place, (mark, given) in enumerate(zip(marks_of(guess, word), marks, strict=True), 1)
            if mark != given
        ]
        if len(wrong) == 1 and not is_unusual:
            weights[wrong[0]] = weights.get(wrong[0], 0) + weight
    expected = sorted(weights, key=weights.get, reverse=True)[:3]
    assert changes(client.post("/api/wordle", json={"guesses": guesses}).json) == expected
