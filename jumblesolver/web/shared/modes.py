"""Modes such as Hints only, which stay from one visit to the next until they are changed."""

from urllib.parse import parse_qsl, urlencode

from flask import Response, after_this_request, request

from jumblesolver.web.shared.pages import Form

MODES = "hints", "hard", "profile", "turns"

_LONGEST_VALUE = 20
_YEAR_SECONDS = 365 * 24 * 60 * 60


def with_modes(form: Form) -> Form:
    """A bare address gets the page's last modes. Any other has its own, and they are remembered."""
    cookie = f"jumblesolver-{request.blueprint}"
    stored = {k: v for k, v in parse_qsl(request.cookies.get(cookie, "")) if k in MODES}
    is_live = "X-Quick" in request.headers
    if not form and not is_live:
        return Form(stored)
    modes = {name: form[name][:_LONGEST_VALUE] for name in MODES if form.get(name)}
    # Somebody's link may lack a mode, but only the page's own form can turn it off.
    if not is_live and (request.referrer or "").partition("?")[0] != request.base_url:
        modes = stored | modes

    @after_this_request
    def remember(response: Response) -> Response:
        if modes != stored:
            response.set_cookie(cookie, urlencode(modes), _YEAR_SECONDS, samesite="Lax")
        return response

    return form
