"""The pages and JSON routes of Wordle and IPA Wordle, which differ only in their game."""

from flask import Blueprint, Response

from jumblesolver.core.errors import InputError
from jumblesolver.web.shared import pages
from jumblesolver.web.shared.pictures import keep_upload, read_upload, redirect_with_picture
from jumblesolver.web.shared.replies import add_json_route, json_reply, library
from jumblesolver.web.wordle.board import PAGE_SIZE, Board
from jumblesolver.web.wordle.edits import marked_tiles, page_for
from jumblesolver.wordle import phonetics
from jumblesolver.wordle.repairs import ClashError
from jumblesolver.wordle.request import IpaRequest, WordleRequest
from jumblesolver.wordle.result import LIKELY_MATCH
from jumblesolver.wordle.screenshot import read_screenshot
from jumblesolver.wordle.solver import every_match, solve, solve_state

letters, sounds = Blueprint("wordle", __name__), Blueprint("ipa", __name__)
add_json_route(letters, "/api/wordle", WordleRequest, solve)
add_json_route(sounds, "/api/ipa", IpaRequest, solve)


@letters.post("/api/wordle/picture")
def picture_api() -> Response:
    return json_reply(read_upload(read_screenshot))


@letters.post("/wordle/picture")
def upload() -> Response:
    return json_reply({"read": keep_upload(read_screenshot)})


@letters.get("/wordle", endpoint="page")
def letters_page() -> Response:
    return _page("wordle/letters.html", WordleRequest)


@letters.post("/wordle")
def page_from_picture() -> Response:
    return _page("wordle/letters.html", WordleRequest, redirect_with_picture(read_screenshot))


@sounds.get("/ipa", endpoint="page")
def sounds_page() -> Response:
    return _page("wordle/sounds.html", IpaRequest)


def _page(
    template: str, kind: type[WordleRequest], bad_picture: InputError | None = None
) -> Response:
    state = page_for(kind).read()
    board = Board(state.form, kind, library())
    so_far, refusal = board.state()
    result = None
    if so_far and board.is_ready(so_far) and not state.is_blank:
        result = solve_state(so_far, library(), wait=False)
    if so_far:
        refusal = board.open_row_refusal(has_result=bool(result))
    refusal = bad_picture or state.refusal or refusal
    typed = "word", "sounds", "marks", "length", "turns", "greens", "yellows", "answer"
    clash = refusal if isinstance(refusal, ClashError) else None
    return pages.render(
        template,
        state,
        refusal,
        unfinished=pages.concerns(refusal, *typed) and not clash,
        clashing=clash.tiles if clash else [],
        repairs=clash.repairs if clash else result.repairs if result else [],
        doubts=marked_tiles(state.form, "doubt"),
        repaired=marked_tiles(state.form, "repaired"),
        guesses=so_far.guesses if so_far else [],
        board=board,
        game=board.game,
        known=board.known_marks(so_far.clues) if so_far else "",
        result=result,
        every_match=every_match(so_far) if so_far and result and result.matches else [],
    )


@letters.context_processor
@sounds.context_processor
def _constants() -> dict[str, object]:
    return {"likely": LIKELY_MATCH, "page_size": PAGE_SIZE, "phonetics": phonetics}
