"""What a phone needs to put the page on its home screen."""

import json

from flask import Blueprint, Response, g, url_for

blueprint = Blueprint("manifest", __name__)

ICON_SIZES = 192, 512
PAGE_COLOUR = "#f6f1e6"


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    content = {
        "id": "/",
        "name": "jumblesolver",
        "short_name": "Jumble",
        # A home-screen app may have cookies of its own, and so needs its key once more.
        "start_url": url_for("jumble.page", **g.get("home_key", {})),
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    }
    return Response(json.dumps(content), mimetype="application/manifest+json")
