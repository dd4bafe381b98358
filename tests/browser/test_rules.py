from functools import partial
from threading import Thread

import pytest
from werkzeug.serving import make_server

from tests.rules.drivers import Chromium
from tests.rules.machine import run, small_app
from tests.rules.pages import PAGES


@pytest.fixture(scope="module")
def site():
    server = make_server("127.0.0.1", 0, small_app(), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://localhost:{server.port}"
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_keeps_the_rules_with_scripts(visit, name):
    run(PAGES[name], partial(Chromium, visit), quick=(3, 7), long=(4, 14))
