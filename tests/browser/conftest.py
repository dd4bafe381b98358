import os
import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from jumblesolver.web import create_app

TIMEOUT = int(os.environ.get("BROWSER_TIMEOUT", 60_000))  # Milliseconds.
expect.set_options(timeout=TIMEOUT)


@pytest.fixture(scope="package")
def site(library):
    server = make_server("127.0.0.1", 0, create_app(library), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://localhost:{server.port}"
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="package")
def browser(missing):
    names = "chromium", "chromium-browser", "google-chrome"
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        missing("There is no Chromium on PATH.")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def visit(browser, site):
    """Open a page. A script error, or a breach of the security policy, fails the test."""
    contexts, faults = [], []

    def open_page(path, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(base_url=site, permissions=permissions, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda note: "Security Policy" in note.text and faults.append(note.text))
        page.set_default_timeout(TIMEOUT)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def scripts(request):
    return request.param
