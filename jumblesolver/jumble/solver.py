"""The pipeline: puzzle, pools, hypotheses, evidence, order, result, and what hints conceal."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from jumblesolver.core.fields import reachable
from jumblesolver.core.jobs import JobQueue
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.caption import with_caption
from jumblesolver.jumble.judge.chance import ranked
from jumblesolver.jumble.play.conceal import concealed
from jumblesolver.jumble.puzzle.final import FinalPuzzle
from jumblesolver.jumble.puzzle.pools import Pools, combine, pools_of
from jumblesolver.jumble.puzzle.readings import readings
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.vocabulary import Vocabulary
from jumblesolver.jumble.repair.repairs import Repairer
from jumblesolver.jumble.report import Findings, report
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.search.rounds import Order
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import ModelError
from jumblesolver.words.caption.scorer import EndingScorer

_PUZZLES_IN_PLAY = 4
_HEAVY_BOXES = 21
_HEAVY_POOLS = 50
_HEAVY_DEPTH = 1_000


def solve(request: JumbleRequest, library: Library) -> JumbleResult:
    scorer, messages = _caption_scorer(request, library)
    if request.hint is None:
        words, pools, findings = _find(request, scorer, library)
    else:
        words, pools, findings = _find_again(_without_play(request), scorer, library)
    findings = replace(findings, messages=messages)
    result = concealed(report(request, words, pools, findings, library.get(Vocabulary)), request)
    return replace(result, messages=result.messages + library.list_notes)


def _find(
    request: JumbleRequest, scorer: EndingScorer | None, library: Library
) -> tuple[list[list[str]], Pools, Findings]:
    vocabulary = library.get(Vocabulary)
    words = [readings(s, vocabulary, request.leave_out) for s in request.scrambles]
    parts = (
        pools_of(s, found, vocabulary) for s, found in zip(request.scrambles, words, strict=True)
    )
    pools = combine(request.letters, parts)
    repairer = Repairer(request, words, library) if request.repairs else None
    if not request.shape:
        repairs = repairer.by_words() if repairer else []
        return words, pools, Findings(complete=pools.complete, repairs=repairs)
    puzzle = FinalPuzzle(pools, request.shape, request.leave_out, request.puns_anywhere)
    with library.get(JobQueue).place(_is_heavy(puzzle, request.page)):
        return words, pools, _answers(request, puzzle, scorer, repairer, library)


# A player sends the same puzzle with every key and every hint.
_find_again = lru_cache(_PUZZLES_IN_PLAY)(_find)


def _without_play(request: JumbleRequest) -> JumbleRequest:
    scrambles = tuple(replace(scramble, hint=None, check="") for scramble in request.scrambles)
    return replace(request, scrambles=scrambles, hint=None, gentle_hints=0, check="")


def _answers(
    request: JumbleRequest,
    puzzle: FinalPuzzle,
    scorer: EndingScorer | None,
    repairer: Repairer | None,
    library: Library,
) -> Findings:
    order = Order(library, puzzle, STEPS * request.effort, for_caption=bool(scorer))
    page, shortlist = reachable(request.page, order.total + order.invented), order.shortlist
    if scorer:
        shortlist = with_caption(
            shortlist, request.caption, puzzle.shape, scorer, library.get(Vocabulary)
        )
    leaders = ranked(shortlist)
    best, complete = next(iter(leaders), None), order.complete and puzzle.pools.complete
    return Findings(
        total=order.total,
        invented=order.invented,
        complete=complete,
        leaders=leaders,
        page=list(islice(chain(leaders, order.rest()), page.start, page.stop)),
        ranked_by="caption" if scorer else "phrases",
        repairs=repairer.by_answer(puzzle, order.shortlist, best) if repairer and complete else [],
    )


def _caption_scorer(
    request: JumbleRequest, library: Library
) -> tuple[EndingScorer | None, list[str]]:
    if not (request.caption and request.shape):
        return None, []
    try:
        return library.get(CaptionModel).scorer(), []
    except ModelError as error:
        return None, [f"The caption was not used. {error}"]


def _is_heavy(puzzle: FinalPuzzle, page: slice) -> bool:
    is_open = puzzle.is_loose or puzzle.shape.is_free or len(puzzle.pools.sources) > _HEAVY_POOLS
    return is_open or puzzle.shape.boxes >= _HEAVY_BOXES or page.stop > _HEAVY_DEPTH
