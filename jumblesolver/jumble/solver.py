"""The pipeline: puzzle, pools, hypotheses, evidence, order, result, and what hints conceal."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

from jumblesolver.core.fields import reachable
from jumblesolver.core.jobs import Jobs
from jumblesolver.core.library import Library
from jumblesolver.jumble.judge.caption import with_caption
from jumblesolver.jumble.judge.chance import ranked
from jumblesolver.jumble.play.conceal import concealed
from jumblesolver.jumble.puzzle.final import Riddle
from jumblesolver.jumble.puzzle.pools import Pools, combine, draws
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
from jumblesolver.words.caption.scorer import Reader

_PUZZLES_IN_PLAY = 4
_HEAVY_BOXES = 21
_HEAVY_POOLS = 50
_HEAVY_DEPTH = 1_000


def solve(request: JumbleRequest, library: Library) -> JumbleResult:
    reader, messages = _caption_reader(request, library)
    if request.hint is None:
        words, pools, findings = _find(request, reader, library)
    else:
        words, pools, findings = _find_again(_without_play(request), reader, library)
    findings = replace(findings, messages=messages)
    result = concealed(report(request, words, pools, findings, library.get(Vocabulary)), request)
    return replace(result, messages=result.messages + library.receipts)


def _find(
    request: JumbleRequest, reader: Reader | None, library: Library
) -> tuple[list[list[str]], Pools, Findings]:
    vocabulary = library.get(Vocabulary)
    words = [readings(s, vocabulary, request.leave_out) for s in request.scrambles]
    parts = (draws(s, found, vocabulary) for s, found in zip(request.scrambles, words, strict=True))
    pools = combine(request.letters, parts)
    repairer = Repairer(request, words, library) if request.repairs else None
    if not request.shape:
        repairs = repairer.by_words() if repairer else []
        return words, pools, Findings(complete=pools.complete, repairs=repairs)
    riddle = Riddle(pools, request.shape, request.leave_out, request.puns_anywhere)
    with library.get(Jobs).turn(_is_heavy(riddle, request.page)):
        return words, pools, _answers(request, riddle, reader, repairer, library)


# A player sends the same puzzle with every key and every hint.
_find_again = lru_cache(_PUZZLES_IN_PLAY)(_find)


def _without_play(request: JumbleRequest) -> JumbleRequest:
    scrambles = tuple(replace(scramble, hint=None, check="") for scramble in request.scrambles)
    return replace(request, scrambles=scrambles, hint=None, clues=0, check="")


def _answers(
    request: JumbleRequest,
    riddle: Riddle,
    reader: Reader | None,
    repairer: Repairer | None,
    library: Library,
) -> Findings:
    order = Order(library, riddle, STEPS * request.effort, for_caption=bool(reader))
    page, field = reachable(request.page, order.total + order.invented), order.field
    if reader:
        field = with_caption(field, request.caption, riddle.shape, reader, library.get(Vocabulary))
    leaders = ranked(field)
    best, complete = next(iter(leaders), None), order.complete and riddle.pools.complete
    return Findings(
        total=order.total,
        invented=order.invented,
        complete=complete,
        leaders=leaders,
        page=list(islice(chain(leaders, order.rest()), page.start, page.stop)),
        ranked_by="caption" if reader else "phrases",
        repairs=repairer.by_answer(riddle, order.field, best) if repairer and complete else [],
    )


def _caption_reader(request: JumbleRequest, library: Library) -> tuple[Reader | None, list[str]]:
    if not (request.caption and request.shape):
        return None, []
    try:
        return library.get(CaptionModel).reader(), []
    except ModelError as error:
        return None, [f"The caption was not used. {error}"]


def _is_heavy(riddle: Riddle, page: slice) -> bool:
    is_open = riddle.is_loose or riddle.shape.is_free or len(riddle.pools.sources) > _HEAVY_POOLS
    return is_open or riddle.shape.boxes >= _HEAVY_BOXES or page.stop > _HEAVY_DEPTH
