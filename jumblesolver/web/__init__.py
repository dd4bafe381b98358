"""The app factory."""

from collections.abc import Collection

from flask import Flask
from jinja2 import StrictUndefined

from jumblesolver.core import limits, paths
from jumblesolver.core.errors import AmbiguousError
from jumblesolver.core.library import Library
from jumblesolver.core.text import counted
from jumblesolver.tables.files import EncodingError
from jumblesolver.tables.spreadsheet import to_sheet
from jumblesolver.web import anagrams, ciphers, maker, scrabble
from jumblesolver.web.jumble import picture
from jumblesolver.web.jumble import views as jumble
from jumblesolver.web.server import guard, phone
from jumblesolver.web.shared import actions, forms, manifest, pages, pictures, replies, tables
from jumblesolver.web.shared.modes import is_live, modes_shown
from jumblesolver.web.wordle import views as wordle

# In the order of the navigation. Each blueprint has a view called `page`.
TOOLS = {
    "Jumble": jumble.blueprint,
    "Wordle": wordle.letters,
    "IPA Wordle": wordle.sounds,
    "Scrabble": scrabble.blueprint,
    "Ciphers": ciphers.blueprint,
}


def create_app(
    library: Library, shared_as: Collection[str] = (), access: phone.PhoneAccess | None = None
) -> Flask:
    """`shared_as` are the names by which other machines may reach the app, if any may.

    `access` says whether they need a key too.
    """
    app = Flask(__name__, template_folder=paths.TEMPLATES, static_folder=paths.STATIC)
    app.config.update(
        LIBRARY=library,
        MAX_CONTENT_LENGTH=limits.REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=limits.REQUEST_BYTES,
    )
    app.request_class = pictures.PictureRequest
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals.update(
        tools=TOOLS,
        limits=limits,
        counted=counted,
        to_sheet=to_sheet,
        link=forms.link,
        query=forms.query,
        short_address=pages.short_address,
        change=actions.written,
        layout_with=tables.layout_with,
        is_live=is_live,
        modes_shown=modes_shown,
    )
    app.jinja_env.tests["about_encoding"] = lambda refusal: isinstance(refusal, EncodingError)
    app.jinja_env.tests["question"] = lambda refusal: isinstance(refusal, AmbiguousError)
    guard.install(app, shared_as)
    phone.install(app, access or phone.PhoneAccess(), bool(shared_as))
    replies.install(app)
    for blueprint in (
        *TOOLS.values(),
        jumble.todays,
        anagrams.words,
        anagrams.column,
        maker.blueprint,
        picture.blueprint,
        pictures.blueprint,
        manifest.blueprint,
    ):
        app.register_blueprint(blueprint)
    return app
