import io
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

import pytest
from werkzeug.test import Client

from jumblesolver.core import jobs
from jumblesolver.web.server.serving import cancelling_on_disconnect

HEAVY = [
    ("/api/jumble", {"json": {"letters": "te??", "shape": "4"}}),
    ("/api/jumble/column", {"json": {"text": "aemt\n" * 50}}),
    ("/api/jumble/make", {"json": {"answer": "ate", "words": "team", "count": 1}}),
    ("/jumble/make/print?answer=ate&versions=2", {"method": "GET"}),
    ("/api/jumble/picture", {}),
    ("/api/wordle/picture", {}),
    ("/api/wordle", {"json": {"guesses": "team:GGGG", "review": True}}),
    ("/api/scrabble", {"json": {"text": "a\n" * 20_000}}),
    ("/api/scrabble", {"json": {"text": "a", "compare": True}}),
    ("/api/tokenize", {"json": {"text": "1" * 30_000, "alphabet": "a1z26"}}),
    ("/api/tokenize", {"json": {"text": "1" * 99, "alphabet": "a1z26", "offset": 999}}),
    ("/api/tokenize", {"json": {"text": "grnz", "crack": True}}),
    ("/tokenize/file", {}),
]


@pytest.fixture
def full_queue(monkeypatch):
    """A queue with no place until one is released. Its event says that a job is waiting."""

    class Places(Semaphore):
        is_awaited = Event()

        def acquire(self, timeout):
            self.is_awaited.set()
            return super().acquire(timeout=timeout)

    monkeypatch.setattr(jobs, "_places", Places(0))
    return jobs._places


@pytest.mark.parametrize(("path", "options"), HEAVY)
def test_heavy_work_waits_for_a_place_and_light_work_does_not(api_with, full_queue, path, options):
    api = api_with("team")
    sent = options or {"data": {"picture": (io.BytesIO(b"?"), "picture.png")}}
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(api.client.open, path, **{"method": "POST", **sent})
        has_waited = full_queue.is_awaited.wait(20)
        light = api("scrabble", text="quiz")["total"]
        was_done = reply.done()
        full_queue.release()
    assert (has_waited, light, was_done, reply.result().status_code < 500) == (
        True,
        22,
        False,
        True,
    )


def test_a_job_that_waits_for_an_opener_lets_it_have_its_place(api_with, full_queue):
    api = api_with("queue lines waits")
    full_queue.release()
    deadline = time.time() + 30
    with jobs.queued(), jobs.cancelled_when(lambda: time.time() > deadline):
        assert api("wordle")["suggestions"]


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
