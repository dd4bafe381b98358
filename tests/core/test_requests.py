import inspect
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from jumblesolver import api as python
from jumblesolver.anagrams.column import ColumnRequest
from jumblesolver.ciphers.request import TokenizeRequest
from jumblesolver.cli.program import program
from jumblesolver.core import limits
from jumblesolver.core.requests import fields_of
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.maker.request import MakeRequest
from jumblesolver.scrabble.request import ScrabbleRequest
from jumblesolver.wordle.request import IpaRequest, WordleRequest

INTERFACES = (Path(__file__).parents[2] / "docs/interfaces.md").read_text("utf-8")
# Each tool's request, route, command and function, and a body that it takes.
TOOLS = [
    (JumbleRequest, "jumble", "jumble", python.solve_jumble, {"words": "aemt:1,2", "shape": 2}),
    (MakeRequest, "jumble/make", "make", python.make_jumble, {"answer": "cold feet", "seed": 1}),
    (WordleRequest, "wordle", "wordle", python.solve_wordle, {"guesses": "error:GBBBG"}),
    (IpaRequest, "ipa", "ipa", python.solve_ipa, {"guesses": "ride:GGB"}),
    (ScrabbleRequest, "scrabble", "scrabble", python.score_scrabble, {"text": "quiz"}),
    (TokenizeRequest, "tokenize", "tokenize", python.tokenize, {"text": "8", "alphabet": "a1z26"}),
]
each_tool = pytest.mark.parametrize(("declaration", "route", "command", "function", "body"), TOOLS)


@pytest.mark.parametrize(
    ("route", "body", "field", "nearest"),
    [
        ("jumble", {"words": "aemt", "captoin": "A"}, "captoin", "caption"),
        (
            "jumble",
            {"words": ["at", {"scramble": "a", "circle": [1]}]},
            "words[1].circle",
            "circles",
        ),
        ("jumble/make", {"answer": "cold feet", "Level": "sunday"}, "Level", "level"),
        ("jumble/column", {"text": "aemt", "texts": None}, "texts", "text"),
        ("wordle", {"guesses": "error:GBBBG", "grays": "x"}, "grays", "greys"),
        ("wordle", {"guesses": [{"word": "at", "mark": "GG"}]}, "guesses[0].mark", "marks"),
        ("ipa", {"guesses": "ride:GGB", "profil": "heardle"}, "profil", "profile"),
        ("scrabble", {"text": "żółw", "lang": "pl"}, "lang", "language"),
        ("tokenize", {"text": "8", "alphabet": "a1z26", "revers": True}, "revers", "reverse"),
    ],
)
def test_an_unknown_field_is_refused_with_the_nearest(api, route, body, field, nearest):
    blamed, message = api.refusal(route, **body)
    assert (blamed, message.endswith(f"The nearest is “{nearest}”.")) == (field, True)


@pytest.mark.parametrize(
    ("call", "nearest"),
    [
        (lambda: python.score_scrabble("żółw", lang="pl"), "language"),
        (lambda: python.solve_jumble("aemt", dictionry=["team"]), "dictionary"),
    ],
)
def test_so_is_an_unknown_keyword(call, nearest):
    with pytest.raises(python.InputError, match=f"The nearest is “{nearest}”"):
        call()


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ({"effort": 4}, "effort", "Effort must be a whole number from 1 to 3."),
        ({"hint": True}, "hint", "Hint must be a whole number from 0 to 4."),
        ({"limit": "\ud800"}, "limit", "Limit must be a whole number from 0 to 1,000."),
        ({"crude": "maybe"}, "crude", "Crude must be true or false."),
        ({"caption": 7}, "caption", "Caption must be text."),
        ({"caption": "a" * 501}, "caption", "Caption has 501 characters; the limit is 500."),
        ({"keep": ["a" * 150] * 2}, "keep", "Keep has 301 characters; the limit is 200."),
        ({"puns": "never"}, "puns", "Puns “never” is not one of: anywhere, quoted."),
        ({"words": ["at"] * 31}, "words", "Words has 31 entries; the limit is 30."),
        (
            {"words": [{"scramble": "at", "circles": ["x"]}]},
            "words[0].circles",
            "Circles must be a list in which each entry is a whole number.",
        ),
    ],
)
def test_a_refusal_is_in_plain_words(api, body, field, message):
    assert api.refusal("jumble", **{"letters": "at"} | body) == (field, message)


def test_a_long_text_is_too_large_even_as_a_list_of_lines(api):
    lines = ["a" * (limits.TEXT_CHARACTERS // 2)] * 2
    assert api.refusal("scrabble", 413, text=lines)[0] == "text"


def test_values_may_be_as_a_person_types_them(api):
    typed = api("jumble", letters="aemt", shape="4", limit=" 02 ", puns=" Quoted", effort="")
    assert typed == api("jumble", letters="aemt", shape="4", limit=2, puns="quoted")


@each_tool
def test_a_null_is_a_fields_default(api, declaration, route, command, function, body):
    assert api(route, **dict.fromkeys(fields_of(declaration)) | body) == api(route, **body)


@each_tool
def test_a_result_gives_its_routes_reply(api, declaration, route, command, function, body):
    assert function(**body).to_dict() == api(route, **body)


@each_tool
def test_help_shows_every_field(declaration, route, command, function, body):
    parameters = inspect.signature(function).parameters
    flags = {flag.name for flag in program.get_command(None, command).params}
    in_their_own_way = {"words", "greens", "yellows", "substitutions"}
    for name, field in fields_of(declaration).items():
        assert parameters[name].annotation is not inspect.Parameter.empty
        assert f"{name}: {field.help}" in function.__doc__
        assert name in flags | in_their_own_way


@pytest.mark.parametrize(
    ("declaration", "route"),
    [(ColumnRequest, "jumble/column"), *(tool[:2] for tool in TOOLS if tool[1] != "wordle")],
)
def test_the_docs_name_every_field(declaration, route):
    section = re.search(rf"(?s)### [^\n]*`/api/{route}`\n(.*?)\n##", INTERFACES)[1]
    assert set(fields_of(declaration)) - set(re.findall(r"`(\w+)`", section)) <= {"limit", "offset"}


def test_a_page_draws_its_controls_from_the_request(client):
    page, fields = BeautifulSoup(client.get("/").text, "html.parser"), fields_of(JumbleRequest)
    assert page.select_one("label[for=keep] small").text == fields["keep"].help
    assert page.select_one("#crude").parent.text.strip() == fields["crude"].help
    assert len(page.select("#puns option")) == len(fields["puns"].choices)


def test_a_refusal_may_quote_half_a_character(client):
    assert client.post("/api/jumble", json={"puns": "\ud800"}).status_code == 400


@pytest.mark.parametrize(("value", "is_on"), [("1", True), ("0", False), ("false", False)])
def test_a_flag_in_an_address_means_what_it_does_in_json(client, value, is_on):
    assert ('id="comparison"' in client.get(f"/scrabble?text=cat&compare={value}").text) == is_on
