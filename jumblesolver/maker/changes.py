"""Changing a made puzzle. Each change gives the request that makes the changed one."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from jumblesolver.core.errors import InputError
from jumblesolver.core.library import Library
from jumblesolver.core.requests import as_text
from jumblesolver.maker.request import MakeRequest, Row
from jumblesolver.maker.solver import make


def dealt_again(request: MakeRequest, kept: Collection[str], library: Library) -> MakeRequest:
    """The new seed follows from the old one, so that the same change always gives one puzzle."""
    chosen = []
    with suppress(InputError):  # Dealing again is a way out of a refusal.
        chosen = _staying(make(request, library).solutions, kept)
    seed = Random(str(request.seed)).getrandbits(20)
    return replace(request, seed=seed, chosen=chosen, reshuffled="", rows=())


def keeping(request: MakeRequest, kept: Sequence[str], library: Library) -> MakeRequest:
    """With the kept words in it, if a new answer or level leaves room for them."""
    if not kept:
        return request
    with suppress(InputError):
        words = make(replace(request, quick=True), library).solutions
        others = [""] * (len(words) - len(kept))
        changed = request if set(kept) <= set(words) else replace(request, chosen=[*kept, *others])
        make(replace(changed, quick=True), library)
        return changed
    return request


def swapped(
    request: MakeRequest, word: str, kept: Collection[str], library: Library
) -> MakeRequest:
    """If no one word can take its place, the others that are not kept are dealt again too."""
    words = make(request, library).solutions
    without = replace(request, leave_out=f"{as_text(request.leave_out)} {word}".strip(), rows=())
    for staying in (words, kept):
        changed = replace(without, chosen=_staying(words, set(staying) - {word}))
        with suppress(InputError):
            make(changed, library)
            return changed
    raise InputError("swap", f"{word} stays, because no other word has the letters it brings.")


def reshuffled(request: MakeRequest, word: str, library: Library) -> MakeRequest:
    """Only this word's row changes."""
    made = make(request, library)
    changed = replace(request, reshuffled=f"{as_text(request.reshuffled)} {word}".strip())
    others = make(replace(changed, chosen=made.solutions, rows=()), library).rows
    rows = [
        row._replace(scramble=other.scramble) if row.word == word else row
        for row, other in zip(map(Row.read, made.rows), map(Row.read, others), strict=False)
    ]
    return replace(changed, rows=[row.written() for row in rows])


def _staying(words: list[str], staying: Collection[str]) -> list[str]:
    return [word if word in staying else "" for word in words] if staying else []
