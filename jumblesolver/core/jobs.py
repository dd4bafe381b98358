"""Queueing and cancelling long jobs.

Only a few heavy jobs run at once in a process, which bounds memory. A job joins the queue before it
takes any lock, so that no two can wait for each other. Every long loop calls `checkpoint`, which
raises `Cancelled` once nobody wants the result, as when a browser has closed its connection.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Semaphore, local

AT_ONCE = 2
POLL_SECONDS = 0.05  # How often a waiting job checks whether it has been cancelled.


class Cancelled(BaseException):
    """Not an `Exception`, so that code which handles errors does not catch it."""


class _Job(local):
    has_place = False


_places, _job = Semaphore(AT_ONCE), _Job()
_is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)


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
def queued(is_heavy: bool = True) -> Iterator[None]:
    """Wait until a heavy job may run. One that already has a place needs no second."""
    if not is_heavy or _job.has_place:
        yield
        return
    _take_place()
    try:
        checkpoint()
        yield
    finally:
        _give_up_place()


@contextmanager
def out_of_the_queue() -> Iterator[None]:
    """For waiting on another thread's job, which may need this one's place."""
    had_place = _job.has_place
    _give_up_place()
    yield
    if had_place:
        _take_place()


def _take_place() -> None:
    while not _places.acquire(timeout=POLL_SECONDS):
        checkpoint()
    _job.has_place = True


def _give_up_place() -> None:
    if _job.has_place:
        _job.has_place = False
        _places.release()
