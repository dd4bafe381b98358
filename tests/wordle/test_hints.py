import re
from collections import Counter

from hypothesis import example, given, settings
from hypothesis import strategies as st

from jumblesolver.wordle.clues import marks_of

PLAYED = (
    "crate enter entry match catch power lower sound round hello jelly train stare least steal "
    "abbey dough tough mummy skill spill fiber"
)
WORDS = st.sampled_from(PLAYED.split())


@settings(max_examples=60)
@given(WORDS, st.lists(WORDS, min_size=1, max_size=3))
@example("entry", ["crate", "enter"])
def test_there_is_always_something_left_to_work_out(api, answer, guesses):
    known = Counter()
    for guess in guesses:
        known |= Counter(
            c for c, mark in zip(guess, marks_of(guess, answer), strict=True) if mark != "B"
        )
    hints = api("wordle", guesses=guesses, answer=answer, hint=3)["hints"]
    named = re.findall(r"(?:trying:|has|is) ([A-Z])\b", " ".join(hints))
    unknown = set(Counter(answer) - known)
    assert bool(unknown - set(map(str.lower, named))) == bool(unknown)


def test_the_hint_counts_pronunciations_as_the_list_does(api):
    result = api("ipa", guesses="ride:GGB", hint=1)
    assert result["hints"][0].startswith(f"{result['total'] - result['unusual']} words")


def test_names_can_be_left_out(api):
    def spellings(**more):
        return [
            m["spellings"][0] for m in api("ipa", guesses="cat:BGB", limit=1000, **more)["matches"]
        ]

    assert ("hal" in spellings(), "hal" in spellings(no_names=True)) == (True, False)


def test_an_obscure_word_is_not_suggested_where_a_familiar_one_will_do(api):
    for guesses in ("crate:BBBBB", "crate:BBYYB", "crane:BBBYB", "sound:BGYBB"):
        suggested = {entry["word"] for entry in api("wordle", guesses=guesses)["suggestions"]}
        assert suggested.isdisjoint({"sonly", "pungy", "woful", "hadst", "soily", "lysin"})
