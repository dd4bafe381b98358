"""Turning what the search found into the result. Hints have hidden nothing at this stage."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

from jumblesolver.core.text import capitals
from jumblesolver.jumble.gentle_hints import gentle_hints, hedged
from jumblesolver.jumble.judge.chance import CONTENDER, Ranked, Shortlist, confidence
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.jumble import Jumble
from jumblesolver.jumble.puzzle.pools import Pools, Source, circled
from jumblesolver.jumble.puzzle.request import BLANK, Scramble, can_spell
from jumblesolver.jumble.puzzle.shape import Shape, letters_of
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.result import Answer, JumbleResult, Repair, WordResult
from jumblesolver.words.lexicon.anagrams import key_of

NOTHING_FITS = (
    "No answer fits. Check each scramble's letters, that each circle is on its square of the "
    "solved word, and the size of each answer word."
)
ONLY_CRUDE = "Only answers with a crude word fit. Check the letters and the circles."
STOPPED_EARLY = "This answer is too big to search in full. These are the best found so far."
STOPPED_WITH_NOTHING = (
    "This answer is too big to search in full, and nothing fits in the part that was searched."
)

_POOLS_SHOWN = 50
_MOST_FAMILIAR = 6
_CHANCE_STEPS = 10_000


@dataclass
class Findings:
    """Everything that the search found for one puzzle."""

    readings: list[list[str]]  # Of each scramble.
    pools: Pools
    total: int = 0
    invented: int = 0
    complete: bool = True
    leaders: list[Ranked] = field(default_factory=list)
    shortlist: Shortlist = field(default_factory=lambda: Shortlist([], 0.0))
    page: list[Ranked] = field(default_factory=list)
    ranked_by: str = "phrases"
    repairs: list[Repair] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    printed: str = ""  # A made puzzle's answer, as its maker typed it.


def report(jumble: Jumble, findings: Findings, vocabulary: Vocabulary) -> JumbleResult:
    readings, pools = findings.readings, findings.pools
    shape, best = jumble.shape, next(iter(findings.leaders), None)
    rivals = [found.hypothesis.letters for found in findings.leaders[1:] if _is_rival(found, best)]
    shown, source = list(pools.likeliest(_POOLS_SHOWN).sources), next(iter(pools.sources.values()))
    unknown = None
    likely = [{word for word in found if vocabulary.is_familiar(word)} for found in readings]
    if shape and best:
        final = FinalPuzzle(pools, shape)
        source_of, used = final.source_of, final.pool_of(best.hypothesis.letters)
        shown = list(dict.fromkeys([used, *shown]))[:_POOLS_SHOWN]
        unknown = Counter(shape.in_boxes(best.hypothesis.letters)) - Counter(used)
        source = source_of(best.hypothesis.letters)
        if best.chance >= CONTENDER:
            likely = _likely_readings(jumble, likely, [source, *map(source_of, rivals)])
    result = JumbleResult(
        words=[
            _word_result(*word, unknown, vocabulary)
            for word in zip(jumble.scrambles, readings, source.readings, likely, strict=True)
        ],
        pools=[capitals(_in_order(jumble, p, pools.sources[p].readings)) for p in shown if p],
        total=findings.total,
        invented=findings.invented,
        complete=findings.complete,
        ranked_by=findings.ranked_by,
        confidence="doubtful" if best and findings.repairs else confidence(findings.leaders),
        repairs=findings.repairs,
    )
    if not shape:
        return result
    puzzle, letters = FinalPuzzle(pools, shape), best.hypothesis.letters if best else ""
    check = _answer_verdict(jumble.check, letters, puzzle) if jumble.check else None
    is_certain = result.confidence == "certain"
    clues = gentle_hints(findings.shortlist, shape) if jumble.hint is not None else ()
    return replace(
        result,
        best=best and _answer(best, puzzle, findings.printed),
        answers=[_answer(found, puzzle, findings.printed) for found in findings.page],
        check=check,
        close=check == "other" and not is_certain,
        clues=list(clues if is_certain else map(hedged, clues)),
        messages=findings.notes + _messages(jumble, shape, findings),
    )


def _is_rival(found: Ranked, best: Ranked | None) -> bool:
    return bool(best and found.chance >= CONTENDER * best.chance)


def _likely_readings(
    jumble: Jumble, familiar: list[set[str]], sources: list[Source]
) -> list[set[str]]:
    """Each scramble's familiar readings that circle the letters which some contender needs."""

    def likely(scramble: Scramble, words: set[str], *used: str) -> set[str]:
        draws = {key_of(circled(word, scramble.circles)) for word in used if word}
        return {word for word in words if key_of(circled(word, scramble.circles)) in draws}

    return list(map(likely, jumble.scrambles, familiar, *(s.readings for s in sources)))


def _answer(found: Ranked, puzzle: FinalPuzzle, printed: str) -> Answer:
    hypothesis, shape = found.hypothesis, puzzle.shape
    pool, used = puzzle.pool_of(hypothesis.letters), shape.in_boxes(hypothesis.letters)
    has_spare = len(pool) > len(used) and pool.strip(BLANK)
    return Answer(
        text=printed or shape.printed(hypothesis.printed),
        readings=list(puzzle.pools.sources[pool].readings),
        sounds_like=" ".join(found.sounds_like) if found.sounds_like else None,
        invented=hypothesis.invented,
        chance=math.floor(found.chance * _CHANCE_STEPS) / _CHANCE_STEPS,
        left_over=capitals(_left_over(pool, used)) if has_spare else "",
    )


def _left_over(pool: str, used: str) -> str:
    """
    >>> _left_over("??aemst", "team"), _left_over("??aemst", "tram")
    ('??s', '?es')
    """
    lacking = (Counter(used) - Counter(pool)).total()
    return key_of("".join((Counter(pool) - Counter(used + BLANK * lacking)).elements()))


def _messages(jumble: Jumble, shape: Shape, findings: Findings) -> list[str]:
    if not findings.complete:
        return [STOPPED_EARLY if findings.leaders else STOPPED_WITH_NOTHING]
    if findings.leaders:
        return []
    if findings.total:
        return [] if jumble.lists_words else [ONLY_CRUDE]
    if shape.pattern or jumble.lists_words:
        return [_nothing_made(jumble, shape)]
    choices = {
        "the letters that you fixed": shape.known.strip("_"),
        "the words that you kept": jumble.keep,
        "the words left out": jumble.leave_out,
        "the words that you pinned": any(scramble.pin for scramble in jumble.scrambles),
    }
    made = " and ".join(choice for choice, is_made in choices.items() if is_made)
    return [f"{NOTHING_FITS} Check {made} too." if made else NOTHING_FITS]


def _nothing_made(jumble: Jumble, shape: Shape) -> str:
    nothing = "No word" if jumble.lists_words else "No word or phrase"
    if not shape.pattern:
        return f"{nothing} can be made from these letters."
    if jumble.scrambles or jumble.letters.strip(BLANK):
        return f"{nothing} can be made from these letters to fit the pattern."
    return f"{nothing} fits the pattern."


def _in_order(jumble: Jumble, pool: str, words: tuple[str, ...]) -> str:
    """A pool's letters as they come off the page, if every scramble has a reading."""
    if not all(words):
        return pool
    circles = (scramble.circles for scramble in jumble.scrambles)
    return "".join(map(circled, words, circles)) + jumble.letters


def _word_result(
    scramble: Scramble,
    readings: list[str],
    used: str,
    likely: set[str],
    unknown: Counter[str] | None,
    vocabulary: Vocabulary,
) -> WordResult:
    """`unknown` are the letters of the best answer that no scramble supplied."""
    letters = capitals(scramble.letters)
    result = WordResult(letters, readings, capitals(letters_of(used)))
    familiar = (
        n for n, word in enumerate(readings, 1) if word == used or vocabulary.is_familiar(word)
    )
    result.familiar = min(max(familiar, default=min(len(readings), 1)), _MOST_FAMILIAR)
    if not used and not scramble.is_blank:
        but = ", only pairs of words" if readings else ""
        result.message = (
            f"No word has the letters {letters}{but}. Check them; "
            "until then, any of them may be the circled ones."
        )
    if scramble.check and scramble.is_blank:
        result.check, result.close = "other", _may_fill_blank(scramble, unknown)
    elif scramble.check:
        result.check = _word_verdict(scramble, used)
        result.close = result.check == "other" and scramble.check in likely
    return result


def _word_verdict(scramble: Scramble, used: str) -> str:
    if scramble.check == letters_of(used):
        return "best"
    return "other" if can_spell(scramble.letters, scramble.check) else "wrong_letters"


def _may_fill_blank(scramble: Scramble, unknown: Counter[str] | None) -> bool:
    """A scramble with no letters can be checked only by the letters that the answer lacks."""
    if len(scramble.check) < max(scramble.circles, default=0):
        return False
    return unknown is None or Counter(circled(scramble.check, scramble.circles)) <= unknown


def _answer_verdict(attempt: str, best: str, puzzle: FinalPuzzle) -> str:
    """The player may type the given words or leave them out."""
    shape = puzzle.shape
    if attempt in (best, shape.in_boxes(best)):
        return "best"
    letters = Counter(attempt)
    if len(attempt) == shape.length:
        letters -= Counter(letters_of(shape.template))
    fits = puzzle.pools.has("".join(letters.elements()))
    return "other" if fits and letters.total() == shape.boxes else "wrong_letters"
