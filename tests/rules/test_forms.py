from functools import partial

import pytest

from tests.rules.drivers import NoScript
from tests.rules.machine import run, small_app
from tests.rules.pages import PAGES


@pytest.mark.slow
@pytest.mark.parametrize("name", PAGES)
def test_a_page_keeps_the_rules_with_no_script(name):
    run(PAGES[name], partial(NoScript, small_app()), quick=(3, 10), long=(9, 30))
