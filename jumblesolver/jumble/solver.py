"""The pipeline: puzzle, pools, hypotheses, evidence, order, result, and what hints conceal."""

from itertools import chain, islice

from jumblesolver.core.fields import reachable
from jumblesolver.core.jobs import Jobs
from jumblesolver.core.library import Library
from jumblesolver.jumble.conceal import concealed
from jumblesolver.jumble.judge.caption import with_caption
from jumblesolver.jumble.judge.chance import ranked
from jumblesolver.jumble.order import Order
from jumblesolver.jumble.puzzle.pools import combine, draws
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
from jumblesolver.words.sentences import Reader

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
        riddle = Riddle(pools, request.shape, request.leave_out, request.puns_anywhere)
        with library.get(Jobs).turn(_is_heavy(riddle, request.page)):
            findings = _find(request, riddle, library)
    return concealed(report(request, words, pools, findings, vocabulary), request)


def _find(request: JumbleRequest, riddle: Riddle, library: Library) -> Findings:
    reader, messages = _caption_reader(request, library)
    order = Order(library, riddle, STEPS * request.effort, for_caption=bool(reader))
    page, field = reachable(request.page, order.total + order.invented), order.field
    if reader:
        field = with_caption(field, request.caption, riddle.shape, reader, library.get(Vocabulary))
    leaders = ranked(field)
    best, complete = next(iter(leaders), None), order.complete and riddle.pools.complete
    wants_repairs = request.repairs and complete
    return Findings(
        total=order.total,
        invented=order.invented,
        complete=complete,
        leaders=leaders,
        page=list(islice(chain(leaders, order.rest()), page.start, page.stop)),
        ranked_by="caption" if reader else "phrases",
        repairs=find_repairs(request, riddle, order.field, best, library) if wants_repairs else [],
        messages=messages,
    )


def _caption_reader(request: JumbleRequest, library: Library) -> tuple[Reader | None, list[str]]:
    try:
        return library.get(CaptionModel).reader() if request.caption else None, []
    except ModelError as error:
        return None, [f"The caption was not used. {error}"]


def _is_heavy(riddle: Riddle, page: slice) -> bool:
    is_open = riddle.is_loose or riddle.shape.is_free or len(riddle.pools.sources) > _HEAVY_POOLS
    return is_open or riddle.shape.boxes >= _HEAVY_BOXES or page.stop > _HEAVY_DEPTH
