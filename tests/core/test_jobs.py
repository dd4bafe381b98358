from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from jumblesolver.core import jobs

HEAVY = {
    "jumble": {"letters": "te??", "shape": "4"},
    "scrabble": {"text": "a\n" * 20_000},
    "tokenize": {"text": "1" * 30_000, "alphabet": "a1z26"},
}


@pytest.mark.parametrize("route", HEAVY)
def test_a_heavy_request_waits_for_a_place_and_a_light_one_does_not(api_with, route):
    api, finished = api_with("team"), Event()
    queue = api.client.application.config["LIBRARY"].get(jobs.Jobs)
    api(route, **HEAVY[route])
    with ThreadPoolExecutor() as pool, queue.turn(), queue.turn():
        pool.submit(lambda: (api(route, **HEAVY[route]), finished.set()))
        assert api("scrabble", text="quiz")["total"] == 22
        assert not finished.wait(1)
    assert finished.is_set()
