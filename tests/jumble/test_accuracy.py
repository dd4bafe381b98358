"""Floors that a worse solver falls through. The real measure is benchmarks/jumble.py."""

import re
from pathlib import Path

import pytest

from jumblesolver.jumble.puzzle.shape import letters_of

LINES = Path(__file__).with_name("puzzles.txt").read_text().splitlines()[1:]
PUZZLES = [line.split(" | ") for line in LINES]


def as_printed(answer):
    return re.sub("[A-Z]+", lambda word: str(len(word[0])), answer)


def as_sizes(answer):
    return " ".join(str(len(letters_of(word))) for word in re.split("[- ]", answer))


def leaders(api, shape_of, with_caption):
    """Each puzzle's best answer, and whether it is right."""
    for caption, answer in PUZZLES:
        body = {"letters": "".join(sorted(letters_of(answer))), "shape": shape_of(answer)}
        best = api("jumble", **body, caption=caption if with_caption else None, limit=0)["best"]
        yield best, letters_of(best["text"]) == letters_of(answer)


@pytest.mark.parametrize(("shape_of", "floor"), [(as_printed, 56), (as_sizes, 53)])
def test_without_the_caption(api, shape_of, floor):
    assert sum(is_right for _, is_right in leaders(api, shape_of, False)) >= floor


@pytest.mark.usefixtures("real_model")
def test_with_the_caption_it_is_mostly_sure_and_then_right(api):
    found = list(leaders(api, as_sizes, True))
    sure = [is_right for best, is_right in found if best["chance"] >= 0.95]
    assert sum(is_right for _, is_right in found) >= 57
    assert len(sure) >= 45
    assert all(sure)
