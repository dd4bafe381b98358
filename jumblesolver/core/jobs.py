"""Queueing and cancelling long jobs.

Only a few heavy jobs run at once, which bounds memory. Every long loop calls `checkpoint`, which
raises `Cancelled` once nobody wants the result, as when a browser has closed its connection.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Semaphore

from jumblesolver.core.library import Library

AT_ONCE = 2
POLL_SECONDS = 0.05  # How often a waiting job checks whether it has been cancelled.

_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=bool)


class Cancelled(BaseException):
    """Not an `Exception`, so that code which handles errors does not catch it."""


def checkpoint() -> None:
    """Stop here if the current job has been cancelled."""
    if _is_cancelled.get()():
        raise Cancelled


@contextmanager
def cancelled_when(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    token = _is_cancelled.set(is_cancelled)
    try:
        yield
    finally:
        _is_cancelled.reset(token)


@contextmanager
def queued(places: Semaphore) -> Iterator[None]:
    while not places.acquire(timeout=POLL_SECONDS):
        checkpoint()
    try:
        checkpoint()
        yield
    finally:
        places.release()


class JobQueue:
    def __init__(self, library: Library) -> None:
        self._places = Semaphore(AT_ONCE)
        self._has_place = ContextVar("has_place", default=False)

    @contextmanager
    def place(self, heavy: bool = True) -> Iterator[None]:
        """Wait until a heavy job may run. One that already has a place needs no second."""
        if not heavy or self._has_place.get():
            yield
            return
        with queued(self._places):
            token = self._has_place.set(True)
            try:
                yield
            finally:
                self._has_place.reset(token)
