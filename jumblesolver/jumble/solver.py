"""The pipeline: puzzle, pools, hypotheses, evidence, order, result, and what hints conceal."""

from dataclasses import replace
from itertools import chain, islice

from jumblesolver.core.fields import reachable
from jumblesolver.core.jobs import Jobs
from jumblesolver.core.library import Library
from jumblesolver.jumble.conceal import concealed
from jumblesolver.jumble.judge import caption
from jumblesolver.jumble.order import Order
from jumblesolver.jumble.puzzle.pools import Pools, combine, draws
from jumblesolver.jumble.puzzle.readings import readings
from jumblesolver.jumble.puzzle.request import JumbleRequest
from jumblesolver.jumble.puzzle.riddle import Riddle
from jumblesolver.jumble.repairs import find_repairs
from jumblesolver.jumble.report import Findings, report
from jumblesolver.jumble.result import JumbleResult
from jumblesolver.jumble.search.lattice import STEPS
from jumblesolver.jumble.vocabulary import Vocabulary
from jumblesolver.words.caption_model import CaptionModel
from jumblesolver.words.model_files import ModelError

_HEAVY_BOXES = 21
_HEAVY_POOLS = 50
_HEAVY_DEPTH = 1_000


def solve(request: JumbleRequest, library: Library) -> JumbleResult:
    vocabulary = library.get(Vocabulary)
    words = [readings(s, vocabulary, request.leave_out) for s in request.scrambles]
    parts = (draws(s, found, vocabulary) for s, found in zip(request.scrambles, words, strict=True))
    pools = combine(request.letters, parts)
    findings = Findings(complete=pools.complete)
    if request.shape:
        with library.get(Jobs).turn(_is_heavy(request, pools)):
            findings = _find(request, Riddle(pools, request.shape, request.leave_out), library)
    return concealed(report(request, words, pools, findings), request)


def _find(request: JumbleRequest, riddle: Riddle, library: Library) -> Findings:
    order = Order(library, riddle, STEPS * request.effort)
    findings = Findings(order.total, order.invented, order.complete and riddle.pools.complete)
    page = reachable(request.page, order.total + order.invented)
    candidates = iter(order)
    leaders = list(islice(candidates, caption.RESCORED if request.caption else 1))
    if request.caption:
        try:
            reader = library.get(CaptionModel).reader()
        except ModelError as error:
            findings.messages.append(f"The caption was not used. {error}")
        else:
            vocabulary = library.get(Vocabulary)
            leaders = caption.reorder(leaders, request.caption, riddle.shape, reader, vocabulary)
            findings.ranked_by = "caption"
    best = leaders[0] if leaders else None
    wants_repairs = request.repairs and findings.complete
    return replace(
        findings,
        best=best,
        page=list(islice(chain(leaders, candidates), page.start, page.stop)),
        repairs=find_repairs(request, riddle.shape, best, library) if wants_repairs else [],
    )


def _is_heavy(request: JumbleRequest, pools: Pools) -> bool:
    is_long = request.shape is not None and request.shape.boxes >= _HEAVY_BOXES
    return is_long or len(pools.sources) > _HEAVY_POOLS or request.page.stop > _HEAVY_DEPTH
