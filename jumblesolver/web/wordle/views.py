"""The pages and JSON routes of Wordle and IPA Wordle, which differ only in their game."""

from flask import Blueprint, Response

from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.replies import add_json_route, library
from jumblesolver.web.wordle.board import PAGE_SIZE, Board
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import LIKELY_MATCH
from jumblesolver.wordle.solver import every_match, solve, solve_ipa, solve_request

letters, sounds = Blueprint("wordle", __name__), Blueprint("ipa", __name__)
add_json_route(letters, "/api/wordle", solve)
add_json_route(sounds, "/api/ipa", solve_ipa)


@letters.get("/wordle", endpoint="page")
def letters_page() -> Response:
    return _page("wordle/letters.html", WordleRequest)


@sounds.get("/ipa", endpoint="page")
def sounds_page() -> Response:
    return _page("wordle/sounds.html", IpaRequest)


def _page(template: str, kind: type[WordleRequest]) -> Response:
    sent = pages.last_values(pages.read_form())
    board = Board(with_modes(sent), kind, library()).after_key()
    request, refusal = board.request() if sent else (None, None)
    result = None
    if request and board.is_ready(request):
        result = solve_request(request, library(), wait=False)
    if request:
        refusal = board.open_row_refusal(has_result=bool(result))
    typed = "word", "sounds", "marks", "length", "turns", "greens", "yellows"
    return pages.render(
        template,
        board.form,
        refusal,
        unfinished=pages.concerns(refusal, *typed),
        quiet="key" in sent,
        board=board,
        game=board.game,
        known=board.known_marks(request.clues) if request else "",
        result=result,
        every_match=every_match(request) if request and result and result.matches else [],
    )


@letters.context_processor
@sounds.context_processor
def _constants() -> dict[str, object]:
    return {"likely": LIKELY_MATCH, "page_size": PAGE_SIZE, "phonetics": phonetics}
