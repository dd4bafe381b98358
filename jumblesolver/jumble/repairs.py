"""Finding the one mistyped letter or misplaced circle that spoils a puzzle."""

from collections.abc import Iterator, Set
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals
from jumblesolver.jumble.judge.chance import Field, Ranked
from jumblesolver.jumble.order import Order
from jumblesolver.jumble.puzzle.pools import Pools, Source, combine, draws
from jumblesolver.jumble.puzzle.readings import readings, single_words, trusted
from jumblesolver.jumble.puzzle.request import JumbleRequest, Scramble
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.result import Repair
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.vocabulary import Vocabulary

# Scores are in log odds, and were chosen with benchmarks/repairs.py.
_SURE = 0.9  # An answer with this chance is left alone.
_GAIN = 4.0  # A repair's answer has to beat the present one, and the outsider, by this much.
_STILL_A_WORD = -3.0  # A mistyped letter seldom leaves a scramble that has a reading.
_FAR_CIRCLE = -2.0  # The eye mostly slips by one square.
_RAREST_READING = 50  # A SCOWL size.
_STEPS = STEPS // 8
_ANSWERS_TRIED = 20
_MOST_REPAIRS = 3
_POOLS_PER_CHANGE = 4


class _Change(NamedTuple):
    word: int | None
    scramble: Scramble
    message: str
    score: float = 0.0


def find_repairs(
    request: JumbleRequest, riddle: Riddle, field: Field, best: Ranked | None, library: Library
) -> list[Repair]:
    """Try all the small changes as the pools of one search."""
    vocabulary = library.get(Vocabulary)
    words = [readings(scramble, vocabulary, request.leave_out) for scramble in request.scrambles]
    unread = [
        i for i, found in enumerate(words) if not trusted(request.scrambles[i], found, vocabulary)
    ]
    if riddle.is_loose or riddle.shape.is_free or (best and best.chance >= _SURE and not unread):
        return []
    pools, changes = _changed_pools(request, words, unread, vocabulary)
    if not pools.sources:
        return []
    bar = field.outsider
    if not unread:
        bar = max([bar, *(candidate.score for candidate in field.candidates[:1])]) + _GAIN
    repairs: dict[_Change, Repair] = {}
    changed = riddle._replace(pools=pools)
    for score, _, hypothesis, _ in Order(library, changed, _STEPS).field.candidates[
        :_ANSWERS_TRIED
    ]:
        word, scramble, message, _ = change = changes[changed.pool_of(hypothesis.letters)]
        # Some spelling can be invented for almost any change, so that alone is no sign of a slip.
        if score > bar and (unread or not hypothesis.invented) and change not in repairs:
            letters, answer = capitals(scramble.letters), riddle.shape.printed(hypothesis.printed)
            repairs[change] = Repair(word, letters, list(scramble.circles), message, answer)
    return list(repairs.values())[:_MOST_REPAIRS]


def _changed_pools(
    request: JumbleRequest, words: list[list[str]], unread: list[int], vocabulary: Vocabulary
) -> tuple[Pools, dict[str, _Change]]:
    parts = [draws(s, found, vocabulary) for s, found in zip(request.scrambles, words, strict=True)]
    rests = {
        index: combine(request.letters, parts[:index] + parts[index + 1 :])
        for index in unread or range(len(parts))
    }
    pools: dict[str, Source] = {}
    changes: dict[str, _Change] = {}

    def offer(change: _Change, changed: Pools) -> None:
        for pool, source in changed.likeliest(_POOLS_PER_CHANGE).sources.items():
            if pool not in pools or source.score + change.score > pools[pool].score:
                pools[pool], changes[pool] = Source(source.score + change.score, ()), change

    for index, rest in rests.items():
        likeliest = rest.likeliest(_POOLS_PER_CHANGE)
        for change in _changes(index, request.scrambles[index], index not in unread):
            found = _words_of(change.scramble, vocabulary, request.leave_out)
            if found and vocabulary.grade(found[0]).size <= _RAREST_READING:
                part = draws(change.scramble, found, vocabulary)
                offer(change, combine("", [likeliest, part]))
    if not unread and request.letters:
        rest = combine("", parts).likeliest(_POOLS_PER_CHANGE)
        for letters, message in _respellings(request.letters):
            change = _Change(None, Scramble(letters, ()), message, _STILL_A_WORD)
            offer(change, combine(letters, [rest]))
    return Pools(pools), changes


def _words_of(scramble: Scramble, vocabulary: Vocabulary, leave_out: Set[str]) -> list[str]:
    if scramble.as_is or scramble.pin:
        return [scramble.pin or scramble.letters]
    return single_words(scramble.letters, vocabulary, leave_out)


def _changes(index: int, scramble: Scramble, has_reading: bool) -> Iterator[_Change]:
    for letters, message in _respellings(scramble.letters):
        respelled = replace(scramble, letters=letters, pin="")
        yield _Change(index, respelled, message, _STILL_A_WORD if has_reading else 0.0)
    free = sorted(set(range(1, len(scramble.letters) + 1)) - set(scramble.circles))
    for old in scramble.circles if has_reading else ():
        for new in free:
            moved = replace(scramble, circles=tuple(sorted({*scramble.circles, new} - {old})))
            message = f"In {capitals(scramble.letters)}, move the circle from square {old} to {new}"
            yield _Change(index, moved, message, 0.0 if abs(new - old) == 1 else _FAR_CIRCLE)


def _respellings(letters: str) -> Iterator[tuple[str, str]]:
    for old in dict.fromkeys(letters):
        for new in ascii_lowercase.replace(old, ""):
            respelled = letters.replace(old, new, 1)
            yield respelled, f"Change {capitals(letters)} to {capitals(respelled)}"
