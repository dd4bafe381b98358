"""What was found, in the words of the result. Nothing is hidden yet."""

from dataclasses import dataclass, field, replace

from jumblesolver.core.text import capitals
from jumblesolver.jumble.checks import answer_verdict, verdict
from jumblesolver.jumble.judge.evidence import Candidate
from jumblesolver.jumble.puzzle.pools import Pools, circled
from jumblesolver.jumble.puzzle.request import JumbleRequest, Scramble
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.puzzle.shape import Shape
from jumblesolver.jumble.result import Answer, JumbleResult, Repair, WordResult
from jumblesolver.words.anagrams import key_of

NOTHING_FITS = (
    "No answer fits. Check each scramble's letters, that each circle is on its square of the "
    "solved word, and the size of each answer word. If the paper has quotation marks, type them."
)
STOPPED_EARLY = "This answer is too big to search in full. These are the best found so far."

_POOLS_SHOWN = 50


@dataclass
class Findings:
    """The outcome of the search for the final answer."""

    total: int = 0
    invented: int = 0
    complete: bool = True
    best: Candidate | None = None
    page: list[Candidate] = field(default_factory=list)
    ranked_by: str = "phrases"
    repairs: list[Repair] = field(default_factory=list)
    messages: list[str] = field(default_factory=list)


def report(
    request: JumbleRequest, readings: list[list[str]], pools: Pools, findings: Findings
) -> JumbleResult:
    shape, best = request.shape, findings.best
    source = next(iter(pools.sources.values()))
    if shape and best:
        source = Riddle(pools, shape).source_of(best.letters)
    result = JumbleResult(
        words=list(map(_word_result, request.scrambles, readings, source.readings)),
        pools=[
            capitals(_in_order(request, pool, source.readings))
            for pool, source in pools.likeliest(_POOLS_SHOWN).sources.items()
            if pool
        ],
        total=findings.total,
        invented=findings.invented,
        complete=findings.complete,
        ranked_by=findings.ranked_by,
        repairs=findings.repairs,
    )
    if not shape:
        return result
    riddle, letters = Riddle(pools, shape), best.letters if best else ""
    return replace(
        result,
        best=best and _answer(best, riddle),
        answers=[_answer(candidate, riddle) for candidate in findings.page],
        check=answer_verdict(request.check, letters, shape, pools.sources)
        if request.check
        else None,
        messages=findings.messages + _messages(request, shape, findings),
    )


def _answer(candidate: Candidate, riddle: Riddle) -> Answer:
    hypothesis = candidate.hypothesis
    return Answer(
        text=riddle.shape.printed(hypothesis.letters),
        readings=list(riddle.source_of(hypothesis.letters).readings),
        sounds_like=" ".join(hypothesis.heard) if hypothesis.puns else None,
        invented=hypothesis.invented,
    )


def _messages(request: JumbleRequest, shape: Shape, findings: Findings) -> list[str]:
    if not findings.complete:
        return [STOPPED_EARLY]
    if findings.best:
        return []
    choices = {
        "the letters that you fixed": shape.known.strip("_"),
        "the words left out": request.leave_out,
        "the readings that you pinned": any(scramble.pin for scramble in request.scrambles),
    }
    made = " and ".join(choice for choice, is_made in choices.items() if is_made)
    return [f"{NOTHING_FITS} Check {made} too." if made else NOTHING_FITS]


def _in_order(request: JumbleRequest, pool: str, words: tuple[str, ...]) -> str:
    """A pool's letters as they come off the page, if every scramble has a reading."""
    if not all(words):
        return pool
    circles = (scramble.circles for scramble in request.scrambles)
    return "".join(map(circled, words, circles)) + request.letters


def _word_result(scramble: Scramble, readings: list[str], used: str) -> WordResult:
    letters = capitals(scramble.letters)
    result = WordResult(letters, readings, capitals(used))
    if not readings:
        result.message = (
            f"No word has the letters {letters}. Check them; "
            "until then, any of them may be the circled ones."
        )
    if scramble.check:
        result.check = verdict(scramble.check, used, [key_of(scramble.letters)])
    return result
