import re
from pathlib import Path

import pytest

from jumblesolver.api import score_scrabble

INTERFACES = (Path(__file__).parents[2] / "docs/interfaces.md").read_text("utf-8")
LEAST = {
    "jumble": {"words": "aemt"},
    "jumble/make": {"answer": "cold feet"},
    "ipa": {"guesses": "ride:GGB"},
    "scrabble": {"text": "quiz"},
    "tokenize": {"text": "8 9", "alphabet": "a1z26"},
}


def ignored(messages):
    return re.findall(r"no field “(\w+)”.*?nearest is “(\w+)”", " ".join(messages))


@pytest.mark.parametrize(
    ("route", "body", "noted"),
    [
        ("jumble", {"words": "aemt", "captoin": "A"}, ("captoin", "caption")),
        ("jumble", {"words": [{"scramble": "aemt", "circle": [1]}] * 2}, ("circle", "circles")),
        ("jumble/make", {"answer": "cold feet", "Level": "sunday"}, ("Level", "level")),
        ("jumble/column", {"text": "aemt", "texts": ""}, ("texts", "text")),
        ("wordle", {"guesses": "error:GBBBG", "grays": "x"}, ("grays", "greys")),
        ("ipa", {"guesses": "ride:GGB", "profil": "heardle"}, ("profil", "profile")),
        ("scrabble", {"text": "quiz", "lang": "pl"}, ("lang", "language")),
        ("tokenize", {"text": "8", "alphabet": "a1z26", "revers": True}, ("revers", "reverse")),
    ],
)
def test_a_misspelt_field_is_accepted_with_a_note(api, route, body, noted):
    assert ignored(api(route, **body)["messages"]) == [noted]


def test_so_is_a_misspelt_keyword():
    assert ignored(score_scrabble("quiz", compar=True).messages) == [("compar", "compare")]


@pytest.mark.parametrize("route", LEAST)
def test_no_documented_field_is_called_unknown(api, route):
    section = re.search(rf"(?s)### [^\n]*`/api/{route}`\n.*?\| request \|(.*?)\n\n", INTERFACES)[1]
    names = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", section)))
    assert names
    assert ignored(api(route, **dict.fromkeys(names) | LEAST[route])["messages"]) == []
