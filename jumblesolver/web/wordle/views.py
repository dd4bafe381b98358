"""The pages and JSON routes of Wordle and IPA Wordle, which differ only in their game."""

from flask import Blueprint, Response

from jumblesolver.core.errors import InputError
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.modes import with_modes
from jumblesolver.web.shared.pictures import Readings, keep_upload, read_upload
from jumblesolver.web.shared.replies import add_json_route, json_reply, library
from jumblesolver.web.wordle.board import PAGE_SIZE, Board
from jumblesolver.web.wordle.edits import filled_in, open_doubts, with_shared_grid
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.repairs import ClashError
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import LIKELY_MATCH
from jumblesolver.wordle.screenshot import read_screenshot
from jumblesolver.wordle.screenshot.result import ScreenshotResult
from jumblesolver.wordle.solver import every_match, solve, solve_ipa, solve_request

letters, sounds = Blueprint("wordle", __name__), Blueprint("ipa", __name__)
add_json_route(letters, "/api/wordle", solve)
add_json_route(sounds, "/api/ipa", solve_ipa)


@letters.post("/api/wordle/picture")
def picture_api() -> Response:
    return json_reply(read_upload(read_screenshot))


@letters.post("/wordle/picture")
def upload() -> Response:
    return json_reply({"read": keep_upload(read_screenshot)})


@letters.get("/wordle", endpoint="page")
def letters_page() -> Response:
    if "read" in (form := pages.read_form()):
        pages.redirect_to(
            filled_in(form, library().get(Readings).get(form["read"], ScreenshotResult))
        )
    return _page("wordle/letters.html", WordleRequest)


@letters.post("/wordle")
def page_from_picture() -> Response:
    read, refusal = pages.attempt(lambda: read_upload(read_screenshot))
    if read:
        pages.redirect_to(filled_in(pages.read_form(), read))
    return _page("wordle/letters.html", WordleRequest, refusal)


@sounds.get("/ipa", endpoint="page")
def sounds_page() -> Response:
    return _page("wordle/sounds.html", IpaRequest)


def _page(
    template: str, kind: type[WordleRequest], bad_picture: InputError | None = None
) -> Response:
    sent = pages.last_values(pages.read_form())
    if (spread := with_shared_grid(sent)) != sent:
        pages.redirect_to(spread)
    board = Board(with_modes(sent), kind, library()).after_key()
    request, refusal = board.request() if sent else (None, None)
    result = None
    if request and board.is_ready(request):
        result = solve_request(request, library(), wait=False)
    if request:
        refusal = board.open_row_refusal(has_result=bool(result))
    typed = "word", "sounds", "marks", "length", "turns", "greens", "yellows", "answer"
    clash = refusal if isinstance(refusal, ClashError) else None
    return pages.render(
        template,
        board.form,
        bad_picture or refusal,
        unfinished=pages.concerns(refusal, *typed) and not (clash or bad_picture),
        clashing=clash.tiles if clash else [],
        repairs=clash.repairs if clash else result.repairs if result else [],
        doubts=open_doubts(board.form),
        guesses=request.guesses if request else [],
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
