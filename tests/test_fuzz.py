"""Whatever comes in, out comes a result or a refusal. `--hypothesis-profile=long` tries harder."""

import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.ciphers.table import parse_table
from jumblesolver.core.errors import InputError
from jumblesolver.core.text import fold, tidy
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.scrabble.rubric import parse_rubric
from jumblesolver.tables.files import text_blocks
from jumblesolver.wordle.phonetics import ALL, ways_to_read
from jumblesolver.words.lexicon.wordfile import parse_words


def made_of(*parts, most=8):
    """Mostly well-meant text, since random text is nearly always refused at once."""
    likely = st.lists(st.sampled_from(parts), max_size=most).map("".join)
    return st.one_of(likely, likely, likely, st.text(max_size=most))


def records(**fields):
    return st.fixed_dictionaries({}, optional=fields)


ODD = *"İßﬁ²٣%{\x00\u0301\n", "\r\n"
letters = made_of(*"aetsaetsÉ ?", most=4) | made_of(*"aet", *ODD, most=4)
shapes = made_of(*"1123 -'\"_,+(*", "the", '"2"', *ODD)
sounds = made_of("t", "ʃ", "aɪ", "ɹ", " ", "/", "ˈ", "\u0361", "AH0", "ɾ", "cat", "!", most=4)
marks = made_of(*"GYB", most=3)
rubrics = made_of("1 point:", " E ×2", "GY (3)", ",", "2 blanks", "Points", *'\n\t;*?i1"', *ODD)
tables = made_of(*'aab1 \t\n,;="→', "Token", *ODD)
numbers = st.integers(-1, 5) | st.integers()
flags = st.booleans()
anything = st.recursive(
    st.none() | flags | numbers | st.floats() | st.text(st.characters(), max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)

PAGING = {"limit": numbers, "offset": numbers}
CLUES = {
    **PAGING,
    "length": st.sampled_from([0, 2, 3, 29, 30, 31]),
    "hard": flags,
    "hint": numbers,
    "greens": st.lists(letters | sounds, max_size=3),
    "yellows": st.lists(letters | sounds, max_size=3),
    "greys": letters | sounds,
}
scrambles = records(
    scramble=letters, circles=st.lists(numbers, max_size=3), as_is=flags, pin=letters, hint=numbers
)
BODIES = {
    "jumble": records(
        **PAGING,
        **dict.fromkeys(["letters", "known", "leave_out", "check"], letters),
        words=st.lists(scrambles, max_size=3),
        shape=shapes,
        hint=numbers,
        effort=numbers,
        spare=flags,
        repairs=flags,
    ),
    "wordle": records(**CLUES, guesses=st.lists(records(word=letters, marks=marks), max_size=2)),
    "ipa": records(
        **CLUES,
        guesses=st.lists(records(sounds=sounds, word=sounds, marks=marks), max_size=2),
        profile=st.sampled_from(["general", "heardle", "gramle", "x"]),
    ),
    "scrabble": records(
        text=letters | tables,
        language=st.sampled_from(["hu", "tr", "ar", "tlh", "ja-Hira", "x"]),
        rubric=rubrics,
        compare=flags,
        exactly=numbers,
    ),
    "tokenize": st.builds(
        lambda source, options: source | options,
        st.one_of(
            records(tokens=st.lists(tables), substitutions=st.dictionaries(tables, letters)),
            records(table=tables, delimiter=tables),
            records(alphabet=st.sampled_from(["morse", "a1z26", "x"])),
        ),
        st.fixed_dictionaries(
            {"text": tables},
            optional={
                **PAGING,
                **dict.fromkeys(["ignore", "separator"], tables),
                **dict.fromkeys(["reverse", "case_sensitive"], flags),
                "unknown": st.sampled_from(["skip", "pass"]),
                "fill": st.sampled_from(["letters", "from0"]),
            },
        ),
    ),
}
BOARD = "guess1 guess2 marks1 marks2 length hard hints hint green1 yellow2 greys offset key profile"
FORMS = {
    "/": "word1 word2 circles1 as_is1 pin1 hint1 check1 scrambles answer_words size known1 letters "
    "any_words spare leave_out hints hint check effort offset do",
    "/wordle": BOARD,
    "/ipa": BOARD,
    "/scrabble": "text language rubric compare exactly sort key do",
    "/tokenize": "text alphabet table delimiter unknown separator ignore reverse offset do",
}
form_values = st.one_of(
    st.sampled_from(["1", "2", "4", "", "csv", "edit", "letters", "unjumble", "a1z26", "-score"]),
    st.sampled_from(["inf", "nan", "1e999", "-1", "9" * 30, "9" * 5000, "tea:1,2", "²"]),
    *(letters, shapes, sounds, marks, rubrics, tables),
)


@pytest.fixture(scope="module")
def small(api_with):
    """Few words, so that every opener is instant."""
    return api_with("a at as tea eat ate sea set east seat state it's a-ok right light").client


@pytest.mark.parametrize("route", BODIES)
@given(st.data())
def test_json_routes(small, route, data):
    body = data.draw(BODIES[route])
    if body and data.draw(st.integers(0, 3)) == 3:
        body[data.draw(st.sampled_from(sorted(body)))] = data.draw(anything)
    reply = small.post(f"/api/{route}", data=json.dumps(body))
    assert "total" in reply.json if reply.status_code == 200 else reply.json["error"]["message"]
    assert reply.status_code in (200, 400)


@pytest.mark.parametrize("path", FORMS)
@given(st.data())
def test_forms(small, path, data):
    pairs = st.lists(st.tuples(st.sampled_from(FORMS[path].split()), form_values), max_size=8)
    reply = small.get(path, query_string=data.draw(pairs))
    assert reply.status_code in (200, 400)
    assert ('id="problem"' in reply.text) == (reply.status_code == 400)


@given(shapes, st.sampled_from(["", "a", "the cat"]), st.none() | st.integers(0, 4), st.data())
def test_any_shape_that_parses_can_be_solved_and_drawn(client, notation, check, hint, data):
    with suppress(InputError):
        boxes = Shape.parse(fold(tidy(notation))).boxes
        pool = data.draw(st.text("aetsinor", min_size=min(boxes, 9), max_size=min(boxes, 9)))
        query = {"letters": pool, "size": notation, "check": check}
        query |= {} if hint is None else {"hints": 1, "hint": hint}
        assert client.get("/", query_string=query).status_code in (200, 400)


@given(st.binary(max_size=30) | st.builds(str.encode, tables, st.sampled_from(["utf-8", "utf-16"])))
def test_uploads(small, content):
    data = {"file": (io.BytesIO(content), "x"), "table": "a b 1", "unknown": "pass"}
    with small.post("/tokenize/file", data=data) as reply:
        assert reply.status_code in (200, 400)


@given(
    st.binary(max_size=40), st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\0\0\xfe\xff"])
)
def test_the_file_reader(content, mark):
    with suppress(InputError):
        assert "\r" not in "".join(text_blocks(io.BytesIO(mark + content), "text"))


@given(tables | rubrics)
def test_the_table_parsers(text):
    with suppress(InputError):
        assert all(token for token, _ in parse_table(tidy(text)).pairs)
    with suppress(InputError):
        assert all(parse_rubric(tidy(text)).tiles)


@given(tables)
def test_the_word_list_parser(text):
    with suppress(ValueError):
        assert all(word.strip() == word != "" for word in parse_words(tidy(text)).entries)


@given(sounds)
def test_the_sound_parser(text):
    with suppress(ValueError):
        assert all(ALL.issuperset(way) for way in ways_to_read(text))
