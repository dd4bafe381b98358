"""Finding the one slip that spoils a puzzle.

Every small change to a scramble gives other pools. They are all searched at once, each with a
penalty for how unlikely its slip is. A change is offered if its answer is far better than the
present one.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import NamedTuple

from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals
from jumblesolver.jumble.judge.chance import ALMOST_CERTAIN, Ranked, Shortlist
from jumblesolver.jumble.judge.evidence import LOG_ODDS_PER_POINT, WEIGHTS
from jumblesolver.jumble.judge.hypothesis import Hypothesis
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import Pools, Source, combine, pools_of
from jumblesolver.jumble.puzzle.readings import readings, single_words, trusted
from jumblesolver.jumble.puzzle.request import Scramble
from jumblesolver.jumble.puzzle.shape import letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.result import Repair
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.search.rounds import find_answers
from jumblesolver.words.lexicon.crude import is_crude

# Scores are in log odds, and were chosen with benchmarks/repairs.py.
_GAIN = 4.7  # By how much a repair's answer has to beat the present best answer.
_LEAD = 2.0  # By how much it has to beat "not found".
_PUN_GAIN = 2.0  # Added to both in a shape with quotes, where almost any letters make some pun.
_UNREAD_LEAD = -9.0  # In place of _LEAD where a scramble makes no word, so a slip is certain.
_STILL_A_WORD = -3.0  # The penalty for respelling a scramble that already makes a word.
_USUAL_READING = -7.0  # That penalty shrinks by as much as the word scores below this,
_MOST_EXCUSED = 8.0  # up to this much.
_RAREST_READING = 50  # A SCOWL size.
_USUAL_LENGTHS, _ODD_LENGTH = (5, 6), -3.0
_SHORTEST_RESPELLED = 4
_STEPS = STEPS // 8
_ANSWERS_TRIED = 20
_MOST_REPAIRS = 3
_POOLS_PER_CHANGE = 4
_AS_LIKELY = 6.0  # A second change with the same result is offered if it scores this near.
# How much likelier each kind of slip is than one wrong letter, in log odds.
_NEXT_KEY = 1.5
_DOUBLED = 2.0
_FAR_CIRCLE = -2.0  # Most misplaced circles are only one square out.
_KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm"


class Slip(NamedTuple):
    scramble: Scramble  # As it should have been.
    message: str
    score: float = 0.0


class _Change(NamedTuple):
    word: int | None  # Which scramble; None for the letters given directly.
    slip: Slip
    words: tuple[str, ...]  # The readings that it then has.


class Repairer:
    """It suspects a pin or "as is" first, then a scramble that makes no word, then anything."""

    def __init__(self, jumble: Jumble, words: Sequence[Sequence[str]], library: Library) -> None:
        self._request, self._library, self._vocabulary = jumble, library, library.get(Vocabulary)
        self._scrambles = jumble.scrambles
        self._words = [
            trusted(scramble, found, self._vocabulary)
            for scramble, found in zip(jumble.scrambles, words, strict=True)
        ]
        self._unread = [
            index
            for index, scramble in enumerate(jumble.scrambles)
            if not self._words[index] and not scramble.is_blank
        ]

    def by_words(self) -> list[Repair]:
        """With no final answer to go by: the likeliest words for each scramble that makes none."""
        repairs = []
        for index in self._unread:
            if len(self._scrambles[index].letters) >= _SHORTEST_RESPELLED:
                changes = sorted(self._respellings(index), key=self._likelihood, reverse=True)
                repairs += [self._repair(c, capitals(c.words[0])) for c in changes[:_MOST_REPAIRS]]
        return repairs

    def by_answer(
        self, puzzle: FinalPuzzle, shortlist: Shortlist, best: Ranked | None
    ) -> list[Repair]:
        if puzzle.is_loose or puzzle.shape.is_free:
            return self.by_words()
        leader = shortlist.candidates[0].score if best else shortlist.not_found
        is_sure = bool(best and best.chance >= ALMOST_CERTAIN)
        if not is_sure and (repairs := self._try(self._releases(), puzzle, leader)):
            return repairs
        if self._unread:
            changes = (change for index in self._unread for change in self._respellings(index))
            return self._try(changes, puzzle, shortlist.not_found + _UNREAD_LEAD) or self.by_words()
        bar = max(leader + _GAIN, shortlist.not_found + _LEAD)
        if puzzle.shape.has_quotes:
            bar += _PUN_GAIN
        excluded = _no_better(best.hypothesis, puzzle) if best else ()
        return [] if is_sure else self._try(self._every_change(), puzzle, bar, excluded)

    def _try(
        self,
        changes: Iterable[_Change],
        puzzle: FinalPuzzle,
        bar: float,
        excluded: Container[str] = (),
    ) -> list[Repair]:
        """Search all the changes' pools at once. Answers in `excluded` are not offered."""
        pools, causes = self._pools(changes)
        if not pools.sources:
            return []
        changed, repairs = puzzle._replace(pools=pools), dict[_Change, Repair]()
        leaders = find_answers(changed, self._library, _STEPS).shortlist.candidates[:_ANSWERS_TRIED]
        for score, _, hypothesis, _ in leaders:
            if score > bar and hypothesis.letters not in excluded:
                answer = puzzle.shape.printed(hypothesis.printed)
                for change in causes[changed.pool_of(hypothesis.letters)]:
                    repairs.setdefault(change, self._repair(change, answer))
        return list(repairs.values())[:_MOST_REPAIRS]

    def _pools(self, changes: Iterable[_Change]) -> tuple[Pools, dict[str, list[_Change]]]:
        """Also gives the likeliest changes that lead to each pool, since two may do so."""
        scores: dict[str, dict[_Change, float]] = defaultdict(dict)
        rests = {index: self._pools_without(index) for index in [None, *range(len(self._words))]}
        for change in changes:
            part = pools_of(change.slip.scramble, change.words, self._vocabulary)
            found = combine("", [rests[change.word], part]).likeliest(_POOLS_PER_CHANGE)
            for pool, (score, _) in found.sources.items():
                slip_score = change.slip.score / (LOG_ODDS_PER_POINT * WEIGHTS.source)
                scores[pool][change] = score + slip_score
        pools = {pool: Source(max(found.values()), ()) for pool, found in scores.items()}
        return Pools(pools), {pool: _likeliest(found) for pool, found in scores.items()}

    def _pools_without(self, index: int | None) -> Pools:
        pairs = enumerate(zip(self._scrambles, self._words, strict=True))
        parts = (pools_of(*pair, self._vocabulary) for i, pair in pairs if i != index)
        letters = "" if index is None else self._request.letters
        return combine(letters, parts).likeliest(_POOLS_PER_CHANGE)

    def _releases(self) -> Iterator[_Change]:
        for index, scramble in enumerate(self._scrambles):
            for slip in _wrong_choices(scramble):
                if words := readings(slip.scramble, self._vocabulary, self._request.leave_out):
                    yield _Change(index, slip, tuple(words))

    def _every_change(self) -> Iterator[_Change]:
        for index, (scramble, words) in enumerate(zip(self._scrambles, self._words, strict=True)):
            yield from self._respellings(index)
            yield from (_Change(index, slip, tuple(words)) for slip in _wrong_circles(scramble))
        length = len(self._request.letters)
        given = Scramble(self._request.letters, tuple(range(1, length + 1)), as_is=True)
        for slip in _wrong_letters(given):
            if len(letters := slip.scramble.letters) == length:
                yield _Change(None, slip._replace(score=slip.score + _STILL_A_WORD), (letters,))

    def _respellings(self, index: int) -> Iterator[_Change]:
        scramble, vocabulary, doubt = self._scrambles[index], self._vocabulary, 0.0
        if present := self._words[index]:
            oddness = _USUAL_READING - self._as_reading(present[0])
            doubt = _STILL_A_WORD + min(max(oddness, 0), _MOST_EXCUSED)
        for slip in _wrong_letters(scramble):
            letters = slip.scramble.letters
            words = single_words(letters, vocabulary, self._request.leave_out)
            words = [word for word in words if self._request.crude or not is_crude(word)]
            if scramble.as_is:
                words = [word for word in words if word == letters]
            if words and vocabulary.grade(words[0]).size <= _RAREST_READING:
                score = slip.score + doubt + min(self._as_reading(words[0]) - _USUAL_READING, 0)
                yield _Change(index, slip._replace(score=score), tuple(words))

    def _as_reading(self, word: str) -> float:
        score = self._vocabulary.as_reading(word)
        return score if len(word) in _USUAL_LENGTHS else score + _ODD_LENGTH

    def _likelihood(self, change: _Change) -> tuple[float, float]:
        """A setter is as fond of one familiar word as of another, so frequency only breaks ties."""
        word = change.words[0]
        is_same_length = len(word) == len(self._scrambles[change.word or 0].letters)
        return change.slip.score + is_same_length, self._vocabulary.as_reading(word)

    def _repair(self, change: _Change, answer: str) -> Repair:
        word, (scramble, message, _), _ = change
        if word is None:
            return Repair(None, capitals(scramble.letters), [], message, answer)
        release = replace(self._scrambles[word], pin="", as_is=False) == scramble
        circles = list(scramble.circles)
        return Repair(word, capitals(scramble.letters), circles, message, answer, release)


def _likeliest(scores: dict[_Change, float]) -> list[_Change]:
    best, *others = sorted(scores, key=lambda change: -scores[change])
    return [best, *(other for other in others if scores[other] > scores[best] - _AS_LIKELY)]


def _no_better(best: Hypothesis, puzzle: FinalPuzzle) -> set[str]:
    """The best answer, and what it is a pun on, unless it is an unquoted invented spelling."""
    may_be_slip = best.invented and not puzzle.shape.has_quotes
    return {best.letters} if may_be_slip else {best.letters, letters_of("".join(best.heard))}


def _wrong_choices(scramble: Scramble) -> Iterator[Slip]:
    released, letters = replace(scramble, pin="", as_is=False), capitals(scramble.letters)
    if scramble.as_is:
        yield Slip(released, f"Unscramble {letters}, and do not use it as it is")
    elif scramble.pin:
        yield Slip(released, f"Unpin {capitals(scramble.pin)}")


def _wrong_letters(scramble: Scramble) -> Iterator[Slip]:
    for letters, score in _respellings(scramble.letters):
        if max(scramble.circles, default=0) <= len(letters):
            message = f"Change {capitals(scramble.letters)} to {capitals(letters)}"
            yield Slip(replace(scramble, letters=letters, pin=""), message, score)


def _wrong_circles(scramble: Scramble) -> Iterator[Slip]:
    free = sorted(set(range(1, len(scramble.letters) + 1)) - set(scramble.circles))
    for old in scramble.circles:
        for new in free:
            moved = replace(scramble, circles=tuple(sorted({*scramble.circles, new} - {old})))
            message = f"In {capitals(scramble.letters)}, move the circle from square {old} to {new}"
            yield Slip(moved, message, 0.0 if abs(new - old) == 1 else _FAR_CIRCLE)


def _respellings(letters: str) -> Iterator[tuple[str, float]]:
    """One letter changed, typed twice or left out."""
    for old in dict.fromkeys(letters):
        for new in ascii_lowercase.replace(old, ""):
            is_next = old + new in _KEYBOARD or new + old in _KEYBOARD
            yield letters.replace(old, new, 1), _NEXT_KEY if is_next else 0.0
        if old * 2 in letters:
            yield letters.replace(old * 2, old, 1), _DOUBLED
        elif letters.count(old) > 1:
            yield "".join(letters.rsplit(old, 1)), 0.0
    yield from ((letters + new, 0.0) for new in ascii_lowercase)
