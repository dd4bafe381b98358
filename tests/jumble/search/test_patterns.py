from collections import Counter
from fnmatch import fnmatchcase
from random import Random

import pytest

from jumblesolver.api import solve_jumble
from jumblesolver.core.errors import InputError
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.search import patterns

WORDS = "a at as tea eat tee sat set seat east tease state its it's"


def found(api, known, **body):
    return [a["text"] for a in api("jumble", shape="*", known=known, **body)["answers"]]


@pytest.mark.parametrize(
    ("known", "letters", "answer"),
    [
        ("s?a?e?n?a?e?s", "", "SPACE INVADERS"),
        ("S.A_E ?N?A?E?S", "", "SPACE INVADERS"),  # Each way to write an unknown letter.
        ("[bcd]ol[bcd]f[aeiou]?t", "", "COLD FEET"),
        ("tob?orn?ttob?th?tisthequ?st?on", "", "TO BE OR NOT TO BE THAT IS THE QUESTION"),
        ("d?dn?b?yit", "", "DIDN'T BUY IT"),
        ("[cf]o", "coldfeet", "COLD FEET"),  # The pattern is for the first boxes.
        ("l", "coldfeet", "LEFT CODE"),
        ("s?a", "spaceinva????", "SPACE INVADERS"),
    ],
)
def test_the_likeliest_phrase_comes_first(api, known, letters, answer):
    assert found(api, known, letters=letters, limit=1) == [answer]


def test_a_saying_is_looked_up_where_the_beam_would_miss_it(api):
    assert "BLESSING IN DISGUISE" in found(api, "b?????????????????", limit=10)


def phrases(length):
    if not length:
        yield ()
    for word in set(map(letters_of, WORDS.split())):
        if len(word) <= length:
            yield from ((word, *rest) for rest in phrases(length - len(word)))


@pytest.mark.parametrize("seed", range(24))
def test_it_finds_and_counts_what_trying_every_phrase_does(api_with, seed):
    chance, every = Random(seed), sorted(phrases(7))
    words = chance.choice(every)
    text = "".join(words)
    known = "".join(chance.choice([c, "?", "?", f"[{c}s]"]) for c in text[:-1]) + text[-1]
    letters = ["", text, text[:4] + "???"][seed % 3]
    keep, leave_out = chance.choice(["", words[0]]), chance.choice(["", "at"])
    expected = [
        " ".join(phrase)
        for phrase in every
        if fnmatchcase("".join(phrase), known)
        if Counter(letters.strip("?")) <= Counter("".join(phrase))
        if leave_out not in phrase and keep in ("", *phrase)
    ]
    body = {"known": known, "letters": letters, "keep": keep, "leave_out": leave_out}
    result = api_with(WORDS)("jumble", shape="*", limit=1000, puns="quoted", **body)
    texts = [answer["text"].lower().replace("'", "") for answer in result["answers"]]
    assert (sorted(texts), result["total"]) == (sorted(expected), len(expected))


def test_a_search_past_its_budget_keeps_the_common_words_and_says_so(api, monkeypatch):
    assert api("jumble", shape="*", known="c??df??t")["complete"]
    monkeypatch.setattr(patterns, "_STEPS_PER_WORD", 500_000)
    result = api("jumble", shape="*", known="c??df??t")
    assert (result["complete"], result["best"]["text"]) == (False, "COLD FEET")


def test_when_nothing_fits_it_speaks_of_the_pattern(api):
    assert api("jumble", shape="*", known="qqqq")["messages"] == [
        "No word or phrase fits the pattern."
    ]


def test_a_pattern_alone_has_no_circled_or_leftover_letters():
    result = solve_jumble(shape="*", known="zebr*", spare=True)
    assert "ZEBRA" in str(result)
    assert "?" not in str(result)


@pytest.mark.parametrize(
    ("known", "letters", "message"),
    [
        ("[bc", "", "Close the set"),
        ("a[]", "", "needs some letters"),
        ("[a-]t", "", "takes letters"),
        ("[a^]t", "", "takes letters"),
        ("a]", "", "A pattern takes"),
        ("a3", "", "A pattern takes"),
        ("c*t", "", "only for a list of single words"),
        ("c?ts", "cat", "4 places, but there are only 3 letters"),
        ("a" * 61, "", "the limit is 60"),
    ],
)
def test_a_pattern_that_cannot_be_read_is_refused(known, letters, message):
    with pytest.raises(InputError, match=message) as refusal:
        solve_jumble(shape="*", known=known, letters=letters)
    assert refusal.value.field == "known"
