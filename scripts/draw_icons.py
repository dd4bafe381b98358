"""Draw the home-screen icons from static/icons/icon.svg, with the Chromium on PATH.

python scripts/draw_icons.py
"""

import shutil

from playwright.sync_api import sync_playwright

from jumblesolver.core.paths import STATIC
from jumblesolver.web.shared.manifest import ICON_SIZES, PAGE_COLOUR


def main() -> None:
    # A phone may cut an icon to a circle of 80% of its width, so the drawing keeps inside that.
    style = f"margin: 22%; background: {PAGE_COLOUR}; line-height: 0"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in ICON_SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="{style}">{(STATIC / "icons/icon.svg").read_text()}')
            page.screenshot(path=STATIC / f"icons/icon-{size}.png")


if __name__ == "__main__":
    main()
