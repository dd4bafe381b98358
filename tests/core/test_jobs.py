from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from werkzeug.test import Client

from jumblesolver.core import jobs
from jumblesolver.web.server.cancellation import cancelling_on_disconnect

HEAVY = {
    "jumble": {"letters": "te??", "shape": "4"},
    "scrabble": {"text": "a\n" * 20_000},
    "tokenize": {"text": "1" * 30_000, "alphabet": "a1z26"},
}


@pytest.mark.parametrize("route", HEAVY)
def test_a_heavy_request_waits_for_a_place_and_a_light_one_does_not(api_with, route):
    api, finished = api_with("team"), Event()
    queue = api.client.application.config["LIBRARY"].get(jobs.JobQueue)
    api(route, **HEAVY[route])
    with ThreadPoolExecutor() as pool, jobs.queued(queue._places), jobs.queued(queue._places):
        pool.submit(lambda: (api(route, **HEAVY[route]), finished.set()))
        assert api("scrabble", text="quiz")["total"] == 22
        assert not finished.wait(1)
    assert finished.is_set()


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("jumble", {"letters": "coldfeet", "shape": "4 4"}),
        ("jumble/column", {"text": "aemt"}),
        ("wordle", {"guesses": [{"word": "crane", "marks": "BYBBB"}]}),
        ("wordle", {"length": 7}),
        ("scrabble", {"text": "quiz"}),
        ("tokenize", {"text": "89", "alphabet": "a1z26"}),
    ],
)
def test_work_stops_when_its_connection_has_closed(client, route, body):
    server = Client(cancelling_on_disconnect(client.application))
    closed = {"waitress.client_disconnected": lambda: True}
    assert server.post(f"/api/{route}", json=body, environ_base=closed).status_code == 499
