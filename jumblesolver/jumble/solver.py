"""From a puzzle to its result."""

from itertools import chain, islice

from jumblesolver.core.fields import reachable
from jumblesolver.core.library import Library
from jumblesolver.core.text import capitals
from jumblesolver.jumble import caption, hints
from jumblesolver.jumble.evidence import Candidate
from jumblesolver.jumble.lattice import STEPS
from jumblesolver.jumble.ranking import Ranking
from jumblesolver.jumble.readings import Pools, circled, combine, draws, readings
from jumblesolver.jumble.repairs import find_repairs
from jumblesolver.jumble.request import LAST_HINT, JumbleRequest, Scramble
from jumblesolver.jumble.result import Answer, JumbleResult, WordResult
from jumblesolver.jumble.shape import Shape
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.anagrams import key_of
from jumblesolver.words.caption_model import CaptionModel
from jumblesolver.words.model_files import ModelError

NOTHING_FITS = (
    "No answer fits. Check each scramble's letters, that each circle is on its square of the "
    "solved word, and the size of each answer word. If the paper has quotation marks, type them."
)
STOPPED_EARLY = "This answer is too big to search in full. These are the best found so far."

_POOLS_SHOWN = 50
_HEAVY_BOXES = 21
_HEAVY_DEPTH = 1_000


def solve(request: JumbleRequest, library: Library) -> JumbleResult:
    vocabulary = library.get(Vocabulary)
    scrambles = request.scrambles
    words = [readings(scramble, vocabulary, request.leave_out) for scramble in scrambles]
    parts = (draws(s, found, vocabulary) for s, found in zip(scrambles, words, strict=True))
    pools, complete = combine(request.letters, parts)
    result = JumbleResult(words=[], complete=complete)

    source = next(iter(pools.values()))
    if shape := request.shape:
        is_big = shape.boxes >= _HEAVY_BOXES or len(pools) > _POOLS_SHOWN
        with library.turn(is_big or request.page.stop > _HEAVY_DEPTH):
            if best := _solve_answer(request, shape, pools, library, result):
                source = pools[key_of(shape.in_boxes(best.letters))]
    result.words = list(map(_word_result, scrambles, words, source.readings))
    if all(_is_shown(scramble.hint) for scramble in scrambles):
        result.pools = [
            capitals(_in_order(request, pool, source.readings))
            for pool, source in islice(pools.items(), _POOLS_SHOWN)
            if pool
        ]
    return result


def _solve_answer(
    request: JumbleRequest, shape: Shape, pools: Pools, library: Library, result: JumbleResult
) -> Candidate | None:
    """Fill in the result's final answer, and hand back the best candidate."""
    ranking = Ranking(library, pools, shape, request.leave_out, STEPS * request.effort)
    result.total, result.invented = ranking.total, ranking.invented
    result.complete &= ranking.complete
    page = reachable(request.page, result.total + result.invented)

    candidates = iter(ranking)
    leaders = list(islice(candidates, caption.RESCORED if request.caption else 1))
    if request.caption:
        try:
            reader = library.get(CaptionModel).reader()
        except ModelError as error:
            result.messages.append(f"The caption was not used. {error}")
        else:
            vocabulary = library.get(Vocabulary)
            leaders = caption.reorder(leaders, request.caption, shape, reader, vocabulary)
            result.ranked_by = "caption"
    best = leaders[0] if leaders else None

    def answer(candidate: Candidate) -> Answer:
        used = zip(request.scrambles, ranking.source(candidate.letters).readings, strict=True)
        return Answer(
            text=shape.printed(candidate.letters),
            readings=[word if _is_shown(scramble.hint) else "" for scramble, word in used],
            sounds_like=" ".join(candidate.heard) if candidate.evidence.puns else None,
            invented=candidate.invented,
        )

    if best and _is_shown(request.hint):
        result.best = answer(best)
        result.answers = list(
            map(answer, islice(chain(leaders, candidates), page.start, page.stop))
        )
    if best and request.hint is not None:
        result.hint = hints.hinted_answer(best.letters, shape, request.hint)
    if request.check:
        result.check = hints.answer_verdict(
            request.check, best.letters if best else "", shape, pools
        )
    if not result.complete:
        result.messages.append(STOPPED_EARLY)
    elif not best:
        result.messages.append(_nothing_fits(request, shape))
    if request.repairs and result.complete:
        result.repairs = find_repairs(request, shape, best, library)
    return best


def _nothing_fits(request: JumbleRequest, shape: Shape) -> str:
    choices = {
        "the letters that you fixed": shape.known.strip("_"),
        "the words left out": request.leave_out,
        "the readings that you pinned": any(scramble.pin for scramble in request.scrambles),
    }
    made = " and ".join(choice for choice, is_made in choices.items() if is_made)
    return f"{NOTHING_FITS} Check {made} too." if made else NOTHING_FITS


def _is_shown(hint: int | None) -> bool:
    return hint in (None, LAST_HINT)


def _in_order(request: JumbleRequest, pool: str, words: tuple[str, ...]) -> str:
    """A pool's letters as they come off the page, if every scramble has a reading."""
    if not all(words):
        return pool
    circles = (scramble.circles for scramble in request.scrambles)
    return "".join(map(circled, words, circles)) + request.letters


def _word_result(scramble: Scramble, found: list[str], used: str) -> WordResult:
    letters = capitals(scramble.letters)
    result = WordResult(letters, found if _is_shown(scramble.hint) else [], capitals(used))
    if not found:
        result.message = (
            f"No word has the letters {letters}. Check them; "
            "until then, any of them may be the circled ones."
        )
    elif scramble.hint is not None and not scramble.as_is:
        result.word = capitals(hints.hinted(used, [len(used)], scramble.hint))
    if scramble.check:
        result.check = hints.verdict(scramble.check, used, [key_of(scramble.letters)])
    return result
